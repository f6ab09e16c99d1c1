//! Which letter stands for which command.

use std::str::FromStr;

use crate::diagnostic::Diagnostic;
use crate::engines::rover::Command;
use crate::katas::input::reading::is_separator;
use crate::katas::input::{INPUT_COMMAND, Result, Snippet};
use crate::language::{Message, message};

const ORDER: [Command; 4] = [Command::Left, Command::Right, Command::Forward, Command::Backward];

/// The letters of the commands. The default is those that a script's `drive` takes.
#[derive(Clone, Debug)]
pub struct Letters {
    /// A table, because a `match` on ten million random letters is mispredicted at every other one.
    by_byte: [Option<Command>; 256],
    /// The letters, if the user chose them.
    chosen: Option<String>,
}

impl Default for Letters {
    fn default() -> Letters {
        let by_byte = std::array::from_fn(|byte| Command::from_letter(char::from(byte as u8)));
        Letters { by_byte, chosen: None }
    }
}

impl FromStr for Letters {
    type Err = Message;

    fn from_str(text: &str) -> std::result::Result<Letters, Self::Err> {
        if !(3..=4).contains(&text.len()) || !text.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            return Err(message!(rover_letters.shape));
        }
        let chosen = text.to_ascii_uppercase();
        let mut by_byte = [None; 256];
        for (letter, command) in chosen.bytes().zip(ORDER) {
            if by_byte[usize::from(letter)].replace(command).is_some() {
                return Err(message!(rover_letters.repeated));
            }
            by_byte[usize::from(letter.to_ascii_lowercase())] = Some(command);
        }
        Ok(Letters { by_byte, chosen: Some(chosen) })
    }
}

impl Letters {
    pub(super) fn read(&self, row: Snippet) -> Result<Vec<Command>> {
        let mut commands = Vec::with_capacity(row.text.len());
        for (offset, letter) in row.text.char_indices() {
            match u8::try_from(letter).ok().and_then(|byte| self.by_byte[usize::from(byte)]) {
                Some(command) => commands.push(command),
                None if is_separator(letter) => {}
                None => return Err(self.refusal(row, row.character_at(offset))),
            }
        }
        Ok(commands)
    }

    fn refusal(&self, row: Snippet, letter: Snippet) -> Box<Diagnostic> {
        let is_french = row.text.chars().all(|c| "GDAgda".contains(c) || is_separator(c));
        let help = match (&self.chosen, is_french, is_in_spanish(row.text)) {
            (Some(chosen), ..) => message!(rover_input_command.chosen, chosen),
            (None, true, true) => message!(rover_input_command.in_either),
            (None, true, false) => message!(rover_input_command.in_french),
            (None, false, true) => {
                let is_forward = |&c: &char| Command::from_letter(c) == Some(Command::Forward);
                let forward = row.text.chars().find(is_forward).unwrap_or('A').to_ascii_uppercase();
                message!(rover_input_command.in_spanish, forward)
            }
            (None, false, false) => message!(rover_input_command.help),
        };
        let message = message!(rover_input_command.unknown, letter = letter.quoted());
        letter.error(INPUT_COMMAND, message, message!(rover_command.label)).help(help).into()
    }
}

/// Whether a row turns with `I` and `D`, for izquierda and derecha, and has nothing else wrong with it.
pub fn is_in_spanish(row: &str) -> bool {
    let is_turn = |letter| "IDid".contains(letter);
    let is_other = |letter| Command::from_letter(letter).is_some() || is_separator(letter);
    row.contains(is_turn) && row.chars().all(|letter| is_turn(letter) || is_other(letter))
}
