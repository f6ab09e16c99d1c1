//! What goes into a run of an exam's script, and what comes out of it.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use indexmap::IndexMap;

use crate::grading::case::WarningKind;
use crate::grading::reading::Reader;
use crate::grading::reply::Reply;
use crate::grading::report::TestResult;
use crate::grading::solution::Question;
use crate::grading::trial::Trial;
use crate::vm::value::Frozen;

/// What an exam's `before_tests` found out about a solution.
#[derive(Clone, Default)]
pub struct Setup {
    pub value: Option<Arc<Frozen>>,
    pub reader: Option<Reader>,
    pub trial: Option<Trial>,
    pub remarks: Vec<String>,
    /// Why the exam cannot grade this solution, if it says so.
    pub refusal: Option<String>,
    /// Whether the solution answered one question in two ways.
    pub leaks: bool,
    /// Whether the solution can be asked thousands of questions.
    pub is_cheap: bool,
}

/// Which cases of a test to run, and how.
#[derive(Clone, Copy, Default)]
pub struct Plan<'a> {
    pub share: Option<Share<'a>>,
    pub max_cases: Option<u64>,
    /// How many runs of the solution shrinking may take.
    pub allowance: usize,
}

/// Every n-th case of a test, until one of any share has failed.
#[derive(Clone, Copy)]
pub struct Share<'a> {
    pub first: u64,
    pub every: u64,
    pub failed: &'a AtomicBool,
}

/// How the run of a test went.
#[derive(Default)]
pub struct RunRecord {
    pub result: TestResult,
    pub warnings: IndexMap<WarningKind, String>,
    pub first_question: Option<Question>,
    /// The questions whose replies the failure rests on.
    pub suspects: Vec<Question>,
    pub failing_reply: Option<Arc<Reply>>,
    /// Whether the test is run `N times`, and so can be shared out and shrunk.
    pub has_cases: bool,
    /// Whether some of its cases ran elsewhere.
    pub is_partial: bool,
    pub needs_shrinking: bool,
    /// Whether shrinking used up its allowance.
    pub cut_short: bool,
    /// Whether a failure went away in a fresh process.
    pub leaks: bool,
}
