//! Checks or runs each script in a process of its own, so that one that takes all the time or all the
//! memory costs only itself. The two ends speak JSON, which is private to them.

mod finding;
mod pool;
mod recorder;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

pub use finding::Finding;
pub use pool::in_parallel;
pub use recorder::{Arguments, run};

use super::Options;
use crate::diagnostic::Style;
use crate::files;
use crate::script::Outcome;
use crate::vm::fault::Result;

#[derive(Clone, Serialize, Deserialize)]
pub struct Job {
    /// As the system spells it, which need not be text.
    #[serde(skip)]
    pub path: PathBuf,
    /// What diagnostics call the script.
    pub name: String,
    pub task: Task,
    pub style: Style,
    pub options: Options,
}

impl Job {
    /// Whether it checks standard input, which only the first process has.
    fn is_piped(&self) -> bool {
        matches!(self.task, Task::Check) && self.path == Path::new("-")
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Task {
    Check,
    Test { filter: Option<Filter>, fail_fast: bool },
}

/// Text that a name must have in it, in any letter case.
#[derive(Clone, Serialize, Deserialize)]
pub struct Filter(pub String);

impl Filter {
    pub fn admits(&self, name: &str) -> bool {
        name.to_lowercase().contains(&self.0.to_lowercase())
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct Report {
    pub outcome: Outcome,
    pub output: String,
    /// As they would have been shown.
    pub diagnostics: String,
    /// The same as data, after a check.
    pub findings: Vec<Finding>,
    pub tests: Vec<TestReport>,
    /// Whether any test was left out, so that the output is not the script's usual one.
    pub skipped_tests: bool,
    /// Whether the script has an `expect` anywhere.
    pub expects: bool,
    /// Whether it was stopped by a limit that another machine might not have reached.
    pub cut_short: bool,
    /// What it imported or loaded.
    pub files_read: BTreeSet<String>,
    pub seconds: f64,
}

impl Report {
    fn failed() -> Report {
        Report { outcome: Outcome::Error, ..Report::default() }
    }
}

#[derive(Serialize, Deserialize)]
pub struct TestReport {
    pub name: String,
    pub seconds: f64,
    pub failure: Option<String>,
}

/// Each script once. A path that does not exist counts as one, so that it fails alone.
pub fn scripts_in(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let (mut scripts, mut seen) = (Vec::new(), BTreeSet::new());
    for path in paths {
        match path.exists() {
            true => scripts.extend(files::find_scripts(std::slice::from_ref(path))?),
            false => scripts.push(path.clone()),
        }
    }
    scripts.retain(|script| seen.insert(script.clone()));
    Ok(scripts)
}
