//! A solution's file or folder, read and made ready to run.
//!
//! In a folder kata runs files that the user has not named, and any of them may write. So a folder
//! is copied, and only the copy is run.

use std::path::{Path, PathBuf};
use std::{env, fs};

use super::child::Surroundings;
use super::walk::walk;
use super::{Toolchain, cannot_write, handed_in};
use crate::files::Temporary;
use crate::grading::discovery::Dialect;
use crate::grading::launch::source_files::{KINDS, imports, is_solution_code, kind_of, mentions};
use crate::grading::launch::{Error, Kind, Project, Result, SourceFile, java};
use crate::language::{key, message};

pub const MAX_FILES: usize = 5000;
pub const MAX_SOURCES: usize = 500;
/// A bigger file is neither source nor a setting, and is not copied.
const MAX_FILE_BYTES: u64 = 1 << 20;
const MAX_COPIED_BYTES: u64 = 256 << 20;

/// It must outlive the solutions that run in it.
pub struct Workspace<'a> {
    pub(super) project: Project,
    pub(super) toolchain: &'a Toolchain,
    /// Where the project runs, as an absolute path.
    pub(super) root: PathBuf,
    /// A place for what kata makes.
    pub(super) scratch: PathBuf,
    _temporary: Temporary,
}

impl SourceFile {
    fn read(root: &Path, path: &Path) -> Result<SourceFile> {
        let bytes = fs::read(root.join(path)).map_err(|error| {
            Error::no_way(message!(handed_in.unreadable, file = path.display(), error))
        })?;
        Ok(SourceFile {
            path: path.to_owned(),
            text: encoding_rs::UTF_8.decode(&bytes).0.into_owned(),
        })
    }
}

impl<'a> Workspace<'a> {
    pub fn open(path: &Path, toolchain: &'a Toolchain) -> Result<Workspace<'a>> {
        let temporary = Temporary::folder().map_err(cannot_write)?;
        let scratch = real(temporary.path());
        let is_folder = path.is_dir();
        let mut home = match is_folder {
            true => handed_in::unwrapped(path),
            false => path.parent().unwrap_or(path).to_owned(),
        };
        let mut root = real(&Path::new(".").join(&home));
        let (kind, mut sources) = match is_folder {
            true => folder_sources(&root)?,
            false => file_sources(&root, Path::new(path.file_name().unwrap_or_default()))?,
        };
        if is_folder {
            let copy = scratch.join("copy").join(root.file_name().unwrap_or("solution".as_ref()));
            copy_folder(&root, &copy)?;
            root = copy;
        }
        // A Python package is imported from the folder above it.
        if kind == Kind::Callable(Dialect::Python)
            && let Some(name) = root.file_name().map(PathBuf::from)
            && (root.join("__init__.py").exists()
                || imports_package(&sources, &name.to_string_lossy()))
        {
            sources.iter_mut().for_each(|source| source.path = name.join(&source.path));
            root.pop();
            if !(home.ends_with(&name) && home.pop()) {
                home.push("..");
            }
        }
        let project = Project { kind, home, sources, is_folder };
        Ok(Workspace { project, toolchain, root, scratch, _temporary: temporary })
    }

    pub(super) fn surroundings(&self) -> Surroundings {
        // The copy has no `node_modules`, so Node is told where the original's are.
        let home = real(&Path::new(".").join(&self.project.home));
        let packages = home
            .ancestors()
            .map(|folder| folder.join("node_modules"))
            .filter(|folder| folder.is_dir());
        let variable = |name, own: Vec<PathBuf>| {
            let given = env::var_os(name).unwrap_or_default();
            let given = env::split_paths(&given).filter(|path| !path.as_os_str().is_empty());
            Some((name, env::join_paths(own.into_iter().chain(given)).ok()?))
        };
        let variables = match self.project.kind {
            Kind::Callable(Dialect::JavaScript) => variable("NODE_PATH", packages.collect()),
            Kind::Callable(Dialect::Ruby) => variable("RUBYLIB", vec![self.root.join("lib")]),
            _ => None,
        };
        let original = Some((
            self.root.clone(),
            self.project.home.strip_prefix(".").unwrap_or(&self.project.home).to_owned(),
        ));
        Surroundings {
            folder: Some(self.root.clone()),
            variables: variables.into_iter().collect(),
            original,
        }
    }
}

/// The path as a child will report it. Windows would give it a prefix that many programs reject.
fn real(path: &Path) -> PathBuf {
    let real = if cfg!(windows) { std::path::absolute(path) } else { path.canonicalize() };
    real.unwrap_or_else(|_| path.to_owned())
}

fn imports_package(sources: &[SourceFile], name: &str) -> bool {
    let signs = [format!("from {name}."), format!("import {name}."), "from .".to_owned()];
    let is_at_top = |source: &&SourceFile| source.path.components().count() == 1;
    sources
        .iter()
        .filter(is_at_top)
        .any(|source| signs.iter().any(|sign| source.text.contains(sign)))
}

pub fn small_files(root: &Path, depth: usize) -> impl Iterator<Item = PathBuf> {
    let is_small = |path: &PathBuf| path.metadata().is_ok_and(|file| file.len() <= MAX_FILE_BYTES);
    let paths =
        walk(root, depth).take(MAX_FILES + 1).map(walkdir::DirEntry::into_path).filter(is_small);
    paths.filter_map(move |path| Some(path.strip_prefix(root).ok()?.to_owned()))
}

/// The sources in the language that has the most.
fn folder_sources(root: &Path) -> Result<(Kind, Vec<SourceFile>)> {
    let mut paths: Vec<PathBuf> =
        small_files(root, usize::MAX).filter(|path| is_solution_code(path)).collect();
    let count = |kind| paths.iter().filter(|path| kind_of(path) == Some(kind)).count();
    // A folder from `kata new` has a scenario beside the solution.
    let weight = |kind| if kind == Kind::Kata { count(kind).min(1) } else { count(kind) };
    let kind = KINDS
        .iter()
        .rev()
        .map(|(kind, _)| *kind)
        .max_by_key(|&kind| weight(kind))
        .filter(|&kind| count(kind) > 0);
    let kind = kind.ok_or_else(|| handed_in::without_source(root))?;
    paths.retain(|path| kind_of(path) == Some(kind));
    if paths.len() > MAX_SOURCES || walk(root, usize::MAX).nth(MAX_FILES).is_some() {
        return Err(Error::no_way(message!(
            handed_in.too_many,
            sources = MAX_SOURCES,
            files = MAX_FILES
        )));
    }
    paths.sort_by_key(|path| path.components().count());
    Ok((kind, paths.iter().map(|path| SourceFile::read(root, path)).collect::<Result<_>>()?))
}

/// The file, and the files near it that it uses, or that those use.
fn file_sources(root: &Path, name: &Path) -> Result<(Kind, Vec<SourceFile>)> {
    let Some(kind) = kind_of(name) else {
        return Ok((
            Kind::Executable,
            vec![SourceFile { path: name.to_owned(), text: String::new() }],
        ));
    };
    let mut sources = vec![SourceFile::read(root, name)?];
    let is_java = kind == Kind::Callable(Dialect::Java);
    let package = if is_java { java::package_depth(&sources[0].text) } else { 0 };
    let up: PathBuf = std::iter::repeat_n("..", package).collect();
    let top = root.join(&up);
    let is_other = |path: &PathBuf| {
        kind_of(path) == Some(kind)
            && path.file_name() != name.file_name()
            && is_solution_code(path)
    };
    let mut others: Vec<PathBuf> = small_files(&top, 2 * package + 2).filter(is_other).collect();
    others.sort_by_key(|path| path.components().count());
    let uses = if is_java { mentions } else { imports };
    let mut next = 0;
    while next < sources.len() && sources.len() < MAX_SOURCES && matches!(kind, Kind::Callable(_)) {
        let is_named = |path: &mut PathBuf| {
            path.file_stem().is_some_and(|stem| uses(&sources[next].text, &stem.to_string_lossy()))
        };
        for path in others.extract_if(.., is_named).collect::<Vec<_>>() {
            sources.extend(SourceFile::read(root, &up.join(path)).ok());
        }
        next += 1;
    }
    Ok((kind, sources))
}

fn copy_folder(original: &Path, copy: &Path) -> Result<()> {
    let mut copied = 0;
    for path in small_files(original, usize::MAX) {
        // A file that cannot be read is of no use to the solution either.
        let Ok(bytes) = fs::read(original.join(&path)) else { continue };
        copied += bytes.len() as u64;
        if copied > MAX_COPIED_BYTES {
            return Err(Error::no_way(key!(handed_in.too_big)));
        }
        let target = copy.join(path);
        target
            .parent()
            .map_or(Ok(()), fs::create_dir_all)
            .and_then(|()| fs::write(&target, bytes))
            .map_err(cannot_write)?;
    }
    Ok(())
}
