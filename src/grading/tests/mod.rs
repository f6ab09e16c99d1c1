//! The bundled exams against solutions of many shapes, right and wrong.
//!
//! The solutions are closures, because a hundred thousand processes would take an hour.

mod ants;
mod functions;
mod kings;
mod languages;
mod manners;
mod programs;
mod reports;
mod results;
mod rovers;
mod tellings;

use super::exam::Exam;
use super::report::Sheet;
use super::{Ending, Form, Grader, Json, Options, Question, Reply, Solution, Submission, Trouble};
use crate::diagnostic::Source;
use crate::kata_folder::KataFolder;
use crate::script::Settings;
use crate::vm::host::NullHost;

/// Gives its output, or `None` for a crash.
struct Program<F>(F);

impl<F: Fn(&str) -> Option<String> + Sync> Solution for Program<F> {
    fn run(&self, question: &Question) -> Result<Reply, Trouble> {
        let output = self.0(&question.input);
        let ending = Ending::Exited(output.is_none().into());
        Ok(Reply { stdout: output.unwrap_or_default(), ending, ..Reply::default() })
    }
}

/// Takes the variables that the string names, as the fields of one object.
struct Function<'a, F>(&'a str, F);

impl<F: Fn(&Json) -> Reply + Sync> Solution for Function<'_, F> {
    fn form(&self) -> Form {
        Form::Function { takes: self.0.split(' ').map(String::from).collect() }
    }

    fn run(&self, question: &Question) -> Result<Reply, Trouble> {
        let mut given = question.variables.clone();
        given.insert("input".to_owned(), question.input.clone().into());
        given.retain(|name, _| self.0.split(' ').any(|taken| taken == name));
        Ok(self.1(&given.into()))
    }
}

/// A function that gets as few cases as a program, which is enough for most tests here.
struct Slow<S>(S);

impl<S: Solution> Solution for Slow<S> {
    fn form(&self) -> Form {
        self.0.form()
    }

    fn run(&self, question: &Question) -> Result<Reply, Trouble> {
        self.0.run(question)
    }

    fn is_slow(&self) -> bool {
        true
    }
}

fn returns(result: Json) -> Reply {
    Reply { result: Some(result), ..Reply::default() }
}

fn raises(exception: &str) -> Reply {
    Reply { ending: Ending::Raised, exception: Some(exception.to_owned()), ..Reply::default() }
}

fn exam(name: &str, seed: u64, options: &[(&str, &str)]) -> Exam {
    exam_of(&KataFolder::open(name.as_ref()).unwrap().exam().unwrap().text, seed, options)
}

fn exam_of(text: &str, seed: u64, options: &[(&str, &str)]) -> Exam {
    let options = options.iter().map(|&(name, value)| (name.into(), value.into())).collect();
    let settings = Settings { seed, options, ..Settings::default() };
    Exam::read(Source::new("exam", text), &settings, &mut NullHost).expect("the exam has no errors")
}

fn with_grader<T>(exam: &Exam, jobs: usize, work: impl FnOnce(&Grader) -> T) -> T {
    work(&Grader {
        exam,
        tests: &exam.tests(None).unwrap(),
        jobs,
        allowance: None,
        answer: None,
        until_failure: false,
    })
}

fn submit(grader: &Grader, solution: &dyn Solution) -> Sheet {
    let submission =
        Submission { name: "", how: None, found: None, solution, options: Options::new() };
    grader.grade(&submission, &|_, _| String::new()).unwrap()
}

fn grade(exam: &Exam, jobs: usize, solution: impl Fn(&str) -> Option<String> + Sync) -> Sheet {
    with_grader(exam, jobs, |grader| submit(grader, &Program(solution)))
}

fn grade_function(name: &str, takes: &str, call: impl Fn(&Json) -> Reply + Sync) -> Sheet {
    with_grader(&exam(name, 0, &[]), 1, |grader| submit(grader, &Slow(Function(takes, call))))
}

fn grade_deeply(name: &str, takes: &str, call: impl Fn(&Json) -> Reply + Sync) -> Sheet {
    with_grader(&exam(name, 0, &[]), 1, |grader| submit(grader, &Function(takes, call)))
}

/// The names of the tests that failed.
fn failed(sheet: &Sheet) -> Vec<&str> {
    sheet.tests.iter().filter(|test| test.failure.is_some()).map(|test| &*test.name).collect()
}

#[track_caller]
fn assert_passes(sheet: &Sheet) {
    let facts = sheet.failures().first().map(|(test, failure)| (&test.name, failure.facts()));
    assert!(
        sheet.passed(),
        "{facts:#?} {:?} {:?} {:?}",
        sheet.reading,
        sheet.remarks,
        sheet.stopped
    );
}

/// All that the report remarks on.
fn remarks(sheet: &Sheet) -> String {
    let all: Vec<_> =
        sheet.notes().chain(sheet.tests.iter().flat_map(|test| test.remarks())).collect();
    all.join("\n")
}
