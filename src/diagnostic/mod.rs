//! Errors and warnings that point into a text, and how they look in a terminal.

mod excerpt;
mod render;
mod source;

use std::ops::Range;

pub use render::Style;
pub use source::{FileId, Place, Source, Sources, Span, TextMap};

use crate::language::{Key, Message, message};

/// A kind of diagnostic, which users can look up by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Code {
    pub name: &'static str,
    /// What `kata help` says of it. A code that never reaches a user has none.
    pub meaning: Option<Key>,
}

/// Declares a module's diagnostic codes, and `CODES`, which lists them for the reference.
macro_rules! codes {
    ($($constant:ident = $name:literal: $meaning:ident,)*) => {
        $(
            pub const $constant: $crate::diagnostic::Code =
                $crate::diagnostic::Code { name: $name, meaning: Some($crate::language::key!($meaning)) };
        )*
        pub const CODES: &[$crate::diagnostic::Code] = &[$($constant),*];
    };
}
pub(crate) use codes;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Warning,
    Error,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub span: Span,
    pub text: Message,
}

/// Something to tell the user about their text.
#[derive(Clone, Debug, PartialEq)]
pub struct Diagnostic {
    pub severity: Severity,
    pub code: Code,
    pub message: Message,
    /// The first is the place at fault. The rest are other places that matter.
    pub labels: Vec<Label>,
    pub help: Option<Message>,
    /// Text that would mend the place at fault if it stood there.
    pub replacement: Option<String>,
    /// Paragraphs that are printed as they are: values, pictures, differences.
    pub notes: Vec<Message>,
    /// The calls that led here, innermost first: the function's name, and where it was called.
    pub trace: Vec<Label>,
    /// A place in a text that the run read, and that is none of its scripts.
    pub quotation: Option<Box<(Sources, Label)>>,
}

impl Diagnostic {
    pub fn error(code: Code, message: impl Into<Message>) -> Self {
        Diagnostic {
            severity: Severity::Error,
            code,
            message: message.into(),
            labels: Vec::new(),
            help: None,
            replacement: None,
            notes: Vec::new(),
            trace: Vec::new(),
            quotation: None,
        }
    }

    pub fn warning(code: Code, message: impl Into<Message>) -> Self {
        Diagnostic { severity: Severity::Warning, ..Diagnostic::error(code, message) }
    }

    pub fn label(mut self, span: Span, text: impl Into<Message>) -> Self {
        self.labels.push(Label { span, text: text.into() });
        self
    }

    pub fn help(mut self, help: impl Into<Message>) -> Self {
        self.help = Some(help.into());
        self
    }

    pub fn note(mut self, note: impl Into<Message>) -> Self {
        self.notes.push(note.into());
        self
    }

    /// Points into a file that a script loaded.
    pub fn in_file(mut self, file: Source, bytes: Range<usize>, text: impl Into<Message>) -> Self {
        let mut sources = Sources::default();
        let label = Label { span: Span::new(sources.add(file), bytes), text: text.into() };
        self.quotation = Some(Box::new((sources, label)));
        self
    }

    /// Offers a word in place of the labelled one, as help and as an editor's quick fix.
    pub fn did_you_mean(mut self, word: &str) -> Self {
        self.replacement = Some(word.to_owned());
        self.help(message!(did_you_mean, word))
    }

    /// The place at fault.
    pub fn span(&self) -> Option<Span> {
        self.labels.first().map(|label| label.span)
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}
