//! One test of an exam, put to one solution: the host that the script's `ask` reaches.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use indexmap::IndexSet;

use super::case::Case;
use super::exam::{Exam, Result, Test};
use super::reply::{Ending, Memory, Reply, Verdict};
use super::report::{TestResult, excerpt};
use crate::diagnostic::Sources;
use crate::vm::examiner::Examiner;
use crate::vm::fault::{self, Fault};
use crate::vm::host::Host;
use crate::vm::testing;
use crate::vm::value::Value;

/// Shrinking ends after this many time-outs, because each costs the whole time limit.
const MAX_SHRINKING_TIME_OUTS: usize = 2;
/// How many observations and pictures, and how many bytes of notes, a test may put in the report.
const MAX_REMARKS: usize = 12;
const MAX_NOTE_BYTES: usize = 1 << 16;

/// Which cases of a test to run, and how.
#[derive(Clone, Default)]
pub struct Terms {
    /// With `(k, n)`, only every n-th case from the k-th on.
    pub share: Option<(u64, u64)>,
    /// How many runs of the solution shrinking may take.
    pub allowance: usize,
    pub options: BTreeMap<String, String>,
}

/// How an interview went.
pub struct Minutes {
    pub result: TestResult,
    /// Whether the test is run `N times`, and so can be shared out and shrunk.
    pub has_cases: bool,
    /// Whether shrinking used up its allowance.
    pub cut_short: bool,
}

pub fn interview(exam: &Exam, test: &Test, memory: &Memory, terms: &Terms) -> Result<Minutes> {
    let mut interview = Interview {
        test,
        memory,
        terms,
        tests_passed_by: 0,
        is_open: false,
        inputs: HashSet::new(),
        has_asked: false,
        shrinking: None,
        observations: IndexSet::new(),
        warning: None,
        case: Case::default(),
        minutes: None,
    };
    exam.run(&terms.options, &mut interview)?;
    // Other options may leave the script with fewer tests.
    let absent =
        || Minutes { result: TestResult::not_run(&test.name), has_cases: false, cut_short: false };
    interview.minutes.unwrap_or_else(|| Ok(absent()))
}

struct Interview<'a> {
    test: &'a Test,
    memory: &'a Memory<'a>,
    terms: &'a Terms,
    tests_passed_by: usize,
    /// Whether the script is within the test.
    is_open: bool,
    inputs: HashSet<String>,
    has_asked: bool,
    shrinking: Option<Spent>,
    observations: IndexSet<String>,
    warning: Option<String>,
    case: Case,
    minutes: Option<Result<Minutes>>,
}

#[derive(Default)]
struct Spent {
    runs: usize,
    time_outs: usize,
    cut_short: bool,
}

impl Interview<'_> {
    fn reply_to(&mut self, input: &str) -> Arc<Reply> {
        let reply = self.memory.reply_to(input);
        if let (true, Some(spent)) = (self.inputs.insert(input.to_owned()), &mut self.shrinking) {
            spent.runs += 1;
            spent.time_outs += usize::from(matches!(reply.ending, Ending::TimedOut(_)));
        }
        reply
    }

    /// A right answer counts even if the solution ended badly after it.
    fn close_right_answer(&mut self) {
        let warning = self.case.warning().filter(|_| self.shrinking.is_none());
        self.warning = self.warning.take().or(warning);
    }

    fn conclude(&mut self, tested: &testing::TestResult, sources: &Sources) -> Result<Minutes> {
        let (verdict, failure) = match &tested.failure {
            Some(failure) => {
                let (verdict, failure) = self.case.failure(&failure.cause, sources)?;
                (verdict, Some(failure))
            }
            None if self.has_asked || self.observations.is_empty() => (Verdict::Right, None),
            None => (Verdict::Observed, None),
        };
        if failure.is_none() {
            self.close_right_answer();
        }
        let result = TestResult {
            verdict,
            runs: self.inputs.len(),
            observations: self.observations.drain(..).collect(),
            warning: self.warning.take(),
            failure,
            ..TestResult::not_run(&tested.name)
        };
        let cut_short = self.shrinking.as_ref().is_some_and(|spent| spent.cut_short);
        Ok(Minutes { result, has_cases: tested.times.is_some(), cut_short })
    }
}

impl Host for Interview<'_> {
    fn print(&mut self, text: &str) -> fault::Result<()> {
        if self.is_open && self.case.notes.len() + text.len() <= MAX_NOTE_BYTES {
            self.case.notes += text;
        }
        Ok(())
    }

    fn wants_test(&mut self, _name: &str) -> bool {
        self.is_open = self.tests_passed_by == self.test.place;
        self.tests_passed_by += 1;
        self.is_open
    }

    fn tested(&mut self, result: &testing::TestResult, sources: &Sources) {
        self.is_open = false;
        self.minutes = Some(self.conclude(result, sources));
    }

    fn examiner(&mut self) -> Option<&mut dyn Examiner> {
        if self.is_open { Some(self) } else { None }
    }
}

impl Examiner for Interview<'_> {
    fn ask(&mut self, input: &str) -> fault::Result<String> {
        self.close_right_answer();
        let reply = self.reply_to(input);
        self.has_asked = true;
        self.case.asked = Some((input.to_owned(), reply.clone()));
        if reply.ending.is_own() {
            Ok(reply.stdout.clone())
        } else {
            Err(Fault::new(testing::FAILED, reply.ending.to_string()))
        }
    }

    fn probe(&mut self, input: &str) -> String {
        let reply = self.reply_to(input);
        if reply.ending.is_own() { reply.stdout.clone() } else { String::new() }
    }

    fn observe(&mut self, observation: String) {
        if self.shrinking.is_none() && self.observations.len() < MAX_REMARKS {
            self.observations.insert(excerpt(&observation));
        }
    }

    fn exhibit(&mut self, caption: String, world: Value) {
        self.case.exhibits.retain(|(earlier, _)| *earlier != caption);
        if self.case.exhibits.len() < MAX_REMARKS {
            self.case.exhibits.push((caption, world));
        }
    }

    fn wants_case(&mut self, number: u64) -> bool {
        self.terms.share.is_none_or(|(first, every)| {
            number % every == first && (number == 0 || !self.memory.has_failed())
        })
    }

    fn wants_trial(&mut self) -> bool {
        let spent = self.shrinking.get_or_insert_default();
        spent.cut_short = spent.runs >= self.terms.allowance;
        !spent.cut_short && spent.time_outs < MAX_SHRINKING_TIME_OUTS
    }

    fn begin_case(&mut self) {
        self.close_right_answer();
        self.case = Case::default();
    }

    fn compared(&mut self, actual: String, expected: String, has_message: bool) {
        self.case.compared = Some((actual, expected));
        self.case.message_repeats_them = !has_message;
    }

    fn judge(&mut self, fault: Fault) -> Fault {
        self.memory.note_failure();
        self.case.judge(fault)
    }
}
