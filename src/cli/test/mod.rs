//! `kata test`.

mod err_file;
mod golden;
mod report;
mod verdict;
mod watch;

use std::path::{Path, PathBuf};

use super::worker::{self, Filter, Job, Task};
use super::{Options, output};
use crate::diagnostic::Style;
use crate::files;
use crate::script::Outcome;
use crate::syntax::scan::Scanner;
use crate::text::counted;
use crate::vm::fault::{self, Fault, Result};
use golden::Golden;
use report::Format;
use verdict::{Policy, Status, Verdict};

const SECONDS_A_FILE: f64 = 60.0;

#[derive(clap::Args)]
pub struct Arguments {
    /// Scripts, or folders to search for `.kata` files
    #[arg(default_value = ".")]
    paths: Vec<PathBuf>,

    /// Write each script's output to its `.out` file, and its errors to its `.err` file
    #[arg(long)]
    bless: bool,

    /// Compare the whole text of `.err` files, where other wording would otherwise pass
    #[arg(long)]
    exact: bool,

    /// Run only the tests that have this in their name, and the scripts that have it in their path
    #[arg(long, value_name = "TEXT")]
    filter: Option<String>,

    /// Stop at the first failure
    #[arg(long)]
    fail_fast: bool,

    /// Run again whenever a script, a golden file or a file that they read changes
    #[arg(long, conflicts_with = "bless")]
    watch: bool,

    /// The form of the report
    #[arg(long, default_value = "text")]
    format: Format,
}

pub fn run(arguments: &Arguments, options: &Options) -> Result<Outcome> {
    let options = Options { timeout: options.timeout.or(Some(SECONDS_A_FILE)), ..options.clone() };
    if arguments.watch {
        return Ok(watch::for_ever(arguments, &options));
    }
    let verdicts = arguments.judge_all(&options)?;
    Ok(verdicts.iter().map(|verdict| verdict.status.outcome()).max().unwrap_or_default())
}

impl Arguments {
    /// Tests the scripts once, and prints the report.
    fn judge_all(&self, options: &Options) -> Result<Vec<Verdict>> {
        let scripts = worker::scripts_in(&self.paths)?;
        let jobs: Vec<Job> = scripts.iter().filter_map(|path| self.job(path, options)).collect();
        let mut verdicts = Vec::new();
        worker::in_parallel(&jobs, |job, report| {
            let verdict = Verdict::on(job, report, Policy { bless: self.bless, exact: self.exact });
            let goes_on = !self.fail_fast || verdict.status.outcome() == Outcome::Success;
            output::print(&self.format.at_once(&verdict));
            output::flush();
            verdicts.push(verdict);
            goes_on
        });
        if verdicts.iter().all(|verdict| verdict.status == Status::Unchecked) {
            return Err(self.nothing_tested(scripts.len()));
        }
        output::print(&self.format.at_end(&verdicts, jobs.len() - verdicts.len()));
        Ok(verdicts)
    }

    /// There is none for a script in which the filter can find nothing.
    fn job(&self, path: &Path, options: &Options) -> Option<Job> {
        let filter = self.filter.clone().map(Filter);
        let filter = filter.filter(|filter| !filter.admits(&path.to_string_lossy()));
        let has_no_test = |text: &str| Scanner::new(text).all(|token| token.text != "test");
        if filter.is_some() && files::read(path, "").is_ok_and(|source| has_no_test(&source.text)) {
            return None;
        }
        // A test that fails as the `.err` file says it will is no reason to stop.
        let fail_fast = self.fail_fast && !Golden::beside(path, "err").exists();
        Some(Job {
            path: path.to_owned(),
            // A script is known by its file's name alone, so that golden files match from any folder.
            name: path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            task: Task::Test { filter, fail_fast },
            style: Style::Plain,
            options: options.clone(),
        })
    }

    fn nothing_tested(&self, scripts: usize) -> Fault {
        let scripts = counted(scripts, "script");
        match &self.filter {
            Some(text) => Fault::new(fault::FILE, format!("found no test for `{text}` in {scripts}"))
                .help("`--filter` looks for its text in the names of tests and the paths of scripts"),
            None => Fault::new(fault::FILE, format!("found no tests in {scripts}")).help(
                "a `.kata` file is tested by its `test`s and `expect`s, or by its `.out` and `.err` \
                 files, which `--bless` writes",
            ),
        }
    }
}
