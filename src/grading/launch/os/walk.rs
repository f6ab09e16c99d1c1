//! The files of a folder that may be a solution's.

use std::path::Path;

use walkdir::{DirEntry, WalkDir};

/// Folders of libraries, and of what tools have made.
const FOREIGN_FOLDERS: &str = "__MACOSX node_modules bower_components vendor venv site-packages __pycache__ target build dist out coverage htmlcov";

/// The files below a folder, in the order of their names, without hidden ones and libraries.
pub fn walk(folder: &Path, depth: usize) -> impl Iterator<Item = DirEntry> {
    let is_foreign = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        name.starts_with('.')
            || entry.file_type().is_dir()
                && (FOREIGN_FOLDERS.split(' ').any(|known| known == name)
                    || entry.path().join("pyvenv.cfg").exists())
    };
    let entries = WalkDir::new(folder).max_depth(depth).sort_by_file_name().into_iter();
    entries
        .filter_entry(move |entry| entry.depth() == 0 || !is_foreign(entry))
        .flatten()
        .filter(|entry| entry.path().is_file())
}
