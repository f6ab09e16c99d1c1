//! One run of `kata test` over many scripts.

use std::path::{Path, PathBuf};

use serde_json::json;

use super::file::GoldenFile;
use super::job::{Filter, Job, JobOptions, Task};
use super::result::{GoldenPolicy, ScriptResult, ScriptStatus};
use super::workers::in_parallel;
use crate::diagnostic::Style;
use crate::language::{Message, message};
use crate::script::Outcome;
use crate::syntax::scan::Scanner;
use crate::vm::fault::{self, Fault, Result};
use crate::{files, kata_folder};

pub struct Suite<'a> {
    /// Scripts, and folders to search for them.
    pub paths: &'a [PathBuf],
    pub filter: Option<&'a str>,
    pub fail_fast: bool,
    pub policy: GoldenPolicy,
    pub options: JobOptions,
}

impl Suite<'_> {
    /// Tests the scripts, and passes each result to `on_result` as soon as it is known, in order.
    pub fn run(&self, mut on_result: impl FnMut(&ScriptResult)) -> Result<SuiteResult> {
        let mut scripts = files::scripts_in(self.paths)?;
        // A kata's exam fails without a solution, so it is run only if that is asked for or expected.
        scripts.retain(|script| {
            !kata_folder::is_exam(script)
                || self.paths.contains(script)
                || GoldenFile::beside(script, "err").exists()
        });
        let jobs: Vec<Job> = scripts.iter().filter_map(|path| self.job(path)).collect();
        let mut results = Vec::new();
        in_parallel(&jobs, |job, report| {
            let result = ScriptResult::new(job, report, self.policy);
            let goes_on = !self.fail_fast || result.status.outcome() == Outcome::Success;
            on_result(&result);
            results.push(result);
            goes_on
        });
        if results.iter().all(|result| result.status == ScriptStatus::Unchecked) {
            return Err(self.nothing_tested(scripts.len()));
        }
        Ok(SuiteResult { not_run: jobs.len() - results.len(), results })
    }

    /// A script gets no job if the filter can match nothing in it.
    fn job(&self, path: &Path) -> Option<Job> {
        let filter = self.filter.map(|text| Filter(text.into()));
        let filter = filter.filter(|filter| !filter.matches(&path.to_string_lossy()));
        let has_no_test = |text: &str| Scanner::new(text).all(|token| token.text != "test");
        if filter.is_some() && files::read(path, "").is_ok_and(|source| has_no_test(&source.text)) {
            return None;
        }
        // A test that fails as the `.err` file says it will is no reason to stop.
        let fail_fast = self.fail_fast && !GoldenFile::beside(path, "err").exists();
        Some(Job {
            path: path.to_owned(),
            // A script is known by its file's name alone, so that golden files match from any folder.
            name: path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            task: Task::Test { filter, fail_fast },
            style: Style::Plain,
            options: self.options.clone(),
            scratch: None,
        })
    }

    /// `count` is the number of scripts that were found.
    fn nothing_tested(&self, count: usize) -> Fault {
        let (message, help) = match self.filter {
            Some(text) => (message!(suite_no_match, text, count), message!(suite_no_match.help)),
            None => (message!(suite_no_tests, count), message!(suite_no_tests.help)),
        };
        Fault::new(fault::FILE, message).help(help)
    }
}

pub struct SuiteResult {
    pub results: Vec<ScriptResult>,
    /// How many scripts were left out after a failure under `--fail-fast`.
    pub not_run: usize,
}

impl SuiteResult {
    pub fn outcome(&self) -> Outcome {
        self.results.iter().map(|result| result.status.outcome()).max().unwrap_or_default()
    }

    /// The last line of the report for people.
    pub fn line(&self) -> Message {
        let [passed, failed, unchecked] = self.counts();
        let fates = [
            Some(message!(suite_summary.passed, count = passed)),
            Some(message!(suite_summary.failed, count = failed)),
            (unchecked > 0).then(|| message!(suite_summary.unchecked, count = unchecked)),
            (self.not_run > 0).then(|| message!(suite_summary.not_run, count = self.not_run)),
        ];
        let count: usize = self.results.iter().map(|result| result.tests.len()).sum();
        message!(suite_summary.whole, files = Message::joined(fates.iter().flatten(), ", "), count)
    }

    pub fn json(&self) -> String {
        let [passed, failed, unchecked] = self.counts();
        let report = json!({
            "passed": passed, "failed": failed, "unchecked": unchecked, "not_run": self.not_run,
            "files": self.results,
        });
        format!("{report:#}\n")
    }

    /// How many scripts passed, failed, and had nothing to check.
    fn counts(&self) -> [usize; 3] {
        let count = |status| self.results.iter().filter(|each| each.status == status).count();
        [
            count(ScriptStatus::Passed),
            count(ScriptStatus::Failed) + count(ScriptStatus::Error),
            count(ScriptStatus::Unchecked),
        ]
    }
}
