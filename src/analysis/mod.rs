//! What an editor or a prompt wants to know about a script: diagnostics, completion, hover,
//! navigation, highlighting and renaming. Scripts are compiled and never run.
//!
//! Places are byte offsets. Nothing here knows the Language Server Protocol or reads a file.

pub mod completion;
pub mod diagnostics;
pub mod highlighting;
pub mod hover;
pub mod navigation;
pub mod rename;
pub mod workspace;

use std::path::PathBuf;

use crate::compiler::{Kind, Mode, Reference, Referent};
use crate::diagnostic::{Diagnostic, FileId, Source, Sources, Span};
use crate::script::{Session, Settings};
use crate::syntax::ast::{Block, Expr, ExprKind, Import, StmtKind};
use crate::syntax::{self, scan};
use crate::vm::fault::Result;
use crate::vm::host::Host;

/// What the compiler has learned about one document.
pub struct Analysis {
    pub file: FileId,
    /// The document and all that it imports.
    pub sources: Sources,
    pub statements: Block,
    pub diagnostics: Vec<Diagnostic>,
    /// The names in all those sources, in the order of their places.
    pub references: Vec<Reference>,
    /// The names that the top level declares or imports. A prompt adds those of earlier entries.
    pub top_level: Vec<String>,
    /// The fields of all the records.
    pub fields: Vec<&'static str>,
    /// Each name that the document imports, and the path that it stands for.
    imported: Vec<(String, PathBuf)>,
}

impl Analysis {
    /// The host is asked only for imports.
    pub fn new(source: Source, host: &mut dyn Host) -> Analysis {
        let mut host = ImportLog { host, document: source.path.clone(), imported: Vec::new() };
        let mut session = Session::new(&Settings::default(), Mode::Script);
        let compiled = session.compile(source, &mut host);
        let (file, sources, mut references) =
            (compiled.file, session.program.sources, compiled.references);
        // The reference to a command spans all of it, and would hide the names inside.
        references.retain(|each| sources.text(each.span).chars().all(scan::is_word_letter));
        references.sort_by_key(|reference| reference.span);
        references.dedup_by_key(|reference| reference.span);
        let statements = syntax::parse(file, &sources[file].text).statements;
        let top_level = session.names.all().map(str::to_owned).collect();
        let fields = session.names.fields();
        let (diagnostics, imported) = (compiled.diagnostics, host.imported);
        Analysis { file, sources, statements, diagnostics, references, top_level, fields, imported }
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

    /// Every name that the sources declare, with the place of its declaration.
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
                let path =
                    self.imported.iter().find(|(known, _)| known == name).map(|(_, path)| path);
                let is_it =
                    |&file: &FileId| path.is_some() && self.sources[file].path.as_ref() == path;
                Some((*span, self.sources.files().find(is_it)))
            }
            _ => None,
        })
    }
}

/// Passes imports on to another host, and records those of the document itself.
struct ImportLog<'a> {
    host: &'a mut dyn Host,
    document: Option<PathBuf>,
    imported: Vec<(String, PathBuf)>,
}

impl Host for ImportLog<'_> {
    fn import(&mut self, name: &str, from: &Source) -> Result<Source> {
        let source = self.host.import(name, from)?;
        if let Some(path) = source.path.clone().filter(|_| from.path == self.document) {
            self.imported.push((name.to_owned(), path));
        }
        Ok(source)
    }
}
