//! The part of a reply that holds the answers.

use super::finding::{self, Answer, Finding};
use super::{AnswerPattern, structured};
use crate::grading::reply::Reply;
use crate::grading::solution::{Json, Question};
use crate::language::{Message, message};
use crate::stdlib::exam::reading::without_echo;
use crate::vm::examiner::AnswerKind;

#[derive(Clone)]
pub enum Source {
    Returned,
    /// The result, with these variables as the call left them.
    Changed(Vec<String>),
    Printed,
    /// A yes or a no, for whether it is mate.
    ReturnedTruth,
    PrintedTruth,
    Matched(AnswerPattern),
}

impl Source {
    /// The first part in which any of these replies has an answer. What a function returns comes
    /// before what it prints, which may be debugging.
    pub fn of(kind: AnswerKind, replies: &[(&Question, &Reply)]) -> Option<Source> {
        let mut names: Vec<_> =
            replies.iter().flat_map(|(_, reply)| reply.changed.keys().cloned()).collect();
        names.sort();
        names.dedup();
        let changed = || Some(Source::Changed(names.clone())).filter(|_| !names.is_empty());
        let returns = replies.iter().any(|(_, reply)| reply.result.is_some());
        let truth = |source| Some(source).filter(|_| kind == AnswerKind::Status);
        // An ant's matrix without its place is half an answer, so a whole one is looked for first.
        let candidates = [
            (Some(Source::Returned), true),
            (changed().filter(|_| returns), true),
            (Some(Source::Returned), false),
            (Some(Source::Printed), true),
            (changed(), false),
            (Some(Source::Printed), false),
            (truth(Source::ReturnedTruth), false),
            (truth(Source::PrintedTruth), false),
        ];
        candidates.into_iter().find_map(|(source, must_be_whole)| {
            let will_do =
                |it: Finding| !must_be_whole || !matches!(it.answer, Answer::Matrix(_, None));
            source.filter(|source| {
                replies
                    .iter()
                    .flat_map(|(question, reply)| source.findings(kind, question, reply))
                    .any(will_do)
            })
        })
    }

    pub fn findings(&self, kind: AnswerKind, question: &Question, reply: &Reply) -> Vec<Finding> {
        let printed = || without_echo(&reply.stdout, &question.input);
        let result = reply.result.as_ref().unwrap_or(&Json::Null);
        match self {
            _ if !reply.ending.is_own() => Vec::new(),
            Source::Returned => structured::findings(kind, result),
            Source::Changed(names) => {
                let value = |name| reply.changed.get(name).or_else(|| question.variables.get(name));
                let parts = reply.result.iter().chain(names.iter().filter_map(value));
                structured::findings(kind, &parts.cloned().collect())
            }
            Source::Printed => finding::in_text(kind, &printed()),
            Source::ReturnedTruth => structured::truths(result),
            Source::PrintedTruth => finding::truths_in_text(&printed()),
            Source::Matched(pattern) => {
                let text = pattern.matches_in(reply);
                let findings = finding::in_text(kind, &text);
                let is_truth = findings.is_empty() && kind == AnswerKind::Status;
                if is_truth { finding::truths_in_text(&text) } else { findings }
            }
        }
    }

    /// The variant by which a catalogue names an answer from here.
    pub fn kind_name(&self, kind: AnswerKind) -> &'static str {
        match (self, kind) {
            (Source::ReturnedTruth | Source::PrintedTruth, _) => "truth",
            (_, AnswerKind::Pose) => "pose",
            (_, AnswerKind::Status) => "status",
            (_, AnswerKind::Matrix) => "matrix",
        }
    }

    /// How an answer gets here, to follow "the position".
    pub fn origin(&self) -> Message {
        match self {
            Source::Returned | Source::ReturnedTruth => message!(reading_origin.returned),
            Source::Printed | Source::PrintedTruth => message!(reading_origin.printed),
            Source::Changed(names) => {
                let names = names.iter().map(|name| Message::from(format!("`{name}`")));
                let names = names.reduce(|first, last| Message::all_of([first, last]));
                message!(reading_origin.changed, names = names.unwrap_or_default())
            }
            Source::Matched(pattern) => {
                message!(reading_origin.matched, pattern = pattern.to_string())
            }
        }
    }
}
