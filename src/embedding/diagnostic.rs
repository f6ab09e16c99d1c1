//! Diagnostics as plain data, which outlives the run that they come from.

use std::ops::Range;

use crate::diagnostic::{self, Sources};
use crate::language::Message;

/// An error, a warning, or a failed `expect` or test.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnostic {
    /// Whether it is only a warning, which leaves the outcome as it is.
    pub is_warning: bool,
    /// What kind it is, such as `name::unknown`. `kata help codes` lists them. Unlike the wording, a code
    /// stays the same between releases.
    pub code: &'static str,
    /// What is wrong.
    pub message: String,
    /// The places that it points at. The first is the cause, and there may be none.
    pub labels: Vec<Label>,
    /// Further paragraphs, such as the cells in which two boards differ.
    pub notes: Vec<String>,
    /// What to do about it.
    pub help: Option<String>,
}

/// A place in a script, or in a file that the script imported or loaded.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Label {
    /// The name of the file, or `<script>`.
    pub file: String,
    /// The line on which it starts, from 1.
    pub line: usize,
    /// The column at which it starts, from 1, in characters.
    pub column: usize,
    /// Its bytes in the text, in which each line end counts as one byte.
    pub bytes: Range<usize>,
    /// What is said about this place. It may be empty.
    pub text: String,
}

impl Diagnostic {
    pub(super) fn new(diagnostic: &diagnostic::Diagnostic, sources: &Sources) -> Diagnostic {
        let quoted = diagnostic.quotation.as_deref().map(|(file, label)| Label::new(label, file));
        let labels = diagnostic.labels.iter().map(|label| Label::new(label, sources));
        Diagnostic {
            is_warning: !diagnostic.is_error(),
            code: diagnostic.code.name,
            message: diagnostic.message.in_english(),
            labels: quoted.into_iter().chain(labels).collect(),
            notes: diagnostic.notes.iter().map(Message::in_english).collect(),
            help: diagnostic.help.as_ref().map(Message::in_english),
        }
    }
}

impl Label {
    fn new(label: &diagnostic::Label, sources: &Sources) -> Label {
        let (source, bytes) = (&sources[label.span.file], label.span.range());
        let (line, column) = source.line_and_column(bytes.start);
        Label { file: source.name.clone(), line, column, bytes, text: label.text.in_english() }
    }
}
