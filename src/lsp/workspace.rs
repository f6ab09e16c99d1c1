//! The documents that an editor has open, laid over the files on disk.

use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use lsp_types::{Location, Uri};

use super::analysis::Analysis;
use super::places;
use crate::diagnostic::{Source, Span};
use crate::files::{self, Reach};
use crate::vm::fault::Result;
use crate::vm::host::Host;

#[derive(Clone)]
pub struct Workspace {
    roots: Vec<PathBuf>,
    readable: Vec<PathBuf>,
    documents: Vec<Document>,
}

struct Document {
    uri: Uri,
    path: Option<PathBuf>,
    text: String,
    analysis: OnceCell<Analysis>,
}

impl Clone for Document {
    fn clone(&self) -> Document {
        Document::new(self.uri.clone(), self.text.clone())
    }
}

impl Document {
    fn new(uri: Uri, text: String) -> Document {
        Document { path: places::path_of(&uri), uri, text, analysis: OnceCell::new() }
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
    pub fn new(roots: Vec<PathBuf>, allowed: &[PathBuf]) -> Workspace {
        Workspace { readable: [&roots, allowed].concat(), roots, documents: Vec::new() }
    }

    /// Opens or changes a document, or with no text closes it.
    pub fn set(&mut self, uri: Uri, text: Option<String>) {
        self.documents.retain(|document| document.uri != uri);
        self.documents.extend(text.map(|text| Document::new(uri, text)));
        self.forget_analyses();
    }

    pub fn forget_analyses(&mut self) {
        self.documents.iter_mut().for_each(|document| drop(document.analysis.take()));
    }

    pub fn open(&self) -> Vec<Uri> {
        self.documents.iter().map(|document| document.uri.clone()).collect()
    }

    pub fn analysis(&self, uri: &Uri) -> Option<&Analysis> {
        let document = self.documents.iter().find(|document| document.uri == *uri)?;
        Some(document.analysis.get_or_init(|| {
            let name = document.path.as_deref().and_then(Path::file_name);
            let source =
                document.source(&name.map_or(uri.as_str().into(), |name| name.to_string_lossy()));
            let mut reach = Reach::new(&self.readable, Path::new("."));
            reach.include(&source);
            Analysis::new(uri.clone(), source, &mut Importer { workspace: self, reach })
        }))
    }

    /// A copy in which every script under the roots that has this word in it is open too.
    pub fn with_files_that_say(&self, word: &str) -> Workspace {
        let mut wider = self.clone();
        let found =
            self.roots.iter().flat_map(|root| files::find_scripts(std::slice::from_ref(root)));
        for path in found.flatten().collect::<BTreeSet<_>>() {
            if let Ok(source) = files::read(&path, "")
                && source.text.contains(word)
            {
                wider.include(&source);
            }
        }
        wider
    }

    /// Opens a file as it was read from disk, unless it is open.
    pub fn include(&mut self, source: &Source) {
        if let Some(path) = source.path.as_deref().filter(|path| self.at(path).is_none()) {
            self.documents
                .extend(places::uri_of(path).map(|uri| Document::new(uri, source.text.clone())));
        }
    }

    fn at(&self, path: &Path) -> Option<&Document> {
        self.documents.iter().find(|document| document.path.as_deref() == Some(path))
    }

    /// A place as the editor knows it. A bundled module has none.
    pub fn location(&self, analysis: &Analysis, span: Span) -> Option<Location> {
        let source = &analysis.sources[span.file];
        let uri = match source.path.as_deref() {
            _ if span.file == analysis.file => analysis.uri.clone(),
            path => {
                self.at(path?).map(|open| open.uri.clone()).or_else(|| places::uri_of(path?))?
            }
        };
        Some(Location::new(uri, places::range_of(source, span.range())))
    }
}

/// Lets a script import what `kata check` would, but as the editor has it, saved or not.
struct Importer<'a> {
    workspace: &'a Workspace,
    reach: Reach,
}

impl Host for Importer<'_> {
    fn import(&mut self, name: &str, from: &Source) -> Result<Source> {
        let saved = self.reach.import(name, from)?;
        let open = saved.path.as_deref().and_then(|path| self.workspace.at(path));
        Ok(open.map(|document| document.source(&saved.name)).unwrap_or(saved))
    }
}
