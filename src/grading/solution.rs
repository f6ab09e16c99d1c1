//! What the grader needs of a solution. How one is found, built and run is not its concern.

use std::collections::BTreeSet;

use super::reply::Reply;
use crate::diagnostic::Diagnostic;
use crate::language::key;
use crate::vm::examiner::CANNOT_RUN;
pub use crate::vm::examiner::{Json, Question, Variables};

/// Anything that answers an exam's questions. Several are asked at once, each on its own thread.
pub trait Solution: Sync {
    fn form(&self) -> Form {
        Form::Program
    }

    /// Answers in a process that may have answered other questions before.
    fn run(&self, question: &Question) -> Result<Reply, Trouble>;

    /// Answers in a process that answers nothing else.
    fn run_alone(&self, question: &Question) -> Result<Reply, Trouble> {
        self.run(question)
    }

    /// Whether the calls so far took too long for thousands of them to be made.
    fn is_slow(&self) -> bool {
        false
    }

    /// What may help, if this reply shows that the solution was not started as it needs to be.
    fn advice(&self, _reply: &Reply) -> Vec<String> {
        Vec::new()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Form {
    /// It is started once for each input.
    Program,
    /// It is called with these of a question's variables, among which `input` is the whole text.
    Function { takes: BTreeSet<String> },
}

impl Form {
    pub fn takes(&self, variable: &str) -> bool {
        match self {
            Form::Program => variable == "input",
            Form::Function { takes } => takes.contains(variable),
        }
    }
}

/// A failure on kata's side, such as a full disk. It ends grading, and says nothing of the solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trouble(pub String);

impl From<Trouble> for Box<Diagnostic> {
    fn from(Trouble(message): Trouble) -> Self {
        Box::new(Diagnostic::error(CANNOT_RUN, message).help(key!(grading_trouble)))
    }
}

/// Stands in for a solution of some form, to learn what an exam would ask of it.
pub(super) struct Silent(pub Form);

impl Solution for Silent {
    fn form(&self) -> Form {
        self.0.clone()
    }

    fn run(&self, _question: &Question) -> Result<Reply, Trouble> {
        Ok(Reply::default())
    }
}
