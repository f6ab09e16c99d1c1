//! One case of a test: what was asked and answered, and the verdict on it.

use std::sync::Arc;

use super::attempt::Attempt;
use super::exam::{Exam, Result};
use super::reply::{Ending, Reply};
use super::report::{Failure, Picture, excerpt};
use super::solution::Question;
use super::verdict::Verdict;
use crate::diagnostic::{Code, Diagnostic, Sources};
use crate::language::{Message, message};
use crate::picture;
use crate::text::{printable_line, printable_output, shortened};
use crate::vm::fault::Fault;
use crate::vm::testing;
use crate::vm::value::Value;
use crate::vm::view::View;

/// A case that asks no more than this may compare the answers with each other. One that asks more
/// is a loop over examples, which fails on its latest.
const MAX_SUSPECTS: usize = 3;
/// How many left-over answers a warning quotes.
const MAX_QUOTED: usize = 4;

/// A report has at most one warning of each kind.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum WarningKind {
    Ending(String),
    LeftOver,
}

#[derive(Default)]
pub struct Case {
    /// The latest question that counts, and the reply to it.
    pub asked: Option<(Question, Arc<Reply>)>,
    /// The same for a question of any kind.
    pub latest: Option<(Question, Arc<Reply>)>,
    /// Whether the latest question was a probe.
    pub is_probing: bool,
    /// The first few questions that count.
    questions: Vec<Question>,
    /// Whether the warnings about the latest answer have been handed over.
    is_closed: bool,
    /// What looks like an answer in that reply, and is not one by the rule.
    pub left_over: Vec<String>,
    /// The actual and the expected answer.
    pub compared: Option<(String, String)>,
    pub message_repeats_them: bool,
    pub hint: String,
    pub exhibits: Vec<(String, Value)>,
    /// What the exam printed.
    pub notes: String,
    /// The verdict, and the exam's own account of the failure.
    judged: Option<(Verdict, Diagnostic)>,
}

impl Case {
    pub fn note_asked(&mut self, question: Question, reply: Arc<Reply>) {
        if self.questions.len() <= MAX_SUSPECTS {
            self.questions.push(question.clone());
        }
        self.asked = Some((question, reply));
        (self.is_probing, self.is_closed) = (false, false);
        self.left_over.clear();
    }

    /// The questions whose replies a failure may rest on.
    pub fn suspects(&self) -> Vec<Question> {
        match self.questions.len() {
            ..=MAX_SUSPECTS => self.questions.clone(),
            _ => self.asked.iter().map(|(question, _)| question.clone()).collect(),
        }
    }

    /// Gives the verdict, and a fault whose code stands for it.
    pub fn judge(&mut self, fault: Fault) -> Fault {
        let Some((_, reply)) = &self.asked else { return fault };
        let mut account = Diagnostic::from(fault);
        let found_nothing =
            (self.compared.as_ref()).is_some_and(|(actual, _)| actual.is_empty() || actual == "[]");
        let is_unread = account.code != testing::FAILED;
        let is_silent = reply.text().trim().is_empty() && reply.changed.is_empty();
        let verdict = match reply.ending.failure() {
            Some(verdict) => verdict,
            None if is_unread || found_nothing || is_silent => Verdict::NoAnswer,
            None => Verdict::WrongAnswer,
        };
        if self.message_repeats_them {
            account.message = Default::default();
        }
        self.judged = Some((verdict, account));
        Fault::new(Code { name: verdict.name(), meaning: None }, "")
    }

    /// What to say about the latest answer, given that it was right.
    pub fn take_warnings(&mut self) -> Vec<(WarningKind, String)> {
        let was_closed = std::mem::replace(&mut self.is_closed, true);
        let Some((question, reply)) = self.asked.as_ref().filter(|_| !was_closed) else {
            return Vec::new();
        };
        let input = || format!("{:?}", shortened(question.input.trim_end(), 40));
        let mut warnings = Vec::new();
        if reply.ending.failure().is_some() {
            let last_line =
                || reply.stderr.lines().rfind(|line| line.contains(char::is_alphanumeric));
            let why = reply.exception().or_else(last_line);
            let why = why.map_or(String::new(), |line| format!(": {}", shortened(line.trim(), 80)));
            let text = message!(right_but.ended, input = input(), ending = reply.ending);
            warnings.push((
                WarningKind::Ending(reply.ending.to_string()),
                printable_line(&format!("{text}{why}")),
            ));
        }
        if !self.left_over.is_empty() {
            let quote = |answer: &String| format!("`{}`", shortened(answer, 40)).into();
            let more = self.left_over.len().saturating_sub(MAX_QUOTED);
            let quoted = self.left_over.iter().take(MAX_QUOTED).map(quote);
            let more = (more > 0).then(|| message!(right_but.more, count = more));
            let others = Message::all_of(quoted.chain(more));
            let text = message!(right_but.left_over, input = input(), others).to_string();
            warnings.push((WarningKind::LeftOver, printable_line(&text)));
        }
        warnings
    }

    /// A test that fails before it has run the solution is the exam's own fault.
    pub fn failure(
        &self,
        cause: &Diagnostic,
        sources: &Sources,
        attempt: &Attempt,
    ) -> Result<(Verdict, Failure)> {
        let Case { asked, compared, exhibits, notes, judged, .. } = self;
        let (Some((question, reply)), Some((verdict, account))) = (asked, judged) else {
            return Err(cause.clone().into());
        };
        let exam = attempt.grader.exam;
        let mut failure = Failure::of_run(question, reply, &attempt.cache.form);
        if let Some((actual, expected)) = compared {
            failure.compare(actual, expected);
        }
        failure.message = match account.span().map(|span| sources.locate(span)) {
            _ if !reply.ending.is_own() || reply.ending == Ending::Raised => None,
            Some(place) if account.code != testing::FAILED => {
                Some(message!(answer_unread, why = account.message, place).to_string())
            }
            _ => Some(exam.reworded(&account.message).to_string())
                .filter(|message| !message.is_empty()),
        }
        .map(|message| excerpt(&message));
        failure.hint = Some(excerpt(&exam.worded(&self.hint))).filter(|hint| !hint.is_empty());
        failure.pictures = exhibits.iter().filter_map(|exhibit| drawn(exhibit, exam)).collect();
        let notes: String = notes.lines().map(|line| exam.worded(line) + "\n").collect();
        // `explain` draws the world too, and once is enough.
        let undrawn = |notes: String, picture: &Picture| notes.replace(&picture.text, "");
        let notes = failure.pictures.iter().fold(printable_output(&notes), undrawn);
        failure.notes = notes.trim_start_matches('\n').into();
        Ok((*verdict, failure))
    }
}

fn drawn((caption, world): &(String, Value), exam: &Exam) -> Option<Picture> {
    let View::World(world) = world.view() else { return None };
    let text = printable_output(&picture::text(world, exam.language, false));
    Some(Picture {
        caption: printable_line(&exam.worded(caption)),
        text,
        svg: picture::svg(world, exam.language),
    })
}
