//! What the resolver has learned about one document.

use lsp_types::Uri;

use crate::compiler::{Kind, Mode, Names, Reference, Referent};
use crate::diagnostic::{Diagnostic, FileId, Source, Sources, Span};
use crate::script::{Session, Settings};
use crate::syntax::ast::{Block, Expr, ExprKind, Import, StmtKind};
use crate::syntax::{self, scan};
use crate::vm::host::Host;

pub struct Analysis {
    pub uri: Uri,
    pub file: FileId,
    /// The document and all that it imports.
    pub sources: Sources,
    pub statements: Block,
    pub diagnostics: Vec<Diagnostic>,
    /// The names in all those sources, in the order of their places.
    pub references: Vec<Reference>,
    pub top_level: Names,
}

impl Analysis {
    pub fn new(uri: Uri, source: Source, host: &mut dyn Host) -> Analysis {
        let mut session = Session::new(&Settings::default(), Mode::Script);
        let compiled = session.compile(source, host);
        let (file, sources, mut references) =
            (compiled.file, session.program.sources, compiled.references);
        // A sentence is mentioned as a whole, and would hide the names in it.
        references.retain(|each| sources.text(each.span).chars().all(scan::is_word_letter));
        references.sort_by_key(|reference| reference.span);
        references.dedup_by_key(|reference| reference.span);
        let statements = syntax::parse(file, &sources[file].text).statements;
        let (diagnostics, top_level) = (compiled.diagnostics, session.names);
        Analysis { uri, file, sources, statements, diagnostics, references, top_level }
    }

    pub fn source(&self) -> &Source {
        &self.sources[self.file]
    }

    /// The name that a cursor is in, or just after.
    pub fn reference_at(&self, offset: usize) -> Option<&Reference> {
        let after = Span::new(self.file, offset + 1..offset + 1);
        let found =
            self.references[..self.references.partition_point(|each| each.span < after)].last();
        found.filter(|found| found.span.contains(Span::new(self.file, offset..offset)))
    }

    /// Every name that the sources declare, by the place that does it.
    pub fn declarations(&self) -> impl Iterator<Item = (Span, Kind)> {
        self.references.iter().filter_map(|reference| match reference.referent {
            Referent::Declared(span, kind) if span == reference.span => Some((span, kind)),
            _ => None,
        })
    }

    /// Where each `import "file"` names its file, and that file if it was read.
    pub fn imports(&self) -> impl Iterator<Item = (Span, Option<FileId>)> {
        self.statements.iter().filter_map(|statement| match &statement.kind {
            StmtKind::Import(Import::File(Expr { kind: ExprKind::Text(name, _), span })) => {
                let path = self
                    .source()
                    .path
                    .as_ref()
                    .and_then(|own| own.with_file_name(name).canonicalize().ok());
                Some((
                    *span,
                    self.sources
                        .files()
                        .find(|&file| path.is_some() && self.sources[file].path == path),
                ))
            }
            _ => None,
        })
    }
}
