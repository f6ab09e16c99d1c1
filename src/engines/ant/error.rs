//! What a grid refuses to do, and what is wrong with a text.

use std::ops::Range;

use super::{
    MAX_COLOURS, MAX_COORDINATE, MAX_RLE_BYTES, MAX_RLE_CELLS, MAX_ROWS_CELLS, MAX_STEPS, Size,
};
use crate::engines::{Point, Stopped};
use crate::language::{Message, ToMessage, message};

/// Why a [`Grid`](super::Grid) refused a request, or did not finish it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message().in_english())]
#[non_exhaustive]
pub enum Error {
    /// A cell lies outside a wrapping grid.
    Outside(Point, Size),
    /// A cell lies beyond [`MAX_COORDINATE`].
    TooFar(Point),
    /// A side of a wrapping grid is zero, or longer than [`MAX_COORDINATE`].
    BadSize(Size),
    /// No rule has this colour.
    NoSuchColour(u8),
    /// A cell has a colour that the grid's rule says nothing about.
    ColourWithoutTurn(Point, u8),
    /// An ant would have taken more than [`MAX_STEPS`].
    TooManySteps,
    /// The rows would hold more than [`MAX_ROWS_CELLS`].
    TooBigForRows(Size),
    /// The pattern passes [`MAX_RLE_CELLS`] or [`MAX_RLE_BYTES`].
    TooBigForRle(u128),
    /// The rule needs this many of Golly's 256 cell values.
    RuleTooBigForRle(usize),
    /// Two ants stand on this cell, which an RLE file cannot say.
    SharedCell(Point),
    /// A text could not be read.
    #[error(transparent)]
    Unreadable(#[from] ReadError),
    /// The caller's progress callback asked to stop. Ants stop at a whole step.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

impl ToMessage for Error {
    fn to_message(&self) -> Message {
        match *self {
            Error::Outside(point, Size { width, height }) => {
                message!(grid_error.outside, point, width, height)
            }
            Error::TooFar(point) => message!(grid_error.too_far, point, most = MAX_COORDINATE),
            Error::BadSize(Size { width, height }) => {
                message!(grid_error.bad_size, width, height, most = MAX_COORDINATE)
            }
            Error::NoSuchColour(colour) => {
                message!(grid_error.no_such_colour, colour, last = MAX_COLOURS - 1)
            }
            Error::ColourWithoutTurn(point, colour) => message!(grid_error.no_turn, point, colour),
            Error::TooManySteps => message!(grid_error.too_many_steps, most = MAX_STEPS),
            Error::TooBigForRows(Size { width, height }) => {
                message!(grid_error.too_big_for_rows, width, height, most = MAX_ROWS_CELLS)
            }
            Error::TooBigForRle(count) => {
                let (most, mib) = (MAX_RLE_CELLS, MAX_RLE_BYTES >> 20);
                message!(grid_error.too_big_for_rle, count, most, mib)
            }
            Error::RuleTooBigForRle(count) => message!(grid_error.rule_too_big, count),
            Error::SharedCell(point) => message!(grid_error.shared_cell, point),
            Error::Unreadable(ref error) => error.wording.message.clone(),
            Error::Stopped(stopped) => stopped.to_string().into(),
        }
    }
}

/// A fault in the text of a rule or of an RLE file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct ReadError {
    /// The bytes of the text that are at fault.
    pub span: Range<usize>,
    /// What is wrong with them.
    pub message: String,
    /// What to write instead.
    pub hint: String,
    pub(crate) wording: Box<Wording>,
}

/// The texts of a [`ReadError`], for any language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Wording {
    pub message: Message,
    pub hint: Message,
}

impl ReadError {
    pub(super) fn new(
        span: Range<usize>,
        message: impl Into<Message>,
        hint: impl Into<Message>,
    ) -> Self {
        let wording = Box::new(Wording { message: message.into(), hint: hint.into() });
        ReadError {
            span,
            message: wording.message.in_english(),
            hint: wording.hint.in_english(),
            wording,
        }
    }
}
