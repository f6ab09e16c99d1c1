//! A solution as it is handed in: wrapped in folders, renamed, or among what archives bring along.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use super::project::MAX_FILES;
use super::search::MAX_NOTES;
use super::source_files::{mentions, walk};
use super::{Error, NoWay};
use crate::text::listed;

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
const LANGUAGES: &str = "kata looks for Python, JavaScript, TypeScript, Java, Ruby, C, C++, Go, \
                         Rust and kata, tests aside";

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

fn has_ending(path: &Path, endings: &str) -> bool {
    let ending = path.extension().unwrap_or_default();
    endings.split(' ').any(|known| ending.eq_ignore_ascii_case(known))
}

/// The project's own folder, below those that packing and unpacking have put around it.
pub(super) fn unwrapped(folder: &Path) -> PathBuf {
    wrappers(folder).last().unwrap_or_else(|| folder.to_owned())
}

/// Each folder that is all that the one above it holds, documents and archives aside.
fn wrappers(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let only_folder = |folder: &Path| {
        let matters = |entry: &fs::DirEntry| {
            let (name, path) = (entry.file_name(), entry.path());
            let is_hidden = name.as_encoded_bytes().starts_with(b".") && name != ".venv";
            !(is_hidden || is_litter(&path) || is_archive(&path) || has_ending(&path, DOCUMENTS))
        };
        let entries: Vec<_> =
            fs::read_dir(folder).ok()?.flatten().filter(matters).take(2).collect();
        let [only] = &entries[..] else { return None };
        let is_part = PARTS.split(' ').any(|part| only.file_name() == part);
        (only.file_type().ok()?.is_dir() && !is_part).then(|| only.path())
    };
    std::iter::successors(only_folder(folder), move |folder| only_folder(folder))
}

/// Says what a folder holds in place of source.
pub(super) fn without_source(folder: &Path) -> Error {
    let files: Vec<_> = files_below(folder, usize::MAX).collect();
    let name =
        |path: &PathBuf| format!("`{}`", path.strip_prefix(folder).unwrap_or(path).display());
    let more = (files.len() > MAX_NOTES).then(|| format!("{} more", files.len() - MAX_NOTES));
    let held = listed(files.iter().take(MAX_NOTES).map(name).chain(more), "and");
    let (reason, notes) = match files.iter().find(|file| is_archive(file)) {
        Some(archive) => ("it is still packed", vec![format!("unpack {} first", name(archive))]),
        None if files.is_empty() => ("it has no source file, nor any other", Vec::new()),
        None => ("it has no source file", vec![format!("it holds {held}"), LANGUAGES.to_owned()]),
    };
    Error::NoWay(NoWay { reason: reason.to_owned(), notes, suggestion: None })
}

/// The folder in which a class's command is to run for one solution, and the command with that
/// solution's own spelling of the file that it names.
pub fn fitted(command: &[OsString], place: &Path) -> (PathBuf, Vec<OsString>) {
    let respelled = |at: usize, file: &Path| {
        let mut words = command.to_vec();
        // A name that starts with a dash would be an option, and `./` marks a program's path.
        let needs_dot = Path::new(&command[at]).starts_with(".")
            || file.as_os_str().as_encoded_bytes().starts_with(b"-");
        words[at] = Path::new(if needs_dot { "." } else { "" }).join(file).into();
        words
    };
    if let (Some(at), Some(name)) = (word_for(place, command, true), place.file_name()) {
        let folder = place.parent().filter(|folder| *folder != Path::new(""));
        return (folder.unwrap_or(Path::new(".")).to_owned(), respelled(at, Path::new(name)));
    }
    let mut files =
        command.iter().map(Path::new).enumerate().filter(|(_, word)| is_file_name(word));
    if files.clone().any(|(_, word)| place.join(word).exists()) {
        return (place.to_owned(), command.to_vec());
    }
    if let Some((at, (folder, file))) = files.find_map(|(at, word)| Some((at, find(place, word)?)))
    {
        return (folder, respelled(at, &file));
    }
    let text = command.join(OsStr::new(" ")).to_string_lossy().into_owned();
    let is_unnamed = |folder: &PathBuf| {
        !mentions(&text, &folder.file_name().unwrap_or_default().to_string_lossy())
    };
    let folder = wrappers(place).take_while(is_unnamed).last();
    (folder.unwrap_or_else(|| place.to_owned()), command.to_vec())
}

/// Which word of a command this lone file stands for. Its name ends in that word, as
/// `Ana - rover.py` does, unless it is enough that the two are of one kind.
pub fn word_for(file: &Path, command: &[OsString], by_kind: bool) -> Option<usize> {
    let name = folded(file.file_name().filter(|_| file.is_file())?);
    let position = |part: fn(&Path) -> Option<&OsStr>, before: &str| {
        let ends_it = |part| name.ends_with(&format!("{before}{}", folded(part)));
        let words = &mut command.iter().map(Path::new);
        words.position(|word| is_file_name(word) && part(word).is_some_and(ends_it))
    };
    position(Path::file_name, "").or_else(|| position(Path::extension, ".").filter(|_| by_kind))
}

/// Whether a word of a command may name a file within the solution.
fn is_file_name(word: &Path) -> bool {
    let is_option = word.as_os_str().as_encoded_bytes().starts_with(b"-");
    let is_outside = word.has_root() || word.starts_with("..");
    !is_option
        && !is_outside
        && (word.extension().is_some() || word.starts_with(".") && word.file_name().is_some())
}

/// The least deep file whose path ends in this one, whatever its letter case: the folder that it
/// is named from, and its name from there.
fn find(place: &Path, wanted: &Path) -> Option<(PathBuf, PathBuf)> {
    let wanted: PathBuf = wanted.iter().filter(|part| *part != ".").collect();
    let split = |path: &Path| {
        let folder = path.ancestors().nth(wanted.iter().count())?;
        let name = path.strip_prefix(folder).ok()?;
        let is_it =
            folder.starts_with(place) && folded(name.as_os_str()) == folded(wanted.as_os_str());
        is_it.then(|| (folder.to_owned(), name.to_owned()))
    };
    let found = files_below(place, usize::MAX).filter_map(|file| split(&file));
    found.min_by_key(|(folder, _)| folder.iter().count())
}

/// A name as Windows and macOS compare it. macOS may store an accent apart from its letter.
fn folded(name: &OsStr) -> String {
    name.to_string_lossy().to_lowercase().nfc().collect()
}
