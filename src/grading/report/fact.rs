//! The headings under which a report tells a failure.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use crate::language::{Key, key};

/// It prints as its heading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    Exception,
    Problem,
    Input,
    Given,
    Expected,
    Actual,
    Returned,
    Changed,
    Printed,
    Stderr,
    Ending,
    Differs,
    Hint,
    Replay,
}

/// In the order of the variants.
const HEADINGS: [Key; 14] = [
    key!(fact.exception),
    key!(fact.problem),
    key!(fact.input),
    key!(fact.given),
    key!(fact.expected),
    key!(fact.actual),
    key!(fact.returned),
    key!(fact.changed),
    key!(fact.printed),
    key!(fact.stderr),
    key!(fact.ending),
    key!(fact.differs),
    key!(fact.hint),
    key!(fact.replay),
];

impl Fact {
    /// The text in a column, with the heading before its first line.
    pub fn beside(self, text: &str) -> String {
        let (heading, column) = (self.to_string(), Fact::column());
        let headings = std::iter::once(&*heading).chain(std::iter::repeat(""));
        let line = |(heading, line)| format!("{}{line}\n", super::text::padded(heading, column));
        headings.zip(text.lines()).map(line).collect()
    }

    /// The room that any heading needs, with a space after it.
    fn column() -> usize {
        HEADINGS.iter().map(|heading| heading.for_reader().width()).max().unwrap_or(0) + 1
    }
}

impl fmt::Display for Fact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        HEADINGS[*self as usize].fmt(f)
    }
}
