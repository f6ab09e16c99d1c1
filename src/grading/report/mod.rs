//! What grading found, and the forms that it is told in.
//!
//! Every text here is already printable, so each form need only apply its own escaping.

mod data;
mod fact;
mod failure;
#[cfg(feature = "os")]
mod junit;
mod names;
mod page;
mod text;

use std::fmt::Display;

use serde::Serialize;

pub use data::{csv, json};
pub(super) use fact::Fact;
pub use failure::{Failure, Picture, excerpt};
#[cfg(feature = "os")]
pub use junit::junit;
pub use page::page;
pub use text::{next_step, text};

use super::exam::Test;
use super::verdict::Verdict;
use crate::language::{Key, Message, key, message};
use crate::text::printable_line;

/// One exam, sat by one solution or by a class.
#[derive(Debug, Serialize)]
pub struct Report {
    pub exam: String,
    pub seed: u64,
    pub solutions: Vec<Sheet>,
    #[serde(skip)]
    pub is_class: bool,
}

/// How one solution did.
#[derive(Debug, Default, Serialize)]
pub struct Sheet {
    /// Its folder in a class, or else its command.
    pub name: String,
    /// The command that repeats what kata found out about running it.
    pub how: Option<String>,
    /// What kata found out that the command does not show.
    pub found: Option<String>,
    /// Whether a way was found to run it.
    pub graded: bool,
    /// The rule by which its answers were read.
    pub reading: Option<String>,
    /// What was noticed about the solution as a whole.
    pub remarks: Vec<String>,
    pub tests: Vec<TestResult>,
    /// Why grading stopped early or never began.
    pub stopped: Option<Stop>,
}

#[derive(Debug, Serialize)]
pub struct Stop {
    pub reason: String,
    pub hints: Vec<String>,
}

#[derive(Debug, Default, Serialize)]
pub struct TestResult {
    /// As the exam has it, which is what programs read and `--test` takes.
    pub name: String,
    /// The name in the report's language.
    #[serde(skip)]
    pub title: String,
    pub verdict: Verdict,
    /// Whether it counts, which a test that only observes does not.
    pub marked: bool,
    /// What it adds to the mark if it is right.
    pub worth: u64,
    /// How often the solution was run, shrinking included.
    pub runs: usize,
    pub observations: Vec<String>,
    pub warning: Option<String>,
    pub failure: Option<Failure>,
}

impl Report {
    pub fn passed(&self) -> bool {
        self.solutions.iter().all(Sheet::passed)
    }

    pub fn all_graded(&self) -> bool {
        self.solutions.iter().all(|sheet| sheet.graded)
    }

    /// `4 of 6 solutions passed the rover exam`.
    pub fn summary(&self) -> String {
        let count =
            |is: fn(&Sheet) -> bool| self.solutions.iter().filter(|sheet| is(sheet)).count();
        let (passed, graded) = (count(Sheet::passed), count(|sheet| sheet.graded));
        let others = self.solutions.len() - graded;
        message!(class_summary, passed, graded, others, exam = self.the_exam()).to_string()
    }

    /// `the rover exam`.
    fn the_exam(&self) -> Message {
        message!(the_exam, name = self.exam)
    }
}

impl Sheet {
    pub fn passed(&self) -> bool {
        self.graded && self.right() == self.marked()
    }

    /// The sheet's result in a word or two, and the verdict whose colour that has.
    pub fn outcome(&self) -> (Key, Verdict) {
        match self.passed() {
            _ if !self.graded => (key!(sheet_outcome.not_graded), Verdict::NotGraded),
            true if self.marked() == 0 => (key!(sheet_outcome.observed), Verdict::Observed),
            true => (key!(sheet_outcome.passed), Verdict::Right),
            false => (key!(sheet_outcome.failed), Verdict::WrongAnswer),
        }
    }

    /// How many tests count.
    pub fn marked(&self) -> usize {
        self.tests.iter().filter(|test| test.marked).count()
    }

    pub fn right(&self) -> usize {
        self.tests.iter().filter(|test| test.verdict == Verdict::Right).count()
    }

    pub fn runs(&self) -> usize {
        self.tests.iter().map(|test| test.runs).sum()
    }

    /// What the right tests are worth. A solution that was not graded has no mark.
    pub fn mark(&self) -> Option<u64> {
        self.graded.then(|| self.tests.iter().map(TestResult::mark).sum())
    }

    pub fn out_of(&self) -> u64 {
        self.tests.iter().map(TestResult::out_of).sum()
    }

    /// Whether the mark says more than the count of right tests.
    pub fn is_weighted(&self) -> bool {
        self.tests.iter().any(|test| test.marked && test.worth != 1)
    }

    /// The failures in the exam's order.
    pub fn failures_in_order(&self) -> impl Iterator<Item = (&TestResult, &Failure)> {
        self.tests.iter().filter_map(|test| Some((test, test.failure.as_ref()?)))
    }

    /// The failures, the smallest input first. After an early stop they are alike, and one is enough.
    pub fn failures(&self) -> Vec<(&TestResult, &Failure)> {
        let mut failures: Vec<_> = self.failures_in_order().collect();
        if self.stopped.is_some() {
            failures.truncate(1);
        }
        failures.sort_by_key(|(_, failure)| failure.input.len());
        failures
    }

    /// `7 of 9 tests right, in 58 runs`.
    pub fn summary(&self) -> String {
        let runs = message!(sheet_runs, runs = self.runs());
        match self.marked() {
            0 => message!(sheet_summary.unmarked, runs).to_string(),
            _ => message!(sheet_summary.marked, progress = self.progress(), runs).to_string(),
        }
    }

    /// `7 of 9 tests right`.
    fn progress(&self) -> Message {
        message!(sheet_progress, right = self.right(), marked = self.marked())
    }

    /// `7/9`, unless there is no mark.
    pub fn score(&self) -> Option<String> {
        (self.graded && self.marked() > 0).then(|| format!("{}/{}", self.right(), self.marked()))
    }

    /// The mark as `12/15`, if there is one.
    pub fn weighted_score(&self) -> Option<String> {
        let mark = self.mark().filter(|_| self.marked() > 0)?;
        Some(format!("{mark}/{}", self.out_of()))
    }

    /// How its answers were read, and the remarks on the solution as a whole.
    pub fn notes(&self) -> impl Iterator<Item = String> {
        let reading = self.reading.iter().map(|rule| message!(reading_note, rule).to_string());
        reading.chain(self.remarks.iter().cloned())
    }

    /// What stands before the reason why grading ended early.
    pub fn stop_heading(&self) -> Key {
        if self.graded { key!(stop_heading.early) } else { key!(stop_heading.not_graded) }
    }
}

impl Stop {
    pub fn new(reason: impl Display, hints: &[String]) -> Stop {
        let hints = hints.iter().map(|hint| excerpt(hint)).collect();
        Stop { reason: printable_line(&reason.to_string()), hints }
    }
}

impl TestResult {
    pub fn new(test: &Test, verdict: Verdict) -> TestResult {
        let (name, title) = (printable_line(&test.name), printable_line(&test.title));
        TestResult { name, title, verdict, marked: true, worth: 1, ..TestResult::default() }
    }

    pub fn mark(&self) -> u64 {
        if self.verdict == Verdict::Right { self.worth } else { 0 }
    }

    pub fn out_of(&self) -> u64 {
        if self.marked { self.worth } else { 0 }
    }

    pub fn warnings(&self) -> impl Iterator<Item = String> {
        let lines = self.warning.iter().flat_map(|warning| warning.lines());
        lines.map(|line| message!(report_line.warning, text = line).to_string())
    }

    /// The observations and the warnings.
    pub fn remarks(&self) -> impl Iterator<Item = String> {
        self.observations.iter().cloned().chain(self.warnings())
    }
}
