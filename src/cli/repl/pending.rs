//! Gathers lines until they make an entry.

use crate::diagnostic::{Diagnostic, Source, Sources, Span};
use crate::language::message;
use crate::syntax;
use crate::syntax::errors::UNEXPECTED;
use crate::syntax::scan::{Scanner, Token};

/// The lines of an entry that has not run yet.
#[derive(Default)]
pub struct Pending {
    pub text: String,
    /// Whether the entry is whole, and waits only to see whether `else` comes next.
    pub awaits_else: bool,
}

impl Pending {
    /// Adds a line, and says whether the entry can run at once.
    pub fn push(&mut self, line: &str) -> bool {
        self.text.extend([line, "\n"]);
        let is_whole = !syntax::is_unfinished(&self.text);
        self.awaits_else = is_whole && tokens(&self.text).last().is_some_and(|end| end.text == "}");
        is_whole && !self.awaits_else
    }

    /// Whether this line shows that no `else` is coming.
    pub fn ends_before(&self, line: &str) -> bool {
        self.awaits_else && tokens(line).next().is_some_and(|first| first.text != "else")
    }

    /// Whether the closing brace is that of an `if`. This parses the entry, so it is asked last.
    pub fn can_take_else(&self) -> bool {
        syntax::parse(Default::default(), &format!("{}else {{}}", self.text)).errors.is_empty()
    }

    /// The error for an entry that starts with `else`.
    pub fn stray_else(&self) -> Option<(Diagnostic, Sources)> {
        let word = tokens(&self.text).next().filter(|first| first.text == "else")?;
        let mut sources = Sources::default();
        let file = sources.add(Source::new("<repl>", &self.text));
        let error = Diagnostic::error(UNEXPECTED, message!(repl_stray_else))
            .label(Span::new(file, word.range()), message!(repl_stray_else.label))
            .help(message!(repl_stray_else.help));
        Some((error, sources))
    }
}

/// The tokens of a text, without spaces and comments.
fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    Scanner::new(text).filter(|token| !token.kind.is_blank())
}
