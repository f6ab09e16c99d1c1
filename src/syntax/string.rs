//! Builds strings: escapes, interpolation, and the indent that blocks drop.

use super::ast::{Expr, ExprKind};
use super::builder::{Builder, Pair, required};
use super::{Rule, errors};
use crate::diagnostic::TextMap;

/// A stretch of a string between interpolations.
#[derive(Default)]
struct Segment {
    value: String,
    map: TextMap,
}

impl Segment {
    fn push(&mut self, text: &str, in_source: usize) {
        self.map.anchor(self.value.len(), in_source);
        self.value += text;
    }
}

/// What a block string leaves out: its blank first and last lines, and the indent of the rest.
#[derive(Default)]
struct Margins {
    kept: std::ops::Range<usize>,
    indent: usize,
}

impl Margins {
    fn of_block(body: &str, start: usize) -> Margins {
        let is_blank = |line: &str| indent_of(line) == line.len();
        let first = body.split_once('\n').filter(|(line, _)| is_blank(line));
        let last = body.rsplit_once('\n').filter(|(_, line)| is_blank(line));
        let from = first.map_or(0, |(line, _)| line.len() + 1);
        let to = last.map_or(body.len(), |(before, _)| before.len());
        let filled = body.split('\n').skip(1).filter(|line| !is_blank(line));
        Margins { kept: start + from..start + to, indent: filled.map(indent_of).min().unwrap_or(0) }
    }
}

fn indent_of(line: &str) -> usize {
    line.len() - line.trim_start_matches([' ', '\t']).len()
}

impl Builder<'_> {
    pub fn string(&mut self, pair: Pair) -> ExprKind {
        let whole = self.range(&pair);
        let span = self.span_of(whole.clone());
        let margins = match pair.as_rule() {
            Rule::block_string | Rule::raw_block => {
                Margins::of_block(&self.text[whole.start + 3..whole.end - 3], whole.start + 3)
            }
            _ => Margins { kept: whole, indent: 0 },
        };
        let mut pieces = Vec::new();
        let mut segment = Segment::default();
        let mut inner = pair.into_inner();
        inner.next_back();
        for part in inner {
            let start = self.range(&part).start;
            match part.as_rule() {
                Rule::escape => match unescape(part.as_str()) {
                    Some(meaning) => segment.push(meaning, start),
                    None => self.report(errors::unknown_escape(self.span(&part), part.as_str())),
                },
                Rule::interpolation => {
                    let Segment { value, map } = std::mem::take(&mut segment);
                    pieces.push(Expr { kind: ExprKind::Text(value, map), span });
                    let value = required(&mut part.into_inner());
                    pieces.extend(self.nested(start, |this| this.expression(value)));
                }
                _ => self.add_lines(&mut segment, start..self.range(&part).end, &margins),
            }
        }
        let last = ExprKind::Text(segment.value, segment.map);
        if pieces.is_empty() {
            return last;
        }
        pieces.push(Expr { kind: last, span });
        pieces.retain(|piece| !matches!(&piece.kind, ExprKind::Text(text, _) if text.is_empty()));
        ExprKind::Interpolation(pieces)
    }

    fn add_lines(&self, segment: &mut Segment, range: std::ops::Range<usize>, margins: &Margins) {
        let mut offset = range.start.max(margins.kept.start);
        let end = range.end.min(margins.kept.end).max(offset);
        for line in self.text[offset..end].split_inclusive('\n') {
            let starts_line = self.text[..offset].ends_with('\n');
            let dropped = if starts_line { indent_of(line).min(margins.indent) } else { 0 };
            segment.push(&line[dropped..], offset + dropped);
            offset += line.len();
        }
    }
}

fn unescape(escape: &str) -> Option<&str> {
    match &escape[1..] {
        "n" => Some("\n"),
        "t" => Some("\t"),
        itself @ ("\"" | "\\" | "{" | "}") => Some(itself),
        _ => None,
    }
}
