//! A diagnostic as the page gets it: drawn as text, and placed in the editor.

use serde::Serialize;

use super::offsets::{Offsets, Units};
use crate::diagnostic::{Diagnostic, FileId, Label, Sources, Style};
use crate::language::Language;

#[derive(Serialize)]
pub struct Report {
    severity: &'static str,
    code: &'static str,
    message: String,
    help: Option<String>,
    pub rendered: String,
    place: Option<Place>,
    related: Vec<Labelled>,
    fix: Option<String>,
}

#[derive(Serialize)]
struct Labelled {
    #[serde(flatten)]
    units: Units,
    text: String,
}

#[derive(Serialize)]
struct Place {
    #[serde(flatten)]
    label: Labelled,
    line: usize,
    column: usize,
}

/// The text that the user sees in an editor.
pub struct Edited<'a> {
    name: &'a str,
    pub offsets: Offsets,
    language: Language,
}

impl<'a> Edited<'a> {
    pub fn new(name: &'a str, text: &str, language: Language) -> Self {
        Edited { name, offsets: Offsets::new(text), language }
    }

    pub fn report(&self, diagnostic: &Diagnostic, sources: &Sources) -> Report {
        // The entries at a prompt share a name, and the latest is the one in the editor.
        let file: Option<FileId> =
            sources.files().filter(|&it| sources[it].name == self.name).last();
        let is_here = |label: &&Label| Some(label.span.file) == file;
        let labelled = |label: &Label| Labelled {
            units: self.offsets.units(label.span.range()),
            text: label.text.text(self.language),
        };
        let place = |label: &Label| {
            let (line, column) = sources[label.span.file].line_and_column(label.span.range().start);
            Place { label: labelled(label), line, column }
        };
        let mut here = diagnostic.labels.iter().filter(is_here);
        let first = here.next().or_else(|| diagnostic.trace.iter().find(is_here));
        Report {
            severity: if diagnostic.is_error() { "error" } else { "warning" },
            code: diagnostic.code.name,
            message: diagnostic.message.text(self.language),
            help: diagnostic.help.as_ref().map(|help| help.text(self.language)),
            rendered: diagnostic.render(sources, Style::Plain, self.language),
            place: first.map(place),
            related: here.map(labelled).collect(),
            fix: diagnostic.labels.first().filter(is_here).and(diagnostic.replacement.clone()),
        }
    }
}
