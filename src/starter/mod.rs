//! What `kata new` writes: a kata's task and starters, and what it takes to test a solution.

mod code;
#[cfg(feature = "os")]
mod commands;
#[cfg(feature = "os")]
mod folder;
mod function;
mod names;
mod own;
#[cfg(feature = "playground")]
mod solution;
pub mod toolchains;
mod types;
#[cfg(feature = "os")]
mod workflow;

#[cfg(feature = "os")]
pub use folder::Request;
#[cfg(feature = "os")]
use folder::SCENARIO;
use toolchains::Toolchain;
#[cfg(feature = "playground")]
pub use {own::in_language, solution::solution};

use crate::diagnostic::Diagnostic;
use crate::grading::exam::{Exam, Result};
use crate::kata_folder::File;
use crate::language::Language;
use crate::vm::fault::Fault;

#[derive(Default)]
pub struct Starter<'a> {
    exam: Option<&'a Exam>,
    argument: String,
    toolchain: Option<&'a Toolchain>,
    language: Language,
    /// Whether the toolchain's own commands run the solution as a program.
    is_program: bool,
    /// The code for `--call`, if kata would not find it.
    call: Option<String>,
    test_command: Option<&'static str>,
    pub files: Vec<File>,
    /// The paths of the files that give way to any that the folder has already.
    pub optional: Vec<&'static str>,
    /// Whether there are no tests because the exam gave no example away.
    pub lacks_examples: bool,
}

impl Starter<'_> {
    fn has(&self, path: &str) -> bool {
        self.files.iter().any(|(own, _)| own == path)
    }

    fn file(&mut self, path: &str) -> Option<&mut Vec<u8>> {
        self.files.iter_mut().find(|(own, _)| own == path).map(|(_, bytes)| bytes)
    }

    fn add(&mut self, path: &str, text: impl Into<Vec<u8>>) {
        self.files.retain(|(own, _)| own != path);
        self.files.push((path.to_owned(), text.into()));
    }

    /// Adds a file unless the kata has its own.
    fn offer(&mut self, path: &'static str, text: impl Into<Vec<u8>>) {
        if !self.has(path) {
            self.add(path, text);
            self.optional.push(path);
        }
    }
}

impl From<Fault> for Box<Diagnostic> {
    fn from(fault: Fault) -> Self {
        Box::new(fault.into())
    }
}
