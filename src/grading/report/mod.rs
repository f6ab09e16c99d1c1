//! What grading found, and the forms that it is told in.
//!
//! Every text here has passed through [`printable_output`], so each form need only apply its own escaping.

mod data;
mod page;
mod text;

use serde::Serialize;

pub use data::{csv, json, junit};
pub use page::page;
pub use text::text;

use super::reply::{Ending, Reply, Verdict};
use crate::text::{counted, printable_line, printable_output, shortened};

/// How much of a long text a report keeps: lines at each end, and characters of a line.
const KEPT_LINES: usize = 12;
const KEPT_COLUMNS: usize = 400;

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
#[derive(Debug, Serialize)]
pub struct Sheet {
    /// Its folder in a class, or else its command.
    pub name: String,
    pub tests: Vec<TestResult>,
    /// Why grading stopped early, if it did.
    pub stopped: Option<Stop>,
}

#[derive(Debug, Serialize)]
pub struct Stop {
    pub reason: String,
    pub hints: Vec<String>,
}

#[derive(Debug, Serialize)]
pub struct TestResult {
    pub name: String,
    pub verdict: Verdict,
    /// How often the solution was run, shrinking included.
    pub runs: usize,
    pub observations: Vec<String>,
    pub warning: Option<String>,
    pub failure: Option<Failure>,
}

#[derive(Debug, Default, PartialEq, Serialize)]
pub struct Failure {
    /// The exam's own words, where it gave some or compared no answers.
    pub message: Option<String>,
    pub input: String,
    pub expected: Option<String>,
    pub actual: Option<String>,
    pub stdout: String,
    pub stderr: String,
    /// How the solution ended, unless it did so well.
    pub ending: Option<String>,
    pub pictures: Vec<Picture>,
    /// What the exam printed during the case.
    pub notes: String,
    pub replay: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Picture {
    pub caption: String,
    pub text: String,
    #[serde(skip)]
    pub svg: String,
}

impl Report {
    pub fn passed(&self) -> bool {
        self.solutions.iter().all(Sheet::passed)
    }
}

impl Sheet {
    pub fn passed(&self) -> bool {
        self.right() == self.marked()
    }

    /// How many tests count, which those that only observe do not.
    pub fn marked(&self) -> usize {
        self.tests.iter().filter(|test| test.verdict != Verdict::Observed).count()
    }

    pub fn right(&self) -> usize {
        self.tests.iter().filter(|test| test.verdict == Verdict::Right).count()
    }

    pub fn runs(&self) -> usize {
        self.tests.iter().map(|test| test.runs).sum()
    }

    /// The failures, the smallest input first. After an early stop they are alike, and one is enough.
    pub fn failures(&self) -> Vec<(&TestResult, &Failure)> {
        let mut failures: Vec<_> =
            self.tests.iter().filter_map(|test| Some((test, test.failure.as_ref()?))).collect();
        if self.stopped.is_some() {
            failures.truncate(1);
        }
        failures.sort_by_key(|(_, failure)| failure.input.len());
        failures
    }

    /// `7 of 9 tests right, in 58 runs`.
    pub fn summary(&self) -> String {
        let (tests, runs) = (counted(self.marked(), "test"), counted(self.runs(), "run"));
        format!("{} of {tests} right, in {runs}", self.right())
    }
}

impl TestResult {
    pub fn not_run(name: &str) -> TestResult {
        let (name, verdict) = (printable_line(name), Verdict::NotRun);
        TestResult {
            name,
            verdict,
            runs: 0,
            observations: Vec::new(),
            warning: None,
            failure: None,
        }
    }

    /// The observations and the warning.
    pub fn remarks(&self) -> impl Iterator<Item = String> {
        let warning = self.warning.iter().map(|warning| format!("warning: {warning}"));
        self.observations.iter().cloned().chain(warning)
    }
}

impl Failure {
    pub fn of_run(input: &str, reply: &Reply) -> Failure {
        let ending = (reply.ending != Ending::Exited(0)).then(|| format!("it {}", reply.ending));
        Failure {
            input: printable_output(input),
            stdout: excerpt(&reply.stdout),
            stderr: excerpt(&reply.stderr),
            ending: ending.as_deref().map(printable_output),
            ..Failure::default()
        }
    }

    /// Sets the two answers, in quotes if they differ only in what cannot be seen.
    pub fn compare(&mut self, actual: &str, expected: &str) {
        let look_alike = actual.split_whitespace().eq(expected.split_whitespace());
        let shown =
            |text: &str| if look_alike { excerpt(&format!("{text:?}")) } else { excerpt(text) };
        (self.actual, self.expected) = (Some(shown(actual)), Some(shown(expected)));
    }

    /// Its facts in words, each under its heading. What was printed is left out if it is the answer.
    pub fn facts(&self) -> Vec<(&'static str, &str)> {
        let printed = match self.stdout.as_str() {
            "" => Some("(nothing)"),
            stdout => Some(stdout).filter(|&stdout| self.actual.as_deref() != Some(stdout)),
        };
        let facts = [
            ("problem", self.message.as_deref()),
            ("input", Some(&self.input)),
            ("expected", self.expected.as_deref()),
            ("actual", self.actual.as_deref()),
            ("printed", printed),
            ("stderr", Some(&self.stderr)),
            ("ending", self.ending.as_deref()),
        ];
        (facts.into_iter())
            .filter_map(|(heading, text)| Some((heading, text.filter(|text| !text.is_empty())?)))
            .collect()
    }
}

/// The start and the end of a text that may be long, made harmless.
pub fn excerpt(text: &str) -> String {
    let lines: Vec<&str> = text.trim_end().lines().collect();
    let cut = |lines: &[&str]| {
        lines.iter().map(|line| shortened(line, KEPT_COLUMNS)).collect::<Vec<_>>().join("\n")
    };
    printable_output(&match lines.len().checked_sub(2 * KEPT_LINES) {
        Some(hidden @ 2..) => {
            let (first, last) = (cut(&lines[..KEPT_LINES]), cut(&lines[KEPT_LINES + hidden..]));
            format!("{first}\n… {hidden} more lines\n{last}")
        }
        _ => cut(&lines),
    })
}
