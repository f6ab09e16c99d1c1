//! The report's language changes neither what a solution is asked nor how its answers are judged.

use std::sync::Mutex;

use super::rovers::{self, Edge};
use super::tellings::{self, Trait};
use super::{Function, Json, Program, Slow, ants, exam, kings, returns, submit, with_grader};
use crate::grading::{Form, Question, Reply, Solution, Trouble};
use crate::language::Language;

struct Recording<'a>(&'a dyn Solution, Mutex<Vec<Question>>);

impl Solution for Recording<'_> {
    fn form(&self) -> Form {
        self.0.form()
    }

    fn run(&self, question: &Question) -> Result<Reply, Trouble> {
        self.1.lock().unwrap().push(question.clone());
        self.0.run(question)
    }

    fn is_slow(&self) -> bool {
        self.0.is_slow()
    }
}

/// The solution is to pass some tests and fail others, so that shrinking is compared too.
#[track_caller]
fn assert_alike(name: &str, options: &[(&str, &str)], solution: impl Solution) {
    let graded = |language| {
        let exam = exam(name, 0, options).translated(language, None).unwrap();
        let recording = Recording(&solution, Mutex::default());
        let sheet = with_grader(&exam, 1, |grader| submit(grader, &recording));
        (recording.1.into_inner().unwrap(), sheet)
    };
    let (questions, english) = graded(Language::English);
    assert!(english.right() > 0 && !english.passed(), "{english:#?}");
    for language in Language::all().filter(|it| *it != Language::English) {
        let (asked, sheet) = graded(language);
        assert_eq!(asked, questions);
        assert_eq!(sheet.tests.len(), english.tests.len());
        for (test, original) in sheet.tests.iter().zip(&english.tests) {
            assert_eq!((&test.name, test.verdict), (&original.name, original.verdict));
            assert_ne!(test.title, original.title);
            if let Some((it, original)) = test.failure.as_ref().zip(original.failure.as_ref()) {
                assert_eq!((&it.expected, &it.actual), (&original.expected, &original.actual));
                assert_ne!(it.hint, original.hint);
            }
        }
    }
}

#[test]
fn programs_are_asked_the_same() {
    for options in [&[][..], &[("strict", "true")]] {
        let rover = |edge, bug| {
            Program(move |input: &str| rovers::answer(input, edge, Some(bug), rovers::PLAIN))
        };
        assert_alike("rover", options, rover(Edge::Skip, rovers::Bug::WrongTurn(0, 'L')));
        assert_alike("martian", options, rover(Edge::Cliff, rovers::Bug::NoScent));
        let ant = |input: &str| ants::answer(input, Some(ants::Bug::NeverGrows), ants::PLAIN);
        assert_alike("ant", options, Program(ant));
    }
    let bug = Some(kings::Bug::RetreatsAlongTheRay);
    let king = |input: &str| Some(kings::answer(input, bug, kings::PLAIN));
    assert_alike("chess", &[], Program(king));
}

#[test]
fn functions_are_asked_the_same() {
    let faults = &[Trait::WrapsOnlyUpward];
    let rover = |given: &Json| tellings::kata_log(given, faults);
    assert_alike("kata-log", &[], Slow(Function(tellings::ALL, rover)));
    let rover = |given: &Json| returns(tellings::codurance(given, faults).into());
    assert_alike("codurance", &[], Slow(Function("commands obstacles", rover)));
}
