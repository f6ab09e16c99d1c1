//! The line editor and its history.

use std::path::PathBuf;

use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{ColorMode, CompletionType, Config};

use super::helper::Helper;
use crate::cli::{output, terminal};
use crate::diagnostic::Style;
use crate::language::message;
use crate::vm::fault::{FILE, Fault, Result};

const HISTORY_ENTRIES: usize = 2000;

pub struct Editor {
    lines: rustyline::Editor<Helper, FileHistory>,
    history: Option<PathBuf>,
}

pub enum Typed {
    /// A line, or the lines of a paste.
    Text(String),
    Interrupt,
    End,
}

impl Editor {
    pub fn open() -> Result<Editor> {
        let coloured = output::style(std::io::stdout()) == Style::Coloured;
        let config = Config::builder()
            .max_history_size(HISTORY_ENTRIES)
            .map_err(unusable)?
            .completion_type(CompletionType::List)
            .color_mode(if coloured { ColorMode::Forced } else { ColorMode::Disabled });
        let mut lines = rustyline::Editor::with_config(config.build()).map_err(unusable)?;
        let at_home = || Some(std::env::home_dir()?.join(".kata_history"));
        let history = std::env::var_os("KATA_HISTORY").map(PathBuf::from).or_else(at_home);
        // The prompt works without a history, so an error with that file is ignored.
        _ = history.as_ref().map(|history| lines.load_history(history));
        Ok(Editor { lines, history })
    }

    /// Reads the line that follows the `pending` lines of an entry. `names` are offered by Tab.
    pub fn read<'n>(
        &mut self,
        pending: &str,
        names: impl Iterator<Item = &'n str>,
    ) -> Result<Typed> {
        let helper =
            Helper { pending: pending.to_owned(), names: names.map(str::to_owned).collect() };
        self.lines.set_helper(Some(helper));
        let prompt = if pending.is_empty() { "kata> " } else { "  ... " };
        match terminal::line_editor::guard(|| self.lines.readline(prompt)) {
            Ok(text) => Ok(Typed::Text(text)),
            Err(ReadlineError::Interrupted) => Ok(Typed::Interrupt),
            Err(ReadlineError::Eof) => Ok(Typed::End),
            Err(ReadlineError::Io(error)) if error.kind() == std::io::ErrorKind::InvalidData => {
                output::eprint_line(message!(repl_not_utf8));
                Ok(Typed::Interrupt)
            }
            Err(error) => Err(unusable(error)),
        }
    }

    /// Writes the history at once, so that it outlasts a closed terminal.
    pub fn remember(&mut self, entry: &str) {
        if self.lines.add_history_entry(entry).unwrap_or(false) {
            _ = self.history.as_ref().map(|history| self.lines.append_history(history));
        }
    }
}

fn unusable(error: ReadlineError) -> Fault {
    Fault::new(FILE, message!(repl_no_terminal, error = error.to_string()))
        .help(message!(repl_no_terminal.help))
}
