//! The arena as a value and as a world.

use std::convert::Infallible;

use super::{explanation, names, scene};
use crate::diagnostic::Span;
use crate::engines::rockets::{Arena, Shot, Side};
use crate::geometry::Point;
use crate::language::Language;
use crate::picture::Frames;
use crate::picture::{Camera, Scene};
use crate::progress::Stopped;
use crate::stdlib::display::VIEW;
use crate::vm::prelude::*;
use crate::vm::value::{Differences, Object};
use crate::vm::view::{View, WorldView};
use crate::vm::worlds::{World, Worlds};

impl World for Arena {
    /// The arena keeps its own log of shots.
    type Edit = Infallible;
    /// The running bot's shot in this volley, and the command that fired it.
    type Context = Option<(Shot, Span)>;

    fn clear(worlds: &mut Worlds) {
        worlds.replace(Arena::new(worlds.get::<Arena>().rules()));
    }
}

impl WorldView for Arena {
    fn replay(&self, _worlds: &Worlds, mut frames: Frames) -> Result<(), Stopped> {
        scene::replay(self, &mut frames.camera).for_each(frames.emit);
        Ok(())
    }

    fn scene_at_turn(&self, turn: u64, camera: &mut Camera) -> Option<Result<Scene>> {
        let then = u8::try_from(turn).ok().and_then(|turn| self.at_turn(turn));
        Some(then.map(|then| scene::turn(&then, camera)).ok_or_else(|| {
            Fault::new(VIEW, message!(no_such_turn, turn))
                .help(message!(no_such_turn.help, last = self.turn()))
        }))
    }

    fn explanation(&self, language: Language, _coloured: bool) -> Option<Result<String>> {
        Some(Ok(explanation::story(self, names::rules_by_keyword(self.rules()), language)))
    }
}

impl Object for Arena {
    const NAME: &str = "arena";
    const NOUN: Key = key!(an_arena);

    fn display(&self, language: Language) -> String {
        let (turn, (own, enemy)) = (self.turn(), self.score());
        message!(arena_value, turn, own, enemy).text(language)
    }

    fn equals(&self, other: &Arena) -> bool {
        self == other
    }

    fn view(&self) -> View<'_> {
        View::World(self)
    }

    fn contains(&self, tile: &Value) -> Option<Result<bool>> {
        Some(tile.to().map(|tile| self.tile(tile).is_some()))
    }

    fn differences(&self, expected: &Arena, report: &mut Differences) {
        report.compare(|| message!(differing.turn), self.turn(), expected.turn());
        for (what, side) in [("slots", Side::Bottom), ("enemy_slots", Side::Top)] {
            report.compare(
                || what.into(),
                Value::list(self.slots(side)),
                Value::list(expected.slots(side)),
            );
        }
        for y in 0..self.rules().rows() {
            for tile in (0..Arena::COLUMNS).map(|x| Point::new(x.into(), y.into())) {
                report.compare(
                    || message!(differing.tile, tile),
                    self.tile(tile),
                    expected.tile(tile),
                );
            }
        }
    }
}
