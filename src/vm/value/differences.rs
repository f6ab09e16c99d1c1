//! Says where two big values differ.

use super::{Map, Record, Value};
use crate::language::{Language, Message, message};
use crate::vm::limits;

const LONGEST_WHOLE: usize = 240;

/// Lines for a failed `==`. They begin with both values if those were too long for the message.
pub fn differences(
    actual: &Value,
    expected: &Value,
    long: bool,
    language: Language,
) -> Vec<Message> {
    let mut report = Differences { lines: Vec::new(), language };
    match (actual, expected) {
        (Value::List(actual), Value::List(expected)) => report.lists(actual, expected),
        (Value::Map(actual), Value::Map(expected)) => report.maps(actual, expected),
        (Value::Record(actual), Value::Record(expected)) => report.records(actual, expected),
        (Value::Text(actual), Value::Text(expected)) if long => report.texts(actual, expected),
        (Value::Object(actual), Value::Object(expected)) => {
            actual.differences(expected, &mut report)
        }
        _ => {}
    }
    let mut lines = report.lines;
    if lines.len() > Differences::MAX_LINES {
        lines[Differences::MAX_LINES] = message!(difference.more);
    }
    if long {
        lines.insert(0, message!(difference.found, value = actual.quoted(LONGEST_WHOLE, language)));
        lines.insert(
            0,
            message!(difference.expected, value = expected.quoted(LONGEST_WHOLE, language)),
        );
    }
    lines
}

/// The lines that say where two values differ.
pub struct Differences {
    lines: Vec<Message>,
    language: Language,
}

impl Differences {
    /// Later differences are left out.
    pub const MAX_LINES: usize = 8;

    fn is_full(&self) -> bool {
        self.lines.len() > Differences::MAX_LINES
    }

    /// Adds a line if the two parts differ. `what` names them.
    pub fn compare(
        &mut self,
        what: impl FnOnce() -> Message,
        actual: impl Into<Value>,
        expected: impl Into<Value>,
    ) {
        let (actual, expected) = (actual.into(), expected.into());
        if !self.is_full() && !actual.equals(&expected).unwrap_or(false) {
            let [actual, expected] = [actual, expected].map(|v| v.quoted(60, self.language));
            self.lines.push(message!(difference, what = what(), expected, actual));
        }
    }

    fn lists(&mut self, actual: &[Value], expected: &[Value]) {
        let is_matrix = actual.iter().chain(expected).all(|row| matches!(row, Value::List(_)));
        let size = || if is_matrix { message!(differing.rows) } else { message!(differing.length) };
        self.compare(size, actual.len(), expected.len());
        for (y, pair) in actual.iter().zip(expected).enumerate() {
            match pair {
                _ if self.is_full() => break,
                (Value::List(actual), Value::List(expected)) if is_matrix => {
                    self.compare(
                        || message!(differing.row_length, y),
                        actual.len(),
                        expected.len(),
                    );
                    for (x, (actual, expected)) in actual.iter().zip(expected.iter()).enumerate() {
                        self.compare(
                            || message!(differing.cell, cell = format!("({x}, {y})")),
                            actual,
                            expected,
                        );
                    }
                }
                (actual, expected) => {
                    self.compare(|| message!(differing.item, index = y), actual, expected)
                }
            }
            if limits::use_fuel(1).is_err() {
                break;
            }
        }
    }

    fn maps(&mut self, actual: &Map, expected: &Map) {
        let held = |map: &Map, key| map.get(key).ok().flatten().cloned();
        let extra = actual.entries().filter(|(key, _)| held(expected, key).is_none());
        for (key, _) in expected.entries().chain(extra) {
            self.compare(
                || message!(differing.key, key = key.brief()),
                held(actual, key),
                held(expected, key),
            );
        }
    }

    fn records(&mut self, actual: &Record, expected: &Record) {
        let extra = actual.fields().filter(|(name, _)| expected.get(*name).is_none());
        for (name, _) in expected.fields().chain(extra) {
            self.compare(|| message!(differing.field, name), actual.get(name), expected.get(name));
        }
    }

    fn texts(&mut self, actual: &str, expected: &str) {
        if !actual.contains('\n') && !expected.contains('\n') {
            let common = actual.chars().zip(expected.chars()).take_while(|(a, e)| a == e).count();
            let rest = |text: &str| text.chars().skip(common).take(30).collect::<String>();
            return self.compare(
                || message!(differing.from_index, index = common),
                rest(actual),
                rest(expected),
            );
        }
        self.compare(
            || message!(differing.lines),
            actual.split('\n').count(),
            expected.split('\n').count(),
        );
        for (number, (actual, expected)) in actual.split('\n').zip(expected.split('\n')).enumerate()
        {
            self.compare(|| message!(differing.line, number = number + 1), actual, expected);
        }
    }
}
