//! What the builtins of exams do during a run.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use super::TestRun;
use crate::grading::reading::{self, Reader};
use crate::grading::reply::{Ending, Reply};
use crate::grading::report::excerpt;
use crate::grading::solution::{Question, Trouble};
use crate::language::{Language, ToMessage, key};
use crate::vm::examiner::{AnswerKind, Examiner, NO_SOLUTION, Sample};
use crate::vm::fault::{Fault, Result};
use crate::vm::testing::FAILED;
use crate::vm::value::{Frozen, Value};

/// Shrinking ends after this many time-outs, because each costs the whole time limit.
const MAX_SHRINKING_TIME_OUTS: usize = 2;
/// How many observations, and how many pictures, a test may put in the report.
const MAX_REMARKS: usize = 12;

impl TestRun<'_> {
    fn reply_to(&mut self, question: &Question) -> Result<Arc<Reply>> {
        let cache = &self.attempt.cache;
        let reply = cache.reply_to(question).map_err(|trouble| self.abort(trouble))?;
        if let (true, Some(spent)) = (self.keys.insert(cache.key(question)), &mut self.shrinking) {
            spent.runs += 1;
            spent.time_outs += usize::from(matches!(reply.ending, Ending::TimedOut(_)));
        }
        self.case.latest = Some((question.clone(), reply.clone()));
        Ok(reply)
    }

    /// A fault that ends the script, after which the trouble is reported in its place.
    fn abort(&mut self, trouble: Trouble) -> Fault {
        self.trouble = Some(trouble);
        Fault::new(NO_SOLUTION, "")
    }

    fn text_of(&self, reply: &Reply) -> String {
        match self.attempt.grader.answer {
            _ if !reply.ending.is_own() => String::new(),
            Some(pattern) => pattern.matches_in(reply),
            None => reply.text(),
        }
    }
}

impl Examiner for TestRun<'_> {
    fn is_active(&self) -> bool {
        self.is_active
    }

    fn takes(&self, variable: &str) -> bool {
        self.attempt.cache.form.takes(variable)
    }

    fn language(&self) -> Language {
        self.attempt.grader.exam.language
    }

    fn is_cheap(&self) -> bool {
        self.setup.is_cheap
    }

    fn begin_setup(&mut self) -> Option<Value> {
        if self.test.is_none() && self.setup.value.is_none() {
            self.is_active = true;
            return None;
        }
        Some(self.setup.value.as_ref().map_or(Value::Empty, |value| value.thaw()))
    }

    fn end_setup(&mut self, value: Value) {
        (self.setup.value, self.is_active) = (Some(Frozen::of(&value).into()), false);
    }

    fn ask(&mut self, question: Question) -> Result<String> {
        if self.test.is_none() {
            let fault = Fault::new(NO_SOLUTION, key!(ask_in_setup));
            return Err(fault.help(key!(ask_in_setup.help)));
        }
        self.close_right_answer();
        let reply = self.reply_to(&question)?;
        self.first_question.get_or_insert_with(|| question.clone());
        self.case.note_asked(question, reply.clone());
        if reply.ending == Ending::Raised && reply.result.is_none() || !reply.ending.is_own() {
            return Err(Fault::new(FAILED, reply.ending.to_message()));
        }
        Ok(self.text_of(&reply))
    }

    fn probe(&mut self, question: Question) -> Result<String> {
        self.case.is_probing = true;
        self.reply_to(&question).map(|reply| self.text_of(&reply))
    }

    fn learn_answers(&mut self, kind: AnswerKind, samples: Vec<Sample>) -> Result<Value> {
        if self.test.is_some() {
            let fault = Fault::new(NO_SOLUTION, key!(learning_in_test));
            return Err(fault.help(key!(learning_in_test.help)));
        }
        let lesson =
            reading::learn(kind, &samples, &self.attempt.cache, self.attempt.grader.answer);
        let reading::Lesson { reader, trial, leaks } =
            lesson.map_err(|trouble| self.abort(trouble))?;
        let name = reader.name().into();
        self.setup.leaks |= leaks;
        (self.setup.reader, self.setup.trial) = (Some(reader), Some(trial));
        Ok(name)
    }

    fn read_answers(&mut self, count: usize) -> Result<Value> {
        let reader: &Reader = self.setup.reader.as_ref().ok_or_else(|| {
            Fault::new(NO_SOLUTION, key!(no_reading_rule)).help(key!(no_reading_rule.help))
        })?;
        let (question, reply) = self.case.latest.as_ref().ok_or_else(|| {
            Fault::new(NO_SOLUTION, key!(no_reply_to_read)).help(key!(no_reply_to_read.help))
        })?;
        let reading = reader.read(question, reply, count);
        if !self.case.is_probing {
            self.case.left_over = reading.left_over;
        }
        Ok(Value::list(reading.answers))
    }

    fn transcript(&self) -> String {
        let Some((_, reply)) = &self.case.latest else { return String::new() };
        let parts =
            [Some(reply.stdout.clone()), reply.returned(), reply.exception().map(String::from)];
        let stderr = reply.ending.failure().is_none().then(|| reply.stderr.clone());
        let parts = parts.into_iter().chain([stderr]).flatten().filter(|part| !part.is_empty());
        parts.collect::<Vec<_>>().join("\n")
    }

    fn observe(&mut self, observation: String) {
        if self.shrinking.is_none() && self.observations.len() < MAX_REMARKS {
            self.observations.insert(excerpt(&self.attempt.grader.exam.worded(&observation)));
        }
    }

    fn hint(&mut self, hint: String) {
        self.case.hint = hint;
    }

    fn exhibit(&mut self, caption: String, world: Value) {
        self.case.exhibits.retain(|(earlier, _)| *earlier != caption);
        if self.case.exhibits.len() < MAX_REMARKS {
            self.case.exhibits.push((caption, world));
        }
    }

    fn wants_case(&mut self, number: u64) -> bool {
        let is_mine = self.plan.share.is_none_or(|share| {
            number % share.every == share.first && (number == 0 || !share.failed.load(Relaxed))
        });
        is_mine && self.plan.max_cases.is_none_or(|max| number < max)
    }

    fn wants_trial(&mut self) -> bool {
        let spent = self.shrinking.get_or_insert_default();
        spent.cut_short = spent.runs >= self.plan.allowance;
        !spent.cut_short && spent.time_outs < MAX_SHRINKING_TIME_OUTS
    }

    fn begin_case(&mut self) {
        self.close_right_answer();
        self.case = Default::default();
    }

    fn compared(&mut self, actual: String, expected: String, has_message: bool) {
        self.case.compared = Some((actual, expected));
        self.case.message_repeats_them = !has_message;
    }

    fn judge(&mut self, fault: Fault) -> Fault {
        if let Some(share) = self.plan.share {
            share.failed.store(true, Relaxed);
        }
        self.case.judge(fault)
    }
}
