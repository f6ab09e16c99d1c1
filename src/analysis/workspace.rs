//! The documents that an editor has open, laid over the saved files.

use std::cell::OnceCell;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use super::Analysis;
use crate::diagnostic::{Source, Span};
use crate::vm::fault::Result;
use crate::vm::host::Host;

/// The saved files of a workspace.
pub trait Storage {
    /// Reads a file that `from` imports, on behalf of `document`.
    fn import(&self, name: &str, from: &Source, document: &Source) -> Result<Source>;

    /// All the scripts whose text contains this word.
    fn scripts_containing(&self, word: &str) -> Vec<Source>;
}

#[derive(Clone, PartialEq)]
pub enum DocumentId {
    /// The editor has it open, under this name.
    Open(String),
    /// It is only on disk.
    Saved(PathBuf),
}

/// A place in any document.
pub struct Location {
    pub document: DocumentId,
    pub source: Arc<Source>,
    pub bytes: Range<usize>,
}

impl PartialEq for Location {
    fn eq(&self, other: &Location) -> bool {
        self.document == other.document && self.bytes == other.bytes
    }
}

#[derive(Clone)]
pub struct Workspace {
    storage: Rc<dyn Storage>,
    documents: Vec<Document>,
}

struct Document {
    id: DocumentId,
    path: Option<PathBuf>,
    text: String,
    analysis: OnceCell<Analysis>,
}

impl Clone for Document {
    fn clone(&self) -> Document {
        Document::new(self.id.clone(), self.path.clone(), self.text.clone())
    }
}

impl Document {
    fn new(id: DocumentId, path: Option<PathBuf>, text: String) -> Document {
        Document { id, path, text, analysis: OnceCell::new() }
    }

    fn name(&self) -> String {
        match (self.path.as_deref().and_then(Path::file_name), &self.id) {
            (Some(name), _) => name.to_string_lossy().into_owned(),
            (None, DocumentId::Open(name)) => name.clone(),
            (None, DocumentId::Saved(path)) => path.display().to_string(),
        }
    }

    fn source(&self, name: &str) -> Source {
        // A byte-order mark counts as a position, so a space must keep its place.
        let text = self.text.strip_prefix('\u{feff}').map(|rest| format!(" {rest}"));
        let mut source = Source::new(name, text.unwrap_or_else(|| self.text.clone()));
        source.path = self.path.clone();
        source
    }
}

impl Workspace {
    pub fn new(storage: impl Storage + 'static) -> Workspace {
        Workspace { storage: Rc::new(storage), documents: Vec::new() }
    }

    /// Opens a document, or replaces its text. The path must be spelled as [`Storage`] spells it.
    pub fn set(&mut self, id: DocumentId, path: Option<PathBuf>, text: String) {
        self.close(&id);
        self.documents.push(Document::new(id, path, text));
    }

    pub fn close(&mut self, id: &DocumentId) {
        self.documents.retain(|document| document.id != *id);
        self.invalidate();
    }

    /// Forgets every analysis, since any document may import the one that changed.
    pub fn invalidate(&mut self) {
        self.documents.iter_mut().for_each(|document| drop(document.analysis.take()));
    }

    pub fn documents(&self) -> Vec<DocumentId> {
        self.documents.iter().map(|document| document.id.clone()).collect()
    }

    pub fn analysis(&self, id: &DocumentId) -> Option<&Analysis> {
        let document = self.documents.iter().find(|document| document.id == *id)?;
        Some(document.analysis.get_or_init(|| {
            let mut importer = Importer { workspace: self, document: document.source("") };
            Analysis::new(document.source(&document.name()), &mut importer)
        }))
    }

    /// A copy that also holds the analysed sources, and every saved script that contains the word.
    pub(super) fn widened(&self, analysis: &Analysis, word: &str) -> Workspace {
        let (mut wider, found) = (self.clone(), self.storage.scripts_containing(word));
        let analysed = analysis.sources.files().map(|file| &*analysis.sources[file]);
        for source in found.iter().chain(analysed) {
            if let Some(path) = source.path.clone().filter(|path| wider.at(path).is_none()) {
                let id = DocumentId::Saved(path.clone());
                wider.documents.push(Document::new(id, Some(path), source.text.clone()));
            }
        }
        wider
    }

    /// Where a span of a document's analysis lies. A bundled module has no location.
    pub fn location(&self, id: &DocumentId, span: Span) -> Option<Location> {
        let analysis = self.analysis(id)?;
        let source = analysis.sources[span.file].clone();
        let document = match source.path.as_deref() {
            _ if span.file == analysis.file => id.clone(),
            path => self.at(path?).map_or(DocumentId::Saved(path?.into()), |open| open.id.clone()),
        };
        Some(Location { document, source, bytes: span.range() })
    }

    fn at(&self, path: &Path) -> Option<&Document> {
        self.documents.iter().find(|document| document.path.as_deref() == Some(path))
    }
}

/// Lets a script import what `kata check` would, but with the editor's unsaved changes.
struct Importer<'a> {
    workspace: &'a Workspace,
    document: Source,
}

impl Host for Importer<'_> {
    fn import(&mut self, name: &str, from: &Source) -> Result<Source> {
        let saved = self.workspace.storage.import(name, from, &self.document)?;
        let open = saved.path.as_deref().and_then(|path| self.workspace.at(path));
        Ok(open.map(|document| document.source(&saved.name)).unwrap_or(saved))
    }
}
