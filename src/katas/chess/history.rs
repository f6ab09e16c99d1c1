//! What can be done to a board, and how a replay describes it.

use std::ops::Range;

use super::names::notation;
use super::scene::highlight;
use crate::engines::chess::{Board, Colour, Move};
use crate::language::{Language, key};
use crate::picture::scene::palette::YELLOW;
use crate::progress::{ProgressCallback, Stopped};
use crate::stdlib::display::replay::{Event, Replayable};
use crate::vm::worlds::Edit;

/// A change to a board.
#[derive(Clone, Debug)]
pub enum BoardEdit {
    Move(Move),
    /// The board after anything but a move.
    Position(Board),
}

impl Edit for BoardEdit {
    fn moves(&self) -> Option<u64> {
        matches!(self, BoardEdit::Move(_)).then_some(1)
    }

    fn merge(&mut self, next: &BoardEdit) -> bool {
        let (BoardEdit::Position(board), BoardEdit::Position(later)) = (self, next) else {
            return false;
        };
        board.clone_from(later);
        true
    }
}

impl Replayable for Board {
    fn advance(
        &mut self,
        edit: &BoardEdit,
        _moves: Range<u64>,
        language: Language,
        _pulse: ProgressCallback,
    ) -> Result<Option<Event>, Stopped> {
        Ok(match edit {
            BoardEdit::Position(board) => {
                self.clone_from(board);
                Some(key!(position_changes).text(language).to_owned().into())
            }
            BoardEdit::Move(played) => play(self, *played, language),
        })
    }
}

fn play(board: &mut Board, played: Move, language: Language) -> Option<Event> {
    let dots = if board.turn() == Colour::White { "." } else { "..." };
    let words = format!("{}{dots} {}", board.move_number(), board.san(played, notation(language))?);
    board.play(played).ok()?;
    let marks = [played.from, played.to].map(|square| highlight(square, YELLOW, 55));
    Some(Event { words, marks: marks.into() })
}
