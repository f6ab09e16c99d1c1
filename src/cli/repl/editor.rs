//! The line editor: history, completion and colour.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::path::PathBuf;

use anstyle::AnsiColor;
use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::history::FileHistory;
use rustyline::{ColorMode, CompletionType, Config, Context};

use super::commands;
use crate::cli::{output, terminal};
use crate::diagnostic::Style;
use crate::katas::LIBRARY;
use crate::syntax::scan::{Kind, Scanner, is_word_letter};
use crate::syntax::{self, Rule};
use crate::vm::fault::{FILE, Fault, Result};

const HISTORY_ENTRIES: usize = 2000;

pub struct Editor {
    lines: rustyline::Editor<Assistant, FileHistory>,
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
        lines.set_helper(Some(Assistant::default()));
        let at_home = || Some(std::env::home_dir()?.join(".kata_history"));
        let history = std::env::var_os("KATA_HISTORY").map(PathBuf::from).or_else(at_home);
        // The prompt is of use without a history, so trouble with that file is passed over.
        _ = history.as_ref().map(|history| lines.load_history(history));
        Ok(Editor { lines, history })
    }

    /// Reads on after the `pending` lines of an entry.
    pub fn read<'n>(
        &mut self,
        pending: &str,
        names: impl Iterator<Item = &'n str>,
    ) -> Result<Typed> {
        let assistant =
            Assistant { pending: pending.to_owned(), names: names.map(str::to_owned).collect() };
        self.lines.set_helper(Some(assistant));
        let prompt = if pending.is_empty() { "kata> " } else { "  ... " };
        match terminal::line_editor::guard(|| self.lines.readline(prompt)) {
            Ok(text) => Ok(Typed::Text(text)),
            Err(ReadlineError::Interrupted) => Ok(Typed::Interrupt),
            Err(ReadlineError::Eof) => Ok(Typed::End),
            Err(ReadlineError::Io(error)) if error.kind() == std::io::ErrorKind::InvalidData => {
                output::tell("That was not UTF-8 text.\n");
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
    Fault::new(FILE, format!("cannot use the terminal: {error}"))
        .help("run a script with `kata FILE`")
}

#[derive(Default)]
struct Assistant {
    pending: String,
    names: Vec<String>,
}

impl Assistant {
    /// The words that may follow the beginning of a line. Until a word is begun, the few keywords that
    /// fit are not buried under all the names.
    fn words_after<'a>(&'a self, before: &str, is_begun: bool) -> Vec<&'a str> {
        let names = || self.names.iter().chain(LIBRARY.names.keys()).map(String::as_str);
        let statement = before.rsplit(['\n', ';', '{', '}']).next().unwrap_or("").trim_start();
        if before.trim_start() == ":" {
            commands::names().map(|name| &name[1..]).collect()
        } else if before.ends_with('.') && !before.ends_with("..") {
            LIBRARY.members().map(|member| member.name).collect()
        } else {
            let expected = syntax::expected_after(statement);
            let bare_words = |rule: &Rule| rule.keyword().into_iter().chain(rule.words());
            let keywords: Vec<&str> = expected.iter().flat_map(bare_words).collect();
            let takes_value = (is_begun || keywords.is_empty())
                && expected.iter().any(|rule| rule.keyword().is_none());
            match statement.is_empty() || expected.is_empty() {
                true => syntax::keywords().map(|word| -> &'a str { word }).chain(names()).collect(),
                false => keywords.into_iter().chain(names().filter(|_| takes_value)).collect(),
            }
        }
    }
}

impl Completer for Assistant {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let before = line[..cursor].trim_end_matches(is_word_letter);
        let begun = &line[before.len()..cursor];
        let words = self
            .words_after(before, !begun.is_empty())
            .into_iter()
            .filter(|word| word.starts_with(begun));
        let sorted: BTreeSet<&str> = words.collect();
        Ok((before.len(), sorted.into_iter().map(str::to_owned).collect()))
    }
}

impl Highlighter for Assistant {
    fn highlight<'l>(&self, line: &'l str, _cursor: usize) -> Cow<'l, str> {
        // The earlier lines decide whether this one begins inside a string.
        let entry = format!("{}{line}", self.pending);
        let tokens = Scanner::new(&entry).filter(|token| token.range().end > self.pending.len());
        let painted = tokens.map(|token| {
            let text = &token.text[self.pending.len().saturating_sub(token.start)..];
            let colour = match token.kind {
                Kind::Text => AnsiColor::Green,
                Kind::Number => AnsiColor::Cyan,
                Kind::Comment => AnsiColor::BrightBlack,
                Kind::Word if LIBRARY.names.contains_key(text) => AnsiColor::Cyan,
                Kind::Word if syntax::keywords().any(|keyword| keyword == text) => {
                    AnsiColor::Magenta
                }
                _ => return text.to_owned(),
            };
            let style = colour.on_default();
            format!("{style}{text}{style:#}")
        });
        painted.collect::<String>().into()
    }

    fn highlight_char(&self, _line: &str, _cursor: usize, kind: CmdKind) -> bool {
        kind != CmdKind::MoveCursor
    }
}

impl rustyline::hint::Hinter for Assistant {
    type Hint = String;
}

impl rustyline::validate::Validator for Assistant {}

impl rustyline::Helper for Assistant {}
