//! What it takes to run a project's code, which an operating system and a browser do differently.

use std::ffi::OsString;
use std::time::Duration;

use super::Result;
use super::project::Project;
use super::runner::Runner;
use crate::grading::discovery::Dialect;
use crate::grading::{Solution, Trouble};

/// The word of a command that stands for the path of a file with the input.
pub const FILE_MARK: &str = "{}";
/// The word that stands for the input's words.
pub const WORDS_MARK: &str = "{args}";

/// One project, in a place where it can run.
pub trait Platform {
    fn project(&self) -> &Project;

    /// The ways to start it as a program, the likeliest first.
    fn starts(&self, java_mains: &[String]) -> Result<Vec<Start>>;

    fn program(&self, start: &Start, inlet: Inlet, time_limit: Duration) -> Box<dyn Solution>;

    fn interpreter(&self, dialect: Dialect) -> Result<Box<dyn Interpreter>>;
}

/// A way to start the project, before the input is thought of.
pub struct Start {
    pub words: Vec<OsString>,
    /// The same with the user's own paths, and without kata's options.
    pub shown: Vec<OsString>,
    /// Whether `shown` does the same, from the user's working folder.
    pub is_portable: bool,
}

/// Where a program takes its input.
#[derive(Clone)]
pub enum Inlet {
    Stdin,
    /// A file whose path is its argument.
    Path,
    /// An argument for each word.
    Arguments,
    /// A file that its source names.
    File(String),
}

impl Inlet {
    /// The command with the word that stands for this inlet, if one does.
    pub fn marked(&self, words: &[OsString]) -> Vec<OsString> {
        let mark = match self {
            Inlet::Path => Some(FILE_MARK),
            Inlet::Arguments => Some(WORDS_MARK),
            Inlet::Stdin | Inlet::File(_) => None,
        };
        words.iter().cloned().chain(mark.map(OsString::from)).collect()
    }
}

/// What starts a project's runners.
pub trait Interpreter: Send + Sync {
    /// Its command, such as `node`.
    fn name(&self) -> String;

    /// A runner that has loaded nothing.
    fn start(&self) -> std::result::Result<Runner, Trouble>;

    /// A runner's text, with the user's own paths in place of those that it ran with.
    fn with_own_paths(&self, text: String) -> String;
}
