//! Reading text, writing files atomically, and finding scripts.

mod sandbox;
mod temporary;

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

pub use sandbox::{Sandbox, resolved};
pub use temporary::Temporary;

use crate::diagnostic::Source;
use crate::language::message;
use crate::syntax::errors::CHARACTER;
use crate::text::shortened;
use crate::vm::fault::{FILE, Fault, Result};
use crate::vm::limits::{FILE_SIZE, MAX_FILE_BYTES};

/// Reads the file that a user has named, or standard input for `-`.
pub fn read_named(path: &Path) -> Result<Source> {
    if path == Path::new("-") {
        return read_from(io::stdin().lock(), "<stdin>");
    }
    read(path, &path.to_string_lossy())
}

/// Reads a file as text. `name` is what diagnostics call it.
pub fn read(path: &Path, name: &str) -> Result<Source> {
    read_as(path, name, strict_text)
}

/// Turns a file's bytes into text.
type Decoder = fn(&[u8], &str) -> Result<Source>;

fn read_as(path: &Path, name: &str, decode: Decoder) -> Result<Source> {
    if path.is_dir() {
        return Err(
            Fault::new(FILE, message!(file_is_folder, name)).help(message!(file_is_folder.help))
        );
    }
    let file = File::open(path).map_err(|error| failure("read", name, &error))?;
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    Ok(decode(&read_bytes(file, name)?, name)?.with_path(path))
}

/// Reads UTF-8, or whatever a byte-order mark announces.
pub fn read_from(reader: impl Read, name: &str) -> Result<Source> {
    strict_text(&read_bytes(reader, name)?, name)
}

fn read_bytes(reader: impl Read, name: &str) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = reader.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes);
    if read.map_err(|error| failure("read", name, &error))? as u64 > MAX_FILE_BYTES {
        let fault = Fault::new(FILE_SIZE, message!(file_too_big, name));
        return Err(fault.help(message!(file_too_big.help)));
    }
    Ok(bytes)
}

/// For a game or a pattern, whose tags and comments are often in Latin-1 and change no result.
fn lossy_text(bytes: &[u8], name: &str) -> Result<Source> {
    const ARCHIVES: [(&[u8], &str); 4] = [
        (b"\x1f\x8b", "gzip"),
        (b"PK\x03\x04", "zip"),
        (b"\x28\xb5\x2f\xfd", "zstd"),
        (b"BZh9", "bzip2"),
    ];
    if let Some((_, format)) = ARCHIVES.iter().find(|(magic, _)| bytes.starts_with(magic)) {
        let fault = Fault::new(FILE, message!(file_compressed, name, format));
        return Err(fault.help(message!(file_compressed.help)));
    }
    Ok(Source::new(name, encoding_rs::UTF_8.decode(bytes).0))
}

fn strict_text(bytes: &[u8], name: &str) -> Result<Source> {
    let (text, encoding, malformed) = encoding_rs::UTF_8.decode(bytes);
    let source = Source::new(name, text);
    let Some(offset) = source.text.find(char::REPLACEMENT_CHARACTER).filter(|_| malformed) else {
        return Ok(source);
    };
    let ((line, column), encoding) = (source.line_and_column(offset), encoding.name());
    let text = shortened(&source.text[source.line_range(line - 1)], 100);
    Err(Fault::new(CHARACTER, message!(file_encoding, name, line, column, encoding))
        .note(format!("{line} │ {text}"))
        .help(message!(file_encoding.help)))
}

/// Writes a file so that it is either the old one or the new one, whatever goes wrong. A link is
/// followed, and the file keeps its permissions.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || {
        let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let folder =
            path.parent().filter(|folder| folder != &Path::new("")).unwrap_or(Path::new("."));
        let permissions = fs::metadata(&path).ok().map(|old| old.permissions());
        if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
            return Err(ErrorKind::PermissionDenied.into());
        }
        // `make_in` gives the usual permissions, where tempfile by itself would make it private.
        let draft = Temporary::register(|| {
            let mut builder = tempfile::Builder::new();
            let file = builder.prefix(".kata-").make_in(folder, |path| File::create_new(path))?;
            Ok(file.into_temp_path().keep()?)
        })?;
        let mut file = File::options().write(true).open(draft.path())?;
        file.write_all(bytes)?;
        permissions.map_or(Ok(()), |permissions| file.set_permissions(permissions))?;
        file.sync_all()?;
        fs::rename(draft.path(), &path)
    };
    write().map_err(|error| failure("write", &path.to_string_lossy(), &error))
}

/// Writes new files below a folder. If one fails, those before it are removed.
pub fn write_all_or_none(folder: &Path, files: &[(String, Vec<u8>)]) -> Result<()> {
    for (done, (name, bytes)) in files.iter().enumerate() {
        let path = folder.join(name);
        let parent = path.parent().unwrap_or(folder);
        fs::create_dir_all(parent)
            .map_err(|error| failure("make", &parent.to_string_lossy(), &error))
            .and_then(|()| write_atomically(&path, bytes))
            .inspect_err(|_| {
                files[..done].iter().for_each(|(name, _)| _ = fs::remove_file(folder.join(name)));
            })?;
    }
    Ok(())
}

/// The files that are named, and the `.kata` files below the folders that are named, in order.
pub fn find_scripts(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut scripts = Vec::new();
    for path in paths {
        let is_ours = |entry: &walkdir::DirEntry| {
            let name = entry.file_name().to_string_lossy();
            let foreign = name.starts_with('.') || matches!(&*name, "target" | "node_modules");
            entry.depth() == 0 || !foreign
        };
        for entry in
            walkdir::WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_ours)
        {
            let entry = entry.map_err(|error| {
                let name = error.path().unwrap_or(path).to_string_lossy().into_owned();
                failure("read", &name, error.io_error().unwrap_or(&ErrorKind::Other.into()))
            })?;
            let is_script =
                entry.path().extension().is_some_and(|end| end.eq_ignore_ascii_case("kata"));
            if (is_script && entry.path().is_file())
                || (entry.depth() == 0 && !entry.path().is_dir())
            {
                scripts.push(entry.path().strip_prefix(".").unwrap_or(entry.path()).to_owned());
            }
        }
    }
    Ok(scripts)
}

/// As [`find_scripts`], with each script once. A missing path is kept, so that it fails by itself.
pub fn scripts_in(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let (mut scripts, mut seen) = (Vec::new(), BTreeSet::new());
    for path in paths {
        match path.exists() {
            true => scripts.extend(find_scripts(std::slice::from_ref(path))?),
            false => scripts.push(path.clone()),
        }
    }
    scripts.retain(|script| seen.insert(script.clone()));
    Ok(scripts)
}

/// Words an I/O error in a way that is the same on every operating system. `action` chooses among the
/// variants of the message `file_failure`.
pub fn failure(action: &str, name: &str, error: &io::Error) -> Fault {
    let (reason, help) = match error.kind() {
        ErrorKind::NotFound => {
            (message!(file_trouble.missing), message!(file_trouble.missing_help))
        }
        ErrorKind::PermissionDenied => {
            (message!(file_trouble.denied), message!(file_trouble.denied_help))
        }
        ErrorKind::StorageFull => (message!(file_trouble.full), message!(file_trouble.full_help)),
        kind => (
            message!(file_trouble.other, kind = format!("{kind:?}"), text = kind.to_string()),
            message!(file_trouble.help),
        ),
    };
    Fault::new(FILE, message!(file_failure, action, name = shortened(name, 200), reason)).help(help)
}
