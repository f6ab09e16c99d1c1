//! Examining a solution.
//!
//! The grader starts no process and opens no file: it puts questions to a [`Solution`]. Its report
//! is the same for any number of threads.

mod attempt;
mod cache;
mod case;
mod discovery;
mod early_stop;
pub mod exam;
pub mod examples;
#[cfg(any(test, fuzzing))]
pub mod fuzz;
pub mod launch;
mod reading;
mod reply;
pub mod report;
mod solution;
mod stack_trace;
mod test_run;
#[cfg(all(test, feature = "os"))]
mod tests;
mod translation;
mod trial;
mod verdict;

use std::collections::BTreeMap;

use attempt::Attempt;
use cache::Cache;
#[cfg(feature = "playground")]
pub use discovery::Dialect;
use exam::{Exam, Result, Test};
pub use reading::AnswerPattern;
pub use reply::{Ending, Reply};
use report::{Sheet, Stop, TestResult};
use solution::Silent;
pub use solution::{Form, Json, Question, Solution, Trouble, Variables};
pub use trial::Trial;
pub use verdict::Verdict;

use crate::language::key;
use crate::text::printable_line;

/// Values for an exam's options, as `--set` gives them.
pub type Options = BTreeMap<String, String>;

/// An exam as it is set for every solution.
pub struct Grader<'a> {
    pub exam: &'a Exam,
    pub tests: &'a [Test],
    /// How many runs of a solution may be under way at once.
    pub jobs: usize,
    /// How many runs each failure has for shrinking, if not its share of the usual number.
    pub allowance: Option<usize>,
    /// What an answer looks like, if that is not to be learnt from the solution.
    pub answer: Option<&'a AnswerPattern>,
    /// Whether the tests after the first that fails are left unrun.
    pub until_failure: bool,
}

/// A solution as it is handed in.
pub struct Submission<'a> {
    pub name: &'a str,
    /// The command that grades it again in the same way, if kata worked that way out.
    pub how: Option<String>,
    /// What kata found out that the command does not show.
    pub found: Option<String>,
    pub solution: &'a dyn Solution,
    /// The options that it needs, besides those of the command line.
    pub options: Options,
}

/// Words the command that replays a test, with the allowance if the result depends on it.
pub type Replay<'a> = &'a dyn Fn(&str, Option<usize>) -> String;

impl Grader<'_> {
    pub fn grade(&self, submission: &Submission, replay: Replay) -> Result<Sheet> {
        let Submission { name, how, found, solution, options } = submission;
        let grade_with = |cache| Attempt::begin(self, cache, options)?.grade(how.is_none(), replay);
        let sheet = match grade_with(Cache::new(*solution))? {
            Some(sheet) => sheet,
            None => {
                let isolated = grade_with(Cache::isolating(*solution))?;
                let mut sheet = isolated.expect("nothing leaks from one process to another");
                sheet.remarks.push(key!(remark_keeps_state).to_string());
                sheet
            }
        };
        let [how, found] = [how, found].map(|text| text.as_deref().map(printable_line));
        Ok(Sheet { name: printable_line(name), how, found, ..sheet })
    }

    /// The sheet of a solution that could not be run, which counts neither for nor against it.
    pub fn not_graded(&self, name: &str, reason: &str, hints: &[String]) -> Result<Sheet> {
        let (silent, options) = (Silent(Form::Program), Options::new());
        let attempt = Attempt::begin(self, Cache::new(&silent), &options)?;
        Ok(Sheet { name: printable_line(name), ..attempt.not_graded(Stop::new(reason, hints)) })
    }
}

impl Attempt<'_> {
    fn not_graded(&self, stop: Stop) -> Sheet {
        let tests = self.grader.tests.iter().map(|test| self.skipped(test, Verdict::NotGraded));
        Sheet { tests: tests.collect(), stopped: Some(stop), ..Sheet::default() }
    }

    /// The result of a test that is not run. A dry run tells what it would have counted for.
    fn skipped(&self, test: &Test, verdict: Verdict) -> TestResult {
        let silent = Silent(self.cache.form.clone());
        let dry_run = self.with(Cache::new(&silent)).run(test, &test_run::Plan::default());
        let (marked, worth) = dry_run.map_or((true, 1), |it| (it.result.marked, it.result.worth));
        TestResult { marked, worth, ..TestResult::new(test, verdict) }
    }
}
