//! Finds what looks like an answer in a function's result, however deep it lies.

use super::drawing;
use super::fields::{is_lost, place_of_fields, place_of_items, words};
use super::finding::{self, Answer, Context, Finding, Place};
use crate::engines::chess::Status;
use crate::grading::solution::{Json, Variables as Fields};
use crate::stdlib::exam::reading::matrices::Matrix;
use crate::stdlib::exam::reading::statuses::{mate_if, statuses};
use crate::stdlib::exam::reading::tokens::folded;
use crate::vm::examiner::AnswerKind;

/// The key under which a runner gives an object's own way of printing itself.
const OWN_TEXT: &str = "$text";
/// Fields that describe the surroundings, whose positions are not the answer.
const SCENERY: &[&str] =
    &["obstacle", "obstacles", "obstaculo", "obstaculos", "scent", "scents", "size", "bounds"];

pub fn findings(kind: AnswerKind, result: &Json) -> Vec<Finding> {
    match (kind, result) {
        (_, Json::String(text)) => finding::in_text(kind, text),
        (AnswerKind::Pose, _) => search(result, "", &|value| places(value, true)),
        (AnswerKind::Status, _) => search(result, "", &status),
        (AnswerKind::Matrix, _) => {
            let mut rest = result.clone();
            let matrix = take_matrix(&mut rest);
            let mut found = search(&rest, "", &|value| places(value, true));
            if found.is_empty() {
                found = search(&rest, "", &|value| places(value, false));
            }
            finding::on_matrix(matrix, found)
        }
    }
}

/// The booleans of a result, as answers to whether it is mate.
pub fn truths(result: &Json) -> Vec<Finding> {
    let truth = |value: &Json| match value {
        Json::Bool(truth) => vec![found(Answer::Status(mate_if(*truth)), value)],
        Json::String(text) => finding::truths_in_text(text),
        _ => Vec::new(),
    };
    let mut truths = search(result, "", &truth);
    // In a pair such as `[in_check, is_mate]`, only the place tells them apart.
    for (index, truth) in truths.iter_mut().enumerate() {
        truth.context.next_word = index.to_string();
    }
    truths
}

/// Reads the value as a whole, or failing that its parts, each under the name of its field.
fn search(value: &Json, name: &str, read: &dyn Fn(&Json) -> Vec<Finding>) -> Vec<Finding> {
    let mut whole = read(value);
    for finding in whole.iter_mut().filter(|finding| finding.context.label.is_empty()) {
        finding.context.label = name.to_owned();
    }
    let field = |(key, value): (&String, &Json)| match words(key) {
        words if words.iter().any(|word| SCENERY.contains(&word.as_str())) => Vec::new(),
        words => search(value, &words.join(" "), read),
    };
    match value {
        _ if !whole.is_empty() => whole,
        Json::Array(items) => items.iter().flat_map(|item| search(item, name, read)).collect(),
        Json::Object(fields) => fields.iter().flat_map(field).collect(),
        _ => whole,
    }
}

fn found(answer: Answer, value: &Json) -> Finding {
    Finding { answer, text: value.to_string(), context: Context::default() }
}

fn places(value: &Json, needs_heading: bool) -> Vec<Finding> {
    let place = match value {
        Json::String(text) if needs_heading => return finding::in_text(AnswerKind::Pose, text),
        Json::String(text) => return finding::positions_in_text(text),
        Json::Array(items) => place_of_items(items),
        Json::Object(fields) => as_printed(fields).or_else(|| place_of_fields(fields)),
        _ => None,
    };
    let place = place.filter(|place| place.facing.is_some() || !needs_heading);
    place.map(|place| found(Answer::Pose(place), value)).into_iter().collect()
}

/// An object that prints itself as one pose means that one, whatever its fields are called.
fn as_printed(fields: &Fields) -> Option<Place> {
    let printed = finding::in_text(AnswerKind::Pose, fields.get(OWN_TEXT)?.as_str()?);
    let [only] = &printed[..] else { return None };
    let place = only.answer.place()?.clone();
    Some(Place { lost: place.lost || is_lost(fields), ..place })
}

/// A status in words, or in flags such as `{"check": true, "mate": false}`.
fn status(value: &Json) -> Vec<Finding> {
    let flag = |(key, value): (&String, &Json)| {
        Some((statuses(&words(key).join(" ")).pop()?.value, value.as_bool()?))
    };
    let flags: Vec<_> = match value {
        Json::String(text) => return finding::in_text(AnswerKind::Status, text),
        Json::Object(fields) => fields.iter().filter_map(flag).collect(),
        _ => Vec::new(),
    };
    let status = match [Status::Checkmate, Status::Stalemate]
        .into_iter()
        .find(|&it| flags.contains(&(it, true)))
    {
        _ if flags.is_empty() => return Vec::new(),
        Some(status) => status,
        None if flags.contains(&(Status::Check, false)) => Status::Safe,
        None => Status::Check,
    };
    vec![found(Answer::Status(status), value)]
}

/// Takes every matrix out of a value, and gives the last of the largest.
fn take_matrix(value: &mut Json) -> Option<Matrix> {
    let mut matrices = Vec::new();
    let mut keep = |part: &mut Json| {
        let is_matrix = matrix(part).is_some();
        matrices.extend(take_matrix(part));
        !is_matrix
    };
    match value {
        _ if let Some(whole) = matrix(value) => {
            *value = Json::Null;
            return Some(whole);
        }
        Json::Array(items) => items.retain_mut(keep),
        Json::Object(fields) => fields.retain(|_, part| keep(part)),
        _ => {}
    }
    matrices.into_iter().max_by_key(drawing::area)
}

fn matrix(value: &Json) -> Option<Matrix> {
    let colour = |cell: &Json| match cell {
        Json::String(symbol) => Some(drawing::colour(&folded(symbol))),
        Json::Bool(_) | Json::Number(_) => Some(drawing::colour(&cell.to_string())),
        _ => None,
    };
    let row = |row: &Json| match row {
        Json::Array(cells) => cells.iter().map(colour).collect(),
        Json::String(cells) => Some(drawing::row(cells)),
        _ => None,
    };
    value.as_array()?.iter().map(row).collect::<Option<_>>().filter(drawing::is_matrix)
}
