//! What a worker process is asked to do, and what it reports. Both travel as JSON, in a format that
//! is private to kata.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::json_diagnostic::JsonDiagnostic;
use crate::diagnostic::Style;
use crate::language::Language;
use crate::script::{Outcome, Settings};

#[derive(Clone, Serialize, Deserialize)]
pub struct Job {
    /// A path need not be valid Unicode, so it travels as an argument of its own.
    #[serde(skip)]
    pub path: PathBuf,
    /// What diagnostics call the script.
    pub name: String,
    pub task: Task,
    pub style: Style,
    pub options: JobOptions,
    /// The temporary folder that is made for this job once it starts.
    pub scratch: Option<PathBuf>,
}

/// The options of the command line that apply to each script.
#[derive(Clone, Serialize, Deserialize)]
pub struct JobOptions {
    pub settings: Settings,
    /// The language of the diagnostics that are shown. A worker's own stays English, so that nothing
    /// in it can carry the reader's into a golden file.
    pub reader: Language,
    pub allow_read: Vec<PathBuf>,
    /// Where `save` writes.
    pub out: Option<PathBuf>,
    /// In seconds.
    pub timeout: Option<f64>,
    /// In bytes.
    pub max_memory: usize,
}

impl Job {
    /// Whether it checks standard input, which only the first process has.
    pub fn is_piped(&self) -> bool {
        matches!(self.task, Task::Check) && self.path == Path::new("-")
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Task {
    Check,
    Test { filter: Option<Filter>, fail_fast: bool },
}

/// Text that a name must contain, in any letter case.
#[derive(Clone, Serialize, Deserialize)]
pub struct Filter(pub String);

impl Filter {
    pub fn matches(&self, name: &str) -> bool {
        name.to_lowercase().contains(&self.0.to_lowercase())
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct JobReport {
    pub outcome: Outcome,
    pub output: String,
    /// Rendered as text, in the reader's language.
    pub diagnostics: String,
    /// The same diagnostics in English, as an `.err` file has them. Only a test fills this in.
    pub err_text: String,
    /// The same diagnostics as data. Only a check fills this in.
    pub json_diagnostics: Vec<JsonDiagnostic>,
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

impl JobReport {
    pub fn failed() -> JobReport {
        JobReport { outcome: Outcome::Error, ..JobReport::default() }
    }
}

#[derive(Serialize, Deserialize)]
pub struct TestReport {
    pub name: String,
    pub seconds: f64,
    pub failure: Option<String>,
}
