//! The fuzz targets for what a solution sends back.

use super::cache::Cache;
use super::reading::learn;
use super::reply::Reply;
use super::solution::{Form, Question, Solution, Trouble};
use crate::vm::examiner::{AnswerKind, Sample};

/// Any results can be learnt from and read. Each line is the result of one call, as JSON, or else
/// what that call printed.
pub fn results(text: &str) {
    let solution = Recorded(text.split('\n').collect());
    let sample = |number: usize| {
        let variables = [("x", number.into()), ("y", 2.into()), ("heading", "N".into())];
        let variables = variables.into_iter().map(|(name, value)| (name.to_owned(), value));
        let question = Question { input: format!("{number} 2 N"), variables: variables.collect() };
        Sample { question, count: 1 + number / 3 }
    };
    let (samples, cache) = ([0, 1, 2, 3].map(sample), Cache::new(&solution));
    for kind in [AnswerKind::Pose, AnswerKind::Status, AnswerKind::Matrix] {
        let Ok(lesson) = learn(kind, &samples, &cache, None) else { panic!("it cannot be run") };
        let description = lesson.reader.description().unwrap_or_default();
        assert!(!description.contains(char::is_control), "{description:?}");
        for Sample { question, count } in &samples {
            lesson.reader.read(question, &solution.reply(question), *count);
        }
    }
}

struct Recorded<'a>(Vec<&'a str>);

impl Recorded<'_> {
    fn reply(&self, question: &Question) -> Reply {
        let line = self.0[usize::from(question.input.as_bytes()[0] - b'0') % self.0.len()];
        match serde_json::from_str(line) {
            Ok(result) => Reply { result: Some(result), ..Reply::default() },
            Err(_) => Reply { stdout: line.replace(r"\n", "\n"), ..Reply::default() },
        }
    }
}

impl Solution for Recorded<'_> {
    fn form(&self) -> Form {
        Form::Function { takes: ["x", "y", "heading"].map(String::from).into() }
    }

    fn run(&self, question: &Question) -> Result<Reply, Trouble> {
        Ok(self.reply(question))
    }
}

#[test]
fn fuzz_results() {
    let lines = "{\"x\": 1, \"y\": 3, \"facing\": \"N\"}\n[[0, 1], [1, 0]]\n\"jaque\"\n[2, 2, 90]";
    crate::fuzz::mutations(&[lines], 200, results);
}
