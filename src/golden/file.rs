//! A golden file: the expected output or diagnostics, stored beside a script.

use std::path::{Path, PathBuf};

use super::diff;
use crate::diagnostic::Source;
use crate::files;
use crate::language::{Message, key, message};
use crate::vm::fault::{FILE, Fault, Result};

pub struct GoldenFile {
    path: PathBuf,
}

impl GoldenFile {
    pub fn beside(script: &Path, extension: &str) -> GoldenFile {
        GoldenFile { path: script.with_extension(extension) }
    }

    pub fn exists(&self) -> bool {
        self.path.is_file()
    }

    pub fn name(&self) -> String {
        self.path.to_string_lossy().into_owned()
    }

    pub fn read(&self) -> Result<String> {
        Ok(files::read(&self.path, &self.name())?.text)
    }

    /// The diff from the file to the text. There is none if they match or the file is missing.
    pub fn compare(&self, actual: &str) -> Result<Option<String>> {
        if !self.exists() {
            return Ok(None);
        }
        let expected = with_last_line_end(self.read()?);
        let actual = with_last_line_end(Source::new("", actual).text);
        if expected == actual {
            return Ok(None);
        }
        Ok(Some(diff::between(
            (&message!(text_diff.expected, name = self.name()).to_string(), &expected),
            (key!(text_diff.actual).for_reader(), &actual),
        )))
    }

    /// Stores the text, and describes the change if there was one. It never creates an empty file.
    pub fn bless(&self, actual: &str, removes_empty: bool) -> Result<Option<Message>> {
        let name = self.name();
        match (self.exists(), actual.is_empty()) {
            (false, true) => Ok(None),
            (true, true) if removes_empty => {
                std::fs::remove_file(&self.path)
                    .map_err(|error| files::failure("remove", &name, &error))?;
                Ok(Some(message!(golden_removed, name)))
            }
            (true, _) if matches!(self.compare(actual), Ok(None)) => Ok(None),
            _ if self.path.is_symlink() => {
                let fault = Fault::new(FILE, message!(golden_is_link, name));
                Err(fault.help(message!(golden_is_link.help)))
            }
            _ => files::write_atomically(&self.path, actual.as_bytes())
                .map(|()| Some(message!(golden_written, name))),
        }
    }
}

/// An editor may add the last line end to a file, or take it away.
fn with_last_line_end(text: String) -> String {
    if text.is_empty() || text.ends_with('\n') { text } else { text + "\n" }
}
