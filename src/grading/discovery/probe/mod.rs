//! Tells whether a call's arguments reach the solution, by whether its answers change with them.
//!
//! A solution that wants `"north"` and is given `"N"` may well stand still without complaint, and
//! would then fail through no fault of its own.

mod rover;

use std::collections::{BTreeSet, HashSet};

use serde_json::json;

use super::Call;
use super::task::{Kata, Task};
use crate::grading::{Json, Question, Reply};

pub type Ask<'a> = &'a mut dyn FnMut(&Question) -> Reply;

/// How a solution reacts to one way of calling it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Reaction {
    pub level: Level,
    /// How many of the changes in the questions changed its answer.
    pub points: usize,
    /// Whether all of them did, so that no other spelling can do better.
    pub is_full: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    #[default]
    NoAnswer,
    /// It answers, but the same whatever it is told to do.
    Unmoved,
    /// It moves for `f`, which is not a command of this exam.
    OtherLetters,
    /// It only moves or only turns, as a wrong solution may and as a helper function does.
    Partial,
    Sound,
}

/// `offered` has the variables that any spelling of the same entry point takes.
pub fn reaction(task: &Task, call: &Call, offered: &BTreeSet<String>, ask: Ask) -> Reaction {
    match task.kata {
        // The layout of the text is not known yet, so this is left to the exam's trial.
        _ if call.names.contains("input") => {
            Reaction { level: Level::Sound, points: 0, is_full: true }
        }
        Kata::Ant => ant(&task.sample, call, ask),
        _ if task.drives_one_rover() => rover::reaction(task, call, offered, ask),
        _ => to_text(task, &task.sample, ask),
    }
}

/// Whether a solution that is given whole missions heeds their commands, as a parser does not.
pub fn to_text(task: &Task, sample: &Question, ask: Ask) -> Reaction {
    if task.kata == Kata::Plateau && sample.input.contains('M') {
        let mut moves_for = |letter: &str| {
            let [once, twice] =
                [1, 2].map(|times| ask(&with_commands(sample, &letter.repeat(times))).poses());
            !twice.is_empty() && once != twice
        };
        if !moves_for("M") && moves_for("F") {
            return Reaction { level: Level::OtherLetters, ..Reaction::default() };
        }
    }
    let mut questions = vec![sample.clone()];
    let moves =
        if matches!(task.kata, Kata::Martian | Kata::Planet) { ["F", "FF"] } else { ["M", "MM"] };
    questions
        .extend(["R", moves[0], "LL", moves[1]].map(|commands| with_commands(sample, commands)));
    let is_judged =
        (task.drives_one_rover() || task.kata == Kata::Martian) && questions[1] != *sample;
    let mut answers = Vec::new();
    for question in questions.iter().filter(|_| is_judged) {
        let poses = ask(question).poses();
        if !poses.is_empty() && !answers.contains(&poses) {
            answers.push(poses);
        }
        if answers.len() == 2 {
            break;
        }
    }
    let level =
        [Level::NoAnswer, Level::Unmoved, Level::Sound][if is_judged { answers.len() } else { 2 }];
    Reaction { level, points: 0, is_full: level == Level::Sound }
}

/// The question with other commands for each rover.
fn with_commands(question: &Question, commands: &str) -> Question {
    let replace = |old: &str| {
        if old.starts_with(char::is_lowercase) {
            commands.to_lowercase()
        } else {
            commands.to_owned()
        }
    };
    let line = |line: &str| {
        let (label, rest) = line.split_at(line.rfind(':').map_or(0, |colon| colon + 1));
        let is_commands =
            !rest.is_empty() && rest.chars().all(|letter| "LRMFBlrfb".contains(letter));
        if is_commands { format!("{label}{}", replace(rest)) } else { line.to_owned() }
    };
    let mut changed = question.clone();
    changed.input = question.input.split('\n').map(line).collect::<Vec<_>>().join("\n");
    let robots = changed.variables.get_mut("robots").and_then(Json::as_array_mut);
    for robot in robots.into_iter().flatten().filter_map(Json::as_object_mut) {
        robot.insert("commands".to_owned(), commands.into());
    }
    changed
}

/// One step from each heading must end in different places, and a second step elsewhere again.
fn ant(sample: &Question, call: &Call, ask: Ask) -> Reaction {
    let mut answers = HashSet::new();
    for (heading, steps) in [("N", 1), ("N", 2), ("E", 1), ("S", 1), ("W", 1)] {
        let grid = vec![[0; 5]; 5];
        let mut question =
            Question { input: format!("{grid:?}\n2 2 {heading}\n{steps}\n"), ..sample.clone() };
        let variables = json!({ "grid": grid, "x": 2, "y": 2, "position": [2, 2], "heading": heading, "steps": steps });
        question.variables.extend(variables.as_object().cloned().unwrap_or_default());
        let reply = ask(&question);
        if reply.ending.failure().is_none() {
            let all = format!("{} {:?}", reply.text(), reply.changed);
            answers.insert(all.chars().filter(char::is_ascii_digit).collect::<String>());
        }
    }
    // The exam knows more spellings of an ant's heading, such as numbers, so it has the last word.
    let level = if answers.len() >= 4 { Level::Sound } else { Level::Partial };
    // A call without the heading would hide every fault in its use.
    let points = answers.len() + 5 * usize::from(call.names.contains("heading"));
    Reaction { level, points, is_full: answers.len() == 5 }
}
