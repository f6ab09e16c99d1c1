//! Says where two big values differ.

use std::fmt::Display;

use crate::engines::Point;
use crate::engines::ant::Grid;
use crate::engines::chess::Square;
use crate::engines::rockets::{Arena, Side};
use crate::engines::rover::Plateau;
use crate::language::Language;
use crate::vm::value::{Map, Value};

const MAX_SHOWN: usize = 8;
const LONGEST_WHOLE: usize = 240;

/// Lines for a failed `==`. They begin with both values if those were too long for the message.
pub fn differences(
    actual: &Value,
    expected: &Value,
    long: bool,
    language: Language,
) -> Vec<String> {
    let mut report = Report { lines: Vec::new(), language };
    match (actual, expected) {
        (Value::List(actual), Value::List(expected)) => report.lists(actual, expected),
        (Value::Map(actual), Value::Map(expected)) => report.maps(actual, expected),
        (Value::Text(actual), Value::Text(expected)) if long => report.texts(actual, expected),
        (Value::Plateau(actual), Value::Plateau(expected)) => report.plateaus(actual, expected),
        (Value::Grid(actual), Value::Grid(expected)) => report.grids(actual, expected),
        (Value::Arena(actual), Value::Arena(expected)) => report.arenas(actual, expected),
        (Value::Board(actual), Value::Board(expected)) => {
            for square in Square::all() {
                report.compare(square, actual.piece_at(square), expected.piece_at(square));
            }
            report.compare("the turn", actual.turn(), expected.turn());
        }
        _ => {}
    }
    let mut lines = report.lines;
    if lines.len() > MAX_SHOWN {
        lines[MAX_SHOWN] = "and more".to_owned();
    }
    if long {
        lines.insert(0, format!("found:    {}", actual.quoted(LONGEST_WHOLE, language)));
        lines.insert(0, format!("expected: {}", expected.quoted(LONGEST_WHOLE, language)));
    }
    lines
}

struct Report {
    lines: Vec<String>,
    language: Language,
}

impl Report {
    fn is_full(&self) -> bool {
        self.lines.len() > MAX_SHOWN
    }

    fn compare(
        &mut self,
        what: impl Display,
        actual: impl Into<Value>,
        expected: impl Into<Value>,
    ) {
        let (actual, expected) = (actual.into(), expected.into());
        if !self.is_full() && !actual.equals(&expected).unwrap_or(false) {
            let [actual, expected] = [actual, expected].map(|v| v.quoted(60, self.language));
            self.lines.push(format!("{what}: expected {expected}, found {actual}"));
        }
    }

    fn lists(&mut self, actual: &[Value], expected: &[Value]) {
        let is_matrix = actual.iter().chain(expected).all(|row| matches!(row, Value::List(_)));
        self.compare(if is_matrix { "rows" } else { "length" }, actual.len(), expected.len());
        for (y, pair) in actual.iter().zip(expected).enumerate() {
            match pair {
                _ if self.is_full() => break,
                (Value::List(actual), Value::List(expected)) if is_matrix => {
                    self.compare(format_args!("length of row {y}"), actual.len(), expected.len());
                    for (x, (actual, expected)) in actual.iter().zip(expected.iter()).enumerate() {
                        self.compare(format_args!("cell ({x}, {y})"), actual, expected);
                    }
                }
                (actual, expected) => self.compare(format_args!("item {y}"), actual, expected),
            }
            if crate::vm::limits::use_fuel(1).is_err() {
                break;
            }
        }
    }

    fn maps(&mut self, actual: &Map, expected: &Map) {
        let held = |map: &Map, key| map.get(key).ok().flatten().cloned();
        let extra = actual.entries().filter(|(key, _)| held(expected, key).is_none());
        for (key, _) in expected.entries().chain(extra) {
            self.compare(format!("key {}", key.brief()), held(actual, key), held(expected, key));
        }
    }

    fn texts(&mut self, actual: &str, expected: &str) {
        if !actual.contains('\n') && !expected.contains('\n') {
            let common = actual.chars().zip(expected.chars()).take_while(|(a, e)| a == e).count();
            let rest = |text: &str| text.chars().skip(common).take(30).collect::<String>();
            return self.compare(format_args!("from index {common}"), rest(actual), rest(expected));
        }
        self.compare("lines", actual.split('\n').count(), expected.split('\n').count());
        for (number, (actual, expected)) in actual.split('\n').zip(expected.split('\n')).enumerate()
        {
            self.compare(format_args!("line {}", number + 1), actual, expected);
        }
    }

    fn plateaus(&mut self, actual: &Plateau, expected: &Plateau) {
        let corner = |plateau: &Plateau| plateau.size().map(|size| size.top_right());
        self.compare("the top-right cell", corner(actual), corner(expected));
        self.compare("rovers", actual.rovers().len(), expected.rovers().len());
        for (index, (actual, expected)) in actual.rovers().iter().zip(expected.rovers()).enumerate()
        {
            self.compare(
                format_args!("rovers[{index}].position"),
                actual.position(),
                expected.position(),
            );
            self.compare(
                format_args!("rovers[{index}].heading"),
                actual.heading(),
                expected.heading(),
            );
            let moves = [actual, expected].map(|rover| rover.moves() as i64);
            self.compare(format_args!("moves in rovers[{index}].trail"), moves[0], moves[1]);
        }
        for cell in actual.obstacles().chain(expected.obstacles()) {
            let what = format_args!("an obstacle at {cell}");
            self.compare(what, actual.has_obstacle(cell), expected.has_obstacle(cell));
        }
    }

    fn grids(&mut self, actual: &Grid, expected: &Grid) {
        self.compare("the rule", actual.rule().to_string(), expected.rule().to_string());
        self.compare("ants", actual.ants().len(), expected.ants().len());
        for (index, (actual, expected)) in actual.ants().iter().zip(expected.ants()).enumerate() {
            self.compare(
                format_args!("ants[{index}].position"),
                actual.position(),
                expected.position(),
            );
            self.compare(
                format_args!("ants[{index}].heading"),
                actual.heading(),
                expected.heading(),
            );
        }
        for cell in actual.differences(expected, MAX_SHOWN + 1) {
            self.compare(format_args!("cell {cell}"), actual.colour(cell), expected.colour(cell));
        }
    }

    fn arenas(&mut self, actual: &Arena, expected: &Arena) {
        self.compare("the turn", actual.turn(), expected.turn());
        for (what, side) in [("slots", Side::Bottom), ("enemy_slots", Side::Top)] {
            self.compare(what, Value::list(actual.slots(side)), Value::list(expected.slots(side)));
        }
        for y in 0..actual.rules().rows() {
            for tile in (0..Arena::COLUMNS).map(|x| Point::new(x.into(), y.into())) {
                self.compare(format_args!("tile {tile}"), actual.tile(tile), expected.tile(tile));
            }
        }
    }
}
