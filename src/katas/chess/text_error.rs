//! Turns what the engine finds wrong with a text into a fault that points at it.

use std::ops::Range;

use super::{AMBIGUOUS, FEN, GAME, ILLEGAL, NOTATION, POSITION};
use crate::diagnostic::Source;
use crate::engines::chess::{Board, ReadError, ReadErrorKind};
use crate::text::shortened;
use crate::vm::prelude::*;

/// A fault in a text, before it is known whether a script or a file holds that text.
pub struct TextError {
    pub fault: Fault,
    pub bytes: Range<usize>,
    pub label: String,
}

impl TextError {
    pub fn new(error: ReadError, text: &str) -> TextError {
        let ReadError { fault: kind, range, reason, hint } = error;
        let word = shortened(&text[range.clone()], 20);
        let refused = format!("cannot play `{word}`: {reason}");
        let (code, message, help) = match kind {
            ReadErrorKind::UnreadableFen => (
                FEN,
                format!("cannot read the FEN: {reason}"),
                "its fields are the pieces, the turn, castling, en passant and two counters",
            ),
            ReadErrorKind::ImpossiblePosition => (
                POSITION,
                format!("the position cannot occur: {reason}"),
                "capitals are white pieces, and the ranks run from 8 down to 1",
            ),
            ReadErrorKind::UnreadableGame => {
                (GAME, reason, "a game is its tags, its moves with any comments, and its result")
            }
            ReadErrorKind::UnreadableMove | ReadErrorKind::OtherNotation => (NOTATION, refused, ""),
            ReadErrorKind::IllegalMove => (ILLEGAL, refused, "`board.moves` lists the legal moves"),
            ReadErrorKind::AmbiguousMove => (AMBIGUOUS, refused, ""),
        };
        let mut help = hint.unwrap_or_else(|| help.to_owned());
        if kind == ReadErrorKind::OtherNotation {
            help +=
                "; `set notation` chooses `english` or `spanish` for `play`, but not for a file";
        }
        TextError {
            fault: Fault::new(code, message).help(help),
            bytes: range,
            label: String::new(),
        }
    }

    /// Says how far the game had got.
    pub fn on(mut self, board: &Board) -> TextError {
        if [ILLEGAL, AMBIGUOUS].contains(&self.fault.code()) {
            self.label = format!("{}'s move {}", board.turn(), board.move_number());
            self.fault = self.fault.note(format!("position: {}", board.fen()));
        }
        self
    }

    pub fn in_string(self) -> Fault {
        self.fault.within(self.bytes).label(self.label)
    }

    pub fn in_file(self, file: Source) -> Fault {
        self.fault.in_file(file, self.bytes, self.label)
    }

    /// For a text that the script has computed, so that there is no literal to point into.
    pub fn in_computed(self, text: &str) -> Fault {
        self.in_file(Source::computed(text))
    }
}
