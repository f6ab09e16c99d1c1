//! A solution in JavaScript or Python, which the worker runs. `web/worker/grade/worker.ts` answers
//! these questions.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::grading::launch::{Exchange, Inlet, Interpreter, Printed, Runner, Transport};
use crate::grading::{self, Ending, Json, Reply, Solution, Trouble};
use crate::language::key;
use crate::playground::channel::Channel;
use crate::stdlib::exam::MAX_OUTPUT_BYTES;

/// The file for a program that takes its input's path.
const INPUT_FILE: &str = "input.txt";

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Question<'a> {
    Start,
    End(u32),
    Exchange {
        runner: u32,
        request: String,
        seconds: f64,
        bytes: Option<usize>,
    },
    Program {
        stdin: &'a str,
        arguments: Vec<&'a str>,
        files: BTreeMap<&'a str, &'a str>,
        seconds: f64,
        bytes: usize,
    },
}

#[derive(Deserialize)]
struct Answer {
    reply: Option<String>,
    ending: Option<GuestEnding>,
    stdout: String,
    stderr: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum GuestEnding {
    Exited(i32),
    TimedOut,
    Flooded,
    Crashed,
}

impl Question<'_> {
    fn ask<T: DeserializeOwned>(&self) -> T {
        Channel::current().ask(self).expect("the worker keeps to the protocol")
    }
}

impl GuestEnding {
    fn within(self, limit: Duration) -> Ending {
        match self {
            GuestEnding::Exited(status) => Ending::Exited(status),
            GuestEnding::TimedOut => Ending::TimedOut(limit),
            GuestEnding::Flooded => Ending::Flooded,
            GuestEnding::Crashed => Ending::Killed(key!(browser_ran_out).to_string()),
        }
    }
}

pub struct GuestProgram {
    pub inlet: Inlet,
    pub time_limit: Duration,
}

impl Solution for GuestProgram {
    fn run(&self, question: &grading::Question) -> Result<Reply, Trouble> {
        let input = question.input.as_str();
        let (stdin, arguments, file) = match &self.inlet {
            Inlet::Stdin => (input, Vec::new(), None),
            Inlet::Path => ("", vec![INPUT_FILE], Some(INPUT_FILE)),
            Inlet::Arguments => ("", input.split_whitespace().collect(), None),
            Inlet::File(name) => ("", Vec::new(), Some(name.as_str())),
        };
        let files = file.map(|name| (name, input)).into_iter().collect();
        let (seconds, bytes) = (self.time_limit.as_secs_f64(), MAX_OUTPUT_BYTES);
        let Answer { ending, stdout, stderr, .. } =
            Question::Program { stdin, arguments, files, seconds, bytes }.ask();
        let ending = ending.map(|ending| ending.within(self.time_limit)).unwrap_or_default();
        Ok(Reply { stdout, stderr, ending, ..Reply::default() })
    }
}

/// It has the name of the command that it stands for.
pub struct GuestInterpreter(pub &'static str);

impl Interpreter for GuestInterpreter {
    fn name(&self) -> String {
        self.0.to_owned()
    }

    fn start(&self) -> Result<Runner, Trouble> {
        Ok(Runner(Box::new(GuestRunner(Question::Start.ask()))))
    }

    fn with_own_paths(&self, text: String) -> String {
        text
    }
}

/// It has the number by which the worker knows it.
struct GuestRunner(u32);

impl Transport for GuestRunner {
    fn exchange(&mut self, request: &Json, limit: Duration, printed: Printed) -> Exchange<String> {
        let start = Channel::current().now();
        let (request, seconds) = (request.to_string(), limit.as_secs_f64());
        let bytes = (printed == Printed::Keep).then_some(MAX_OUTPUT_BYTES);
        let Answer { reply, ending, stdout, stderr } =
            Question::Exchange { runner: self.0, request, seconds, bytes }.ask();
        let reply = ending.map_or(Ok(reply.unwrap_or_default()), |it| Err(it.within(limit)));
        let took = Duration::from_secs_f64((Channel::current().now() - start) / 1e3);
        Exchange { reply, stdout, stderr, took }
    }
}

impl Drop for GuestRunner {
    fn drop(&mut self) {
        Question::End(self.0).ask()
    }
}
