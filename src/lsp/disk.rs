//! The saved files that the language server may read.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use crate::analysis::workspace::Storage;
use crate::diagnostic::Source;
use crate::files::{self, Sandbox};
use crate::vm::fault::Result;

pub struct Disk {
    /// The editor's workspace folders.
    pub roots: Vec<PathBuf>,
    /// The folders of `--allow-read`.
    pub allowed: Vec<PathBuf>,
}

impl Storage for Disk {
    fn import(&self, name: &str, from: &Source, document: &Source) -> Result<Source> {
        let mut sandbox = Sandbox::new(&[&self.roots[..], &self.allowed].concat(), Path::new("."));
        sandbox.include(document);
        sandbox.import(name, from)
    }

    fn scripts_containing(&self, word: &str) -> Vec<Source> {
        let found =
            self.roots.iter().flat_map(|root| files::find_scripts(std::slice::from_ref(root)));
        let paths: BTreeSet<PathBuf> = found.flatten().collect();
        let sources = paths.iter().filter_map(|path| files::read(path, "").ok());
        sources.filter(|source| source.text.contains(word)).collect()
    }
}
