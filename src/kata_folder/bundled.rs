//! The katas that the build script puts in the binary.

use super::{EXAM, File, STARTERS, task_names, translation_of};
use crate::diagnostic::Source;
use crate::language::{Language, key, message};
use crate::vm::fault::{FILE, Fault, Result};

/// Each file below `katas`, by its path from there.
const BUNDLED: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/katas.rs"));

pub fn bundled_names() -> Vec<&'static str> {
    let mut names: Vec<&str> =
        BUNDLED.iter().filter_map(|(path, _)| Some(path.split_once('/')?.0)).collect();
    names.dedup();
    names
}

/// A bundled kata, by its name.
#[derive(Clone, Copy)]
pub struct Bundled<'a>(pub &'a str);

impl Bundled<'_> {
    pub fn has_exam(self) -> bool {
        self.file(EXAM).is_some()
    }

    pub fn exam(self) -> Result<Source> {
        match self.file(EXAM) {
            Some(text) => Ok(Source::new(format!("<{} exam>", self.0), text)),
            None => Err(Fault::new(FILE, message!(kata_without_exam, name = self.0))
                .help(key!(kata_without_exam.help))),
        }
    }

    pub fn translation(self, language: Language) -> Option<&'static str> {
        self.file(&translation_of(EXAM.as_ref(), language).to_string_lossy())
    }

    /// The task in that language, or else in the one that there is.
    pub fn task(self, language: Language) -> Option<&'static str> {
        task_names(language).iter().find_map(|name| self.file(name))
    }

    /// The files below `starters`.
    pub fn starters(self) -> Vec<File> {
        let folder = format!("{}/{STARTERS}/", self.0);
        let file = |&(path, text): &(&str, &str)| {
            Some((path.strip_prefix(&folder)?.to_owned(), text.into()))
        };
        BUNDLED.iter().filter_map(file).collect()
    }

    #[cfg(feature = "playground")]
    pub fn starter(self, name: &str) -> Option<&'static str> {
        self.file(&format!("{STARTERS}/{name}"))
    }

    fn file(self, name: &str) -> Option<&'static str> {
        let wanted = format!("{}/{name}", self.0);
        BUNDLED.iter().find(|(path, _)| *path == wanted).map(|(_, text)| *text)
    }
}
