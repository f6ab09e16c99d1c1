//! A solution that is called, in runners that each take many cases.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use serde::Deserialize;
use serde_json::json;

use super::library::{Idle, Library, give_back};
use super::runner::{BUILD_TIME, Exchange, Printed, Runner};
use super::sentences::worded;
use crate::grading::discovery::{Call, Dialect, Task};
use crate::grading::{Ending, Form, Json, Question, Reply, Solution, Trouble, Variables};

/// A function whose calls all take longer than this is not given thousands of cases.
const QUICK_CALL: Duration = Duration::from_millis(10);

pub struct Function {
    library: Arc<Library>,
    idle: Idle,
    pub call: Call,
    takes: BTreeSet<String>,
    was_ever_quick: AtomicBool,
}

/// A runner's reply to a call.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Outcome {
    result: Option<Json>,
    variables: Variables,
    exception: Option<String>,
    trace: String,
    in_call: bool,
    missing: Option<String>,
}

/// A reply, with what the runner knows of whose fault an exception is.
pub struct Answer {
    pub reply: Reply,
    /// Whether it was raised by the call's own code, before or after the solution's.
    pub is_in_call: bool,
    /// What this machine lacks, if that is why.
    pub missing: Option<String>,
    took: Duration,
}

impl Solution for Function {
    fn form(&self) -> Form {
        Form::Function { takes: self.takes.clone() }
    }

    fn run(&self, question: &Question) -> Result<Reply, Trouble> {
        let answer = self.answer(question)?;
        if answer.took < QUICK_CALL {
            self.was_ever_quick.store(true, Relaxed);
        }
        answer.into_reply()
    }

    fn run_alone(&self, question: &Question) -> Result<Reply, Trouble> {
        self.answer_in(self.library.start()?, question).0.into_reply()
    }

    /// A busy machine delays some calls, so only a function that is slow every time counts as slow.
    fn is_slow(&self) -> bool {
        !self.was_ever_quick.load(Relaxed)
    }
}

impl Answer {
    fn into_reply(self) -> Result<Reply, Trouble> {
        self.missing.map_or(Ok(self.reply), |missing| Err(Trouble(missing)))
    }
}

impl Function {
    /// Java compiles the call here, so that the time for that is not the solution's.
    pub fn new(
        library: &Arc<Library>,
        idle: &Idle,
        call: Call,
        task: &Task,
    ) -> Result<Function, Trouble> {
        let takes = call.names.iter().filter(|name| task.has(name)).cloned().collect();
        let function = Function {
            library: library.clone(),
            idle: idle.clone(),
            call,
            takes,
            was_ever_quick: AtomicBool::new(false),
        };
        if library.dialect == Dialect::Java {
            let mut runner = library.take_runner(idle)?;
            if runner
                .exchange::<Json>(
                    &function.request("compile", &task.sample),
                    BUILD_TIME,
                    Printed::Discard,
                )
                .reply
                .is_ok()
            {
                give_back(runner, idle);
            }
        }
        Ok(function)
    }

    /// The same call, in runners that no trial has left its traces in.
    pub fn afresh(self) -> Function {
        Function { idle: Idle::default(), ..self }
    }

    pub fn answer(&self, question: &Question) -> Result<Answer, Trouble> {
        let (answer, runner) = self.answer_in(self.library.take_runner(&self.idle)?, question);
        if let Some(runner) = runner {
            give_back(runner, &self.idle);
        }
        Ok(answer)
    }

    fn request(&self, operation: &str, question: &Question) -> Json {
        let value = |name: &String| match name.as_str() {
            "input" => Some(Json::from(question.input.as_str())),
            _ => question.variables.get(name).cloned(),
        };
        let variables: Variables =
            self.call.names.iter().filter_map(|name| Some((name.clone(), value(name)?))).collect();
        json!({ "op": operation, "steps": self.call.steps, "answer": self.call.answer, "variables": variables })
    }

    /// Gives the runner back if it is still of use.
    fn answer_in(&self, mut runner: Runner, question: &Question) -> (Answer, Option<Runner>) {
        let request = self.request("call", question);
        let Exchange { reply, stdout, stderr, took } =
            runner.exchange(&request, self.library.time_limit, Printed::Keep);
        let runner = reply.is_ok().then_some(runner);
        let (outcome, ending) = match reply {
            Ok(outcome @ Outcome { exception: Some(_), .. }) => (outcome, Ending::Raised),
            Ok(outcome) => (outcome, Ending::default()),
            Err(ending) => (Outcome::default(), ending),
        };
        let Outcome { result, variables: mut changed, exception, trace, in_call, missing } =
            outcome;
        changed
            .retain(|name, value| question.variables.get(name).is_some_and(|given| given != value));
        let stderr = self.library.interpreter.with_own_paths(stderr + &trace);
        let [exception, missing] = [exception, missing]
            .map(|line| line.map(|line| self.library.interpreter.with_own_paths(line)));
        let missing = missing.map(|sentence| worded(&sentence).to_string());
        let reply = Reply { stdout, stderr, ending, result, changed, exception };
        (Answer { reply, is_in_call: in_call, missing, took }, runner)
    }
}
