//! Temporary files and folders, which are removed even when a signal ends kata.

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// The paths that are still to be removed. It is `None` after [`Temporary::remove_all`].
static REGISTRY: Mutex<Option<BTreeSet<PathBuf>>> = Mutex::new(Some(BTreeSet::new()));

fn registry() -> MutexGuard<'static, Option<BTreeSet<PathBuf>>> {
    REGISTRY.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A file or a folder that lasts until this value is dropped, or until kata ends.
#[derive(Debug)]
pub struct Temporary(PathBuf);

impl Temporary {
    /// Makes an empty folder in the system's temporary folder.
    pub fn folder() -> io::Result<Temporary> {
        Temporary::register(|| Ok(tempfile::Builder::new().prefix("kata-").tempdir()?.keep()))
    }

    /// Writes a file in the system's temporary folder, with a name that ends in `suffix`.
    pub fn file(suffix: &str, contents: impl AsRef<[u8]>) -> io::Result<Temporary> {
        Temporary::register(|| {
            let mut file = tempfile::Builder::new().prefix("kata-").suffix(suffix).tempfile()?;
            file.write_all(contents.as_ref())?;
            Ok(file.into_temp_path().keep()?)
        })
    }

    /// Takes charge of the path that `create` makes. The lock is held meanwhile, so that a signal
    /// cannot fall between making the path and recording it.
    pub fn register(create: impl FnOnce() -> io::Result<PathBuf>) -> io::Result<Temporary> {
        let mut registry = registry();
        let paths = registry.as_mut().ok_or(io::ErrorKind::Interrupted)?;
        let path = create()?;
        paths.insert(path.clone());
        Ok(Temporary(path))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Removes all that still exist, and refuses to make any more. kata calls this as it ends.
    pub fn remove_all() {
        let mut registry = registry();
        registry.take().iter().flatten().for_each(|path| remove(path));
    }
}

impl Drop for Temporary {
    fn drop(&mut self) {
        let mut registry = registry();
        if registry.as_mut().is_some_and(|paths| paths.remove(&self.0)) {
            remove(&self.0);
        }
    }
}

/// The program that used the path may have removed it already, so a failure is not reported.
fn remove(path: &Path) {
    _ = fs::remove_file(path).or_else(|_| fs::remove_dir_all(path));
}
