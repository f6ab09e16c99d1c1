//! Takes one solution from the command line to its sheet.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use indicatif::ProgressBar;

use super::Arguments;
use super::progress::Counted;
use super::repeat::{Named, Repeat, quoted};
use crate::cli::Options;
use crate::grading::exam::Result;
use crate::grading::launch::handed_in::has_ending;
use crate::grading::launch::{Error, Launcher, NoWay, Program, Way, Wish, class_command};
use crate::grading::report::Sheet;
use crate::grading::{self, Grader, Submission, Trouble};
use crate::text::printable_line;

pub struct Marking<'a> {
    pub arguments: &'a Arguments,
    pub options: &'a Options,
    pub grader: &'a Grader<'a>,
    pub launcher: Launcher<'a>,
    pub time_limit: Duration,
    pub progress: &'a ProgressBar,
}

impl Marking<'_> {
    /// `place` is the solution's file or folder. A command without `--each` has none.
    pub fn sheet(&self, place: Option<&Path>) -> Result<Sheet> {
        let Arguments { command, call, exam, next, .. } = self.arguments;
        let name = &place.map_or(quoted(command), |path| path.display().to_string());
        self.progress.set_message(printable_line(name));
        if let ([], Some(path)) = (&command[..], place) {
            let any = if *next { Wish::Likeliest } else { Wish::Any };
            return self.found(name, path, call.as_deref().map_or(any, Wish::Call));
        }
        let (folder, command) = match place.map(|place| class_command::fitted(command, place)) {
            Some((folder, command)) => (Some(folder), command),
            None => (None, command.clone()),
        };
        // `-- index.js`, perhaps with a function's name, is the chess kata's own form.
        let file = folder.clone().unwrap_or_default().join(&command[0]);
        if exam.as_os_str().eq_ignore_ascii_case("chess")
            && has_ending(&file, "js cjs mjs")
            && file.is_file()
        {
            let call = command
                .get(1)
                .map(|name| format!("{}(king, rook, bishop, knight)", name.display()));
            return self.found(name, &file, Wish::Function(call.as_deref()));
        }
        self.given(name, &command, folder.as_deref())
    }

    fn given(&self, name: &str, command: &[OsString], folder: Option<&Path>) -> Result<Sheet> {
        let mut words = command.to_vec();
        if has_ending(Path::new(&command[0]), "kata") {
            let kata = std::env::current_exe()
                .map_err(|error| Trouble(format!("cannot find kata itself: {error}")))?;
            words.splice(..0, [kata.into(), "run".into()]);
        }
        let solution = &Counted(&Program::new(words, folder, self.time_limit), self.progress);
        let options = grading::Options::new();
        let repeat = self.repeat(Named::Command(command, folder), &options);
        let submission =
            Submission { name, how: None, found: None, solution, options: options.clone() };
        self.grader.grade(&submission, &|test, shrink| repeat.command(Some(test), shrink))
    }

    fn found(&self, name: &str, path: &Path, wish: Wish) -> Result<Sheet> {
        let graded = self.launcher.find(path, wish).and_then(|found| {
            let (named, preparation) = match &found.way {
                Way::Call(code) => (Named::Path(path, Some(code)), None),
                Way::Command(words) => (Named::Command(words, None), None),
                Way::Prepared(words) => {
                    (Named::Path(path, None), Some(format!("it is run as {words}")))
                }
            };
            let repeat = self.repeat(named, &found.options);
            let solution = &Counted(&*found.solution, self.progress);
            let (how, options) = (Some(repeat.whole()), found.options.clone());
            let submission = Submission { name, how, found: preparation, solution, options };
            Ok(self
                .grader
                .grade(&submission, &|test, shrink| repeat.command(Some(test), shrink))?)
        });
        match graded {
            Ok(sheet) => Ok(sheet),
            Err(Error::Fatal(diagnostic)) => Err(diagnostic),
            Err(Error::NoWay(NoWay { reason, mut notes, suggestion })) => {
                if let Some(code) = &suggestion {
                    let command = self
                        .repeat(Named::Path(path, Some(code)), &grading::Options::new())
                        .whole();
                    notes.push(format!("say how to call it, along the lines of: {command}"));
                }
                self.grader.not_graded(name, &reason, &notes)
            }
        }
    }

    fn repeat<'a>(&'a self, solution: Named<'a>, layout: &'a grading::Options) -> Repeat<'a> {
        Repeat { arguments: self.arguments, options: self.options, solution, layout }
    }
}
