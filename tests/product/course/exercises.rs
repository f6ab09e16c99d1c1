use std::collections::{BTreeMap, BTreeSet};

use kata::{Outcome, Runner};
use serde::Deserialize;

use super::attempts::attempts;
use super::words::{Words, assert_exactly_these_are_worded, comments, words};
use super::{index, listed, read, web};

#[derive(Debug, Deserialize)]
struct Verdict {
    passed: bool,
    say: String,
    with: BTreeMap<String, serde_json::Value>,
}

/// The files that a check can import, given the learner's script.
struct Files<'a>(&'a str);

impl kata::Host for Files<'_> {
    fn read(&mut self, name: &str) -> std::io::Result<String> {
        match name {
            "work.kata" => Ok(self.0.to_owned()),
            _ => std::fs::read_to_string(web("course/shared").join(name)),
        }
    }
}

fn exercises() -> Vec<String> {
    listed(&index("course"), "exercises")
}

fn script(exercise: &str, name: &str) -> String {
    read(&web(&format!("course/{exercise}/{name}.kata")))
}

/// Checks a script that runs cleanly. The verdict must have every argument that its sentence needs.
fn check(exercise: &str, work: &str, words: &Words) -> Verdict {
    assert_eq!(kata::run(work).diagnostics, "", "{exercise}:\n{work}");
    let run = Runner::new().input(work).host(&mut Files(work)).run(&script(exercise, "check"));
    let verdict = if run.outcome == Outcome::Success {
        serde_json::from_str(run.output.lines().last().unwrap()).unwrap()
    } else {
        println!("{}", run.diagnostics);
        Verdict { passed: false, say: "check-stopped".to_owned(), with: BTreeMap::new() }
    };
    let is_complete = words[&verdict.say].iter().all(|name| verdict.with.contains_key(name));
    assert!(is_complete, "{exercise}: {verdict:?}");
    verdict
}

#[test]
fn every_starter_runs_and_fails_its_check() {
    let words = words("course");
    for exercise in exercises() {
        let verdict = check(&exercise, &script(&exercise, "start"), &words);
        assert!(!verdict.passed && verdict.say != "check-stopped", "{exercise}: {verdict:?}");
    }
}

#[test]
fn every_solution_passes_whatever_the_language_and_the_line_ends() {
    let words = words("course");
    for exercise in exercises() {
        let solution = script(&exercise, "solution");
        let abroad = format!("set language spanish\nset notation spanish\n{solution}");
        for work in [solution, abroad.replace('\n', "\r\n")] {
            let verdict = check(&exercise, &work, &words);
            assert!(verdict.passed, "{exercise}: {verdict:?}");
        }
    }
}

#[test]
fn every_attempt_gets_its_sentence() {
    let words = words("course");
    for attempt in attempts() {
        let work = attempt.applied_to(script(attempt.exercise, "start"));
        let verdict = check(attempt.exercise, &work, &words);
        let expected = (attempt.passes, attempt.sentence);
        assert_eq!((verdict.passed, &*verdict.say), expected, "{}:\n{work}", attempt.exercise);
    }
}

#[test]
fn every_message_is_used_and_translated() {
    let mut used: BTreeSet<_> = attempts().iter().map(|each| each.sentence.to_owned()).collect();
    for exercise in exercises() {
        let title = exercise.replace('/', "-");
        used.insert(exercise.split('/').next().unwrap().to_owned());
        used.extend([format!("{title}.task"), format!("{title}.hint"), title]);
        used.extend(
            ["start", "solution"].iter().flat_map(|name| comments(&script(&exercise, name))),
        );
    }
    assert_exactly_these_are_worded(&used, &words("course"));
}
