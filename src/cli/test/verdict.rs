//! Whether a script passed, given its report and its golden files.

use std::collections::BTreeSet;

use serde::Serialize;

use super::golden::Golden;
use crate::cli::worker::{Job, Report, Task, TestReport};
use crate::diagnostic::{Diagnostic, Sources, Style};
use crate::script::Outcome;
use crate::vm::fault::Result;

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// It ran without an error, and nothing else could have gone wrong.
    #[default]
    Unchecked,
    Passed,
    Failed,
    Error,
}

impl Status {
    pub fn outcome(self) -> Outcome {
        match self {
            Status::Unchecked | Status::Passed => Outcome::Success,
            Status::Failed => Outcome::Failure,
            Status::Error => Outcome::Error,
        }
    }
}

#[derive(Default, Serialize)]
pub struct Verdict {
    pub path: String,
    pub status: Status,
    pub seconds: f64,
    pub tests: Vec<TestReport>,
    /// Those that no `.err` file foresaw.
    pub diagnostics: String,
    /// How the run differs from the golden files.
    pub diff: String,
    /// What `--bless` did, a line a file.
    pub blessed: Vec<String>,
    #[serde(skip)]
    pub files_read: BTreeSet<String>,
}

impl Verdict {
    pub fn on(job: &Job, report: Report, bless: bool) -> Verdict {
        let mut verdict = Verdict { path: job.path.to_string_lossy().into(), ..Verdict::default() };
        verdict.status = verdict.weigh(job, &report, bless).unwrap_or_else(|fault| {
            verdict.diagnostics +=
                &Diagnostic::from(fault).render(&Sources::default(), Style::Plain);
            Status::Error
        });
        let Report { mut tests, seconds, files_read, .. } = report;
        if verdict.status == Status::Passed {
            // Any that failed did so as the `.err` file says it should.
            tests.iter_mut().for_each(|test| test.failure = None);
        }
        Verdict { tests, seconds, files_read, ..verdict }
    }

    fn weigh(&mut self, job: &Job, report: &Report, bless: bool) -> Result<Status> {
        let [output, errors] = ["out", "err"].map(|ending| Golden::beside(&job.path, ending));
        let is_filtered = matches!(job.task, Task::Test { filter: Some(_), .. });
        let is_whole = !report.cut_short && !report.skipped_tests && !is_filtered;
        // A failure is never blessed by accident: its author asks for that by making the `.err` file.
        if bless
            && is_whole
            && job.path.is_file()
            && (report.outcome != Outcome::Failure || errors.exists())
        {
            self.blessed.extend(output.bless(&report.output, false)?);
            self.blessed.extend(errors.bless(&report.diagnostics, true)?);
        }

        let is_foreseen = errors.exists()
            && !report.cut_short
            && (is_whole || errors.includes(&report.diagnostics)?);
        if report.cut_short || (report.outcome != Outcome::Success && !is_foreseen) {
            self.diagnostics = report.diagnostics.clone();
            if report.outcome != Outcome::Failure {
                return Ok(Status::Error);
            }
        }
        if is_whole {
            self.diff.extend(errors.compare(&report.diagnostics)?);
            self.diff.extend(output.compare(&report.output)?);
        }
        let has_checks = output.exists() || errors.exists() || report.expects;
        Ok(if !self.diagnostics.is_empty() || !self.diff.is_empty() {
            Status::Failed
        } else if !report.tests.is_empty() || (is_whole && has_checks) {
            Status::Passed
        } else {
            Status::Unchecked
        })
    }
}
