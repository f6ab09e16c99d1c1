//! Why an outside bot forfeits.

use std::process::ExitStatus;
use std::time::Duration;

use super::line::MAX_ANSWER;
use super::protocol::Flaw;
use crate::diagnostic::{Diagnostic, codes};
use crate::text::shortened;

codes! {
    PROGRAM = "bot::program": "A bot in another language cannot be compiled or started.",
    PROTOCOL = "bot::protocol": "A bot in another language is late, ends, gives up or breaks the protocol.",
}

/// How many characters of a bot's answer a message quotes.
const QUOTED: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub problem: Problem,
    /// The last that the program wrote to standard error.
    pub complaints: String,
}

/// `asked` is the first word of kata's line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error("the program could not be started: {0}")]
    Unstartable(String),
    #[error("no answer to `{asked}` within {} s", .limit.as_secs_f64())]
    Slow { asked: String, limit: Duration },
    #[error("the program ended ({status}) without answering `{asked}`")]
    Ended { asked: String, status: ExitStatus },
    #[error("the program closed its output without answering `{asked}`")]
    Mute { asked: String },
    #[error("the answer to `{asked}` is longer than {MAX_ANSWER} bytes")]
    Endless { asked: String },
    #[error("the answer to `{asked}` was {answer:?}: {flaw}")]
    Babbled { asked: String, answer: String, flaw: Flaw },
    #[error("the bot gave up: {0}")]
    GaveUp(String),
}

impl Problem {
    fn help(&self) -> &'static str {
        match self {
            Problem::Slow { .. } => {
                "flush standard output after each line; `--bot-timeout SECONDS` gives more time"
            }
            Problem::Babbled { flaw: Flaw::Expected(_), .. } | Problem::Endless { .. } => {
                "answer each line with exactly one line, and print anything else to standard error"
            }
            Problem::Ended { status, .. } if !status.success() => {
                "mend what made it fail; the end of its standard error is shown here"
            }
            Problem::Ended { .. } | Problem::Mute { .. } => {
                "a bot keeps reading lines until its input ends"
            }
            Problem::Babbled { .. } => "answers look like `bot 1 My Name` and `fire 2 0171`",
            Problem::GaveUp(_) => "an `error` answer, or an exception in Java, forfeits the duel",
            Problem::Unstartable(_) => "leave the program in place until the tournament is over",
        }
    }
}

impl From<Fault> for Diagnostic {
    fn from(Fault { problem, complaints }: Fault) -> Diagnostic {
        let diagnostic = Diagnostic::error(PROTOCOL, problem.to_string()).help(problem.help());
        match complaints.is_empty() {
            true => diagnostic,
            false => diagnostic.note(format!("its standard error ends with:\n{complaints}")),
        }
    }
}

pub fn excerpt(answer: &str) -> String {
    shortened(answer.trim(), QUOTED)
}
