//! Where the solutions are, among all that the command line names.

use std::path::{Path, PathBuf};

use super::{Arguments, wildcards};
use crate::cli::output;
use crate::files;
use crate::grading::launch::is_source;
use crate::grading::launch::os::{class_command, handed_in};
use crate::language::{key, message};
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
        command => class_command::word_for(path, command, !has_folders).is_some(),
    };
    let (places, others): (Vec<_>, Vec<_>) = paths.into_iter().partition(|path| is_solution(path));
    // `class/*` often takes in a list or a README too.
    for path in others {
        let name = printable_line(&path.to_string_lossy());
        let note = match handed_in::is_archive(&path) {
            true => message!(not_a_solution.archive, name),
            false => message!(not_a_solution.file, name),
        };
        output::eprint_line(note);
    }
    if places.is_empty() {
        return Err(Fault::new(FILE, key!(each_names_nothing)).help(key!(each_names_nothing.help)));
    }
    if let [only] = &places[..]
        && places == arguments.each
        && may_be_a_class(only, is_solution)
    {
        let [name, all] = [only, &only.join("*")].map(|it| printable_line(&it.to_string_lossy()));
        output::eprint_line(message!(each_names_one, name, all));
    }
    Ok(places.into_iter().map(Some).collect())
}

fn may_be_a_class(folder: &Path, is_solution: impl Fn(&Path) -> bool) -> bool {
    let inner = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    inner.filter(|path| !handed_in::is_litter(path) && is_solution(path)).count() > 1
}

/// All that `PATH` or `--each` names. It exists.
pub fn named(arguments: &Arguments) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::from_iter(arguments.path.clone());
    for path in &arguments.each {
        paths.extend(wildcards::matches_of(path).unwrap_or_else(|| vec![path.clone()]));
    }
    for path in &paths {
        let name = printable_line(&path.to_string_lossy());
        path.metadata().map_err(|error| files::failure("read", &name, &error))?;
    }
    Ok(paths)
}

/// Whether this is a report's file, or a folder that an earlier run made for one.
fn holds_reports(path: &Path, arguments: &Arguments) -> bool {
    let is_it = |other: &Path| other.canonicalize().ok() == path.canonicalize().ok();
    let has_only_reports = || {
        let mut files = handed_in::files_below(path, usize::MAX);
        files.all(|file| handed_in::has_ending(&file, "html htm csv"))
    };
    arguments.report.iter().any(|it| is_it(&it.path) || is_it(it.folder()) && has_only_reports())
}
