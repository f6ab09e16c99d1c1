//! One failing case, as a report tells it.

use serde::Serialize;

use super::Fact;
use crate::grading::reply::{Ending, Reply};
use crate::grading::solution::{Form, Question};
use crate::language::{key, message};
use crate::text::{printable_output, shortened};

/// How much of a long text a report keeps: lines at each end, and characters of a line.
const KEPT_LINES: usize = 12;
const KEPT_COLUMNS: usize = 400;

#[derive(Debug, Default, PartialEq, Serialize)]
pub struct Failure {
    /// The line that names the exception, if the solution ended in one.
    pub exception: Option<String>,
    /// The exam's own words, where it gave some or compared no answers.
    pub message: Option<String>,
    pub input: String,
    /// The variables that a function took, a line each.
    pub variables: Option<String>,
    #[serde(skip)]
    pub takes_input: bool,
    pub expected: Option<String>,
    pub actual: Option<String>,
    /// Where the two answers first differ, for a report that has no room for all of them.
    #[serde(skip)]
    pub difference: Option<String>,
    /// A function's result.
    pub returned: Option<String>,
    /// The variables that a function changed, a line each.
    pub changed: Option<String>,
    pub stdout: String,
    pub stderr: String,
    /// How the solution ended, unless it did so well.
    pub ending: Option<String>,
    /// The exam's advice on this failure.
    pub hint: Option<String>,
    pub pictures: Vec<Picture>,
    /// What the exam printed during the case.
    pub notes: String,
    pub replay: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Picture {
    pub caption: String,
    pub text: String,
    #[serde(skip)]
    pub svg: String,
}

impl Failure {
    pub fn of_run(question: &Question, reply: &Reply, form: &Form) -> Failure {
        let is_told = matches!(reply.ending, Ending::Exited(0) | Ending::Raised);
        let lines = |variables: Vec<(&String, _)>| {
            let lines = variables.iter().map(|(name, value)| format!("{name} = {value}\n"));
            Some(excerpt(&lines.collect::<String>())).filter(|lines| !lines.is_empty())
        };
        let taken = question.variables.iter().filter(|(name, _)| form.takes(name));
        Failure {
            exception: reply.exception().map(excerpt),
            input: printable_output(&question.input),
            variables: lines(taken.collect()),
            takes_input: form.takes("input"),
            returned: reply.returned().as_deref().map(excerpt),
            changed: lines(reply.changed.iter().collect()),
            stdout: excerpt(&reply.stdout),
            stderr: excerpt(&reply.stderr),
            ending: (!is_told).then(|| printable_output(&reply.ending.sentence())),
            ..Failure::default()
        }
    }

    /// Sets the two answers, in quotes if they differ only in what cannot be seen.
    pub fn compare(&mut self, actual: &str, expected: &str) {
        let look_alike = actual.split_whitespace().eq(expected.split_whitespace());
        let shown =
            |text: &str| if look_alike { excerpt(&format!("{text:?}")) } else { excerpt(text) };
        (self.actual, self.expected) = (Some(shown(actual)), Some(shown(expected)));
        self.difference = first_difference(actual, expected);
    }

    /// Its facts in words, each under its heading. What only repeats the answer is left out.
    pub fn facts(&self) -> Vec<(Fact, &str)> {
        let adds_to_answer = |text: &&str| self.actual.as_deref() != Some(text);
        let gave_nothing = [&self.returned, &self.changed, &self.exception] == [&None; 3];
        let printed = match self.stdout.as_str() {
            "" if gave_nothing => Some(key!(printed_nothing).for_reader()),
            stdout => Some(stdout).filter(adds_to_answer),
        };
        let shows_input = self.takes_input || self.variables.is_none();
        let facts = [
            (Fact::Exception, self.exception.as_deref()),
            (Fact::Problem, self.message.as_deref()),
            (Fact::Input, shows_input.then_some(&self.input)),
            (Fact::Given, self.variables.as_deref()),
            (Fact::Expected, self.expected.as_deref()),
            (Fact::Actual, self.actual.as_deref()),
            (Fact::Returned, self.returned.as_deref().filter(adds_to_answer)),
            (Fact::Changed, self.changed.as_deref()),
            (Fact::Printed, printed),
            (
                Fact::Stderr,
                Some(&*self.stderr).filter(|&all| self.exception.as_deref() != Some(all)),
            ),
            (Fact::Ending, self.ending.as_deref()),
        ];
        (facts.into_iter())
            .filter_map(|(heading, text)| Some((heading, text.filter(|text| !text.is_empty())?)))
            .collect()
    }
}

/// The place where two answers part, and what each has around it.
fn first_difference(actual: &str, expected: &str) -> Option<String> {
    const BEFORE: usize = 20;
    const SHOWN: usize = 60;
    let pairs = actual.lines().chain([""]).zip(expected.lines().chain([""]));
    let (line, (actual, expected)) = (1..).zip(pairs).find(|(_, (one, other))| one != other)?;
    let alike =
        actual.chars().zip(expected.chars()).take_while(|(one, other)| one == other).count();
    let skipped = alike.saturating_sub(BEFORE);
    let around = |text: &str| {
        let rest: String = text.chars().skip(skipped).take(SHOWN + 1).collect();
        format!("{}{}", if skipped > 0 { "…" } else { "" }, shortened(&rest, SHOWN))
    };
    let place = message!(answers_differ, line, column = alike + 1);
    // An empty line keeps its heading.
    let [expected, actual] = [(Fact::Expected, expected), (Fact::Actual, actual)]
        .map(|(fact, text)| fact.beside(&(around(text) + "\n")));
    Some(printable_output(&format!("{place}\n{expected}{actual}")))
}

/// The start and the end of a text in at most that many lines, each cut at that many characters.
pub fn abridged(text: &str, most: usize, columns: usize) -> String {
    let mut lines: Vec<&str> = text.lines().collect();
    if lines.len() > most {
        let (first, last) = (most / 2, most.saturating_sub(1) / 2);
        lines.splice(first..lines.len() - last, ["…"]);
    }
    lines.iter().map(|line| shortened(line, columns)).collect::<Vec<_>>().join("\n")
}

/// The start and the end of a text that may be long, made harmless.
pub fn excerpt(text: &str) -> String {
    let lines: Vec<&str> = text.trim_end().lines().collect();
    let cut = |lines: &[&str]| {
        lines.iter().map(|line| shortened(line, KEPT_COLUMNS)).collect::<Vec<_>>().join("\n")
    };
    printable_output(&match lines.len().checked_sub(2 * KEPT_LINES) {
        Some(hidden @ 2..) => {
            let (first, last) = (cut(&lines[..KEPT_LINES]), cut(&lines[KEPT_LINES + hidden..]));
            format!("{first}\n{}\n{last}", message!(lines_left_out, count = hidden))
        }
        _ => cut(&lines),
    })
}
