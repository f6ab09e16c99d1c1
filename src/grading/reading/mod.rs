//! Reading a solution's answers by one rule, which is learnt from its replies to a few samples.
//!
//! Nothing here ever sees a right answer. So a wrong answer cannot be passed over for a right one
//! that happens to stand elsewhere in the output.

mod drawing;
mod fields;
mod finding;
mod learning;
mod pattern;
mod rule;
mod shape;
mod source;
mod structured;

use std::collections::HashMap;

use finding::{Answer, Facing, Finding, Place};
pub use learning::{Lesson, learn};
pub use pattern::AnswerPattern;
use rule::{Pick, Rule};
use source::Source;

use super::reply::Reply;
use super::solution::Question;
use crate::geometry::{Heading, Point};
use crate::language::{Message, message};
use crate::stdlib::exam::reading::poses::Pose;
use crate::text::{printable_line, shortened};
use crate::vm::examiner::AnswerKind;
use crate::vm::value::Value;

/// All that has been learnt about one solution's answers.
#[derive(Clone)]
pub struct Reader {
    kind: AnswerKind,
    /// Where the answers are. If no sample showed that, each reply is searched.
    source: Option<Source>,
    rule: Rule,
    /// What the solution's own codes for headings, such as `0` or `[0,1]`, stand for.
    codes: HashMap<String, Heading>,
}

/// The answers in one reply, as a script gets them.
pub struct Reading {
    pub answers: Vec<Value>,
    /// What looks like an answer, and the rule neither takes nor accounts for.
    pub left_over: Vec<String>,
}

impl Reader {
    pub fn read(&self, question: &Question, reply: &Reply, count: usize) -> Reading {
        let mut findings = self.findings(question, reply);
        // A list of two cells looks like a position and a vector, unless no vectors were learnt.
        findings.retain(
            |it| !matches!(&it.answer, Answer::Pose(place) if self.heading(place).is_none()),
        );
        let (answers, left_over) = self.rule.apply(findings, question, count);
        Reading {
            answers: answers.iter().filter_map(|finding| self.value(finding)).collect(),
            left_over: left_over.into_iter().map(|finding| finding.text).collect(),
        }
    }

    /// What `learn_answers` gives.
    pub fn name(&self) -> &'static str {
        match (&self.source, &self.rule.pick) {
            (None, _) => "nothing",
            (_, Pick::Trace) => "trace",
            _ => "answers",
        }
    }

    /// The rule in words, to follow "its answer is".
    pub fn description(&self) -> Option<String> {
        let source = self.source.as_ref()?;
        let (kind, origin) = (source.kind_name(self.kind), source.origin());
        let the = message!(reading_answer.the, kind);
        let (last, any) = (message!(reading_answer.last, kind), message!(reading_answer.any, kind));
        let mut rule = match &self.rule.pick {
            Pick::Each => message!(reading_rule.each, answer = the, origin),
            Pick::Labelled(label) => message!(reading_rule.labelled, answer = the, origin, label),
            Pick::Last => message!(reading_rule.each, answer = last, origin),
            Pick::Summary => message!(reading_rule.summary, answer = any, origin),
            Pick::Trace => message!(reading_rule.trace, answer = last, origin),
        };
        let constants: Vec<_> =
            self.rule.constants().map(|text| format!("`{}`", shortened(text, 40))).collect();
        if !constants.is_empty() {
            let (count, constants) = (constants.len(), Message::all_of(constants));
            rule = message!(reading_rule.but_for, rule, constants, count);
        }
        let code = |heading| self.codes.iter().find(|code| *code.1 == heading).map(|code| code.0);
        let codes: Vec<_> = Heading::ALL
            .into_iter()
            .filter_map(code)
            .map(|code| format!("`{}`", shortened(code, 20)))
            .collect();
        if self.codes.iter().any(|(code, heading)| *code != heading.to_string()) {
            rule = message!(reading_rule.with_codes, rule, codes = Message::all_of(codes));
        }
        Some(printable_line(&rule.to_string()))
    }

    fn findings(&self, question: &Question, reply: &Reply) -> Vec<Finding> {
        let source = self.source.clone().or_else(|| Source::of(self.kind, &[(question, reply)]));
        source.map_or(Vec::new(), |source| source.findings(self.kind, question, reply))
    }

    fn value(&self, finding: &Finding) -> Option<Value> {
        Some(match &finding.answer {
            Answer::Pose(place @ Place { position, lost, .. }) => {
                Pose { position: *position, heading: self.heading(place)?, lost: *lost }
                    .to_string()
                    .into()
            }
            Answer::Status(status) => {
                Value::tuple([Value::from(*status), finding.text.as_str().into()])
            }
            Answer::Matrix(rows, place) => {
                let rows = Value::list(rows.iter().map(|row| Value::list(row.iter().copied())));
                let position: Option<Point> = place.as_ref().map(|place| place.position);
                let heading = place.as_ref().and_then(|place| self.heading(place));
                Value::tuple([rows, position.into(), heading.into()])
            }
        })
    }

    fn heading(&self, place: &Place) -> Option<Heading> {
        match place.facing.as_ref()? {
            Facing::Named(heading) => Some(*heading),
            Facing::Coded(code) => self.codes.get(code).copied(),
        }
    }
}

impl Reply {
    /// The poses in a function's result, or else in what was printed. A heading is its letter or
    /// the solution's own code for it. This tells whether a call reacts to its arguments.
    pub fn poses(&self) -> Vec<(Point, String)> {
        let (kind, question) = (AnswerKind::Pose, &Question::default());
        let findings = Source::of(kind, &[(question, self)])
            .map(|source| source.findings(kind, question, self));
        let pose = |finding: Finding| {
            let place = finding.answer.place()?;
            Some((place.position, place.facing.as_ref()?.to_string()))
        };
        findings.into_iter().flatten().filter_map(pose).collect()
    }
}
