//! What an exam can ask of a host that examines a solution.

use super::fault::{Fault, Result};
use super::value::Value;
use crate::diagnostic::codes;
use crate::language::Language;

codes! {
    NO_SOLUTION = "exam::no_solution": code_exam_no_solution,
    NO_TESTS = "exam::no_tests": code_exam_no_tests,
    CANNOT_RUN = "exam::cannot_run": code_exam_cannot_run,
}

pub type Json = serde_json::Value;
pub type Variables = serde_json::Map<String, Json>;

/// One case, as a program reads it and as a function takes it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Question {
    pub input: String,
    pub variables: Variables,
}

/// A question to learn a solution's way of answering from.
pub struct Sample {
    pub question: Question,
    /// How many answers it asks for.
    pub count: usize,
}

/// The kinds of answer that kata can read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnswerKind {
    Pose,
    Status,
    /// A matrix, and the place of an ant on it.
    Matrix,
}

/// The host's side of an exam.
pub trait Examiner {
    /// Whether the script is within a test or its setup, and so may run the solution.
    fn is_active(&self) -> bool;

    /// Whether the solution is given this variable.
    fn takes(&self, variable: &str) -> bool;

    /// The language of the report.
    fn language(&self) -> Language;

    /// Whether the solution can be asked thousands of questions.
    fn is_cheap(&self) -> bool;

    /// What the exam's setup gave. Without that the setup is to run now, and end in `end_setup`.
    fn begin_setup(&mut self) -> Option<Value>;

    fn end_setup(&mut self, value: Value);

    /// Runs the solution. It fails if the solution raised, had to be stopped, or never started.
    fn ask(&mut self, question: Question) -> Result<String>;

    /// Runs the solution without marking it.
    fn probe(&mut self, question: Question) -> Result<String>;

    /// Learns how the solution words its answers, and gives the name of the rule.
    fn learn_answers(&mut self, kind: AnswerKind, samples: Vec<Sample>) -> Result<Value>;

    /// The answers in the latest reply, which was asked for this many.
    fn read_answers(&mut self, count: usize) -> Result<Value>;

    /// All that the latest run printed, returned and raised.
    fn transcript(&self) -> String;

    fn observe(&mut self, observation: String);

    /// Keeps advice for the report, in case this case fails.
    fn hint(&mut self, hint: String);

    /// Keeps a world for the report, in case this case fails.
    fn exhibit(&mut self, caption: String, world: Value);

    /// Whether the case with this number, from 0, is to run.
    fn wants_case(&mut self, number: u64) -> bool;

    /// Whether another simpler case may be tried.
    fn wants_trial(&mut self) -> bool;

    fn begin_case(&mut self);

    /// Hears the two sides of the `==` that is about to fail, and whether the exam words that itself.
    fn compared(&mut self, actual: String, expected: String, has_message: bool);

    /// Gives a case's fault the code of its verdict, which is what shrinking keeps.
    fn judge(&mut self, fault: Fault) -> Fault;
}
