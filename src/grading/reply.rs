//! What a solution gave back for one input, and the verdicts on it.

use std::collections::HashMap;
use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use crate::stdlib::exam::MAX_OUTPUT_BYTES;

/// Anything that answers an exam's questions. Several are asked at once, each on its own thread.
pub trait Solution: Sync {
    fn run(&self, input: &str) -> Reply;

    /// Advice for when it seems not to have received its input.
    fn other_ways_in(&self) -> &'static str;
}

/// What the threads of one test share. The solution runs once for each input.
pub struct Memory<'a> {
    pub solution: &'a dyn Solution,
    replies: Mutex<HashMap<String, Arc<OnceLock<Arc<Reply>>>>>,
    failed: AtomicBool,
}

impl<'a> Memory<'a> {
    pub fn of(solution: &'a dyn Solution) -> Memory<'a> {
        Memory { solution, replies: Mutex::default(), failed: AtomicBool::new(false) }
    }

    pub fn reply_to(&self, input: &str) -> Arc<Reply> {
        let slot = self.replies.lock().expect(HELD).entry(input.to_owned()).or_default().clone();
        slot.get_or_init(|| Arc::new(self.solution.run(input))).clone()
    }

    pub fn replies(&self) -> Vec<Arc<Reply>> {
        self.replies.lock().expect(HELD).values().filter_map(|slot| slot.get().cloned()).collect()
    }

    pub fn note_failure(&self) {
        self.failed.store(true, Relaxed);
    }

    /// Whether any case has failed, after which the others need not be run ahead.
    pub fn has_failed(&self) -> bool {
        self.failed.load(Relaxed)
    }
}

const HELD: &str = "nothing panics while it holds the lock";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reply {
    pub stdout: String,
    pub stderr: String,
    pub ending: Ending,
}

/// How a run ended. It prints as the predicate of a sentence about the solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(i32),
    /// Killed from outside, with the system's own words for it.
    Killed(String),
    TimedOut(Duration),
    Flooded,
    NotStarted(String),
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Ending::Exited(code) => write!(f, "exited with status {code}"),
            Ending::Killed(how) => write!(f, "was ended by {how}"),
            Ending::TimedOut(limit) => write!(f, "was stopped after {} s", limit.as_secs_f64()),
            Ending::Flooded => {
                write!(f, "was stopped after printing {} MiB", MAX_OUTPUT_BYTES >> 20)
            }
            Ending::NotStarted(why) => write!(f, "could not be started: {why}"),
        }
    }
}

/// How a case went. A test has the verdict of its first case that is not right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Right,
    WrongAnswer,
    NoAnswer,
    Crash,
    TimeOut,
    TooMuchOutput,
    /// The test only looked at what the solution does.
    Observed,
    /// Grading had stopped before the test.
    NotRun,
}

impl Verdict {
    pub const fn words(self) -> &'static str {
        match self {
            Verdict::Right => "right",
            Verdict::WrongAnswer => "wrong answer",
            Verdict::NoAnswer => "no answer",
            Verdict::Crash => "crash",
            Verdict::TimeOut => "time-out",
            Verdict::TooMuchOutput => "too much output",
            Verdict::Observed => "observed",
            Verdict::NotRun => "not run",
        }
    }
}

impl serde::Serialize for Verdict {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.words())
    }
}

impl Ending {
    /// What went wrong with the run itself, whatever it printed.
    pub fn fault(&self) -> Option<Verdict> {
        match self {
            Ending::Exited(0) => None,
            Ending::Exited(_) | Ending::Killed(_) | Ending::NotStarted(_) => Some(Verdict::Crash),
            Ending::TimedOut(_) => Some(Verdict::TimeOut),
            Ending::Flooded => Some(Verdict::TooMuchOutput),
        }
    }

    /// Whether the solution ran to an end of its own, so that what it printed is worth reading.
    pub fn is_own(&self) -> bool {
        matches!(self, Ending::Exited(_) | Ending::Killed(_))
    }
}
