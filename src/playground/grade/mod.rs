//! `kata grade` for one file in an editor. `web/worker/grade/protocol.ts` has the same shapes.

mod editor;
mod exams;
mod guest;
mod notice;
mod options;
mod script;

use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use serde::{Deserialize, Serialize};
use serde_json::json;

pub use exams::{Choice, titles};

use super::channel::Channel;
use super::files;
use crate::diagnostic::{Diagnostic, Sources, Style};
use crate::grading::launch::{Launcher, Wish};
use crate::grading::report::{self, Report, TestResult};
use crate::grading::{Grader, Verdict};
use crate::language::{Language, key};
use crate::vm::examiner::CANNOT_RUN;
use crate::vm::fault::Fault;
use editor::{Editor, WrittenIn};
use options::Options;

/// Every one of so many runs is told to the page, and after that every hundredth.
const RUNS_TOLD_SINGLY: usize = 100;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Submission {
    exam: String,
    source: String,
    written_in: WrittenIn,
    next: bool,
    #[serde(default)]
    options: String,
    /// Whether the worker has an interpreter for it.
    interpreted: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Graded {
    Report(Summary),
    Error(String),
}

#[derive(Serialize)]
pub struct Summary {
    outcome: &'static str,
    notice: Option<String>,
    text: String,
    page: String,
    right: usize,
    marked: usize,
    steps: Vec<Step>,
}

#[derive(Serialize)]
struct Step {
    name: String,
    state: &'static str,
    verdict: &'static str,
}

/// An error as the command would print it.
struct Refusal(String);

impl Submission {
    pub fn grade(&self) -> Graded {
        self.summary().map_or_else(|Refusal(text)| Graded::Error(text), Graded::Report)
    }

    fn summary(&self) -> Result<Summary, Refusal> {
        if self.written_in == WrittenIn::Python && !self.interpreted {
            let error = Fault::new(CANNOT_RUN, key!(browser_no_python));
            return Err(error.help(key!(browser_no_python.help)).into());
        }
        let options = Options::read(&self.options, &self.exam)?;
        let (flags, next) = (&options.flags, self.next || options.next);
        let (exam, name) = (exams::read(&self.exam, flags)?, self.written_in.file_name());
        let refuse = |error: Box<Diagnostic>| Refusal::of(&error, exam.sources());
        let grader = &Grader {
            exam: &exam,
            tests: &exam.tests(options.test.as_deref()).map_err(refuse)?,
            jobs: 1,
            allowance: flags.shrink,
            answer: flags.answer.as_ref(),
            until_failure: next,
        };
        let any = if next || options.has_command { Wish::Likeliest } else { Wish::Any };
        let wish = options.call.as_deref().map_or(any, Wish::Call);
        let editor = Editor::new(self.written_in, files::source(name, &self.source)?);
        let runs = AtomicUsize::new(0);
        let launcher = Launcher { grader, flags, on_run: &|| tell(runs.fetch_add(1, Relaxed) + 1) };
        tell(0);
        let sheet = launcher.sheet(name, Path::new(name), Ok(editor), wish).map_err(refuse)?;
        let (exam, seed) = (self.exam.clone(), flags.seed);
        Ok(self.summary_of(&Report { exam, seed, solutions: vec![sheet], is_class: false }, next))
    }

    fn summary_of(&self, report: &Report, next: bool) -> Summary {
        let sheet = &report.solutions[0];
        let text = if next { report::next_step } else { report::text }(report, Style::Plain);
        let notice = notice::mistaken_language(&self.source, self.written_in);
        Summary {
            outcome: match (sheet.graded, sheet.passed()) {
                (false, _) => "ungraded",
                (true, true) => "passed",
                (true, false) => "failed",
            },
            notice: notice.filter(|_| sheet.right() == 0).map(|notice| notice.to_string()),
            text,
            page: report::page(report),
            right: sheet.right(),
            marked: sheet.marked(),
            steps: sheet.tests.iter().map(Step::of).collect(),
        }
    }
}

fn tell(runs: usize) {
    if runs < RUNS_TOLD_SINGLY || runs.is_multiple_of(RUNS_TOLD_SINGLY) {
        Channel::current().send(&json!({ "kind": "grading", "phase": "running", "runs": runs }));
    }
}

impl Step {
    fn of(test: &TestResult) -> Step {
        let state = match test.verdict {
            Verdict::Right => "right",
            verdict if verdict.is_neutral() => "neutral",
            _ => "failed",
        };
        Step { name: test.title.clone(), state, verdict: test.verdict.words() }
    }
}

impl Refusal {
    fn of(error: &Diagnostic, sources: &Sources) -> Refusal {
        Refusal(error.render(sources, Style::Plain, Language::of_reader()))
    }
}

impl From<Box<Diagnostic>> for Refusal {
    fn from(error: Box<Diagnostic>) -> Refusal {
        Refusal::of(&error, &Sources::default())
    }
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Refusal {
        Refusal::of(&fault.into(), &Sources::default())
    }
}
