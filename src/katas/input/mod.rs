//! The katas' usual text inputs, read as people really save them, and their reference answers.
//!
//! Nothing is guessed or skipped: what cannot be read gives a diagnostic that points at it.

pub mod reading;
#[cfg(test)]
mod tests;

pub use reading::Snippet;

use crate::diagnostic::{Diagnostic, codes};

pub type Result<T> = std::result::Result<T, Box<Diagnostic>>;

codes! {
    INCOMPLETE_INPUT = "input::incomplete": "An input ends before it has said all that its kata needs.",
    MISPLACED_LINE = "input::misplaced": "A line of an input is not what the format has in that place.",
    FOREIGN_LABEL = "input::label": "A label marks part of an input as an answer or an obstacle.",
    ANOTHER_KATA = "input::another_kata": "An input belongs to a kata that `kata solve` does not know.",
    INPUT_NUMBER = "input::number": "A number in an input is not whole, too large, or wrongly negative.",
    INPUT_HEADING = "input::heading": "A position in an input has no heading, or an unknown one.",
    INPUT_COMMAND = "input::command": "A rover's commands in an input hold an unknown letter.",
    INPUT_START = "input::start": "A rover or an ant of an input cannot start where it is put.",
    INPUT_MATRIX = "input::matrix": "An ant's matrix is not a rectangle of zeros and ones.",
    INPUT_SQUARES = "input::squares": "A line of a chess input is not four different squares.",
    ANSWER_TOO_LARGE = "input::too_large": "An input's ant walks further than a matrix can show.",
}
