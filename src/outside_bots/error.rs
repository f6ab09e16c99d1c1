//! Why an outside bot forfeits.

use std::process::ExitStatus;
use std::time::Duration;

use super::connection::MAX_ANSWER_BYTES;
use super::protocol::InvalidAnswer;
use crate::diagnostic::{Diagnostic, codes};
use crate::text::shortened;

codes! {
    PROGRAM = "bot::program": code_bot_program,
    PROTOCOL = "bot::protocol": code_bot_protocol,
}

/// How many characters of a bot's answer a message quotes.
const MAX_QUOTED: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BotError {
    pub kind: BotErrorKind,
    /// The end of what the program wrote to standard error.
    pub stderr_tail: String,
}

/// `asked` is the first word of the line that kata sent.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BotErrorKind {
    #[error("the program could not be started: {0}")]
    CannotStart(String),
    #[error("no answer to `{asked}` within {} s", .limit.as_secs_f64())]
    TimedOut { asked: String, limit: Duration },
    #[error("the program ended ({status}) without answering `{asked}`")]
    Exited { asked: String, status: ExitStatus },
    #[error("the program closed its output without answering `{asked}`")]
    ClosedOutput { asked: String },
    #[error("the answer to `{asked}` is longer than {MAX_ANSWER_BYTES} bytes")]
    TooLong { asked: String },
    #[error("the answer to `{asked}` was {answer:?}: {reason}")]
    Invalid { asked: String, answer: String, reason: InvalidAnswer },
    #[error("the bot gave up: {0}")]
    GaveUp(String),
}

impl BotErrorKind {
    fn help(&self) -> &'static str {
        match self {
            BotErrorKind::TimedOut { .. } => {
                "flush standard output after each line; `--bot-timeout SECONDS` gives more time"
            }
            BotErrorKind::Invalid { reason: InvalidAnswer::Expected(_), .. }
            | BotErrorKind::TooLong { .. } => {
                "answer each line with exactly one line, and print anything else to standard error"
            }
            BotErrorKind::Exited { status, .. } if !status.success() => {
                "mend what made it fail; the end of its standard error is shown here"
            }
            BotErrorKind::Exited { .. } | BotErrorKind::ClosedOutput { .. } => {
                "a bot keeps reading lines until its input ends"
            }
            BotErrorKind::Invalid { .. } => "answers look like `bot 1 My Name` and `fire 2 0171`",
            BotErrorKind::GaveUp(_) => {
                "an `error` answer, or an exception in Java, forfeits the duel"
            }
            BotErrorKind::CannotStart(_) => {
                "leave the program in place until the tournament is over"
            }
        }
    }
}

impl From<BotError> for Diagnostic {
    fn from(BotError { kind, stderr_tail }: BotError) -> Diagnostic {
        let diagnostic = Diagnostic::error(PROTOCOL, kind.to_string()).help(kind.help());
        match stderr_tail.is_empty() {
            true => diagnostic,
            false => diagnostic.note(format!("its standard error ends with:\n{stderr_tail}")),
        }
    }
}

pub fn excerpt(answer: &str) -> String {
    shortened(answer.trim(), MAX_QUOTED)
}
