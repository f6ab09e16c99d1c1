//! Finds the uses of a name in all the scripts of a workspace, and renames them.

use std::collections::HashMap;

use super::Analysis;
use super::workspace::{DocumentId, Location, Workspace};
use crate::compiler::Referent;
use crate::diagnostic::Span;
use crate::language::{Message, message};
use crate::syntax;

/// Why a name cannot be renamed, in words for the user.
pub type Refusal = Message;

/// The places of a name in each document that can see its declaration.
type Uses = Vec<(DocumentId, Vec<Span>)>;

/// The name under the cursor, and its declaration.
pub fn target(analysis: &Analysis, offset: usize) -> Result<(Span, Span), Refusal> {
    let found = analysis.reference_at(offset).ok_or(message!(cannot_rename.no_name))?;
    let has_file =
        |span: Span| span.file == analysis.file || analysis.sources[span.file].path.is_some();
    match found.referent {
        Referent::Declared(declared, _) if has_file(declared) => Ok((found.span, declared)),
        _ => Err(message!(cannot_rename.predefined, name = analysis.sources.text(found.span))),
    }
}

/// Finds the uses of the name under the cursor.
fn uses(
    workspace: &Workspace,
    document: &DocumentId,
    offset: usize,
) -> Result<Occurrences, Refusal> {
    let analysis = workspace.analysis(document).ok_or(message!(cannot_rename.not_open))?;
    let (_, declared) = target(analysis, offset)?;
    let name = analysis.sources.text(declared);
    let wider = workspace.widened(analysis, name);
    let declaration = workspace.location(document, declared);
    let in_document = |id: DocumentId| {
        let other = wider.analysis(&id)?;
        let declarations = other.declarations().map(|(span, _)| span);
        let mut namesakes = declarations.filter(|&span| other.sources.text(span) == name);
        let same = namesakes.find(|&span| wider.location(&id, span) == declaration)?;
        let own = other.references.iter().filter(|each| each.span.file == other.file);
        let uses =
            own.filter(|each| matches!(each.referent, Referent::Declared(span, _) if span == same));
        Some((id, uses.map(|each| each.span).collect()))
    };
    let uses = wider.documents().into_iter().filter_map(in_document).collect();
    Ok(Occurrences { workspace: wider, declaration, uses })
}

struct Occurrences {
    /// A copy of the workspace that holds all the files with uses.
    workspace: Workspace,
    declaration: Option<Location>,
    uses: Uses,
}

impl Occurrences {
    fn locations(&self) -> impl Iterator<Item = Location> {
        let spans = self.uses.iter().flat_map(|(id, spans)| spans.iter().map(move |&s| (id, s)));
        spans.filter_map(|(id, span)| self.workspace.location(id, span))
    }
}

pub fn references(
    workspace: &Workspace,
    document: &DocumentId,
    offset: usize,
    with_declaration: bool,
) -> Vec<Location> {
    let Ok(found) = uses(workspace, document, offset) else { return Vec::new() };
    let is_wanted =
        |place: &Location| with_declaration || Some(place) != found.declaration.as_ref();
    found.locations().filter(is_wanted).collect()
}

/// The places where the new name must be written. The change is tried on a copy first, and refused
/// if any name would come to mean something else.
pub fn rename(
    workspace: &Workspace,
    document: &DocumentId,
    offset: usize,
    name: &str,
) -> Result<Vec<Location>, Refusal> {
    let found = uses(workspace, document, offset)?;
    if !syntax::is_name(name) {
        return Err(message!(cannot_rename.invalid, name));
    }
    let (before, mut after) = (&found.workspace, found.workspace.clone());
    for (id, spans) in found.uses.iter().filter(|(_, spans)| !spans.is_empty()) {
        let Some(old) = before.analysis(id) else { continue };
        let source = old.source();
        if !syntax::parse(old.file, &source.text).errors.is_empty() {
            let file = &source.name;
            return Err(message!(cannot_rename.broken_file, file));
        }
        let (mut text, mut copied) = (String::new(), 0);
        for bytes in spans.iter().map(|span| span.range()) {
            text.extend([&source.text[copied..bytes.start], name]);
            copied = bytes.end;
        }
        after.set(id.clone(), source.path.clone(), text + &source.text[copied..]);
    }
    let is_unchanged =
        |(id, _): &(DocumentId, _)| before.analysis(id).map(shape) == after.analysis(id).map(shape);
    match found.uses.iter().all(is_unchanged) {
        true => Ok(found.locations().collect()),
        false => Err(message!(cannot_rename.taken, name)),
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
