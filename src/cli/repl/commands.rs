//! The commands that begin with a colon.

use std::path::Path;

use super::Repl;
use crate::cli::output;
use crate::language::{Key, key, message};
use crate::script::Prompt;
use crate::syntax::errors::UNEXPECTED;
use crate::text::{closest, shortened};
use crate::vm::fault::{FILE, Fault, Result};
use crate::{files, reference};

/// Each command, what follows it, and what it does.
const COMMANDS: [(&str, Option<Key>, Key); 6] = [
    (":help", Some(key!(repl_argument.word)), key!(repl_command.help)),
    (":load", Some(key!(repl_argument.file)), key!(repl_command.load)),
    (":save", Some(key!(repl_argument.file)), key!(repl_command.save)),
    (":undo", None, key!(repl_command.undo)),
    (":reset", None, key!(repl_command.reset)),
    (":quit", None, key!(repl_command.quit)),
];

pub fn names() -> impl Iterator<Item = &'static str> {
    COMMANDS.iter().map(|&(name, ..)| name)
}

impl Repl {
    pub(super) fn run_command(&mut self, command: &str) -> Result<()> {
        let (name, argument) = command.split_once(char::is_whitespace).unwrap_or((command, ""));
        match (name, argument.trim().trim_matches(['"', '\''])) {
            ("help" | "h" | "?" | "ayuda", "") => output::print(&overview()),
            ("help" | "h" | "?" | "ayuda", topic) => output::print(&reference::explain(topic)?),
            ("load" | "save", "") => {
                let fault = Fault::new(UNEXPECTED, message!(repl_needs_file, name));
                return Err(fault.help(message!(repl_needs_file.help, name)));
            }
            ("load", file) => {
                let source = files::read(Path::new(file), file)?;
                self.console.sandbox.include(&source);
                self.enter(source);
            }
            ("save", file) => self.save(Path::new(file))?,
            ("undo", _) if self.prompt.undo() => {}
            ("undo", _) => output::eprint_line(message!(repl_nothing_to_undo)),
            ("reset", _) => self.prompt = Prompt::new(&self.settings),
            ("quit" | "q" | "exit" | "salir", _) => self.has_quit = true,
            _ => {
                let typed = format!(":{}", shortened(name, 40));
                let help = closest(&typed, names())
                    .map_or(message!(repl_unknown_command.help), |word| {
                        message!(did_you_mean, word)
                    });
                return Err(
                    Fault::new(UNEXPECTED, message!(repl_unknown_command, typed)).help(help)
                );
            }
        }
        Ok(())
    }

    fn save(&mut self, path: &Path) -> Result<()> {
        if !self.saved.contains(path) && path.metadata().is_ok_and(|old| old.len() > 0) {
            let fault = Fault::new(FILE, message!(repl_would_overwrite, file = path.display()));
            return Err(fault.help(message!(repl_would_overwrite.help)));
        }
        let transcript = self.prompt.transcript();
        files::write_atomically(path, transcript.script.as_bytes())?;
        for name in transcript.replaced_imports {
            output::eprint_line(message!(repl_replaced_import, name));
        }
        self.saved.insert(path.to_owned());
        Ok(())
    }
}

fn overview() -> String {
    let rows = COMMANDS.map(|(name, argument, about)| {
        (format!("{name} {}", argument.map_or("", Key::for_reader)), about)
    });
    let width = rows.iter().map(|(usage, _)| usage.chars().count()).max().unwrap_or_default();
    let commands = rows.map(|(usage, about)| format!("  {usage:width$}  {about}\n")).concat();
    format!("{}\n\n{commands}", message!(repl_overview))
}
