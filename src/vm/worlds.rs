//! The four worlds that every script has.

use triomphe::Arc;

use super::value::{Type, Value};
use crate::engines::ant::Grid;
use crate::engines::chess::Board;
use crate::engines::rockets::Arena;
use crate::engines::rover::Plateau;
use crate::katas::chess;
use crate::picture::History;

/// A clone is a snapshot, and costs a few reference counts.
#[derive(Clone)]
pub struct Worlds {
    /// They are kept as values, so that `board.status` reads one without copying it.
    values: [Value; WorldKind::ALL.len()],
    pub history: History,
    pub chess: chess::Table,
}

pub trait World: Clone {
    const KIND: WorldKind;

    fn inside(value: &Value) -> &Self;
    fn inside_mut(value: &mut Value) -> &mut Arc<Self>;
}

macro_rules! worlds {
    ($($world:ident),*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum WorldKind {
            $($world),*
        }

        impl WorldKind {
            pub const ALL: &[WorldKind] = &[$(WorldKind::$world),*];

            pub fn type_of(self) -> Type {
                [$(Type::$world),*][self as usize]
            }
        }

        impl Default for Worlds {
            fn default() -> Worlds {
                Worlds::new([$($world::default().into()),*])
            }
        }

        $(impl World for $world {
            const KIND: WorldKind = WorldKind::$world;

            #[inline]
            fn inside(value: &Value) -> &Self {
                let Value::$world(world) = value else { unreachable!("a world keeps its type") };
                world
            }

            #[inline]
            fn inside_mut(value: &mut Value) -> &mut Arc<Self> {
                let Value::$world(world) = value else { unreachable!("a world keeps its type") };
                world
            }
        })*
    };
}

worlds!(Plateau, Grid, Board, Arena);

impl Worlds {
    fn new(values: [Value; WorldKind::ALL.len()]) -> Worlds {
        Worlds { values, history: History::default(), chess: chess::Table::default() }
    }

    #[inline]
    pub fn value(&self, kind: WorldKind) -> &Value {
        &self.values[kind as usize]
    }

    #[inline]
    pub fn get<W: World>(&self) -> &W {
        W::inside(self.value(W::KIND))
    }

    /// A world for changing, which is copied first if a snapshot shares it.
    #[inline]
    pub fn edit<W: World>(&mut self) -> &mut W {
        Arc::make_mut(W::inside_mut(&mut self.values[W::KIND as usize]))
    }

    /// Puts another in a world's place, without copying the old one for a snapshot's sake.
    #[inline(always)]
    pub fn replace<W: World>(&mut self, world: W) {
        let place = W::inside_mut(&mut self.values[W::KIND as usize]);
        match Arc::get_mut(place) {
            Some(old) => *old = world,
            None => *place = Arc::new(world),
        }
    }

    /// Empties a world. Its settings stay.
    pub fn clear(&mut self, kind: WorldKind) {
        match kind {
            WorldKind::Plateau => self.replace(self.get::<Plateau>().cleared()),
            WorldKind::Grid => self.edit::<Grid>().clear(),
            WorldKind::Board => {
                self.replace(Board::default());
                self.chess.clear();
            }
            WorldKind::Arena => self.replace(Arena::new(self.get::<Arena>().rules())),
        }
        self.restart_history(kind);
    }

    /// Makes replays of a world begin with what it is now.
    #[inline(always)]
    pub fn restart_history(&mut self, kind: WorldKind) {
        let (world, history) = (&self.values[kind as usize], &mut self.history);
        match kind {
            WorldKind::Plateau => history.plateau.restart(World::inside(world)),
            WorldKind::Grid => history.grid.restart(World::inside(world)),
            WorldKind::Board => history.board.restart(World::inside(world)),
            WorldKind::Arena => {}
        }
    }

    /// A world and the history, in which to record what has just changed that world.
    #[inline]
    pub fn with_history<W: World>(&mut self) -> (&W, &mut History) {
        (W::inside(&self.values[W::KIND as usize]), &mut self.history)
    }

    /// Empty worlds with the settings of these, as a test begins with.
    pub fn fresh(&self) -> Worlds {
        let mut fresh = Worlds { history: self.history.fresh(), ..self.clone() };
        WorldKind::ALL.iter().for_each(|&kind| fresh.clear(kind));
        fresh
    }
}
