//! Finds the way to run a solution, on any [`Platform`].

mod broken;
mod calls;
mod function;
mod java;
mod library;
#[cfg(feature = "os")]
pub mod os;
mod platform;
mod programs;
mod project;
mod repeat;
mod runner;
mod search;
mod sentences;
mod sheet;
mod source_files;

use std::ffi::OsString;

pub use platform::{Inlet, Interpreter, Platform, Start};
pub use project::{Project, SourceFile};
pub use repeat::{Flags, Named, quoted};
pub use runner::{Exchange, Printed, Runner, Transport};
pub use source_files::{Kind, is_solution_code, is_source};

use super::{Grader, Trouble};
use crate::diagnostic::Diagnostic;
use crate::vm::examiner::CANNOT_RUN;

/// Works out how to run solutions for one exam, and grades them.
pub struct Launcher<'a> {
    pub grader: &'a Grader<'a>,
    pub flags: &'a Flags,
    /// Is told of each run that the exam asks for.
    pub on_run: &'a (dyn Fn() + Sync),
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

enum Way {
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

pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    fn no_way(reason: impl ToString) -> Error {
        Error::NoWay(NoWay { reason: reason.to_string(), ..NoWay::default() })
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
