//! One command for a whole class, fitted to where each solution has its file and how it spells it.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use super::handed_in::{below_wrappers, files_below};
use crate::grading::launch::source_files::mentions;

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
    let words = command.iter().map(Path::new);
    for (at, word) in words.clone().enumerate().filter(|(_, word)| is_file_name(word)) {
        if place.join(word).exists() {
            return (place.to_owned(), command.to_vec());
        } else if let Some((folder, file)) = find(place, word) {
            return (folder, respelled(at, &file));
        }
    }
    // A teacher's own script may name the inner folder where kata cannot see that.
    let has_script =
        words.into_iter().any(|it| it.extension().is_some() && place.join(it).is_file());
    let text = command.join(OsStr::new(" ")).to_string_lossy().into_owned();
    (below_wrappers(place, |name| has_script || mentions(&text, name)), command.to_vec())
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
