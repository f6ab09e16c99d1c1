//! What a test can ask of a host that examines a solution.

use super::fault::{Fault, Result};
use super::value::Value;
use crate::diagnostic::codes;

codes! {
    NO_SOLUTION = "exam::no_solution": "A word of exams is used outside `kata grade`, or outside a test.",
    NO_TESTS = "exam::no_tests": "An exam has no tests, or none of the name that `--test` gives.",
}

/// The host's side of a test that examines a solution.
pub trait Examiner {
    /// Runs the solution. It fails if the solution had to be stopped, or never started.
    fn ask(&mut self, input: &str) -> Result<String>;

    /// Runs the solution without marking it.
    fn probe(&mut self, input: &str) -> String;

    fn observe(&mut self, observation: String);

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
