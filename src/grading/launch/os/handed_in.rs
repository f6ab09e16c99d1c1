//! A solution as it is handed in: wrapped in folders, or among what archives bring along.

use std::cell::LazyCell;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use super::walk::walk;
use super::workspace::{MAX_FILES, MAX_SOURCES, small_files};
use crate::grading::launch::search::MAX_NOTES;
use crate::grading::launch::source_files::{imports, is_source};
use crate::grading::launch::{Error, NoWay};
use crate::language::{Message, key, message};

/// What systems and tools leave beside people's folders.
const LITTER: [&str; 11] = [
    "__MACOSX",
    ".DS_Store",
    "Thumbs.db",
    "desktop.ini",
    "$RECYCLE.BIN",
    "System Volume Information",
    "lost+found",
    "@eaDir",
    ".git",
    "__pycache__",
    "node_modules",
];
const ARCHIVES: &str = "zip rar 7z tar gz tgz";
const DOCUMENTS: &str = "md pdf doc docx odt rtf png jpg jpeg";
/// A folder of one of these names is a part of a project, and not one around it.
const PARTS: &str = "src lib app bin test tests spec";

/// Whether this is nobody's solution.
pub fn is_litter(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    // Moodle gives what a student typed into the form a folder beside that of their files.
    let is_typed = name.contains("_assignsubmission_onlinetext")
        && path.with_file_name(name.replace("_onlinetext", "_file")).is_dir();
    is_typed || name.starts_with("._") || LITTER.iter().any(|it| name.eq_ignore_ascii_case(it))
}

/// The files that may be a solution's, up to as many as one may have.
pub fn files_below(folder: &Path, depth: usize) -> impl Iterator<Item = PathBuf> {
    walk(folder, depth).take(MAX_FILES).map(walkdir::DirEntry::into_path)
}

pub fn is_archive(path: &Path) -> bool {
    has_ending(path, ARCHIVES)
}

/// `endings` has spaces between them.
pub fn has_ending(path: &Path, endings: &str) -> bool {
    let ending = path.extension().unwrap_or_default();
    endings.split(' ').any(|known| ending.eq_ignore_ascii_case(known))
}

/// The project's own folder, below those that packing and unpacking have put around it. One whose
/// name the code imports is a package, and so a part of the project.
pub(super) fn unwrapped(folder: &Path) -> PathBuf {
    let sources = LazyCell::new(|| {
        let files = small_files(folder, usize::MAX).filter(|file| is_source(file));
        let texts = files.take(MAX_SOURCES).flat_map(|file| fs::read(folder.join(file)));
        texts.map(|bytes| String::from_utf8_lossy(&bytes).into_owned()).collect::<Vec<_>>()
    });
    below_wrappers(folder, |name| sources.iter().any(|source| imports(source, name)))
}

/// Goes down while a folder holds only one other, unless that one's name is needed.
pub(super) fn below_wrappers(folder: &Path, is_needed: impl Fn(&str) -> bool) -> PathBuf {
    let mut folder = folder.to_owned();
    while let Some(name) = only_folder(&folder)
        && !PARTS.split(' ').any(|part| name == part)
        && !is_needed(&name.to_string_lossy())
    {
        folder.push(name);
    }
    folder
}

/// The name of the folder that is all that this one holds, documents and archives aside.
fn only_folder(folder: &Path) -> Option<OsString> {
    let matters = |entry: &fs::DirEntry| {
        let (name, path) = (entry.file_name(), entry.path());
        let is_hidden = name.as_encoded_bytes().starts_with(b".") && name != ".venv";
        !(is_hidden || is_litter(&path) || is_archive(&path) || has_ending(&path, DOCUMENTS))
    };
    let entries: Vec<_> = fs::read_dir(folder).ok()?.flatten().filter(matters).take(2).collect();
    let [only] = &entries[..] else { return None };
    only.file_type().ok()?.is_dir().then(|| only.file_name())
}

/// Says what a folder holds in place of source.
pub(super) fn without_source(folder: &Path) -> Error {
    let files: Vec<_> = files_below(folder, usize::MAX).collect();
    let name =
        |path: &PathBuf| format!("`{}`", path.strip_prefix(folder).unwrap_or(path).display());
    let more = (files.len() > MAX_NOTES)
        .then(|| message!(handed_in.more, count = files.len() - MAX_NOTES));
    let held =
        Message::all_of(files.iter().take(MAX_NOTES).map(|file| name(file).into()).chain(more));
    let (reason, notes) = match files.iter().find(|file| is_archive(file)) {
        Some(archive) => {
            (key!(handed_in.packed), vec![message!(handed_in.unpack, archive = name(archive))])
        }
        None if files.is_empty() => (key!(handed_in.empty), Vec::new()),
        None => (
            key!(handed_in.no_source),
            vec![message!(handed_in.holds, files = held), message!(handed_in.languages)],
        ),
    };
    let notes = notes.iter().map(Message::to_string).collect();
    Error::NoWay(NoWay { reason: reason.to_string(), notes, suggestion: None })
}
