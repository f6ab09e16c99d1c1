//! Expands `*` and `?`, which Windows leaves to each program. The `glob` crate would not do: it
//! loses names that are not UTF-8, which is what archives from Windows may unpack to.

use std::collections::BTreeSet;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Component, Path, PathBuf};

use regex::RegexBuilder;

/// The paths that fit, in order, unless there are none or the pattern is itself a path.
pub fn matches_of(pattern: &Path) -> Option<Vec<PathBuf>> {
    if pattern.exists() {
        return None;
    }
    let below = |folders: Vec<PathBuf>, part: Component| {
        let part = part.as_os_str();
        folders.iter().flat_map(|folder| matches_in(folder, part)).collect()
    };
    let mut matches = pattern.components().fold(vec![PathBuf::new()], below);
    matches.retain(|path| path.exists());
    (!matches.is_empty()).then_some(matches)
}

fn matches_in(folder: &Path, part: &OsStr) -> Vec<PathBuf> {
    let text = part.to_string_lossy();
    let pattern = regex::escape(&text).replace(r"\*", ".*").replace(r"\?", ".");
    let pattern =
        RegexBuilder::new(&format!("^{pattern}$")).case_insensitive(cfg!(windows)).build();
    let Some(pattern) = pattern.ok().filter(|_| text.contains(['*', '?'])) else {
        return vec![folder.join(part)];
    };
    let is_match = |name: &OsString| {
        let name = name.to_string_lossy();
        pattern.is_match(&name) && name.starts_with('.') == text.starts_with('.')
    };
    let entries = fs::read_dir(Path::new(".").join(folder)).into_iter().flatten().flatten();
    let names: BTreeSet<_> = entries.map(|entry| entry.file_name()).filter(is_match).collect();
    names.iter().map(|name| folder.join(name)).collect()
}
