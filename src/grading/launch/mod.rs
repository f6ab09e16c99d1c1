//! Finds, builds and runs solutions. This is the part of grading that needs an operating system.

mod advice;
mod broken;
mod build;
mod calls;
mod child;
pub mod class_command;
mod commands;
mod function;
#[cfg(any(test, fuzzing))]
pub mod fuzz;
pub mod handed_in;
mod java;
mod library;
mod program;
mod project;
mod runner;
mod search;
mod source_files;
mod toolchain;

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

pub use program::Program;
use project::Project;
use search::Search;
pub use source_files::{is_solution_code, is_source};
use toolchain::Toolchain;

use super::{Grader, Options, Solution, Trouble};
use crate::diagnostic::Diagnostic;
use crate::vm::examiner::CANNOT_RUN;

/// Every starter says one of these where its code is missing.
const STARTERS_COMMENTS: [&str; 2] = ["Your turn:", "Te toca:"];

/// Works out how to run solutions for one exam. A class shares it, and so shares the runners.
pub struct Launcher<'a> {
    grader: &'a Grader<'a>,
    time_limit: Duration,
    toolchain: Toolchain,
}

/// How much the user has said about the way to call a solution.
#[derive(Clone, Copy)]
pub enum Wish<'a> {
    Any,
    /// Any way, or else the likeliest whatever it answers, because the solution is unfinished.
    Likeliest,
    /// A function, perhaps with its call, that is graded even if it cannot be called.
    Function(Option<&'a str>),
    Call(&'a str),
}

/// A solution that is ready to be graded.
pub struct Found {
    pub solution: Box<dyn Solution>,
    pub way: Way,
    /// The exam's options that give the input the layout which it reads.
    pub options: Options,
    /// It holds the copy that the solution runs in, and so is dropped after the solution.
    _project: Project,
}

pub enum Way {
    /// The code for `--call`.
    Call(String),
    /// A command that works as it stands after `--`.
    Command(Vec<OsString>),
    /// A program that kata must build or set up, in words for the report.
    Prepared(String),
}

/// Why a solution is not graded.
pub enum Error {
    /// No way to run it was found, or this machine lacks something. That is no mark against it,
    /// and the rest of a class goes on.
    NoWay(NoWay),
    /// The exam is at fault, so nothing can be graded.
    Fatal(Box<Diagnostic>),
}

#[derive(Default)]
pub struct NoWay {
    pub reason: String,
    /// What was tried, and what became of it.
    pub notes: Vec<String>,
    /// A call for the user to start from.
    pub suggestion: Option<String>,
}

type Result<T> = std::result::Result<T, Error>;

impl<'a> Launcher<'a> {
    pub fn new(grader: &'a Grader<'a>, time_limit: Duration) -> Launcher<'a> {
        Launcher { grader, time_limit, toolchain: Toolchain::default() }
    }

    /// Runs the solution's code until it finds a way that gives answers, right or wrong.
    pub fn find(&self, path: &Path, wish: Wish) -> Result<Found> {
        let project = Project::open(path)?;
        let text = project.text();
        let wish = match wish {
            Wish::Any if STARTERS_COMMENTS.iter().any(|comment| text.contains(comment)) => {
                Wish::Likeliest
            }
            _ => wish,
        };
        let (solution, way, options) = Search::new(self, &project)?.run(wish)?;
        Ok(Found { solution, way, options, _project: project })
    }
}

impl Error {
    fn no_way(reason: impl Into<String>) -> Error {
        Error::NoWay(NoWay { reason: reason.into(), ..NoWay::default() })
    }
}

impl From<Box<Diagnostic>> for Error {
    fn from(diagnostic: Box<Diagnostic>) -> Error {
        match diagnostic.code {
            CANNOT_RUN => Error::no_way(diagnostic.message.to_string()),
            _ => Error::Fatal(diagnostic),
        }
    }
}

impl From<Trouble> for Error {
    fn from(trouble: Trouble) -> Error {
        Error::no_way(trouble.0)
    }
}

fn cannot_write(error: std::io::Error) -> Trouble {
    Trouble(format!(
        "cannot write in the temporary folder `{}`: {error}",
        std::env::temp_dir().display()
    ))
}
