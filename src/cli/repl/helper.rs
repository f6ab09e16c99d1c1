//! Completion and colour for the line editor.

use std::borrow::Cow;
use std::collections::BTreeSet;

use anstyle::AnsiColor;
use rustyline::Context;
use rustyline::completion::Completer;
use rustyline::highlight::{CmdKind, Highlighter};

use super::commands;
use crate::analysis::Analysis;
use crate::analysis::completion::{self, CompletionKind};
use crate::analysis::highlighting::{self, Class, Highlight};
use crate::diagnostic::Source;
use crate::syntax::scan::is_word_letter;
use crate::vm::host::NullHost;

pub struct Helper {
    /// The earlier lines of this entry.
    pub pending: String,
    /// What earlier entries have declared.
    pub names: Vec<String>,
}

impl Helper {
    fn analyse(&self, line: &str) -> Analysis {
        // A carriage return would be dropped from the source, and shift every offset after it.
        let entry = format!("{}{line}", self.pending).replace('\r', " ");
        Analysis::new(Source::new("<repl>", entry), &mut NullHost)
    }

    /// Until a word is begun, the few keywords that fit are not buried under all the names.
    fn words_after(&self, before: &str, is_begun: bool) -> Vec<String> {
        let mut analysis = self.analyse(before);
        analysis.top_level.extend(self.names.iter().cloned());
        let mut items = completion::at(&analysis, analysis.source().text.len());
        let is_keyword = |kind| matches!(kind, CompletionKind::Keyword);
        if !is_begun && items.first().is_some_and(|first| is_keyword(first.kind)) {
            items.retain(|item| is_keyword(item.kind));
        }
        items.into_iter().map(|item| item.label).collect()
    }
}

impl Completer for Helper {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let before = line[..cursor].trim_end_matches(is_word_letter);
        let begun = &line[before.len()..cursor];
        let words = match before.trim_start() {
            ":" => commands::names().map(|name| name[1..].to_owned()).collect(),
            _ => self.words_after(before, !begun.is_empty()),
        };
        let sorted: BTreeSet<String> = words.into_iter().filter(|w| w.starts_with(begun)).collect();
        Ok((before.len(), sorted.into_iter().collect()))
    }
}

impl Highlighter for Helper {
    fn highlight<'l>(&self, line: &'l str, _cursor: usize) -> Cow<'l, str> {
        let (mut painted, mut copied) = (String::new(), 0);
        for Highlight { bytes, class, is_builtin } in highlighting::highlights(&self.analyse(line))
        {
            let colour = match class {
                Class::String => AnsiColor::Green,
                Class::Comment => AnsiColor::BrightBlack,
                Class::Keyword => AnsiColor::Magenta,
                Class::Number => AnsiColor::Cyan,
                _ if is_builtin => AnsiColor::Cyan,
                _ => continue,
            };
            // A string may have begun on an earlier line.
            let [start, end] =
                [bytes.start, bytes.end].map(|at| at.saturating_sub(self.pending.len()));
            if start < end {
                let style = colour.on_default();
                painted +=
                    &format!("{}{style}{}{style:#}", &line[copied..start], &line[start..end]);
                copied = end;
            }
        }
        (painted + &line[copied..]).into()
    }

    fn highlight_char(&self, _line: &str, _cursor: usize, kind: CmdKind) -> bool {
        kind != CmdKind::MoveCursor
    }
}

impl rustyline::hint::Hinter for Helper {
    type Hint = String;
}

impl rustyline::validate::Validator for Helper {}

impl rustyline::Helper for Helper {}
