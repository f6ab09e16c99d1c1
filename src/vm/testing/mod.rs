//! `expect`, `test`, and the shrinking of a failing case.

mod cases;
mod shrink;
mod worth;

use crate::diagnostic::{Diagnostic, codes};
use crate::language::{Message, message};
use crate::text::shortened;

codes! {
    FAILED = "test::failed": code_test_failed,
    NESTED = "test::nested": code_test_nested,
}

pub struct TestResult {
    pub name: String,
    /// How many cases it has, if it is run `N times`.
    pub times: Option<u64>,
    /// Its share of an exam's mark.
    pub worth: u64,
    /// The script's seed. With the name, it decides every case.
    pub seed: u64,
    pub failure: Option<Failure>,
}

pub struct Failure {
    /// What went wrong in the simplest failing case.
    pub cause: Diagnostic,
    /// The number of the first case that failed, from 1.
    pub case: u64,
    /// The test's variables and its random choices, a line each, if it made any.
    pub values: Vec<Message>,
}

impl TestResult {
    /// The failure as it is told to the test's author.
    pub fn diagnostic(&self) -> Option<Diagnostic> {
        let Failure { cause, case, values } = self.failure.as_ref()?;
        let mut told = cause.clone();
        told.message =
            message!(test_failed, name = shortened(&self.name, 100), cause = cause.message);
        if !values.is_empty() {
            told.notes.push(match self.times {
                Some(times) => message!(test_failed.case, case, times),
                None => message!(test_failed.run),
            });
            told.notes
                .extend(values.iter().map(|line| Message::joined([&Message::EMPTY, line], "  ")));
            told.notes.push(message!(test_failed.replay, seed = self.seed));
        }
        Some(told)
    }
}
