//! The letters that a rover obeys.

use crate::language::{Message, ToMessage, message};
use std::ops::Range;

/// One order to a rover.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Command {
    /// A quarter turn to the left, on the spot.
    Left,
    /// A quarter turn to the right, on the spot.
    Right,
    /// One cell ahead.
    Forward,
    /// One cell back, without turning.
    Backward,
}

/// A character that is no [`Command`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message().in_english())]
pub struct BadCommand {
    /// The character.
    pub letter: char,
    /// Its bytes in the text.
    pub range: Range<usize>,
}

impl ToMessage for BadCommand {
    fn to_message(&self) -> Message {
        message!(not_a_rover_command, letter = self.letter.escape_debug().to_string())
    }
}

impl Command {
    /// Reads `L`, `R`, `M` (also `F` and `A`) or `B`, in either case.
    pub const fn from_letter(letter: char) -> Option<Command> {
        match letter.to_ascii_uppercase() {
            'L' => Some(Command::Left),
            'R' => Some(Command::Right),
            'M' | 'F' | 'A' => Some(Command::Forward),
            'B' => Some(Command::Backward),
            _ => None,
        }
    }

    /// `L`, `R`, `M` or `B`.
    pub const fn letter(self) -> char {
        ['L', 'R', 'M', 'B'][self as usize]
    }

    /// Reads a row of letters, ignoring white space.
    pub fn parse_all(text: &str) -> Result<Vec<Command>, BadCommand> {
        text.char_indices()
            .filter(|(_, letter)| !letter.is_whitespace())
            .map(|(start, letter)| {
                Command::from_letter(letter)
                    .ok_or(BadCommand { letter, range: start..start + letter.len_utf8() })
            })
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fuzz_commands() {
        crate::fuzz::mutations(&["LMLMLMLMM", "ff rb\nA"], 2000, |text| {
            match Command::parse_all(text) {
                Ok(commands) => {
                    let letters: String = commands.iter().map(|command| command.letter()).collect();
                    assert_eq!(Command::parse_all(&letters), Ok(commands));
                }
                Err(bad) => assert_eq!(text[bad.range], bad.letter.to_string()),
            }
        });
    }
}
