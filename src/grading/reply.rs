//! What a solution gave back for one question.

use std::fmt;
use std::time::Duration;

use super::solution::{Json, Variables};
use super::stack_trace;
use super::verdict::Verdict;
use crate::language::{Message, ToMessage, message};
use crate::stdlib::exam::MAX_OUTPUT_BYTES;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reply {
    pub stdout: String,
    pub stderr: String,
    pub ending: Ending,
    /// What a function returned, unless that was its language's null.
    pub result: Option<Json>,
    /// The variables that a function changed in place, as it left them.
    pub changed: Variables,
    /// The line that names what a function raised. Its stack trace is in `stderr`.
    pub exception: Option<String>,
}

impl Reply {
    /// A function's result as text: a string as it is, and anything else as JSON.
    pub fn returned(&self) -> Option<String> {
        self.result.as_ref().map(|result| match result {
            Json::String(text) => text.clone(),
            other => other.to_string(),
        })
    }

    /// What `ask` gives: the result if there is one, and otherwise what was printed.
    pub fn text(&self) -> String {
        self.returned().unwrap_or_else(|| self.stdout.clone())
    }

    /// The line that names the exception, if the solution ended in one.
    pub fn exception(&self) -> Option<&str> {
        let crashed = self.ending.failure() == Some(Verdict::Crash);
        self.exception
            .as_deref()
            .or_else(|| stack_trace::headline(&self.stderr).filter(|_| crashed))
    }
}

/// How a run ended. It prints as the predicate of a sentence about the solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// A function that returned counts as exit status 0.
    Exited(i32),
    /// A function raised an exception.
    Raised,
    /// Killed from outside, with the system's own words for it.
    Killed(String),
    TimedOut(Duration),
    Flooded,
    NotStarted(String),
}

impl Default for Ending {
    fn default() -> Ending {
        Ending::Exited(0)
    }
}

impl ToMessage for Ending {
    fn to_message(&self) -> Message {
        match self {
            Ending::Exited(status) => message!(run_ending.exited, status),
            Ending::Raised => message!(run_ending.raised),
            Ending::Killed(how) => message!(run_ending.killed, how),
            Ending::TimedOut(limit) => {
                message!(run_ending.timed_out, seconds = limit.as_secs_f64())
            }
            Ending::Flooded => message!(run_ending.flooded, mebibytes = MAX_OUTPUT_BYTES >> 20),
            Ending::NotStarted(why) => message!(run_ending.not_started, why),
        }
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_message().fmt(f)
    }
}

impl Ending {
    /// The whole sentence: `it exited with status 1`.
    pub fn sentence(&self) -> String {
        message!(run_ended, ending = self).to_string()
    }

    /// What went wrong with the run itself, whatever it printed.
    pub fn failure(&self) -> Option<Verdict> {
        match self {
            Ending::Exited(0) => None,
            Ending::TimedOut(_) => Some(Verdict::TimeOut),
            Ending::Flooded => Some(Verdict::TooMuchOutput),
            _ => Some(Verdict::Crash),
        }
    }

    /// Whether the solution ran to an end of its own, so that what it printed is worth reading.
    pub fn is_own(&self) -> bool {
        matches!(self, Ending::Exited(_) | Ending::Raised | Ending::Killed(_))
    }
}
