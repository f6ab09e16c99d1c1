//! The state of a duel, and its turns.

use std::sync::Arc;

use super::cell::Cell;
use super::simulation::{Cause, Content, Mark, Rocket, RocketId, Simulation};
use super::{Path, Rules, Side, Slot};
use crate::engines::Point;

/// What a bot sees on a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    /// Nothing.
    Empty,
    /// A rocket of the bottom side, which is the viewer's.
    OwnRocket,
    /// A rocket of the top side.
    EnemyRocket,
    /// A fire, which explodes any rocket that enters it.
    Explosion,
}

/// What a side fires in one volley.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shot {
    /// The slot that launches it. If that is destroyed, the shot is wasted.
    pub slot: Slot,
    /// Its path, as the side that fires it sees the arena.
    pub path: Path,
}

/// A shot in the log, wasted or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Launch {
    pub id: RocketId,
    pub slot: Slot,
    pub wasted: bool,
    /// Its moves among the arena's digits.
    pub moves: std::ops::Range<u16>,
}

/// A duel at one of its turns, with the log that leads there.
///
/// Every method speaks from the point of view of the [viewer](Arena::set_viewer), who always
/// appears as [`Side::Bottom`], below row 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arena {
    rules: Rules,
    viewer: Side,
    turn: u8,
    /// These three are indexed by the true seat, whoever the viewer is.
    pub(super) names: Option<Arc<[String; 2]>>,
    slots: [[bool; 3]; 2],
    pub(super) loaded: [Option<Shot>; 2],
    pub(super) simulation: Simulation,
    pub(super) launches: Vec<Launch>,
    /// The paths of all launches, end to end. Copying a few digits is quicker than sharing them
    /// between threads.
    pub(super) digits: Vec<u8>,
}

impl Default for Arena {
    fn default() -> Arena {
        Arena::new(Rules::default())
    }
}

impl Arena {
    /// The width of the arena under either rule set.
    pub const COLUMNS: u8 = 15;

    /// An empty arena before its first turn, seen from the bottom.
    pub fn new(rules: Rules) -> Arena {
        Arena {
            rules,
            viewer: Side::Bottom,
            turn: 0,
            names: None,
            slots: [[true; 3]; 2],
            loaded: [None, None],
            simulation: Simulation::new(rules),
            launches: Vec::new(),
            digits: Vec::new(),
        }
    }

    /// Starts again under the same rules.
    pub fn clear(&mut self) {
        self.viewer = Side::Bottom;
        self.turn = 0;
        self.names = None;
        self.slots = [[true; 3]; 2];
        self.loaded = [None, None];
        self.simulation.clear(self.rules);
        self.launches.clear();
        self.digits.clear();
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The seat from which the arena is seen.
    pub fn viewer(&self) -> Side {
        self.viewer
    }

    /// Looks at the arena from a seat. From the top, everything is turned by half a circle.
    pub fn set_viewer(&mut self, seat: Side) {
        self.viewer = seat;
    }

    /// The names of the bottom and the top bot, if bots played here.
    pub fn names(&self) -> Option<[&str; 2]> {
        let names = self.names.as_ref()?;
        Some(Side::BOTH.map(|side| names[self.seat(side) as usize].as_str()))
    }

    /// Records who plays at the bottom and who at the top.
    pub fn set_names(&mut self, names: [&str; 2]) {
        let by_seat = Side::BOTH.map(|seat| names[self.seat(seat) as usize].to_owned());
        self.names = Some(Arc::new(by_seat));
    }

    /// The number of turns played.
    pub fn turn(&self) -> u8 {
        self.turn
    }

    /// The number of the next volley, counted from 0.
    pub fn volley(&self) -> u8 {
        self.turn.div_ceil(2)
    }

    /// Whether a side has lost all its slots, or the last turn has been played.
    pub fn is_over(&self) -> bool {
        self.turn == self.rules.turns() || self.slots.contains(&[false; 3])
    }

    /// Which of a side's slots still stand, from that side's own left.
    pub fn slots(&self, side: Side) -> [bool; 3] {
        self.slots[self.seat(side) as usize]
    }

    /// The columns in which a rocket would destroy one of a side's slots. Under contest rules these
    /// need not be the columns in which those slots stand.
    pub fn targets(&self, side: Side) -> impl Iterator<Item = u8> {
        let y = if side == Side::Bottom { -1 } else { self.rules.rows().into() };
        Slot::ALL.map(|slot| slot.column(Side::Bottom)).into_iter().filter(move |&column| {
            let Point { x, y } = self.turned(Point::new(column.into(), y));
            let target = Cell::new(x as i8, y as i8).target(self.rules);
            target.is_some_and(|(seat, slot)| self.slots[seat as usize][slot.number()])
        })
    }

    /// The points of the bottom and the top side, which add up to 6.
    pub fn score(&self) -> (u8, u8) {
        let standing = |side| self.slots(side).map(u8::from).iter().sum::<u8>();
        let bottom = 3 + standing(Side::Bottom) - standing(Side::Top);
        (bottom, 6 - bottom)
    }

    /// What is on a tile, or `None` outside the arena. Row 0 is next to the viewer, and y grows up.
    #[inline]
    pub fn tile(&self, at: Point) -> Option<Tile> {
        let mark = self.mark(at)?;
        Some(match mark.content {
            _ if mark.until < self.turn => Tile::Empty,
            Content::Nothing | Content::Border => Tile::Empty,
            Content::Fire => Tile::Explosion,
            Content::Rocket if mark.id.side() == self.viewer => Tile::OwnRocket,
            Content::Rocket => Tile::EnemyRocket,
        })
    }

    #[inline]
    pub(super) fn mark(&self, at: Point) -> Option<Mark> {
        let inside = (0..i64::from(Arena::COLUMNS)).contains(&at.x)
            && (0..i64::from(self.rules.rows())).contains(&at.y);
        let Point { x, y } = self.turned(inside.then_some(at)?);
        Some(self.simulation.marks[Cell::new(x as i8, y as i8).index()])
    }

    /// The tiles as text, farthest row first: `^` is the viewer's rocket, `v` the enemy's, `X` an
    /// explosion and `.` nothing.
    pub fn rows(&self) -> impl Iterator<Item = String> {
        let letter = |x, y| match self.tile(Point::new(i64::from(x), i64::from(y))) {
            Some(Tile::OwnRocket) => '^',
            Some(Tile::EnemyRocket) => 'v',
            Some(Tile::Explosion) => 'X',
            Some(Tile::Empty) | None => '.',
        };
        let row = move |y| (0..Arena::COLUMNS).map(|x| letter(x, y)).collect();
        (0..self.rules.rows()).rev().map(row)
    }

    /// The shot that a side has named for the next volley.
    pub fn loaded(&self, side: Side) -> Option<&Shot> {
        self.loaded[self.seat(side) as usize].as_ref()
    }

    /// Names a side's shot for the next volley, in place of any that it named before.
    #[inline]
    pub fn fire(&mut self, side: Side, shot: Shot) {
        self.loaded[self.seat(side) as usize] = Some(shot);
    }

    /// Plays that many turns, or as many as the duel has left.
    pub fn advance(&mut self, turns: u64) {
        for _ in 0..turns {
            if self.is_over() {
                break;
            }
            self.play_turn();
        }
    }

    fn play_turn(&mut self) {
        self.turn += 1;
        if self.turn % 2 == 1 {
            for seat in Side::BOTH {
                if let Some(shot) = self.loaded[seat as usize].take() {
                    self.launch(seat, &shot);
                }
            }
        }
        for ending in self.simulation.fly(self.turn, &self.digits, self.rules) {
            if ending.cause == Cause::Outside
                && let Some((seat, slot)) = ending.cell.target(self.rules)
            {
                self.slots[seat as usize][slot.number()] = false;
            }
        }
    }

    fn launch(&mut self, seat: Side, Shot { slot, path }: &Shot) {
        // Two hundred shots of a hundred moves stay well within sixteen bits.
        let next = self.digits.len() as u16;
        self.digits.extend_from_slice(&path.digits()[..path.len().min(self.rules.fuel().into())]);
        let end = self.digits.len() as u16;
        let id = RocketId::new(self.turn, seat);
        let wasted = !self.slots[seat as usize][slot.number()];
        self.launches.push(Launch { id, slot: *slot, wasted, moves: next..end });
        if !wasted {
            let cell = Cell::of_slot(seat, *slot, self.rules);
            self.simulation.flying.push(Rocket { id, cell, next, end });
        }
    }

    /// Converts between a side as the viewer sees it and its true seat, in either direction.
    pub(super) fn seat(&self, side: Side) -> Side {
        if self.viewer == Side::Bottom { side } else { side.opponent() }
    }

    /// Converts between a point as the viewer sees it and its true place, in either direction.
    pub(super) fn turned(&self, at: Point) -> Point {
        let far = Point::new(i64::from(Arena::COLUMNS) - 1, i64::from(self.rules.rows()) - 1);
        if self.viewer == Side::Bottom { at } else { Point::new(far.x - at.x, far.y - at.y) }
    }
}
