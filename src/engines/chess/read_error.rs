//! What is wrong with a FEN, a move or a game, and where.

use std::ops::Range;

use crate::language::{Message, message};
use crate::text::shortened;

/// A fault in chess text. It prints as its reason.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{reason}")]
#[non_exhaustive]
pub struct ReadError {
    /// What kind of fault it is.
    pub fault: ReadErrorKind,
    /// The bytes of the text that are at fault.
    pub range: Range<usize>,
    /// What is wrong, as a short English clause.
    pub reason: String,
    /// What to write in its place.
    pub hint: Option<String>,
    pub(crate) wording: Box<Wording>,
}

/// The texts of a [`ReadError`], for any language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Wording {
    pub reason: Message,
    pub hint: Option<Message>,
}

/// The kinds of [`ReadError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The text is not a FEN.
    UnreadableFen,
    /// The FEN is well written, but its position cannot occur.
    ImpossiblePosition,
    /// The text around the moves is broken: a tag, a comment or a variation.
    UnreadableGame,
    /// A word is not a move.
    UnreadableMove,
    /// A word is a move, but only in the other [`Notation`](super::Notation).
    OtherNotation,
    /// No legal move fits.
    IllegalMove,
    /// Several legal moves fit.
    AmbiguousMove,
}

impl ReadErrorKind {
    pub(super) fn at(self, range: Range<usize>, reason: impl Into<Message>) -> ReadError {
        let wording = Box::new(Wording { reason: reason.into(), hint: None });
        ReadError { fault: self, range, reason: wording.reason.in_english(), hint: None, wording }
    }

    /// The refusal of a variant of chess, whose name is a slice of `text`.
    pub(super) fn other_variant(self, text: &str, name: &str) -> ReadError {
        let shown = shortened(name, 24);
        let lower_case = shown.to_lowercase();
        let is_chess960 = ["960", "fischer", "freestyle"].iter().any(|it| lower_case.contains(it));
        let shown =
            if is_chess960 { "Chess960".into() } else { format!("`{}`", shown.escape_debug()) };
        self.at(range_in(text, name), message!(chess_variant, shown))
            .hint(message!(chess_variant.help))
    }
}

impl ReadError {
    pub(super) fn hint(mut self, hint: impl Into<Message>) -> ReadError {
        self.hint = Some(self.wording.hint.insert(hint.into()).in_english());
        self
    }

    /// The same fault, in a text that has `offset` more bytes in front.
    pub(crate) fn shifted(self, offset: usize) -> ReadError {
        ReadError { range: self.range.start + offset..self.range.end + offset, ..self }
    }
}

/// Where a slice of `text` lies in it.
pub(super) fn range_in(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}
