//! Reads the lines of a rover input. One line of text may hold several, up to a whole mission.

use pest::Parser;
use pest::iterators::Pair;

use crate::engines::{Heading, Point};
use crate::katas::input::reading::is_separator;
use crate::katas::input::{Result, Snippet};

#[derive(pest_derive::Parser)]
#[grammar = "grammar/inputs/common.pest"]
#[grammar = "grammar/inputs/rover.pest"]
struct Grammar;

/// What a line holds. It has a point, or commands, or both.
#[derive(Default)]
pub struct Line<'a> {
    pub label: Option<Snippet<'a>>,
    pub point: Option<(Point, Snippet<'a>)>,
    pub heading: Option<Snippet<'a>>,
    pub commands: Option<Snippet<'a>>,
}

impl<'a> Line<'a> {
    /// The lines in one line of text. A `\n` that is written out, as in a test's source, ends one.
    pub fn all_in(text: Snippet<'a>) -> impl Iterator<Item = Result<Line<'a>>> {
        let parts = text.before_comment().text.split(r"\n").map(move |part| text.part(part));
        parts.flat_map(|part| {
            let (mut label, rest) = split_label(part);
            split_rovers(rest).filter_map(move |parts| Line::read(label.take(), parts).transpose())
        })
    }

    fn read(label: Option<Snippet<'a>>, parts: Parts<'a>) -> Result<Option<Line<'a>>> {
        label.map(Snippet::check_label).transpose()?;
        let Parts { text, point, heading, commands } = parts;
        let point = match point {
            Some(pair) => Some((text.point(pair.clone())?, text.matched(&pair))),
            None => None,
        };
        let commands =
            commands.filter(|&at| at < text.text.len()).map(|at| text.part(&text.text[at..]));
        let line = Line { label, point, heading, commands };
        Ok((line.point.is_some() || line.commands.is_some()).then_some(line))
    }
}

/// What the grammar finds at the start of a text. It reads no further than the first command.
struct Parts<'a> {
    text: Snippet<'a>,
    point: Option<Pair<'a, Rule>>,
    heading: Option<Snippet<'a>>,
    /// The byte at which the commands begin.
    commands: Option<usize>,
}

impl<'a> Parts<'a> {
    fn of(text: Snippet<'a>) -> Parts<'a> {
        let mut parts = Parts { text, point: None, heading: None, commands: None };
        for pair in Grammar::parse(Rule::line, text.text).expect("every line matches").flatten() {
            match pair.as_rule() {
                Rule::point => parts.point = Some(pair),
                Rule::heading => parts.heading = Some(text.matched(&pair)),
                Rule::commands => parts.commands = Some(pair.as_span().start()),
                _ => {}
            }
        }
        parts
    }

    fn has_pose(&self) -> bool {
        self.heading.is_some_and(|heading| Heading::from_name(heading.text).is_some())
    }

    /// The next rover's position in the text, and all that follows it.
    fn next_rover(&self) -> Option<Parts<'a>> {
        let text = self.text.text;
        let from = match self.heading.filter(|_| self.has_pose()) {
            Some(heading) => heading.span().range().end - self.text.span().range().start,
            None => text.len() - text.trim_start_matches(is_separator).len() + 1,
        };
        let numbers = (from..text.len()).filter(|&at| {
            matches!(text.as_bytes()[at], b'0'..=b'9' | b'-') && text[..at].ends_with(is_separator)
        });
        numbers.map(|at| Parts::of(self.text.part(&text[at..]))).find(Parts::has_pose)
    }

    /// The parts that lie before that rover.
    fn before(self, rover: &Parts) -> Parts<'a> {
        let text = self.text.part(&self.text.text[..self.text.text.len() - rover.text.text.len()]);
        // In `5 5 1 2 N`, the rover's x has been taken for a heading.
        if self.has_pose() { Parts { text, ..self } } else { Parts::of(text) }
    }
}

fn split_label(line: Snippet<'_>) -> (Option<Snippet<'_>>, Snippet<'_>) {
    // A long row of commands looks like the start of a label all the way to its end.
    let may_have_label = line.text.contains(':') || line.text.contains('=');
    let pairs = may_have_label.then(|| Grammar::parse(Rule::line_label, line.text).ok()).flatten();
    match pairs.and_then(|pairs| pairs.flatten().find(|pair| pair.as_rule() == Rule::label)) {
        Some(label) => (Some(line.matched(&label)), line.part(&line.text[label.as_span().end()..])),
        None => (None, line),
    }
}

/// Splits a line before each rover's position that has something in front of it.
fn split_rovers(line: Snippet<'_>) -> impl Iterator<Item = Parts<'_>> {
    let mut next = Some(Parts::of(line));
    std::iter::from_fn(move || {
        let parts = next.take()?;
        next = parts.next_rover();
        Some(match &next {
            Some(rover) => parts.before(rover),
            None => parts,
        })
    })
}
