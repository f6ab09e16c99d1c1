//! What a grid refuses to do, and what is wrong with a text.

use std::ops::Range;

use super::{
    MAX_COLOURS, MAX_COORDINATE, MAX_RLE_BYTES, MAX_RLE_CELLS, MAX_ROWS_CELLS, MAX_STEPS, Size,
};
use crate::engines::{Point, Stopped};

/// Why a [`Grid`](super::Grid) refused a request, or did not finish it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A cell lies outside a wrapping grid.
    #[error("{0} is outside the {1} grid")]
    Outside(Point, Size),
    /// A cell lies beyond [`MAX_COORDINATE`].
    #[error("{0} is too far out: coordinates end at ±{MAX_COORDINATE}")]
    TooFar(Point),
    /// A side of a wrapping grid is zero, or longer than [`MAX_COORDINATE`].
    #[error("a grid cannot be {0}: a side is from 1 to {MAX_COORDINATE} cells")]
    BadSize(Size),
    /// No rule has this colour.
    #[error("there is no colour {0}: colours go from 0 to {last}", last = MAX_COLOURS - 1)]
    NoSuchColour(u8),
    /// A cell has a colour that the grid's rule says nothing about.
    #[error("the rule has no turn for colour {1}, which is at {0}")]
    ColourWithoutTurn(Point, u8),
    /// An ant would have taken more than [`MAX_STEPS`].
    #[error("an ant cannot take more than {MAX_STEPS} steps in all")]
    TooManySteps,
    /// The rows would hold more than [`MAX_ROWS_CELLS`].
    #[error("the grid is {0}, and its rows can hold at most {MAX_ROWS_CELLS} cells")]
    TooBigForRows(Size),
    /// The pattern passes [`MAX_RLE_CELLS`] or [`MAX_RLE_BYTES`].
    #[error(
        "the grid has {0} coloured cells, and an RLE file holds at most {MAX_RLE_CELLS} in {mib} MiB",
        mib = MAX_RLE_BYTES >> 20
    )]
    TooBigForRle(u128),
    /// The rule needs this many of Golly's 256 cell values.
    #[error("this rule needs {0} cell values in an RLE file, and Golly has 256")]
    RuleTooBigForRle(usize),
    /// Two ants stand on this cell, which an RLE file cannot say.
    #[error("two ants stand at {0}, and a cell of an RLE file holds one")]
    SharedCell(Point),
    /// A text could not be read.
    #[error(transparent)]
    Unreadable(#[from] ReadError),
    /// The caller's progress callback asked to stop. Ants stop at a whole step.
    #[error(transparent)]
    Stopped(#[from] Stopped),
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
}

impl ReadError {
    pub(super) fn new(
        span: Range<usize>,
        message: impl Into<String>,
        hint: impl Into<String>,
    ) -> Self {
        ReadError { span, message: message.into(), hint: hint.into() }
    }
}
