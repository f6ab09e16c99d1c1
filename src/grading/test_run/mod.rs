//! One run of an exam's script, for its setup or for one test: the host that `ask` reaches.

mod examiner;
mod plan;

use std::collections::HashSet;

use indexmap::{IndexMap, IndexSet};
pub use plan::{Plan, RunRecord, Setup, Share};

use super::attempt::Attempt;
use super::cache::Cache;
use super::case::{Case, WarningKind};
use super::exam::{Exam, Result, Test};
use super::report::TestResult;
use super::solution::{Form, Question, Silent, Trouble};
use super::verdict::Verdict;
use super::{Grader, Options};
use crate::diagnostic::Sources;
use crate::vm::examiner::Examiner;
use crate::vm::fault;
use crate::vm::host::Host;
use crate::vm::testing;
use crate::vm::value::{Frozen, Value};

/// How many bytes of what a case prints go into the report.
const MAX_NOTE_BYTES: usize = 1 << 16;

/// The names of an exam's tests, which do not depend on the solution.
pub fn list(exam: &Exam) -> Result<Vec<String>> {
    let grader =
        Grader { exam, tests: &[], jobs: 1, allowance: None, answer: None, until_failure: false };
    let (silent, options) = (Silent(Form::Program), &Options::new());
    let setup = Setup { value: Some(Frozen::of(&Value::Empty).into()), ..Setup::default() };
    let attempt = Attempt { grader: &grader, cache: Cache::new(&silent), options, setup };
    let mut run = TestRun::new(&attempt, None, Plan::default());
    run.run_script().map(|()| run.names)
}

/// Runs the script without its tests.
pub fn set_up(attempt: &Attempt) -> Result<Setup> {
    let mut run = TestRun::new(attempt, None, Plan::default());
    let ending = run.run_script();
    let refusal = match ending {
        Err(error) if run.is_active && error.code == testing::FAILED => {
            Some(error.message.to_string())
        }
        other => other.map(|()| None)?,
    };
    let is_cheap = attempt.cache.shares_processes && !attempt.cache.solution.is_slow();
    Ok(Setup { remarks: run.observations.into_iter().collect(), refusal, is_cheap, ..run.setup })
}

pub fn run(attempt: &Attempt, test: &Test, plan: &Plan) -> Result<RunRecord> {
    let mut run = TestRun::new(attempt, Some(test), *plan);
    run.run_script()?;
    // Other options may leave the script with fewer tests.
    let absent = TestResult::new(test, Verdict::NotRun);
    run.record.unwrap_or_else(|| Ok(RunRecord { result: absent, ..RunRecord::default() }))
}

struct TestRun<'a> {
    attempt: &'a Attempt<'a>,
    /// The test to run. Without one, the run is for the setup.
    test: Option<&'a Test>,
    plan: Plan<'a>,
    setup: Setup,
    /// The names of the tests that the script has reached.
    names: Vec<String>,
    /// Whether the script is within the test or the setup.
    is_active: bool,
    /// The cache's keys of the questions that were put.
    keys: HashSet<String>,
    first_question: Option<Question>,
    shrinking: Option<Spent>,
    observations: IndexSet<String>,
    warnings: IndexMap<WarningKind, String>,
    case: Case,
    trouble: Option<Trouble>,
    record: Option<Result<RunRecord>>,
}

/// What shrinking has cost so far.
#[derive(Default)]
struct Spent {
    runs: usize,
    time_outs: usize,
    cut_short: bool,
}

impl<'a> TestRun<'a> {
    fn new(attempt: &'a Attempt, test: Option<&'a Test>, plan: Plan<'a>) -> Self {
        TestRun {
            attempt,
            test,
            plan,
            setup: attempt.setup.clone(),
            names: Vec::new(),
            is_active: false,
            keys: HashSet::new(),
            first_question: None,
            shrinking: None,
            observations: IndexSet::new(),
            warnings: IndexMap::new(),
            case: Case::default(),
            trouble: None,
            record: None,
        }
    }

    fn run_script(&mut self) -> Result<()> {
        let ending = self.attempt.grader.exam.run(self.attempt.options, self);
        self.trouble.take().map_or(ending, |trouble| Err(trouble.into()))
    }

    /// A right answer counts even if something was amiss around it.
    fn close_right_answer(&mut self) {
        for (kind, text) in self.case.take_warnings() {
            if self.shrinking.is_none() {
                self.warnings.entry(kind).or_insert(text);
            }
        }
    }

    fn conclude(&mut self, tested: &testing::TestResult, sources: &Sources) -> Result<RunRecord> {
        // The options of this attempt may have given the test another name.
        let (name, place) = (tested.name.to_string(), self.names.len() - 1);
        let test = Test { place, title: self.attempt.grader.exam.worded(&name), name };
        let only_observes = self.first_question.is_none() && !self.observations.is_empty();
        let mut record = RunRecord {
            result: TestResult { worth: tested.worth, ..TestResult::new(&test, Verdict::Right) },
            first_question: self.first_question.take(),
            has_cases: tested.times.is_some(),
            cut_short: self.shrinking.as_ref().is_some_and(|spent| spent.cut_short),
            ..RunRecord::default()
        };
        if let Some(failure) = &tested.failure {
            let (verdict, failure) = self.case.failure(&failure.cause, sources, self.attempt)?;
            (record.result.verdict, record.result.failure) = (verdict, Some(failure));
            record.suspects = self.case.suspects();
            record.failing_reply = self.case.asked.as_ref().map(|(_, reply)| reply.clone());
        } else if only_observes {
            (record.result.verdict, record.result.marked) = (Verdict::Observed, false);
        } else {
            self.close_right_answer();
        }
        record.result.runs = self.keys.len();
        record.result.observations = self.observations.drain(..).collect();
        Ok(RunRecord { warnings: std::mem::take(&mut self.warnings), ..record })
    }
}

impl Host for TestRun<'_> {
    fn print(&mut self, text: &str) -> fault::Result<()> {
        if self.is_active && self.case.notes.len() + text.len() <= MAX_NOTE_BYTES {
            self.case.notes += text;
        }
        Ok(())
    }

    fn wants_test(&mut self, name: &str) -> bool {
        self.is_active = self.test.is_some_and(|test| test.place == self.names.len());
        self.names.push(name.to_owned());
        self.is_active
    }

    fn tested(&mut self, result: &testing::TestResult, sources: &Sources) {
        self.is_active = false;
        self.record = Some(self.conclude(result, sources));
    }

    fn examiner(&mut self) -> Option<&mut dyn Examiner> {
        Some(self)
    }
}
