//! Which letter stands for which command.

use std::str::FromStr;

use crate::diagnostic::Diagnostic;
use crate::engines::rover::Command;
use crate::katas::input::reading::is_separator;
use crate::katas::input::{INPUT_COMMAND, Result, Snippet};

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
    type Err = &'static str;

    fn from_str(text: &str) -> std::result::Result<Letters, Self::Err> {
        if !(3..=4).contains(&text.len()) || !text.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            return Err(
                "give the letters for left, right, forward and perhaps backward, as in GDA",
            );
        }
        let chosen = text.to_ascii_uppercase();
        let mut by_byte = [None; 256];
        for (letter, command) in chosen.bytes().zip(ORDER) {
            if by_byte[usize::from(letter)].replace(command).is_some() {
                return Err("each command needs a letter of its own");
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
        let help = match &self.chosen {
            Some(chosen) => format!("`--commands` allows only the letters of {chosen}"),
            None if is_french => {
                "for G (gauche), D (droite) and A, add `--commands GDA`".to_owned()
            }
            None => "the commands are L, R, M or F (forward) and B (backward)".to_owned(),
        };
        let message = format!("{} is not a rover command", letter.quoted());
        letter.error(INPUT_COMMAND, message, "not a command").help(help).into()
    }
}
