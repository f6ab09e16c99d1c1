//! Whether a script passed, given its report and its golden files.

use std::collections::BTreeSet;

use serde::Serialize;

use super::err_file::{Drift, ErrFile};
use super::file::GoldenFile;
use super::job::{Job, JobReport, Task, TestReport};
use crate::diagnostic::{Diagnostic, Sources, Style};
use crate::language::{Message, message};
use crate::script::Outcome;
use crate::vm::fault::Result;

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ScriptStatus {
    /// It ran without an error, but has no test, `expect` or golden file.
    #[default]
    Unchecked,
    Passed,
    Failed,
    Error,
}

impl ScriptStatus {
    pub fn outcome(self) -> Outcome {
        match self {
            ScriptStatus::Unchecked | ScriptStatus::Passed => Outcome::Success,
            ScriptStatus::Failed => Outcome::Failure,
            ScriptStatus::Error => Outcome::Error,
        }
    }
}

/// What to do with golden files.
#[derive(Clone, Copy)]
pub struct GoldenPolicy {
    /// Write them before comparing.
    pub bless: bool,
    /// Compare the whole text of an `.err` file.
    pub exact: bool,
}

#[derive(Default, Serialize)]
pub struct ScriptResult {
    pub path: String,
    pub status: ScriptStatus,
    pub seconds: f64,
    pub tests: Vec<TestReport>,
    /// The diagnostics that no `.err` file expects.
    pub diagnostics: String,
    /// How the run differs from the golden files.
    pub diff: String,
    /// What `--bless` did, a line a file.
    pub blessed: Vec<String>,
    /// Remarks that change no status, such as that an `.err` file has older wording.
    pub notes: Vec<String>,
    #[serde(skip)]
    pub files_read: BTreeSet<String>,
}

impl ScriptResult {
    pub fn new(job: &Job, report: JobReport, policy: GoldenPolicy) -> ScriptResult {
        let mut result =
            ScriptResult { path: job.path.to_string_lossy().into(), ..ScriptResult::default() };
        result.status = result.judge(job, &report, policy).unwrap_or_else(|fault| {
            result.diagnostics += &Diagnostic::from(fault).render(
                &Sources::default(),
                Style::Plain,
                job.options.reader,
            );
            ScriptStatus::Error
        });
        let JobReport { mut tests, seconds, files_read, .. } = report;
        if result.status == ScriptStatus::Passed {
            // Any test that failed did so as the `.err` file expects.
            tests.iter_mut().for_each(|test| test.failure = None);
        }
        ScriptResult { tests, seconds, files_read, ..result }
    }

    fn judge(
        &mut self,
        job: &Job,
        report: &JobReport,
        policy: GoldenPolicy,
    ) -> Result<ScriptStatus> {
        let [output, errors] =
            ["out", "err"].map(|extension| GoldenFile::beside(&job.path, extension));
        let is_filtered = matches!(job.task, Task::Test { filter: Some(_), .. });
        let is_whole = !report.cut_short && !report.skipped_tests && !is_filtered;
        if policy.bless && is_whole && job.path.is_file() {
            self.bless(report, &output, &errors)?;
        }

        let is_expected = errors.exists()
            && !report.cut_short
            && (is_whole || includes(&errors.read()?, &report.err_text, policy));
        if report.cut_short || (report.outcome != Outcome::Success && !is_expected) {
            self.diagnostics = report.diagnostics.clone();
            if report.outcome != Outcome::Failure {
                return Ok(ScriptStatus::Error);
            }
        }
        if is_whole {
            self.compare_diagnostics(&errors, &report.err_text, policy)?;
            self.diff.extend(output.compare(&report.output)?);
        }
        let has_checks = output.exists() || errors.exists() || report.expects;
        Ok(if !self.diagnostics.is_empty() || !self.diff.is_empty() {
            ScriptStatus::Failed
        } else if !report.tests.is_empty() || (is_whole && has_checks) {
            ScriptStatus::Passed
        } else {
            ScriptStatus::Unchecked
        })
    }

    /// A mistake is never blessed by accident: the author asks for that by making an `.err` file.
    /// Only a script's first blessing records an error unasked, since it overwrites nothing.
    fn bless(
        &mut self,
        report: &JobReport,
        output: &GoldenFile,
        errors: &GoldenFile,
    ) -> Result<()> {
        let has_only_warnings =
            |text: String| ErrFile::parse(&text).is_some_and(|file| file.has_only_warnings());
        let is_asked_for = errors.exists() && !errors.read().is_ok_and(has_only_warnings);
        let (script, file) = (&self.path, errors.name());
        let refusal = match report.outcome {
            Outcome::Failure if !is_asked_for => message!(golden_not_blessed.failure, script, file),
            Outcome::Error if !is_asked_for && output.exists() => {
                message!(golden_not_blessed.error, script, file)
            }
            _ => {
                self.blessed.extend(output.bless(&report.output, false)?.map(|it| it.to_string()));
                self.blessed.extend(errors.bless(&report.err_text, true)?.map(|it| it.to_string()));
                return Ok(());
            }
        };
        self.notes.push(refusal.to_string());
        Ok(())
    }

    fn compare_diagnostics(
        &mut self,
        file: &GoldenFile,
        actual: &str,
        policy: GoldenPolicy,
    ) -> Result<()> {
        let Some(diff) = file.compare(actual)? else { return Ok(()) };
        let stored = file.read()?;
        let both = ErrFile::parse(&stored).zip(ErrFile::parse(actual)).filter(|_| !policy.exact);
        let remark = match both.and_then(|(stored, actual)| stored.matches(&actual)) {
            Some(Drift::Wording) => message!(golden_other_wording, file = file.name()),
            Some(Drift::NewWarnings(codes)) => {
                message!(golden_lacks_warning, file = file.name(), codes = Message::all_of(codes))
            }
            None => {
                self.diff += &diff;
                return Ok(());
            }
        };
        self.notes.push(remark.to_string());
        Ok(())
    }
}

/// Whether an `.err` file has all the diagnostics of a run that left some tests out.
fn includes(stored: &str, actual: &str, policy: GoldenPolicy) -> bool {
    if policy.exact {
        let known: BTreeSet<&str> = stored.lines().collect();
        return actual.lines().all(|line| known.contains(line));
    }
    let both = ErrFile::parse(stored).zip(ErrFile::parse(actual));
    both.is_some_and(|(stored, actual)| stored.includes(&actual))
}
