//! A kata as the command line names it: a bundled one, a folder or an exam.

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::{Bundled, EXAM, File, STARTERS, bundled_names, task_names, translation_of};
use crate::diagnostic::Source;
use crate::files;
use crate::language::{Language, Message, message};
use crate::text::{closest, printable_line};
use crate::vm::fault::{FILE, Fault, Result};

/// What tools leave among the starters when their author tries them out.
const LEFTOVERS: &str = ".git .DS_Store Thumbs.db desktop.ini .venv venv __pycache__ \
                         .pytest_cache .mypy_cache .ruff_cache node_modules target";

pub struct KataFolder {
    pub name: String,
    pub place: Place,
}

pub enum Place {
    Bundled,
    Folder(PathBuf),
    /// An exam by itself, which is a kata without a task or starters.
    Script(PathBuf),
}

impl KataFolder {
    /// Takes a bundled kata's name, or else the path of a folder or an exam.
    pub fn open(path: &Path) -> Result<KataFolder> {
        let names = bundled_names();
        let (name, place) =
            match names.iter().find(|name| path.as_os_str().eq_ignore_ascii_case(name)) {
                Some(name) => (Some(name.into()), Place::Bundled),
                None if path.is_dir() => {
                    let whole = path.canonicalize().unwrap_or_else(|_| path.to_owned());
                    (whole.file_name().map(Into::into), Place::Folder(path.to_owned()))
                }
                None if let (Err(error), false) = (path.metadata(), path == Path::new("-")) => {
                    let typed = path.to_string_lossy();
                    let help = match closest(&typed, names.iter().copied()) {
                        Some(near) => message!(did_you_mean, word = near),
                        None => message!(kata_unknown_help, names = Message::any_of(names)),
                    };
                    return Err(files::failure("read", &typed, &error).help(help));
                }
                None => (path.file_stem().map(PathBuf::from), Place::Script(path.to_owned())),
            };
        let name = printable_line(&name.unwrap_or_default().to_string_lossy());
        Ok(KataFolder { name, place })
    }

    /// Only a bundled kata may lack one.
    pub fn has_exam(&self) -> bool {
        !matches!(self.place, Place::Bundled) || Bundled(&self.name).has_exam()
    }

    pub fn exam(&self) -> Result<Source> {
        match &self.place {
            Place::Script(path) => files::read_named(path),
            Place::Folder(folder) => files::read_named(&required(folder, &[EXAM])?),
            Place::Bundled => Bundled(&self.name).exam(),
        }
    }

    /// The translation that lies beside an exam of one's own, if there is one.
    pub fn translation(&self, language: Language) -> Result<Option<Source>> {
        let path = match &self.place {
            Place::Bundled => return Ok(None),
            Place::Folder(folder) => translation_of(&folder.join(EXAM), language),
            Place::Script(exam) => translation_of(exam, language),
        };
        let (folder, name) = (path.parent().unwrap_or(&path), path.file_name().unwrap_or_default());
        let found = entry(&Path::new(".").join(folder), &name.to_string_lossy());
        found
            .map(|it| files::read_named(&path.with_file_name(it.file_name().unwrap_or(name))))
            .transpose()
    }

    /// The task in that language, or else in the one that there is.
    pub fn task(&self, language: Language) -> Result<Option<String>> {
        let names = task_names(language);
        let names: Vec<&str> = names.iter().map(String::as_str).collect();
        Ok(match &self.place {
            Place::Script(_) => None,
            Place::Folder(folder) => Some(files::read_named(&required(folder, &names)?)?.text),
            Place::Bundled => Bundled(&self.name).task(language).map(String::from),
        })
    }

    /// The files below `starters`.
    pub fn starters(&self) -> Result<Vec<File>> {
        match &self.place {
            Place::Script(_) => Ok(Vec::new()),
            Place::Folder(folder) => entry(folder, STARTERS).map_or(Ok(Vec::new()), read_all),
            Place::Bundled => Ok(Bundled(&self.name).starters()),
        }
    }
}

/// Whether this file is the exam of a kata's folder, which runs only with a solution.
pub fn is_exam(path: &Path) -> bool {
    let folder = Path::new(".").join(path.parent().unwrap_or(path));
    path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(EXAM))
        && task_names(Language::default()).iter().any(|task| entry(&folder, task).is_some())
}

fn entries(folder: &Path) -> impl Iterator<Item = walkdir::DirEntry> {
    WalkDir::new(folder).min_depth(1).max_depth(1).sort_by_file_name().into_iter().flatten()
}

/// Letter case is ignored, as it was on the system where the folder may have been made.
fn entry(folder: &Path, name: &str) -> Option<PathBuf> {
    let found = entries(folder).filter(|entry| entry.file_name().eq_ignore_ascii_case(name));
    found.last().map(walkdir::DirEntry::into_path)
}

/// The first of these files that the folder has.
fn required(folder: &Path, names: &[&str]) -> Result<PathBuf> {
    if let Some(path) = names.iter().find_map(|name| entry(folder, name)) {
        return Ok(path);
    }
    let usual = *names.iter().min_by_key(|name| name.len()).expect("a file has some name");
    let (stem, ending) = usual.split_once('.').expect("the names have endings");
    let fault =
        Fault::new(FILE, message!(kata_lacks_file, folder = folder.display(), name = usual));
    // Windows hides the `.txt` that Notepad adds, and unpacking an archive often adds a folder.
    let is_like = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy().to_lowercase();
        entry.path().is_file() && (name.starts_with(stem) || name.ends_with(&format!(".{ending}")))
    };
    let inner = entries(folder).find(|inner| entry(inner.path(), usual).is_some());
    Err(fault.help(match (inner, entries(folder).find(is_like)) {
        (Some(inner), _) => message!(kata_lacks_file.inner, inner = inner.path().display()),
        (_, Some(like)) => {
            message!(kata_lacks_file.rename, like = Path::new(like.file_name()).display())
        }
        _ => message!(kata_lacks_file.help),
    }))
}

fn read_all(folder: PathBuf) -> Result<Vec<File>> {
    let is_wanted =
        |entry: &walkdir::DirEntry| !LEFTOVERS.split(' ').any(|name| entry.file_name() == name);
    let mut found = Vec::new();
    for entry in
        WalkDir::new(&folder).min_depth(1).sort_by_file_name().into_iter().filter_entry(is_wanted)
    {
        let failure = |path: &Path, error| files::failure("read", &path.to_string_lossy(), &error);
        let path = entry.map_err(|error| failure(&folder, error.into()))?.into_path();
        if let (true, Ok(name)) = (path.is_file(), path.strip_prefix(&folder)) {
            let bytes = fs::read(&path).map_err(|error| failure(&path, error))?;
            found.push((name.to_string_lossy().replace('\\', "/"), bytes));
        }
    }
    Ok(found)
}
