//! Finds positions with their headings, however they are labelled.

use std::fmt;
use std::ops::Range;

use super::Found;
use super::tokens::{Token, tokens};
use crate::geometry::{Heading, Point};

/// How many words may stand between a position and its heading.
const MAX_WORDS_BETWEEN: usize = 6;

pub const X_WORDS: &[&str] = &["x", "posx", "xpos", "col", "column", "columna"];
pub const Y_WORDS: &[&str] = &["y", "posy", "ypos", "row", "fila"];
pub const HEADING_WORDS: &[&str] = &[
    "heading",
    "facing",
    "faces",
    "face",
    "direction",
    "dir",
    "orientation",
    "cardinal",
    "compass",
    "bearing",
    "h",
    "d",
    "o",
    "direccion",
    "orientacion",
    "rumbo",
    "sentido",
    "mirando",
];
pub const LOST_WORDS: &[&str] = &["lost", "islost", "perdido", "perdida"];
/// Other words that come straight before a heading.
const LINKS: &[&str] = &["and", "is", "now", "y", "al", "hacia", "el", "con"];
/// What stands straight before a pose that is a sample in a prompt, or a reminder of the start.
const DISCLAIMERS: &[&[&str]] = &[
    &["e", "g"],
    &["eg"],
    &["ex"],
    &["ej"],
    &["example"],
    &["ejemplo"],
    &["like"],
    &["started", "at"],
    &["desde"],
    &["from"],
];

/// Where a rover or an ant is said to be. It prints as the katas write it: `3 3 N LOST`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub position: Point,
    pub heading: Heading,
    pub lost: bool,
}

impl fmt::Display for Pose {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lost = if self.lost { " LOST" } else { "" };
        write!(f, "{} {} {}{lost}", self.position.x, self.position.y, self.heading)
    }
}

/// A position, a heading, and the tokens from the first of them to the last.
type Match = (Point, Heading, Range<usize>);

/// Every position with a heading, in order.
pub fn poses(text: &str) -> Vec<Found<Pose>> {
    let tokens = tokens(text);
    // A text puts all its headings after their positions, or all before.
    let (after, before) = (scan(&tokens, heading_after), scan(&tokens, heading_before));
    let matches = if before.len() > after.len() { before } else { after };
    let pose = |(index, (position, heading, own)): (usize, &Match)| {
        let from = index.checked_sub(1).map_or(0, |last| matches[last].2.end);
        let to = matches.get(index + 1).map_or(tokens.len(), |next| next.2.start);
        let (first, last) = (&tokens[own.start], &tokens[own.end - 1]);
        let lead = from + tokens[from..own.start].partition_point(|token| token.line < first.line);
        // The words between two poses on one line belong to the first.
        let opens_line = from == 0 || tokens[from - 1].line < first.line;
        let trails =
            |at: &usize| tokens[*at].line == last.line || is_a_line_by_itself(&tokens, *at);
        let mut near = (if opens_line { lead } else { own.start }..own.end)
            .chain((own.end..to).filter(trails));
        let lost = near.any(|at| says_lost(&tokens, at));
        let words: Vec<&str> = tokens[lead..own.start].iter().map(|token| &*token.word).collect();
        let value = Pose { position: *position, heading: *heading, lost };
        let is_disclaimed = DISCLAIMERS.iter().any(|disclaimer| words.ends_with(disclaimer));
        (!is_disclaimed).then_some(Found { value, span: first.span.start..last.span.end })
    };
    matches.iter().enumerate().filter_map(pose).collect()
}

/// Every pair of numbers, for a text without headings. Of three in a row, the first only counts.
pub fn positions(text: &str) -> Vec<Found<Point>> {
    let tokens = tokens(text);
    let ends_pair = |end: usize| {
        tokens.get(end).is_none_or(|next| next.number.is_none() || next.line > tokens[end - 1].line)
    };
    let pair = |at| {
        let (value, end) = position_at(&tokens, at).filter(|&(_, end)| ends_pair(end))?;
        let is_on_one_line = tokens[at].line == tokens[end - 1].line || end > at + 2;
        is_on_one_line
            .then(|| Found { value, span: tokens[at].span.start..tokens[end - 1].span.end })
    };
    (0..tokens.len()).filter_map(pair).collect()
}

fn scan(tokens: &[Token], match_at: fn(&[Token], usize) -> Option<Match>) -> Vec<Match> {
    let (mut matches, mut at) = (Vec::new(), 0);
    while at < tokens.len() {
        let found = match_at(tokens, at);
        at = found.as_ref().map_or(at + 1, |(_, _, own)| own.end);
        matches.extend(found);
    }
    matches
}

fn heading_after(tokens: &[Token], start: usize) -> Option<Match> {
    let (position, end) = position_at(tokens, start)?;
    let has_fields = end > start + 2;
    let goes_on = |&at: &usize| tokens[at].is_word() || has_fields && is_another_field(tokens, at);
    (end..tokens.len()).take_while(goes_on).take(MAX_WORDS_BETWEEN + 1).find_map(|at| {
        let is_announced = at == end || is_announced(tokens, at);
        let is_near = tokens[at].line == tokens[end - 1].line && is_unmistakable(&tokens[at]);
        let heading = heading_at(tokens, at).filter(|_| is_announced || is_near)?;
        Some((position, heading, start..at + 1))
    })
}

fn heading_before(tokens: &[Token], start: usize) -> Option<Match> {
    let heading = heading_at(tokens, start)?;
    let mut near = (start + 1..tokens.len()).take(MAX_WORDS_BETWEEN + 1);
    let first = near.find(|&at| !tokens[at].is_word() && !is_another_field(tokens, at))?;
    let (position, end) = position_at(tokens, first)?;
    let is_heading = is_announced(tokens, start) || is_unmistakable(&tokens[start]);
    is_heading.then_some((position, heading, start..end))
}

/// Whether a number is the whole value of a field that is no coordinate, as in `id: 2`.
fn is_another_field(tokens: &[Token], at: usize) -> bool {
    let key = &tokens[at - 1];
    let is_alone = tokens.get(at + 1).is_some_and(Token::is_word);
    key.is_word() && key.is_key() && !key.is(X_WORDS) && !key.is(Y_WORDS) && is_alone
}

/// Two numbers, perhaps with the names of their axes, and where they end.
fn position_at(tokens: &[Token], start: usize) -> Option<(Point, usize)> {
    let first = tokens[start].number?;
    let may_separate =
        |token: &&Token| token.is(X_WORDS) || token.is(Y_WORDS) || token.is(&["and", "pos"]);
    let between = tokens[start + 1..].iter().take(3).take_while(may_separate).count();
    let second = tokens.get(start + 1 + between)?.number?;
    let is_swapped = tokens[start + between].is(X_WORDS);
    let is_named_y = start > 0 && tokens[start - 1].is(Y_WORDS);
    let point = match (is_swapped, is_named_y) {
        (true, true) => Point::new(second, first),
        (true, false) => return None,
        (false, _) => Point::new(first, second),
    };
    Some((point, start + between + 2))
}

fn heading_at(tokens: &[Token], at: usize) -> Option<Heading> {
    let named = |at: usize| Heading::from_name(&tokens.get(at)?.word);
    let token = &tokens[at];
    // The key in `o: 'N'` is not Oeste, and `N, E, S, W` only lists the choices.
    let is_key =
        token.is_key() && (is_small_letter(token) || token.word == "o" && named(at + 1).is_some());
    let is_listed = (1..=2).all(|next| named(at + next).is_some())
        || at > 0
            && named(at - 1).is_some()
            && !tokens[at - 1].is_key()
            && tokens[at - 1].line == token.line;
    Heading::from_name(token.word.strip_suffix("lost").unwrap_or(&token.word))
        .filter(|_| !is_key && !is_listed)
}

fn is_announced(tokens: &[Token], at: usize) -> bool {
    at > 0 && (tokens[at - 1].is(HEADING_WORDS) || tokens[at - 1].is(LINKS))
}

/// Whether a heading's name is no everyday word, as `s`, `o` and `este` are.
fn is_unmistakable(token: &Token) -> bool {
    !is_small_letter(token) && token.word != "este"
}

fn is_small_letter(token: &Token) -> bool {
    token.text.len() == 1 && token.text == token.word
}

fn says_lost(tokens: &[Token], at: usize) -> bool {
    let token = &tokens[at];
    let follows_heading = token.word.strip_suffix("lost").and_then(Heading::from_name).is_some();
    let is_denied = tokens[..at].last().is_some_and(|word| word.is(&["not", "no"]))
        || tokens.get(at + 1).is_some_and(|value| {
            value.line == token.line && value.is(&["false", "no"])
                || token.is_key() && value.is(&["none", "null", "nil", "undefined"])
        });
    follows_heading || token.is(LOST_WORDS) && !is_denied
}

/// Whether a line holds only this word and its value, as a field of a printed object does.
fn is_a_line_by_itself(tokens: &[Token], at: usize) -> bool {
    let near = &tokens[at.saturating_sub(2)..tokens.len().min(at + 3)];
    let mut others =
        near.iter().filter(|token| token.line == tokens[at].line && !token.is(LOST_WORDS));
    others.all(|token| token.is(&["true", "is", "status", "state", "estado"]))
}
