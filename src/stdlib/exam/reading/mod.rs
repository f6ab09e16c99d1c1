//! Finds what looks like an answer in a text, among labels, prompts and debugging lines.

pub mod matrices;
pub mod poses;
pub mod statuses;
pub mod tokens;

use std::borrow::Cow;
use std::ops::Range;

/// Something that a text says, and the bytes that say it.
#[derive(Clone, Debug)]
pub struct Found<T> {
    pub value: T,
    pub span: Range<usize>,
}

/// The text without the escape sequences that colour it.
pub fn uncoloured(text: &str) -> Cow<'_, str> {
    let mut pieces = text.split("\x1b[");
    let first = pieces.next().unwrap_or_default();
    pieces.fold(first.into(), |plain: Cow<str>, piece| {
        let command = piece.trim_start_matches(|c: char| c.is_ascii_digit() || ";?".contains(c));
        let rest = command.strip_prefix(|c: char| c.is_ascii_alphabetic()).unwrap_or(piece);
        (plain.into_owned() + rest).into()
    })
}

/// The output without the input's lines, if it repeats them all and in order.
pub fn without_echo(output: &str, input: &str) -> String {
    let mut awaited = input.lines().map(str::trim).filter(|line| !line.is_empty()).peekable();
    let rest = (output.split_inclusive('\n'))
        .filter(|line| awaited.next_if_eq(&line.trim()).is_none())
        .collect();
    if awaited.peek().is_none() { rest } else { output.to_owned() }
}

/// The indices of the things found that are the answers.
///
/// Debugging lines may come anywhere before the last answer, so the right answers count if they are
/// there in order. Otherwise the answers are the last things found, or end stretches of one length.
pub fn pick_answers<T: PartialEq>(found: &[T], expected: &[T]) -> Vec<usize> {
    let mut awaited = expected.iter().peekable();
    let in_order: Vec<usize> =
        (0..found.len()).filter(|&index| awaited.next_if_eq(&&found[index]).is_some()).collect();
    if in_order.len() == expected.len() && found.last() == expected.last() {
        return in_order;
    }
    let last: Vec<usize> = (found.len().saturating_sub(expected.len())..found.len()).collect();
    let stretch = found.len().checked_div(expected.len()).unwrap_or(0);
    if stretch < 2 || stretch * expected.len() != found.len() {
        return last;
    }
    let spaced: Vec<usize> = (stretch - 1..found.len()).step_by(stretch).collect();
    let right = |picks: &[usize]| {
        picks.iter().zip(expected).filter(|&(&index, answer)| found[index] == *answer).count()
    };
    if right(&spaced) > right(&last) { spaced } else { last }
}
