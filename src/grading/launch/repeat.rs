//! The commands that a report gives for grading a solution again.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::grading::{AnswerPattern, Options};
use crate::language::Language;

/// How long one run of a solution may take, unless `--timeout` says otherwise.
const TIME_LIMIT_SECONDS: f64 = 5.0;

/// What the user has said, besides the solution, that a result depends on.
#[derive(Default)]
pub struct Flags {
    pub exam: PathBuf,
    pub seed: u64,
    pub set: Vec<(String, String)>,
    pub answer: Option<AnswerPattern>,
    pub allow_read: Vec<PathBuf>,
    pub timeout: Option<f64>,
    pub shrink: Option<usize>,
    pub language: Language,
}

impl Flags {
    pub fn time_limit(&self) -> Duration {
        Duration::from_secs_f64(self.timeout.unwrap_or(TIME_LIMIT_SECONDS))
    }
}

/// How the command names the solution.
pub enum Named<'a> {
    /// By its file or folder, perhaps with a call.
    Path(&'a Path, Option<&'a str>),
    /// By its command, perhaps with the folder that it runs in.
    Command(&'a [OsString], Option<&'a Path>),
}

pub struct Repeat<'a> {
    pub flags: &'a Flags,
    pub solution: Named<'a>,
    /// The options that kata found the solution to need.
    pub layout: &'a Options,
}

impl Repeat<'_> {
    pub fn whole(&self) -> String {
        self.command(None, self.flags.shrink)
    }

    /// Runs one test, or all of them. `shrink` is the allowance, if the result depends on it.
    pub fn command(&self, test: Option<&str>, shrink: Option<usize>) -> String {
        let Repeat { flags, solution, layout } = self;
        let mut words = vec!["kata".into(), "grade".into(), flags.exam.clone().into_os_string()];
        if let Named::Path(path, _) = solution {
            words.push(path.into());
        }
        let mut add = |flag: &str, value: String| match value.starts_with('-') {
            true => words.push(format!("{flag}={value}").into()),
            false => words.extend([flag.into(), value.into()]),
        };
        if let Named::Path(_, Some(code)) = solution {
            add("--call", (*code).to_owned());
        }
        if test.is_some() || flags.seed != 0 {
            add("--seed", flags.seed.to_string());
        }
        let settings = flags.set.iter().map(|(name, value)| (name, value)).chain(*layout);
        settings.for_each(|(name, value)| add("--set", format!("{name}={value}")));
        flags.answer.iter().for_each(|pattern| add("--answer", pattern.to_string()));
        flags
            .allow_read
            .iter()
            .for_each(|folder| add("--allow-read", folder.display().to_string()));
        flags.timeout.iter().for_each(|seconds| add("--timeout", seconds.to_string()));
        if flags.language != Language::default() {
            add("--language", flags.language.code().to_owned());
        }
        shrink.iter().for_each(|runs| add("--shrink", runs.to_string()));
        test.iter().for_each(|&name| add("--test", name.to_owned()));
        if let Named::Command(command, folder) = solution {
            folder.iter().for_each(|folder| add("--each", folder.display().to_string()));
            words.push("--".into());
            words.extend_from_slice(command);
        }
        quoted(&words)
    }
}

/// The words as this system's shell wants them.
pub fn quoted(words: &[OsString]) -> String {
    let quote = |word: &OsString| match word.to_string_lossy() {
        word if !cfg!(windows) => shell_words::quote(&word).into_owned(),
        word if word
            .chars()
            .all(|letter| letter.is_alphanumeric() || r"-_./\=:".contains(letter)) =>
        {
            word.into_owned()
        }
        word => format!("\"{}\"", word.replace('"', "\\\"")),
    };
    words.iter().map(quote).collect::<Vec<_>>().join(" ")
}
