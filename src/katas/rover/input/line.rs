//! Reads the lines of a rover input. One line of text may hold several, up to a whole mission.

use pest::Parser;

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
            split_rovers(rest).filter_map(move |text| Line::read(label.take(), text).transpose())
        })
    }

    fn read(label: Option<Snippet<'a>>, text: Snippet<'a>) -> Result<Option<Line<'a>>> {
        label.map(Snippet::check_label).transpose()?;
        let mut line = Line { label, ..Line::default() };
        for pair in Grammar::parse(Rule::line, text.text).expect("every line matches").flatten() {
            let snippet = text.matched(&pair);
            match pair.as_rule() {
                Rule::point => line.point = Some((text.point(pair)?, snippet)),
                Rule::heading => line.heading = Some(snippet),
                Rule::commands => {
                    line.commands = Some(text.part(&text.text[pair.as_span().start()..]))
                }
                _ => {}
            }
        }
        Ok((line.point.is_some() || line.commands.is_some()).then_some(line))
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
fn split_rovers(line: Snippet<'_>) -> impl Iterator<Item = Snippet<'_>> {
    let first = line.text.len() - line.text.trim_start_matches(is_separator).len();
    let starts = (first + 1..line.text.len()).filter(move |&at| {
        matches!(line.text.as_bytes()[at], b'0'..=b'9' | b'-')
            && line.text[..at].ends_with(is_separator)
            && starts_with_pose(&line.text[at..])
    });
    let mut start = 0;
    let ends = starts.chain([line.text.len()]);
    ends.map(move |end| line.part(&line.text[std::mem::replace(&mut start, end)..end]))
}

fn starts_with_pose(text: &str) -> bool {
    // pest copies the whole line into an error, which would make a long line take quadratic time.
    const LONGEST_POSE: usize = 200;
    let text = &text[..text.floor_char_boundary(LONGEST_POSE)];
    // Every rover's y is tried here, and a failed parse is slow.
    let after_number =
        text.trim_start_matches('-').trim_start_matches(|c: char| c.is_ascii_digit());
    if !after_number.bytes().any(|byte| byte.is_ascii_digit()) {
        return false;
    }
    let heading = Grammar::parse(Rule::pose, text).ok().and_then(Iterator::last);
    heading.is_some_and(|heading| Heading::from_name(heading.as_str()).is_some())
}
