//! The commands that a report gives for grading a solution again.

use std::ffi::OsString;
use std::path::Path;

use super::Arguments;
use crate::cli::Options;
use crate::grading;

/// How the command names the solution.
pub enum Named<'a> {
    /// By its file or folder, perhaps with a call.
    Path(&'a Path, Option<&'a str>),
    /// By its command, perhaps with the folder that it runs in.
    Command(&'a [OsString], Option<&'a Path>),
}

pub struct Repeat<'a> {
    pub arguments: &'a Arguments,
    pub options: &'a Options,
    pub solution: Named<'a>,
    /// The options that kata found the solution to need.
    pub layout: &'a grading::Options,
}

impl Repeat<'_> {
    pub fn whole(&self) -> String {
        self.command(None, self.arguments.shrink)
    }

    /// Runs one test, or all of them. `shrink` is the allowance, if the result depends on it.
    pub fn command(&self, test: Option<&str>, shrink: Option<usize>) -> String {
        let Repeat { arguments, options, solution, layout } = self;
        let mut words =
            vec!["kata".into(), "grade".into(), arguments.exam.clone().into_os_string()];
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
        if test.is_some() || options.seed != 0 {
            add("--seed", options.seed.to_string());
        }
        let settings = options.set.iter().map(|(name, value)| (name, value)).chain(*layout);
        settings.for_each(|(name, value)| add("--set", format!("{name}={value}")));
        arguments.answer.iter().for_each(|pattern| add("--answer", pattern.to_string()));
        options
            .allow_read
            .iter()
            .for_each(|folder| add("--allow-read", folder.display().to_string()));
        options.timeout.iter().for_each(|seconds| add("--timeout", seconds.to_string()));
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
