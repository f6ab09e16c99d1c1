//! Examples for a starter's tests, which an exam gives away to a solution that it fails.

use super::attempt::Attempt;
use super::cache::Cache;
use super::exam::{Exam, Result, Test};
use super::test_run::{Plan, RunRecord};
use super::{Form, Grader, Json, Options, Question, Reply, Solution, Trouble};

/// Wrong answers of several kinds. An exam must be able to read one to compare it with its own.
const DECOYS: [&str; 5] = ["", "987654321", "[[987654321]]", "false", "true"];

/// The first question of one test.
pub struct Example {
    pub test: String,
    pub question: Question,
    /// An answer that the test accepts, if one was found. A program's is always a string.
    pub answer: Option<Json>,
}

/// Gives one answer to one question, and nothing to any other.
struct Canned<'a> {
    form: &'a Form,
    answer: Option<(&'a Question, &'a Json)>,
}

impl Solution for Canned<'_> {
    fn form(&self) -> Form {
        self.form.clone()
    }

    fn run(&self, question: &Question) -> std::result::Result<Reply, Trouble> {
        let result = self.answer.filter(|(known, _)| *known == question).map(|(_, it)| it.clone());
        let reply = Reply { result, ..Reply::default() };
        Ok(match (self.form, reply.returned()) {
            (Form::Program, Some(text)) => Reply { stdout: text + "\n", ..Reply::default() },
            _ => reply,
        })
    }
}

impl Exam {
    /// An example from each test that asks something of a solution of this form, as they are needed.
    pub fn examples(&self, form: Form) -> Result<impl Iterator<Item = Result<Example>>> {
        let tests = self.tests(None)?.into_iter();
        Ok(tests.filter_map(move |test| self.example(&test, &form).transpose()))
    }

    fn example(&self, test: &Test, form: &Form) -> Result<Option<Example>> {
        let grader = Grader {
            exam: self,
            tests: &[],
            jobs: 1,
            allowance: None,
            answer: None,
            until_failure: false,
        };
        let (silent, options) = (Canned { form, answer: None }, Options::new());
        let attempt = Attempt::begin(&grader, Cache::new(&silent), &options)?;
        let plan = Plan { max_cases: Some(1), ..Plan::default() };
        let Some(question) = attempt.run(test, &plan)?.first_question else { return Ok(None) };

        // The record of a run that gets no further than this question.
        let rejection = |answer: &Json| -> Option<Option<RunRecord>> {
            let solution = Canned { form, answer: Some((&question, answer)) };
            let record = attempt.with(Cache::new(&solution)).run(test, &plan).ok()?;
            Some((record.suspects.last() == Some(&question)).then_some(record))
        };
        let failures = DECOYS.iter().filter_map(|&decoy| rejection(&decoy.into())??.result.failure);
        let answer = failures
            .flat_map(|failure| failure.expected.into_iter().chain(failure.actual))
            .flat_map(|side| readings(&side, form))
            .find(|answer| matches!(rejection(answer), Some(None)));
        Ok(Some(Example { test: test.title.clone(), question, answer }))
    }
}

/// What a solution may have to answer for one side of a comparison to print as this text, the
/// likeliest first. A function would sooner return a value than the text of one.
fn readings(side: &str, form: &Form) -> Vec<Json> {
    let value = serde_json::from_str::<Json>(side).ok().filter(|value| !value.is_f64());
    let line = |item: &Json| item.as_str().map_or_else(|| item.to_string(), String::from);
    let items = value.as_ref().and_then(Json::as_array);
    let lines = items.map(|items| items.iter().map(line).collect::<Vec<_>>().join("\n").into());
    let readings = match form {
        Form::Program => vec![Some(side.into()), lines],
        _ => vec![value, matrix(side), Some(side.into()), lines, Some(format!("{side}\n").into())],
    };
    readings.into_iter().flatten().collect()
}

/// Several lines of numbers, as a list of rows.
fn matrix(text: &str) -> Option<Json> {
    let row = |line: &str| -> Option<Vec<i64>> {
        line.split(' ').map(|word| word.parse().ok()).collect()
    };
    let rows: Vec<_> = text.lines().map(row).collect::<Option<_>>()?;
    (rows.len() > 1).then(|| rows.into())
}
