//! Finds the uses of a name in all the scripts of a workspace, and gives it another.

use std::collections::HashMap;

use lsp_types::{Location, PrepareRenameResponse, TextEdit, Uri, WorkspaceEdit};

use super::Refusal;
use super::analysis::Analysis;
use super::places::range_of;
use super::workspace::Workspace;
use crate::compiler::Referent;
use crate::diagnostic::Span;
use crate::syntax;

/// The places of a name in each document that has any.
type Uses = Vec<(Uri, Vec<Span>)>;

/// The name under the cursor, and its declaration.
fn target(analysis: &Analysis, offset: usize) -> Result<(Span, Span), Refusal> {
    let found = analysis.reference_at(offset).ok_or("there is no name here")?;
    let has_file =
        |span: Span| span.file == analysis.file || analysis.sources[span.file].path.is_some();
    match found.referent {
        Referent::Declared(declared, _) if has_file(declared) => Ok((found.span, declared)),
        _ => Err(format!("`{}` comes with kata", analysis.sources.text(found.span))),
    }
}

/// The uses of a name, and a workspace in which all their files are open.
fn uses(workspace: &Workspace, analysis: &Analysis, declared: Span) -> (Workspace, Uses) {
    let mut wider = workspace.with_files_that_say(analysis.sources.text(declared));
    analysis.sources.files().for_each(|file| wider.include(&analysis.sources[file]));
    let sought = wider.location(analysis, declared);
    let in_document = |uri: Uri| {
        let other = wider.analysis(&uri)?;
        let is_named = |span: &Span| other.sources.text(*span) == analysis.sources.text(declared);
        let mut namesakes = other.declarations().map(|(span, _)| span).filter(is_named);
        let same = namesakes.find(|&span| wider.location(other, span) == sought)?;
        let own = other.references.iter().filter(|each| each.span.file == other.file);
        let uses =
            own.filter(|each| matches!(each.referent, Referent::Declared(span, _) if span == same));
        Some((uri, uses.map(|each| each.span).collect()))
    };
    let uses = wider.open().into_iter().filter_map(in_document).collect();
    (wider, uses)
}

pub fn references(
    workspace: &Workspace,
    analysis: &Analysis,
    offset: usize,
    with_declaration: bool,
) -> Vec<Location> {
    let Ok((_, declared)) = target(analysis, offset) else { return Vec::new() };
    let (wider, uses) = uses(workspace, analysis, declared);
    let spans = uses.iter().flat_map(|(uri, spans)| spans.iter().map(move |&span| (uri, span)));
    let locations = spans.filter_map(|(uri, span)| wider.location(wider.analysis(uri)?, span));
    let left_out = wider.location(analysis, declared).filter(|_| !with_declaration);
    locations.filter(|location| Some(location) != left_out.as_ref()).collect()
}

pub fn prepare(analysis: &Analysis, offset: usize) -> Result<PrepareRenameResponse, Refusal> {
    let (place, _) = target(analysis, offset)?;
    Ok(PrepareRenameResponse::Range(range_of(analysis.source(), place.range())))
}

/// The change is tried on a copy first, and refused if any name would come to mean something else.
pub fn rename(
    workspace: &Workspace,
    analysis: &Analysis,
    offset: usize,
    name: &str,
) -> Result<WorkspaceEdit, Refusal> {
    let (_, declared) = target(analysis, offset)?;
    if !syntax::is_name(name) {
        return Err(format!("`{name}` cannot be a name"));
    }
    let (before, uses) = uses(workspace, analysis, declared);
    let (mut after, mut edits) = (before.clone(), Vec::new());
    for (uri, spans) in uses.iter().filter(|(_, spans)| !spans.is_empty()) {
        let Some(old) = before.analysis(uri) else { continue };
        let source = old.source();
        if !syntax::parse(old.file, &source.text).errors.is_empty() {
            return Err(format!(
                "mend the syntax of {} first, where a use could hide",
                source.name
            ));
        }
        let (mut text, mut copied) = (String::new(), 0);
        for bytes in spans.iter().map(|span| span.range()) {
            text.extend([&source.text[copied..bytes.start], name]);
            copied = bytes.end;
        }
        after.set(uri.clone(), Some(text + &source.text[copied..]));
        let edit = |span: &Span| TextEdit::new(range_of(source, span.range()), name.to_owned());
        edits.push((uri.clone(), spans.iter().map(edit).collect()));
    }
    let is_unchanged =
        |(uri, _): &(Uri, _)| before.analysis(uri).map(shape) == after.analysis(uri).map(shape);
    match uses.iter().all(is_unchanged) {
        true => Ok(WorkspaceEdit::new(edits.into_iter().collect())),
        false => Err(format!("`{name}` already means something else there")),
    }
}

/// How many errors there are, and for each name in turn, which declaration it refers to.
fn shape(analysis: &Analysis) -> (usize, Vec<Option<usize>>) {
    let numbers: HashMap<Span, usize> =
        analysis.declarations().map(|(span, _)| span).zip(0..).collect();
    let targets = analysis.references.iter().map(|reference| match reference.referent {
        Referent::Declared(span, _) => numbers.get(&span).copied(),
        _ => None,
    });
    (analysis.diagnostics.iter().filter(|each| each.is_error()).count(), targets.collect())
}
