//! The files that a script may read and write.

use std::collections::HashSet;
use std::fs;
use std::path::{Component, Path, PathBuf};

use super::{Decoder, failure, lossy_text, read_as, strict_text, write_atomically};
use crate::diagnostic::Source;
use crate::language::message;
use crate::vm::fault::{FILE, Fault, Result};

pub struct Sandbox {
    readable: Vec<PathBuf>,
    output: PathBuf,
    /// What this run has saved, which it may load again wherever that is.
    saved: HashSet<PathBuf>,
}

impl Sandbox {
    /// Allows reading below the working folder and `readable`, and writing below `output`.
    pub fn new(readable: &[PathBuf], output: &Path) -> Sandbox {
        let readable = readable.iter().cloned().chain([PathBuf::from(".")]).collect();
        Sandbox { readable, output: output.to_owned(), saved: HashSet::new() }
    }

    /// Also allows reading below the folder of a script that the user has named.
    pub fn include(&mut self, script: &Source) {
        self.readable.extend(folder_of(script).map(Path::to_owned));
    }

    pub fn import(&self, name: &str, from: &Source) -> Result<Source> {
        let path = folder_of(from).unwrap_or(Path::new(".")).join(name);
        let mut source = self.read(&path, name, strict_text)?;
        if let (Some(_), Some((folder, _))) = (&from.path, from.name.rsplit_once(['/', '\\'])) {
            source.name = Path::new(folder).join(name).to_string_lossy().into_owned();
        }
        Ok(source)
    }

    /// Looks among the files that this run has saved, then beside the script, then in the working folder.
    pub fn load(&self, name: &str, from: &Source) -> Result<Source> {
        let saved = self.output.join(name).canonicalize().ok();
        if let Some(saved) = saved.filter(|saved| self.saved.contains(saved)) {
            return read_as(&saved, name, lossy_text);
        }
        let beside = folder_of(from).map(|folder| folder.join(name)).filter(|path| path.exists());
        self.read(&beside.unwrap_or(name.into()), name, lossy_text)
    }

    fn read(&self, path: &Path, name: &str, decode: Decoder) -> Result<Source> {
        let path = path.canonicalize().map_err(|error| failure("read", name, &error))?;
        let holds =
            |folder: &PathBuf| folder.canonicalize().is_ok_and(|folder| path.starts_with(folder));
        if !self.readable.iter().any(holds) {
            let message = message!(read_outside, name);
            return Err(Fault::new(FILE, message).help(message!(read_outside.help)));
        }
        // A pipe or a device could keep a reader waiting for ever.
        if !path.is_file() {
            let fault = Fault::new(FILE, message!(read_special, name));
            return Err(fault.help(message!(read_special.help)));
        }
        read_as(&path, name, decode)
    }

    /// Writes a file below the output folder, and makes the folders on the way.
    pub fn save(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        let failed = |error| failure("write", name, &error);
        let output = resolved(&std::path::absolute(&self.output).map_err(failed)?);
        let path = output.join(name);
        let (folder, file) = (resolved(path.parent().unwrap_or(&path)), path.file_name());
        let Some(file) = file.filter(|_| folder.starts_with(&output)) else {
            return Err(
                Fault::new(FILE, message!(save_outside, name)).help(message!(save_outside.help))
            );
        };
        let path = folder.join(file);
        if path.symlink_metadata().is_ok_and(|existing| !existing.is_file()) {
            let fault = Fault::new(FILE, message!(save_special, name));
            return Err(fault.help(message!(save_special.help)));
        }
        fs::create_dir_all(folder).map_err(failed)?;
        write_atomically(&path, bytes)?;
        self.saved.insert(path);
        Ok(())
    }
}

fn folder_of(script: &Source) -> Option<&Path> {
    script.path.as_deref()?.parent()
}

/// An absolute path without links or `..`, whose last parts need not exist yet.
pub fn resolved(path: &Path) -> PathBuf {
    path.components().fold(PathBuf::new(), |mut so_far, component| {
        match component {
            Component::ParentDir => _ = so_far.pop(),
            _ => so_far.push(component),
        }
        if so_far.has_root() { so_far.canonicalize().unwrap_or(so_far) } else { so_far }
    })
}
