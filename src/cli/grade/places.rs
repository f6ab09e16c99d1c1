//! Where the solutions are, among all that the command line names.

use std::collections::BTreeSet;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Component, Path, PathBuf};

use regex::RegexBuilder;

use super::Arguments;
use crate::cli::output;
use crate::files;
use crate::grading::launch::{handed_in, is_source};
use crate::text::printable_line;
use crate::vm::fault::{FILE, Fault, Result};

/// The file or folder of each solution. A command without `--each` is one solution that has none.
pub fn of(arguments: &Arguments) -> Result<Vec<Option<PathBuf>>> {
    let mut paths = named(arguments)?;
    if arguments.each.is_empty() {
        return Ok(vec![paths.pop()]);
    }
    paths.retain(|path| !handed_in::is_litter(path) && !holds_reports(path, arguments));
    let has_folders = paths.iter().any(|path| path.is_dir());
    let is_solution = |path: &Path| match &arguments.command[..] {
        _ if path.is_dir() => true,
        [] => is_source(path),
        command => handed_in::word_for(path, command, !has_folders).is_some(),
    };
    let (places, others): (Vec<_>, Vec<_>) = paths.into_iter().partition(|path| is_solution(path));
    // `class/*` often takes in a list or a README too.
    for path in others {
        let name = printable_line(&path.to_string_lossy());
        output::eprint(&match handed_in::is_archive(&path) {
            true => format!("`{name}` is not a folder, so it is not graded; unpack it first\n"),
            false => format!("`{name}` is not a folder, so it is not graded\n"),
        });
    }
    if places.is_empty() {
        return Err(Fault::new(FILE, "`--each` names no folder")
            .help("give each solution a folder, and write `--each class/*`"));
    }
    Ok(places.into_iter().map(Some).collect())
}

/// All that `PATH` or `--each` names. It exists.
pub fn named(arguments: &Arguments) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::from_iter(arguments.path.clone());
    for path in &arguments.each {
        paths.extend(matches_of(path).unwrap_or_else(|| vec![path.clone()]));
    }
    for path in &paths {
        let name = printable_line(&path.to_string_lossy());
        path.metadata().map_err(|error| files::failure("read", &name, &error))?;
    }
    Ok(paths)
}

/// Expands `*` and `?`, which Windows leaves to each program. The `glob` crate would not do: it
/// drops names that are not UTF-8, which is what archives from Windows unpack to.
fn matches_of(pattern: &Path) -> Option<Vec<PathBuf>> {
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

/// Whether this is a report's file, or a folder that an earlier run made for one.
fn holds_reports(path: &Path, arguments: &Arguments) -> bool {
    let is_it = |other: &Path| other.canonicalize().ok() == path.canonicalize().ok();
    arguments.report.iter().any(|report| {
        is_it(&report.path)
            || is_it(report.folder())
                && !handed_in::files_below(path, usize::MAX).any(|file| is_source(&file))
    })
}
