//! The rule that tells a solution's answers from the other things that look like them.

use std::collections::HashSet;

use indexmap::IndexSet;

use super::finding::{Answer, Context, Finding, Place};
use crate::engines::chess::Status;
use crate::grading::solution::Question;
use crate::stdlib::exam::reading::poses::poses;

#[derive(Clone, Default)]
pub struct Rule {
    pub noise: Vec<Noise>,
    pub pick: Pick,
    /// Whether some drives get more findings than others, as they do in a trace of every step.
    pub has_steps: bool,
    /// The labels that the samples' answers had.
    pub answer_labels: HashSet<String>,
    /// The labels of what else the solution gives even for one answer, such as a trace.
    pub other_labels: HashSet<String>,
}

/// What stands in one context and is never an answer.
#[derive(Clone)]
pub struct Noise {
    pub context: Context,
    /// The text of a prompt or a banner. Without one, the noise repeats a start from the input.
    pub constant: Option<String>,
}

/// Which findings are the answers.
#[derive(Clone, Default, PartialEq)]
pub enum Pick {
    /// There is one for each answer.
    Each,
    Labelled(String),
    #[default]
    Last,
    /// As `Last`, where several answers are seen to come together at the end.
    Summary,
    /// Each answer ends a trace of its own, so only the last can be told.
    Trace,
}

impl Noise {
    pub fn covers(&self, finding: &Finding, question: &Question) -> bool {
        finding.context == self.context
            && self
                .constant
                .as_ref()
                .map_or_else(|| is_echo(finding, question), |text| *text == finding.text)
    }
}

/// Whether the input has the same position and heading.
pub fn is_echo(finding: &Finding, question: &Question) -> bool {
    let mut starts = poses(&question.input).into_iter().map(|start| Place::from(start.value));
    starts.any(|start| finding.answer.place() == Some(&start))
}

impl Rule {
    /// At most `count` answers, and the findings that the rule does not account for.
    pub fn apply(
        &self,
        findings: Vec<Finding>,
        question: &Question,
        count: usize,
    ) -> (Vec<Finding>, Vec<Finding>) {
        let findings = self.without_noise(findings, question);
        let is_usual = |finding: &Finding| self.answer_labels.contains(&finding.context.label);
        // A message that no sample called forth, such as one about an edge, has a label of its own.
        let goes_by_labels = matches!(self.pick, Pick::Each | Pick::Labelled(_))
            && findings.iter().filter(|finding| is_usual(finding)).count() >= count
            || matches!(self.pick, Pick::Labelled(_)) && findings.iter().any(is_usual);
        let (mut answers, mut others): (Vec<_>, Vec<_>) =
            findings.into_iter().partition(|finding| !goes_by_labels || is_usual(finding));
        let readable = if self.pick == Pick::Trace { count.min(1) } else { count };
        others.extend(answers.drain(..answers.len().saturating_sub(readable)));
        let is_a_step = |finding: &Finding| {
            let is_repeated = answers.iter().any(|answer| answer.answer == finding.answer);
            self.has_steps || count > 1 || is_repeated || is_echo(finding, question)
        };
        others.retain(|finding| {
            !(self.other_labels.contains(&finding.context.label)
                || self.pick == Pick::Trace && is_a_step(finding))
        });
        (answers, others)
    }

    pub fn without_noise(&self, mut findings: Vec<Finding>, question: &Question) -> Vec<Finding> {
        let mut is_on_new_line = true;
        findings.retain_mut(|finding| {
            is_on_new_line |= !finding.context.shares_line;
            let stays = !self.noise.iter().any(|noise| noise.covers(finding, question));
            if stays {
                finding.context.shares_line = !std::mem::take(&mut is_on_new_line);
            }
            stays
        });
        one_status_a_line(findings)
    }

    pub fn constants(&self) -> impl Iterator<Item = &str> {
        self.noise
            .iter()
            .filter_map(|noise| noise.constant.as_deref())
            .collect::<IndexSet<_>>()
            .into_iter()
    }
}

/// A line gives one status: its last, unless it only adds that a mated king is in check.
fn one_status_a_line(findings: Vec<Finding>) -> Vec<Finding> {
    let mut merged: Vec<Finding> = Vec::new();
    for finding in findings {
        match (merged.last_mut().filter(|_| finding.context.shares_line), &finding.answer) {
            (Some(last), Answer::Status(status)) => {
                let is_plain_check =
                    *status == Status::Check && !finding.text.to_lowercase().contains("mate");
                if !(is_plain_check && last.answer == Answer::Status(Status::Checkmate)) {
                    *last = finding;
                }
            }
            _ => merged.push(finding),
        }
    }
    merged
}
