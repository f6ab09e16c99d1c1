//! The commands that begin with a colon.

use std::path::Path;

use super::Repl;
use crate::cli::output;
use crate::script::Prompt;
use crate::syntax::errors::UNEXPECTED;
use crate::text::{closest, shortened};
use crate::vm::fault::{FILE, Fault, Result};
use crate::{files, reference};

/// Each command as it is written, and what it does.
pub const COMMANDS: [(&str, &str); 6] = [
    (":help WORD", "explain a statement, a builtin or a diagnostic's code, such as `:help drive`"),
    (":load FILE", "run a script here, and keep its names"),
    (":save FILE", "write the entries that worked as a script"),
    (":undo", "take the last entry back"),
    (":reset", "start afresh"),
    (":quit", "leave, as Ctrl-D does"),
];

pub fn names() -> impl Iterator<Item = &'static str> {
    COMMANDS.iter().filter_map(|(usage, _)| usage.split(' ').next())
}

impl Repl {
    /// The command on a line, without its colon. As at other prompts, `help` and `exit` need none,
    /// unless the user has given those names a meaning.
    pub(super) fn command_in(&self, line: &str) -> Option<String> {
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
        self.prompt.names().all(|name| name != word).then_some(command)
    }

    pub(super) fn run_command(&mut self, command: &str) -> Result<()> {
        let (name, argument) = command.split_once(char::is_whitespace).unwrap_or((command, ""));
        match (name, argument.trim().trim_matches(['"', '\''])) {
            ("help" | "h" | "?", "") => output::print(&overview()),
            ("help" | "h" | "?", topic) => output::print(&reference::explain(topic)?),
            ("load" | "save", "") => {
                let fault = Fault::new(UNEXPECTED, format!("`:{name}` needs a file's name"));
                return Err(fault.help(format!("write `:{name} scenario.kata`")));
            }
            ("load", file) => {
                let source = files::read(Path::new(file), file)?;
                self.console.sandbox.include(&source);
                self.enter(source);
            }
            ("save", file) => self.save(Path::new(file))?,
            ("undo", _) if self.prompt.undo() => {}
            ("undo", _) => output::eprint("There is nothing to undo.\n"),
            ("reset", _) => self.prompt = Prompt::new(&self.settings),
            ("quit" | "q" | "exit", _) => self.has_quit = true,
            _ => {
                let typed = format!(":{}", shortened(name, 40));
                let help = closest(&typed, names())
                    .map_or("`:help` lists them".to_owned(), |near| {
                        format!("did you mean `{near}`?")
                    });
                return Err(Fault::new(UNEXPECTED, format!("unknown command `{typed}`")).help(help));
            }
        }
        Ok(())
    }

    fn save(&mut self, path: &Path) -> Result<()> {
        if !self.saved.contains(path) && path.metadata().is_ok_and(|old| old.len() > 0) {
            let fault = Fault::new(FILE, format!("`{}` exists, and would be lost", path.display()));
            return Err(fault.help("choose another name, or remove that file first"));
        }
        let transcript = self.prompt.transcript();
        files::write_atomically(path, transcript.script.as_bytes())?;
        for name in transcript.replaced_imports {
            output::eprint(&format!(
                "The script may give other results: there the imported code keeps its own `{name}`.\n"
            ));
        }
        self.saved.insert(path.to_owned());
        Ok(())
    }
}

fn overview() -> String {
    let commands: String = COMMANDS.map(|(usage, about)| format!("  {usage:12}{about}\n")).concat();
    format!(
        "Type statements, or an expression to see its value. An open bracket goes on to the next line.\n\
         Tab completes, and Ctrl-C stops what is running. An entry that fails changes nothing.\n\n{commands}"
    )
}
