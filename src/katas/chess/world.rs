//! The board as a value and as a world.

use super::explanation::explain_board;
use super::pieces::Origins;
use super::{BoardEdit, no_king};
use crate::engines::chess::{Board, Colour, Notation, Square};
use crate::language::Language;
use crate::picture;
use crate::picture::Frames;
use crate::progress::Stopped;
use crate::stdlib::display::replay::replay;
use crate::vm::prelude::*;
use crate::vm::value::{Differences, MapKey, Object};
use crate::vm::view::{View, WorldView};
use crate::vm::worlds::{World, Worlds};

/// What a script has said about the board, beyond the position on it.
#[derive(Clone, Default)]
pub struct Context {
    pub notation: Notation,
    /// The side to which `set pieces` gives the move.
    pub opener: Colour,
    pub origins: Origins,
}

impl Context {
    /// Forgets all but the notation, which is a setting.
    pub fn clear(&mut self) {
        *self = Context { notation: self.notation, ..Context::default() };
    }
}

impl World for Board {
    type Edit = BoardEdit;
    type Context = Context;

    fn clear(worlds: &mut Worlds) {
        worlds.replace(Board::default());
        worlds.context_mut::<Board>().clear();
    }
}

impl WorldView for Board {
    fn replay(&self, worlds: &Worlds, frames: Frames) -> Result<(), Stopped> {
        replay(self, worlds, frames)
    }

    fn explanation(&self, language: Language, coloured: bool) -> Option<Result<String>> {
        let words = explain_board(self, language).map_err(|missing| no_king(self, missing));
        Some(words.map(|words| format!("{}\n{words}", picture::text(self, language, coloured))))
    }
}

impl Object for Board {
    const NAME: &str = "board";
    const NOUN: Key = key!(a_board);

    fn display(&self, _language: Language) -> String {
        self.fen()
    }

    fn equals(&self, other: &Board) -> bool {
        self == other
    }

    fn view(&self) -> View<'_> {
        View::World(self)
    }

    fn differences(&self, expected: &Board, report: &mut Differences) {
        for square in Square::all() {
            report.compare(
                || square.to_string().into(),
                self.piece_at(square),
                expected.piece_at(square),
            );
        }
        report.compare(|| message!(differing.turn), self.turn(), expected.turn());
    }

    fn as_key(&self) -> Option<&dyn MapKey> {
        Some(self)
    }
}
