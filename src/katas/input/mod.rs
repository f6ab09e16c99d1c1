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
    INCOMPLETE_INPUT = "input::incomplete": code_input_incomplete,
    MISPLACED_LINE = "input::misplaced": code_input_misplaced,
    FOREIGN_LABEL = "input::label": code_input_label,
    ANOTHER_KATA = "input::another_kata": code_input_another_kata,
    INPUT_NUMBER = "input::number": code_input_number,
    INPUT_HEADING = "input::heading": code_input_heading,
    INPUT_COMMAND = "input::command": code_input_command,
    INPUT_START = "input::start": code_input_start,
    INPUT_MATRIX = "input::matrix": code_input_matrix,
    INPUT_SQUARES = "input::squares": code_input_squares,
    ANSWER_TOO_LARGE = "input::too_large": code_input_too_large,
}
