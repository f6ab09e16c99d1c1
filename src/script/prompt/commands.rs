//! Tells a command to the prompt, such as `:undo`, from an entry.

use super::Prompt;

impl Prompt {
    /// The command on a line, without its colon. As at other prompts, `help` and `exit` need none,
    /// unless the user has given those names a meaning.
    pub fn command_in(&self, line: &str) -> Option<String> {
        if let Some(command) = line.trim().strip_prefix(':') {
            return Some(command.to_owned());
        }
        let line = line.trim().trim_end_matches(';');
        let (word, rest) = line.split_at(line.find([' ', '(']).unwrap_or(line.len()));
        let argument = rest.trim_matches([' ', '(', ')', '"', '\'']);
        let command = match word.to_lowercase().as_str() {
            "help" | "ayuda" if !argument.starts_with(|c: char| c.is_ascii_punctuation()) => {
                format!("help {argument}")
            }
            "exit" | "quit" | "salir" if matches!(argument, "" | "0") => "quit".to_owned(),
            _ => return None,
        };
        self.names().all(|name| name != word).then_some(command)
    }
}
