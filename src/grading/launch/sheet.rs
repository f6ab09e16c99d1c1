//! Takes a solution from its source to its sheet.

use std::path::Path;

use super::repeat::{Named, Repeat};
use super::search::Search;
use super::{Error, Launcher, NoWay, Platform, Result, Way, Wish};
use crate::grading::report::Sheet;
use crate::grading::{Form, Options, Question, Reply, Solution, Submission, Trouble, exam};
use crate::language::message;

/// Every starter says one of these where its code is missing.
const STARTERS_COMMENTS: [&str; 2] = ["Your turn:", "Te toca:"];

impl Launcher<'_> {
    /// Runs the solution's code until it finds a way that gives answers, right or wrong, and grades
    /// that. `opened` is what came of looking at `path`.
    pub fn sheet(
        &self,
        name: &str,
        path: &Path,
        opened: Result<impl Platform>,
        wish: Wish,
    ) -> exam::Result<Sheet> {
        match opened.and_then(|platform| self.graded(name, path, &platform, wish)) {
            Ok(sheet) => Ok(sheet),
            Err(Error::Fatal(diagnostic)) => Err(diagnostic),
            Err(Error::NoWay(NoWay { reason, mut notes, suggestion })) => {
                if let Some(code) = &suggestion {
                    let command =
                        self.repeat(Named::Path(path, Some(code)), &Options::new()).whole();
                    notes.push(message!(no_way.suggestion, command).to_string());
                }
                self.grader.not_graded(name, &reason, &notes)
            }
        }
    }

    /// Grades a program whose command the user gave.
    pub fn given(&self, name: &str, program: &dyn Solution, named: Named) -> exam::Result<Sheet> {
        let (solution, options) = (&Counted(program, self.on_run), Options::new());
        let repeat = self.repeat(named, &options);
        let submission =
            Submission { name, how: None, found: None, solution, options: options.clone() };
        self.grader.grade(&submission, &|test, shrink| repeat.command(Some(test), shrink))
    }

    fn graded(
        &self,
        name: &str,
        path: &Path,
        platform: &dyn Platform,
        wish: Wish,
    ) -> Result<Sheet> {
        let text = platform.project().text();
        let wish = match wish {
            Wish::Any if STARTERS_COMMENTS.iter().any(|comment| text.contains(comment)) => {
                Wish::Likeliest
            }
            _ => wish,
        };
        let (solution, way, options) = Search::new(self, platform)?.run(wish)?;
        let (named, found) = match &way {
            Way::Call(code) => (Named::Path(path, Some(code)), None),
            Way::Command(words) => (Named::Command(words, None), None),
            Way::Prepared(words) => {
                (Named::Path(path, None), Some(message!(way_found, way = words).to_string()))
            }
        };
        let repeat = self.repeat(named, &options);
        let (how, solution) = (Some(repeat.whole()), &Counted(&*solution, self.on_run));
        let submission = Submission { name, how, found, solution, options: options.clone() };
        Ok(self.grader.grade(&submission, &|test, shrink| repeat.command(Some(test), shrink))?)
    }

    fn repeat<'a>(&'a self, solution: Named<'a>, layout: &'a Options) -> Repeat<'a> {
        Repeat { flags: self.flags, solution, layout }
    }
}

/// A solution that tells of each of its runs.
struct Counted<'a>(&'a dyn Solution, &'a (dyn Fn() + Sync));

impl Solution for Counted<'_> {
    fn form(&self) -> Form {
        self.0.form()
    }

    fn run(&self, question: &Question) -> std::result::Result<Reply, Trouble> {
        self.1();
        self.0.run(question)
    }

    fn run_alone(&self, question: &Question) -> std::result::Result<Reply, Trouble> {
        self.1();
        self.0.run_alone(question)
    }

    fn is_slow(&self) -> bool {
        self.0.is_slow()
    }

    fn advice(&self, reply: &Reply) -> Vec<String> {
        self.0.advice(reply)
    }
}
