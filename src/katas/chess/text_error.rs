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
    pub label: Message,
}

impl TextError {
    pub fn new(error: ReadError, text: &str) -> TextError {
        let (kind, range, reason, hint) =
            (error.fault, error.range, error.wording.reason, error.wording.hint);
        let word = shortened(&text[range.clone()], 20);
        let refused = message!(cannot_play, word, reason);
        let (code, message, help) = match kind {
            ReadErrorKind::UnreadableFen => {
                (FEN, message!(unreadable_fen, reason), message!(unreadable_fen.help))
            }
            ReadErrorKind::ImpossiblePosition => (
                POSITION,
                message!(impossible_position, reason),
                message!(impossible_position.help),
            ),
            ReadErrorKind::UnreadableGame => (GAME, reason, message!(unreadable_game.help)),
            ReadErrorKind::UnreadableMove | ReadErrorKind::OtherNotation => {
                (NOTATION, refused, Message::EMPTY)
            }
            ReadErrorKind::IllegalMove => (ILLEGAL, refused, message!(cannot_play.help)),
            ReadErrorKind::AmbiguousMove => (AMBIGUOUS, refused, Message::EMPTY),
        };
        let mut help = hint.unwrap_or(help);
        if kind == ReadErrorKind::OtherNotation {
            help = message!(other_notation.help, hint = help);
        }
        TextError {
            fault: Fault::new(code, message).help(help),
            bytes: range,
            label: Message::EMPTY,
        }
    }

    /// Says how far the game had got.
    pub fn on(mut self, board: &Board) -> TextError {
        if [ILLEGAL, AMBIGUOUS].contains(&self.fault.code()) {
            self.label =
                message!(cannot_play.label, side = board.turn(), number = board.move_number());
            self.fault = self.fault.note(message!(position_note, fen = board.fen()));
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
