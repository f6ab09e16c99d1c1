//! Why an outside bot forfeits.

use std::process::ExitStatus;
use std::time::Duration;

use super::connection::MAX_ANSWER_BYTES;
use super::protocol::InvalidAnswer;
use crate::diagnostic::{Diagnostic, codes};
use crate::language::{Key, Message, key, message};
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
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BotErrorKind {
    CannotStart(Message),
    TimedOut { asked: String, limit: Duration },
    Exited { asked: String, status: ExitStatus },
    ClosedOutput { asked: String },
    TooLong { asked: String },
    Invalid { asked: String, answer: String, reason: InvalidAnswer },
    GaveUp(String),
}

impl BotErrorKind {
    fn message(&self) -> Message {
        match self {
            BotErrorKind::CannotStart(error) => message!(bot_error.cannot_start, error),
            BotErrorKind::TimedOut { asked, limit } => {
                message!(bot_error.timed_out, asked, seconds = limit.as_secs_f64())
            }
            BotErrorKind::Exited { asked, status } => {
                message!(bot_error.exited, asked, status = ending(*status))
            }
            BotErrorKind::ClosedOutput { asked } => message!(bot_error.closed_output, asked),
            BotErrorKind::TooLong { asked } => {
                message!(bot_error.too_long, asked, most = MAX_ANSWER_BYTES)
            }
            BotErrorKind::Invalid { asked, answer, reason } => {
                message!(bot_error.invalid, asked, answer = format!("{answer:?}"), reason)
            }
            BotErrorKind::GaveUp(reason) => message!(bot_error.gave_up, reason),
        }
    }

    fn help(&self) -> Key {
        match self {
            BotErrorKind::TimedOut { .. } => {
                key!(bot_help.timed_out)
            }
            BotErrorKind::Invalid { reason: InvalidAnswer::Expected(_), .. }
            | BotErrorKind::TooLong { .. } => {
                key!(bot_help.one_line)
            }
            BotErrorKind::Exited { status, .. } if !status.success() => {
                key!(bot_help.failed)
            }
            BotErrorKind::Exited { .. } | BotErrorKind::ClosedOutput { .. } => {
                key!(bot_help.ended)
            }
            BotErrorKind::Invalid { .. } => key!(bot_help.invalid),
            BotErrorKind::GaveUp(_) => {
                key!(bot_help.gave_up)
            }
            BotErrorKind::CannotStart(_) => {
                key!(bot_help.cannot_start)
            }
        }
    }
}

/// How a program ended. Only the system's own English words have the name of a signal.
fn ending(status: ExitStatus) -> Message {
    let words = status.to_string();
    match (status.code(), words.strip_prefix("signal: ")) {
        (Some(code), _) => message!(bot_error.exit_code, code),
        (_, Some(signal)) => message!(bot_error.signal, signal),
        _ => words.into(),
    }
}

impl From<BotError> for Diagnostic {
    fn from(BotError { kind, stderr_tail }: BotError) -> Diagnostic {
        let diagnostic = Diagnostic::error(PROTOCOL, kind.message()).help(kind.help());
        match stderr_tail.is_empty() {
            true => diagnostic,
            false => diagnostic.note(message!(bot_error.standard_error, stderr_tail)),
        }
    }
}

pub fn excerpt(answer: &str) -> String {
    shortened(answer.trim(), MAX_QUOTED)
}
