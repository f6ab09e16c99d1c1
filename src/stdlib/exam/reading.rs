//! Finds answers in what a solution printed, among its labels, prompts and debugging lines.

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use crate::engines::chess::Status;
use crate::engines::{Heading, Point};

type Pattern = LazyLock<Regex>;

macro_rules! pattern {
    ($text:literal) => {
        LazyLock::new(|| Regex::new($text).expect("the pattern is valid"))
    };
}

static COLOURING: Pattern = pattern!(r"\x1b\[[0-9;?]*[A-Za-z]");

static POSE: Pattern = pattern!(
    r"(?xi)
    (-?[0-9]+) (?:\.0)? [^\w.-]+ (?:y [^\w.-]*)? (-?[0-9]+) (?:\.0)? \W*
    (?: (?: and|is|now|facing|faces|heading|h|direction|dir|d|orientation|cardinal|compass
          | y|mirando|al|hacia|el|con|direcci(?:o|ó)n|orientaci(?:o|ó)n|rumbo ) \W+ ){0,4}
    (north|east|south|west|norte|este|sur|oeste|[neswo]) (?: \b | (lost) )"
);
/// What stands straight before a pose that is a sample in a prompt, or a reminder of the start.
static NO_ANSWER: Pattern =
    pattern!(r"(?i)\b(?:e\.?g|ex|ej|example|ejemplo|like|started at|desde|from)[ .:,('`\x22]*$");
static LOST: Pattern = pattern!(r"(?i)(\bnot? )?\b(?:is_?)?(?:lost|perdid[oa])\b\W*(false|no\b)?");

/// A row of a matrix: a list, which may span lines, or a line of cells.
static ROW: Pattern = pattern!(
    r"(?xim)
      [\[({] [\s'\x22]* (?: (?:[01]|true|false) [\s,'\x22]* )+ [\])}]
    | ^ [\x20\t|]* (?: (?:[01.\x23]|true|false) [\x20\t,;|]* )+ \r? $"
);
static CELL: Pattern = pattern!(r"(?i)[01.#]|true|false");

static STATUS: Pattern = pattern!(
    r"(?xi) \b
    (?<denied> (?:not?|sin) \x20 (?:(?:in|a|es|hay|est(?:a|á)\x20en)\x20)? )?
    (?: (?<mate> (?:(?:jaque|check)[\x20_-]?)? mate ) | (?<stale> stalemate|ahogado )
      | (?<safe> safe ) | jaque | check )
    \b (?<retracted> \W+ (?:false|no\r?$) )?"
);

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

fn uncoloured(text: &str) -> Cow<'_, str> {
    if text.contains('\x1b') { COLOURING.replace_all(text, "") } else { text.into() }
}

/// The output without the input's lines, if it repeats them all and in order.
pub fn without_echo(output: &str, input: &str) -> String {
    let mut awaited = input.lines().map(str::trim).filter(|line| !line.is_empty()).peekable();
    let rest = (output.split_inclusive('\n'))
        .filter(|line| awaited.next_if_eq(&line.trim()).is_none())
        .collect();
    if awaited.peek().is_none() { rest } else { output.to_owned() }
}

/// Every position with a heading, in order.
pub fn poses(output: &str) -> Vec<Pose> {
    let text = uncoloured(output);
    let found: Vec<_> = POSE.captures_iter(&text).collect();
    let place = |index: usize| found.get(index).and_then(|pose| pose.get(0));
    let says_lost = |words: &str| {
        LOST.captures(words).is_some_and(|said| said.get(1).or(said.get(2)).is_none())
    };
    let read = |(index, pose): (usize, &regex::Captures)| {
        let Range { start, end } = place(index)?.range();
        let from = index.checked_sub(1).and_then(place).map_or(0, |last| last.end());
        let to = place(index + 1).map_or(text.len(), |next| next.start());
        // The words between two poses on one line belong to the first.
        let before = text[from..start].rsplit('\n').next()?;
        let opens_line = index == 0 || before.len() < start - from;
        let after = text[end..to].split('\n').next()?;
        let lost = pose.get(4).is_some() || says_lost(after) || (opens_line && says_lost(before));
        let position = Point::new(pose[1].parse().ok()?, pose[2].parse().ok()?);
        let heading = Heading::from_name(&pose[3])?;
        (!NO_ANSWER.is_match(before)).then_some(Pose { position, heading, lost })
    };
    found.iter().enumerate().filter_map(read).collect()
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

/// The last matrix. One drawn with `.` and `#` counts only if there is no other, because banners
/// and dots of progress look the same.
pub fn last_matrix(output: &str) -> Option<Vec<Vec<u8>>> {
    let text = uncoloured(output);
    let text = POSE.replace_all(&text, "pose");
    let rows: Vec<_> = ROW.find_iter(&text).collect();
    let is_drawn = |row: &regex::Match| row.as_str().contains(['.', '#']);
    let matrices = rows.chunk_by(|upper, lower| {
        let gap = &text[upper.end()..lower.start()];
        is_drawn(upper) == is_drawn(lower)
            && gap.matches('\n').count() <= 1
            && gap.chars().all(|letter| letter.is_whitespace() || letter == ',')
    });
    let colour = |cell: regex::Match| u8::from(cell.as_str().starts_with(['1', '#', 't', 'T']));
    let cells = |row: &regex::Match| CELL.find_iter(row.as_str()).map(colour).collect();
    Some(matrices.max_by_key(|rows| !is_drawn(&rows[0]))?.iter().map(cells).collect())
}

/// The last thing that each line says about a king. Lines that say nothing are left out.
pub fn statuses(output: &str) -> Vec<Status> {
    let last_on = |line| {
        let said = STATUS.captures_iter(line).last()?;
        let has = |group| said.name(group).is_some();
        Some(match (has("denied") || has("retracted"), has("mate")) {
            (false, true) => Status::Checkmate,
            (false, false) if has("stale") => Status::Stalemate,
            (false, false) if has("safe") => Status::Safe,
            (true, false) if !has("safe") => Status::Safe,
            _ => Status::Check,
        })
    };
    uncoloured(output).lines().filter_map(last_on).collect()
}
