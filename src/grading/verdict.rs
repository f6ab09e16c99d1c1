//! The verdicts on a case or a test.

use crate::language::key;

/// How a case went. A test has the verdict of its first case that is not right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
    #[default]
    NotRun,
    /// No way was found to run the solution.
    NotGraded,
}

impl Verdict {
    /// What JSON, CSV and JUnit call it, in every language.
    pub const fn name(self) -> &'static str {
        match self {
            Verdict::Right => "right",
            Verdict::WrongAnswer => "wrong answer",
            Verdict::NoAnswer => "no answer",
            Verdict::Crash => "crash",
            Verdict::TimeOut => "time-out",
            Verdict::TooMuchOutput => "too much output",
            Verdict::Observed => "observed",
            Verdict::NotRun => "not run",
            Verdict::NotGraded => "not graded",
        }
    }

    /// What a person reads.
    pub fn words(self) -> &'static str {
        let words = match self {
            Verdict::Right => key!(verdict.right),
            Verdict::WrongAnswer => key!(verdict.wrong_answer),
            Verdict::NoAnswer => key!(verdict.no_answer),
            Verdict::Crash => key!(verdict.crash),
            Verdict::TimeOut => key!(verdict.time_out),
            Verdict::TooMuchOutput => key!(verdict.too_much_output),
            Verdict::Observed => key!(verdict.observed),
            Verdict::NotRun => key!(verdict.not_run),
            Verdict::NotGraded => key!(verdict.not_graded),
        };
        words.for_reader()
    }

    /// Whether the test says neither that the solution is right nor that it is wrong.
    pub fn is_neutral(self) -> bool {
        matches!(self, Verdict::Observed | Verdict::NotRun | Verdict::NotGraded)
    }
}

impl serde::Serialize for Verdict {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}
