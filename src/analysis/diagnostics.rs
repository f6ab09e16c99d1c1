//! The diagnostics to show in a document, and the quick fixes that they offer.

use std::ops::Range;

use super::Analysis;
use crate::diagnostic::{Diagnostic, Span};
use crate::language::{key, message};

/// A diagnostic, placed in the document that an editor shows.
pub struct Marker<'a> {
    pub diagnostic: &'a Diagnostic,
    pub bytes: Range<usize>,
    /// The message with its help, and with its file if that is another one.
    pub message: String,
    /// The other places in this document that matter, each with its label.
    pub related: Vec<(Range<usize>, String)>,
    /// The text that a quick fix would put in place of those bytes.
    pub fix: Option<&'a str>,
}

/// The document's own diagnostics, and the errors of the files that it imports.
pub fn markers(analysis: &Analysis) -> Vec<Marker<'_>> {
    let is_shown = |each: &&Diagnostic| each.is_error() || own_place(analysis, each).is_some();
    analysis.diagnostics.iter().filter(is_shown).map(|each| marker(analysis, each)).collect()
}

fn own_place(analysis: &Analysis, diagnostic: &Diagnostic) -> Option<Span> {
    diagnostic.span().filter(|span| span.file == analysis.file)
}

fn marker<'a>(analysis: &Analysis, diagnostic: &'a Diagnostic) -> Marker<'a> {
    let (own, mut message) = (own_place(analysis, diagnostic), diagnostic.message.to_string());
    let place = own.or_else(|| {
        // An error in another file is shown at the import that leads there.
        let span = diagnostic.span()?;
        message =
            message!(in_imported_file, place = analysis.sources.locate(span), message).to_string();
        let imports = analysis.imports().filter_map(|(place, file)| Some((place, file?)));
        let leading = imports.filter(|&(_, file)| file <= span.file).max_by_key(|&(_, file)| file);
        leading.map(|(place, _)| place)
    });
    message
        .extend(diagnostic.help.iter().map(|help| format!("\n{}: {help}", key!(diagnostic.help))));
    let others = diagnostic.labels.iter().skip(1).filter(|label| label.span.file == analysis.file);
    Marker {
        diagnostic,
        bytes: place.map(Span::range).unwrap_or_default(),
        message,
        related: others.map(|label| (label.span.range(), label.text.to_string())).collect(),
        fix: own.and(diagnostic.replacement.as_deref()),
    }
}
