//! What looks like an answer in a reply, with what stands around it.

use std::fmt;
use std::sync::Arc;

use super::drawing::{self, area};
use crate::engines::chess::Status;
use crate::geometry::{Heading, Point};
use crate::stdlib::exam::reading::matrices::{Matrix, last_matrix, last_matrix_among_positions};
use crate::stdlib::exam::reading::poses::{Pose, poses, positions};
use crate::stdlib::exam::reading::statuses::{statuses, truths};
use crate::stdlib::exam::reading::tokens::{Token, tokens};
use crate::stdlib::exam::reading::{Found, uncoloured};
use crate::vm::examiner::AnswerKind;

/// How many of the words before a finding are its label.
const LABEL_WORDS: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub answer: Answer,
    /// The solution's own words for it.
    pub text: String,
    pub context: Context,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Pose(Place),
    Status(Status),
    Matrix(Arc<Matrix>, Option<Place>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    pub position: Point,
    pub facing: Option<Facing>,
    pub lost: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Facing {
    Named(Heading),
    /// A number, a vector or a word of the solution's own.
    Coded(String),
}

/// Findings with one context come from one place in the solution's code.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Context {
    /// The words before it on its line, or the name of the field that holds it.
    pub label: String,
    /// The word after it on its line.
    pub next_word: String,
    /// Whether another finding comes before it on its line.
    pub shares_line: bool,
}

impl Answer {
    pub fn place(&self) -> Option<&Place> {
        match self {
            Answer::Pose(place) => Some(place),
            Answer::Status(_) => None,
            Answer::Matrix(_, place) => place.as_ref(),
        }
    }
}

impl From<Pose> for Place {
    fn from(Pose { position, heading, lost }: Pose) -> Place {
        Place { position, facing: Some(Facing::Named(heading)), lost }
    }
}

impl fmt::Display for Facing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Facing::Named(heading) => heading.fmt(f),
            Facing::Coded(code) => code.fmt(f),
        }
    }
}

pub fn in_text(kind: AnswerKind, text: &str) -> Vec<Finding> {
    let text = &uncoloured(text);
    match kind {
        AnswerKind::Pose => in_context(text, poses(text), |pose| Answer::Pose(pose.into())),
        AnswerKind::Status => in_context(text, statuses(text), Answer::Status),
        AnswerKind::Matrix => matrix_in_text(text),
    }
}

fn matrix_in_text(text: &str) -> Vec<Finding> {
    let places = in_text(AnswerKind::Pose, text);
    if !places.is_empty() {
        return on_matrix(last_matrix(text).or_else(|| drawing::last_in(text)), places);
    }
    // The ant's symbol cuts a matrix of digits in two, so a larger drawing is the whole of it.
    let drawn = drawing::last_in(text);
    let is_whole =
        |found: &Found<Matrix>| drawn.as_ref().is_none_or(|rows| area(rows) <= area(&found.value));
    match last_matrix_among_positions(text).filter(is_whole) {
        Some(Found { value, span }) => {
            let rest = format!("{}\n{}", &text[..span.start], &text[span.end..]);
            on_matrix(Some(value), positions_in_text(&rest))
        }
        None => on_matrix(drawn, Vec::new()),
    }
}

pub fn truths_in_text(text: &str) -> Vec<Finding> {
    let text = &uncoloured(text);
    in_context(text, truths(text), Answer::Status)
}

/// The positions of a text that names no headings.
pub fn positions_in_text(text: &str) -> Vec<Finding> {
    let place = |position| Answer::Pose(Place { position, facing: None, lost: false });
    in_context(text, positions(text), place)
}

/// Puts each place on the matrix. Without a place, the matrix is a finding by itself.
pub fn on_matrix(matrix: Option<Matrix>, places: Vec<Finding>) -> Vec<Finding> {
    let Some(matrix) = matrix.map(Arc::new) else { return Vec::new() };
    if places.is_empty() {
        let (text, answer) = (format!("{matrix:?}"), Answer::Matrix(matrix, None));
        return vec![Finding { answer, text, context: Context::default() }];
    }
    let placed = |finding: Finding| Finding {
        answer: Answer::Matrix(matrix.clone(), finding.answer.place().cloned()),
        ..finding
    };
    places.into_iter().map(placed).collect()
}

fn in_context<T: Copy>(
    text: &str,
    found: Vec<Found<T>>,
    answer: impl Fn(T) -> Answer,
) -> Vec<Finding> {
    // Commands that are repeated beside an answer change with the case, and so are no label.
    let is_label =
        |token: &Token| token.is_word() && !token.word.chars().all(|c| "lrmfb".contains(c));
    let words = |text| tokens(text).into_iter().filter(is_label).map(|token| token.word);
    let finding = |(index, Found { value, span }): (usize, &Found<T>)| {
        let from = index.checked_sub(1).map_or(0, |last| found[last].span.end.min(span.start));
        let to = found.get(index + 1).map_or(text.len(), |next| next.span.start.max(span.end));
        let (before, after) = (&text[from..span.start], &text[span.end..to]);
        let mut lead: Vec<String> = words(before.rsplit('\n').next().unwrap_or_default()).collect();
        // In `check: true`, the status is itself the label.
        let own = &text[span.clone()];
        if truths(own).iter().any(|truth| truth.span.start > 0) {
            lead.extend(words(own).next());
        }
        let context = Context {
            label: lead[lead.len().saturating_sub(LABEL_WORDS)..].join(" "),
            next_word: words(after.split('\n').next().unwrap_or_default())
                .next()
                .unwrap_or_default(),
            shares_line: index > 0 && !before.contains('\n'),
        };
        Finding { answer: answer(*value), text: own.to_owned(), context }
    };
    found.iter().enumerate().map(finding).collect()
}
