//! Lists the files below `katas`, so that the binary holds them all.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{fs, io};

pub fn list() -> io::Result<String> {
    let mut list = String::from("&[\n");
    for path in files_below(Path::new("katas"))? {
        let name = path.to_string_lossy().replace('\\', "/");
        let text = format!("include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/{name}\"))");
        _ = writeln!(list, "({:?}, {text}),", &name["katas/".len()..]);
    }
    Ok(list + "]")
}

/// In the order of their names, and without what editors and interpreters leave behind.
pub fn files_below(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.file_name().to_string_lossy().starts_with(['.', '_']) {
            continue;
        }
        match entry.file_type()?.is_dir() {
            true => files.extend(files_below(&entry.path())?),
            false => files.push(entry.path()),
        }
    }
    files.sort();
    Ok(files)
}
