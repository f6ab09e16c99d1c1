//! What the editor asks about its text. Nothing here runs a script.

use serde::{Deserialize, Serialize};

use super::diagnostic::Report;
use super::help::Entry;
use super::offsets::{Offsets, Units};
use super::script::Document;
use crate::analysis::completion::{self, CompletionKind};
use crate::analysis::highlighting::{self, Class};
use crate::analysis::hover::{self, Topic};
use crate::analysis::{Analysis, diagnostics};
use crate::diagnostic::{Diagnostic, Sources, Span};
use crate::formatter;
use crate::syntax::scan::is_word_letter;
use crate::vm::fault::Result;

#[derive(Deserialize)]
pub struct Cursor {
    #[serde(flatten)]
    document: Document,
    offset: usize,
}

#[derive(Serialize)]
pub struct Analysed {
    highlights: Vec<Highlight>,
    diagnostics: Vec<Report>,
}

#[derive(Serialize)]
struct Highlight {
    #[serde(flatten)]
    units: Units,
    class: Class,
    builtin: bool,
}

#[derive(Serialize)]
pub struct Completions {
    from: usize,
    items: Vec<Completion>,
}

#[derive(Serialize)]
struct Completion {
    label: String,
    kind: CompletionKind,
    detail: Option<&'static str>,
    entry: Option<Entry>,
}

#[derive(Serialize)]
pub struct Hover {
    #[serde(flatten)]
    units: Units,
    declaration: Option<String>,
    entries: Vec<Entry>,
}

#[derive(Serialize)]
pub struct Formatted {
    formatted: Option<String>,
    diagnostics: Vec<Report>,
}

pub fn analyse(document: &Document) -> Analysed {
    let edited = document.edited();
    let analysis = match analysis(document) {
        Ok(analysis) => analysis,
        Err(fault) => {
            let diagnostics = vec![edited.report(&fault.into(), &Sources::default())];
            return Analysed { highlights: Vec::new(), diagnostics };
        }
    };
    let highlight = |each: highlighting::Highlight| Highlight {
        units: edited.offsets.units(each.bytes),
        class: each.class,
        builtin: each.is_builtin,
    };
    let report = |marker: diagnostics::Marker| {
        // An error in another file also points at the import that leads there.
        let mut diagnostic = marker.diagnostic.clone();
        if diagnostic.span().is_some_and(|span| span.file != analysis.file) {
            let span = Span::new(analysis.file, marker.bytes);
            diagnostic = diagnostic.label(span, "");
        }
        edited.report(&diagnostic, &analysis.sources)
    };
    Analysed {
        highlights: highlighting::highlights(&analysis).into_iter().map(highlight).collect(),
        diagnostics: diagnostics::markers(&analysis).into_iter().map(report).collect(),
    }
}

pub fn complete(cursor: &Cursor) -> Completions {
    let Some((analysis, offsets, at)) = cursor.analysed() else {
        return Completions { from: cursor.offset, items: Vec::new() };
    };
    let item = |completion::Completion { label, kind, detail, builtin }| {
        let entry = builtin.map(|builtin| Entry::of(builtin, cursor.document.language));
        Completion { label, kind, detail, entry }
    };
    Completions {
        from: offsets.unit(analysis.source().text[..at].trim_end_matches(is_word_letter).len()),
        items: completion::at(&analysis, at).into_iter().map(item).collect(),
    }
}

pub fn hover(cursor: &Cursor) -> Option<Hover> {
    let (analysis, offsets, at) = cursor.analysed()?;
    let (bytes, topic) = hover::topic_at(&analysis, at)?;
    let entry = |builtin| Entry::of(builtin, cursor.document.language);
    let (declaration, entries) = match topic {
        Topic::Declaration(lines) => (Some(lines.join("\n")), Vec::new()),
        Topic::Builtins(builtins) => (None, builtins.into_iter().map(entry).collect()),
    };
    Some(Hover { units: offsets.units(bytes), declaration, entries })
}

pub fn format(document: &Document) -> Formatted {
    let mut sources = Sources::default();
    let source = document.source().map_err(|fault| vec![Diagnostic::from(fault)]);
    let file = source.map(|source| sources.add(source));
    match file.and_then(|file| formatter::format(file, &sources[file].text)) {
        Ok(text) => Formatted { formatted: Some(text), diagnostics: Vec::new() },
        Err(errors) => {
            let edited = document.edited();
            let diagnostics = errors.iter().map(|error| edited.report(error, &sources)).collect();
            Formatted { formatted: None, diagnostics }
        }
    }
}

fn analysis(document: &Document) -> Result<Analysis> {
    let mut analysis = Analysis::new(document.source()?, &mut document.files());
    analysis.top_level.extend(document.names.iter().cloned());
    Ok(analysis)
}

impl Cursor {
    /// The last part is the cursor's byte.
    fn analysed(&self) -> Option<(Analysis, Offsets, usize)> {
        let (analysis, offsets) =
            (analysis(&self.document).ok()?, Offsets::new(&self.document.text));
        let at = analysis.source().text.floor_char_boundary(offsets.byte(self.offset));
        Some((analysis, offsets, at))
    }
}
