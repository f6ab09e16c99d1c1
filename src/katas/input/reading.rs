//! What the formats share: snippets of the input that know their place, and the values in them.

use pest::RuleType;
use pest::iterators::Pair;

use super::{FOREIGN_LABEL, INCOMPLETE_INPUT, INPUT_HEADING, INPUT_NUMBER, Result};
use crate::diagnostic::{Code, Diagnostic, FileId, Sources, Span};
use crate::engines::{Heading, Point};
use crate::language::{Key, Message, key, message};
use crate::text::{is_invisible, shortened};

/// How much of a word a message repeats.
const LONGEST_QUOTE: usize = 24;

/// Labels of lines that look like input and are not, with the reason.
const FOREIGN_LABELS: [(&[&str], Key); 2] = [
    (
        &["output", "expected", "result", "answer", "final", "salida", "esperad"],
        key!(input_label.answer),
    ),
    (&["obstacle", "obstáculo", "obstaculo"], key!(input_label.obstacles)),
];

/// What a spreadsheet saves for a formula that failed. Each would pass for a comment.
const SPREADSHEET_ERRORS: [&str; 7] =
    ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];

/// A stretch of the input.
#[derive(Clone, Copy, Debug)]
pub struct Snippet<'a> {
    pub text: &'a str,
    file: FileId,
    start: usize,
}

impl<'a> Snippet<'a> {
    pub fn whole(sources: &'a Sources, file: FileId) -> Snippet<'a> {
        Snippet { text: &sources[file].text, file, start: 0 }
    }

    pub fn span(self) -> Span {
        Span::new(self.file, self.start..self.start + self.text.len())
    }

    /// An error that points at this snippet.
    pub fn error(
        self,
        code: Code,
        message: impl Into<Message>,
        label: impl Into<Message>,
    ) -> Diagnostic {
        Diagnostic::error(code, message).label(self.span(), label)
    }

    /// The snippet for a slice of this one's text.
    pub fn part(self, text: &'a str) -> Snippet<'a> {
        let start = self.start + (text.as_ptr().addr() - self.text.as_ptr().addr());
        Snippet { text, start, ..self }
    }

    /// The snippet that a rule matched in this one's text.
    pub fn matched(self, pair: &Pair<'a, impl RuleType>) -> Snippet<'a> {
        self.part(pair.as_str())
    }

    /// Its lines, but for the empty ones.
    pub fn lines(self) -> impl Iterator<Item = Snippet<'a>> + Clone {
        self.text.lines().filter(|line| !line.is_empty()).map(move |line| self.part(line))
    }

    pub fn trim(self) -> Snippet<'a> {
        self.part(self.text.trim())
    }

    /// This line up to its comment.
    pub fn before_comment(self) -> Snippet<'a> {
        let cut = |text: &'a str, remark| text.split_once(remark).map_or(text, |(code, _)| code);
        self.part(cut(cut(self.text, "#"), "//"))
    }

    /// What lies between two of its parts.
    pub fn between(self, first: Snippet, second: Snippet) -> Snippet<'a> {
        self.part(
            &self.text[first.start + first.text.len() - self.start..second.start - self.start],
        )
    }

    /// The character that starts at a byte of this snippet.
    pub fn character_at(self, offset: usize) -> Snippet<'a> {
        self.part(&self.text[offset..self.text.ceil_char_boundary(offset + 1)])
    }

    /// The text as a message may repeat it: short, in backquotes, and with nothing invisible.
    pub fn quoted(self) -> String {
        format!("`{}`", shortened(self.text, LONGEST_QUOTE).escape_debug())
    }

    pub fn integer(self) -> Result<i64> {
        use std::num::IntErrorKind::{NegOverflow, PosOverflow};
        self.text.replace('_', "").parse::<i64>().map_err(|error| {
            let text = self.quoted();
            let (message, help) = match error.kind() {
                PosOverflow | NegOverflow => {
                    (message!(input_number.too_large, text), key!(input_number.too_large_help))
                }
                _ => (message!(input_number.not_whole, text), key!(input_number.not_whole_help)),
            };
            self.error(INPUT_NUMBER, message, message!(input_number.label)).help(help).into()
        })
    }

    /// Reads what the grammar's `point` matched in this snippet.
    pub fn point(self, point: Pair<'a, impl RuleType>) -> Result<Point> {
        let mut numbers = point.into_inner().map(|number| self.matched(&number).integer());
        let mut next = || numbers.next().expect("a point has two numbers");
        Ok(Point::new(next()?, next()?))
    }

    pub fn heading(self) -> Result<Heading> {
        Heading::from_name(self.text).ok_or_else(|| {
            let message = message!(input_heading, text = self.quoted());
            let help = message!(input_heading.help);
            self.error(INPUT_HEADING, message, message!(input_heading.label)).help(help).into()
        })
    }

    /// Refuses a label which says that its line is something other than input.
    pub fn check_label(self) -> Result<()> {
        let label = self.text.to_lowercase();
        let foreign = (FOREIGN_LABELS.iter())
            .find(|(words, _)| words.iter().any(|word| label.contains(word)));
        foreign.map_or(Ok(()), |&(_, message)| {
            let help = message!(input_label.help);
            Err(self.error(FOREIGN_LABEL, message, message!(input_label.label)).help(help).into())
        })
    }

    /// Refuses a spreadsheet's error where it would hide the rest of its line.
    pub fn check_comments(self) -> Result<()> {
        for line in self.lines().filter(|line| line.text.contains('#')) {
            let comment = &line.text[line.before_comment().text.len()..];
            if let Some(error) = SPREADSHEET_ERRORS.iter().find(|&error| comment.starts_with(error))
            {
                let message = message!(input_spreadsheet_error, error);
                let error = line.part(&comment[..error.len()]).error(
                    INPUT_NUMBER,
                    message,
                    message!(input_spreadsheet_error.label),
                );
                return Err(error.help(message!(input_spreadsheet_error.help)).into());
            }
        }
        Ok(())
    }

    /// The complaint that this snippet, the whole input, ends without something.
    pub fn lacks(self, what: Key, help: Key) -> Diagnostic {
        let last_line = self.lines().map(Snippet::trim).filter(|line| !line.text.is_empty()).last();
        let error = match last_line {
            Some(line) => line.error(
                INCOMPLETE_INPUT,
                message!(input_lacks, what),
                message!(input_lacks.label),
            ),
            None => Diagnostic::error(INCOMPLETE_INPUT, message!(input_empty)),
        };
        error.help(help)
    }
}

/// Whether a character is one of the grammar's `separator`s.
pub fn is_separator(character: char) -> bool {
    character.is_whitespace() || ",;|\"'()[]{}".contains(character) || is_invisible(character)
}
