//! The report for a terminal: the failures first, so that the verdicts are what stays in view.

mod class;
mod next_step;
mod solution;

use std::fmt::Write;

use anstyle::{AnsiColor, Effects};
pub use next_step::next_step;
use unicode_width::UnicodeWidthStr;

use super::{Fact, Failure, Picture, Report, Sheet, TestResult};
use crate::diagnostic::Style;
use crate::grading::verdict::Verdict;
use crate::language::key;

/// The width within which pictures stand side by side.
const WIDTH: usize = 100;
const GUTTER: usize = 6;
/// The width of a hint's lines, which with its heading fit the narrowest usual terminal.
const HINT_WIDTH: usize = 68;

pub fn text(report: &Report, style: Style) -> String {
    let mut writer = Writer { text: String::new(), style };
    if report.is_class {
        writer.class(report);
    } else {
        report.solutions.iter().for_each(|sheet| writer.solution(report, sheet));
    }
    writer.finish()
}

/// A failure's facts as a block of plain text.
pub(super) fn facts(failure: &Failure) -> String {
    let hint = wrapped_hint(failure);
    let facts =
        failure.facts().into_iter().chain([(Fact::Hint, &*hint), (Fact::Replay, &failure.replay)]);
    facts.map(|(heading, text)| fact(heading, text)).collect()
}

fn wrapped_hint(failure: &Failure) -> String {
    textwrap::fill(failure.hint.as_deref().unwrap_or_default(), HINT_WIDTH)
}

fn fact(heading: Fact, text: &str) -> String {
    heading.beside(text).lines().map(|line| format!("  {line}\n")).collect()
}

struct Writer {
    text: String,
    style: Style,
}

impl Writer {
    fn line(&mut self, line: impl std::fmt::Display) {
        _ = writeln!(self.text, "{line}");
    }

    fn finish(self) -> String {
        self.text.lines().flat_map(|line| [line.trim_end(), "\n"]).collect()
    }

    fn painted(&self, verdict: Verdict, text: &str) -> String {
        let paint = match verdict {
            _ if self.style == Style::Plain => anstyle::Style::new(),
            Verdict::Right => AnsiColor::Green.on_default(),
            _ if verdict.is_neutral() => Effects::DIMMED.into(),
            _ => AnsiColor::Red.on_default().bold(),
        };
        format!("{paint}{text}{paint:#}")
    }

    fn stop(&mut self, owner: &str, sheet: &Sheet) {
        if let Some(stop) = &sheet.stopped {
            self.line(format_args!("{owner}{}: {}.", sheet.stop_heading(), stop.reason));
            let help = format!("  {}: ", key!(diagnostic.help));
            let next_line = format!("\n{}", padded("", help.width()));
            for hint in &stop.hints {
                self.line(format_args!("{help}{}", hint.replace('\n', &next_line)));
            }
            self.line("");
        }
    }

    fn failure(&mut self, owner: &str, test: &TestResult, failure: &Failure) {
        let verdict = self.painted(test.verdict, test.verdict.words());
        self.line(format_args!("{owner}{verdict}: {}\n\n{}", test.title, facts(failure)));
        for block in [side_by_side(&failure.pictures), failure.notes.clone()] {
            self.block(&block);
        }
    }

    fn block(&mut self, block: &str) {
        if !block.is_empty() {
            block.lines().for_each(|line| self.line(format_args!("  {line}")));
            self.line("");
        }
    }
}

pub(super) fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

/// The pictures under their captions, in rows. The last ones, which are usually the expected and
/// the actual, stay together.
fn side_by_side(pictures: &[Picture]) -> String {
    let blocks: Vec<String> =
        pictures.iter().map(|picture| format!("{}\n{}", picture.caption, picture.text)).collect();
    let width = blocks.iter().flat_map(|block| block.lines()).map(str::width).max().unwrap_or(0);
    let row = |blocks: &[String]| -> String {
        let height = blocks.iter().map(|block| block.lines().count()).max().unwrap_or(0);
        let cell = |block: &String, y| padded(block.lines().nth(y).unwrap_or(""), width + GUTTER);
        let line = |y| blocks.iter().map(|block| cell(block, y)).collect::<String>() + "\n";
        (0..height).map(line).collect()
    };
    let in_a_row = (WIDTH / (width + GUTTER)).max(1);
    blocks.rchunks(in_a_row).rev().map(row).collect::<Vec<_>>().join("\n")
}
