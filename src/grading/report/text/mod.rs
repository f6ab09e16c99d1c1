//! The report for a terminal: the failures first, so that the verdicts are what stays in view.

use std::fmt::Write;

use anstyle::{AnsiColor, Effects};
use unicode_width::UnicodeWidthStr;

use super::{Failure, Picture, Report, Sheet, TestResult};
use crate::diagnostic::Style;
use crate::grading::verdict::Verdict;
use crate::text::counted;

/// The width within which pictures stand side by side.
const WIDTH: usize = 100;
const GUTTER: usize = 6;

pub fn text(report: &Report, style: Style) -> String {
    let mut writer = Writer { text: String::new(), style };
    if report.is_class {
        writer.class(report);
    } else {
        report.solutions.iter().for_each(|sheet| writer.solution(report, sheet));
    }
    writer.text.lines().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

/// A failure's facts as a block of plain text.
pub(super) fn facts(failure: &Failure) -> String {
    let facts = failure.facts().into_iter().chain([("replay", failure.replay.as_str())]);
    facts.map(|(heading, text)| fact(heading, text)).collect()
}

fn fact(heading: &str, text: &str) -> String {
    let headings = std::iter::once(heading).chain(std::iter::repeat(""));
    headings.zip(text.lines()).map(|(heading, line)| format!("  {heading:10}{line}\n")).collect()
}

struct Writer {
    text: String,
    style: Style,
}

impl Writer {
    fn line(&mut self, line: impl std::fmt::Display) {
        _ = writeln!(self.text, "{line}");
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

    fn solution(&mut self, Report { exam, seed, .. }: &Report, sheet: &Sheet) {
        if let Some(how) = &sheet.how {
            self.line(format_args!("Graded as: {how}"));
            sheet.found.iter().for_each(|found| self.line(format_args!("  {found}")));
            self.line("");
        }
        if !sheet.graded {
            return self.stop("", sheet);
        }
        sheet.failures().into_iter().for_each(|(test, failure)| self.failure("", test, failure));
        let width = sheet.tests.iter().map(|test| test.verdict.words().len()).max().unwrap_or(0);
        for test in &sheet.tests {
            let verdict = self.painted(test.verdict, &format!("{:width$}", test.verdict.words()));
            self.line(format_args!("{verdict}  {}", test.name));
            for line in test.remarks().collect::<Vec<_>>().join("\n").lines() {
                self.line(format_args!("{:width$}    {line}", ""));
            }
        }
        self.line("");
        sheet.notes().for_each(|note| self.line(format_args!("note: {note}")));
        if sheet.notes().next().is_some() {
            self.line("");
        }
        self.stop("", sheet);
        let (words, verdict) = sheet.outcome();
        let (outcome, summary) = (self.painted(verdict, words), sheet.summary());
        let under = if verdict == Verdict::Observed { " in" } else { "" };
        self.line(format_args!("{outcome}{under} the {exam} exam: {summary} (seed {seed})"));
    }

    fn class(&mut self, Report { exam, seed, solutions, .. }: &Report) {
        let mut found = solutions.iter().filter_map(|sheet| sheet.how.as_ref()).peekable();
        if found.peek().is_some() {
            self.line("Graded as:");
            found.for_each(|how| self.line(format_args!("  {how}")));
            self.line("");
        }
        for sheet in solutions {
            let owner = format!("{}: ", sheet.name);
            if let Some(&(test, failure)) = sheet.failures().first() {
                self.failure(&owner, test, failure);
            }
            self.stop(if sheet.graded { "" } else { &owner }, sheet);
        }
        let widest = |width: fn(&Sheet) -> usize| solutions.iter().map(width).max().unwrap_or(0);
        let (names, outcomes) = (widest(|it| it.name.width()), widest(|it| it.outcome().0.len()));
        for sheet in solutions {
            let worst = sheet.failures().first().map_or_else(String::new, |(test, _)| {
                format!("{}: {}", test.verdict.words(), test.name)
            });
            let (words, verdict) = sheet.outcome();
            let outcome = self.painted(verdict, &padded(words, outcomes));
            let (name, score) = (padded(&sheet.name, names), sheet.score().unwrap_or_default());
            let indent = if sheet.right() < 10 { " " } else { "" };
            self.line(format_args!("{name}  {outcome}  {indent}{score}  {worst}"));
        }
        let graded = solutions.iter().filter(|sheet| sheet.graded).count();
        let passed = solutions.iter().filter(|sheet| sheet.passed()).count();
        let others = match solutions.len() - graded {
            0 => String::new(),
            1 => ", and 1 was not graded".to_owned(),
            more => format!(", and {more} were not graded"),
        };
        let graded = counted(graded, "solution");
        self.line(format_args!(
            "\n{passed} of {graded} passed the {exam} exam{others} (seed {seed})"
        ));
    }

    fn stop(&mut self, owner: &str, sheet: &Sheet) {
        if let Some(stop) = &sheet.stopped {
            self.line(format_args!("{owner}{}: {}.", sheet.stop_heading(), stop.reason));
            for hint in &stop.hints {
                self.line(format_args!("  help: {}", hint.replace('\n', "\n        ")));
            }
            self.line("");
        }
    }

    fn failure(&mut self, owner: &str, test: &TestResult, failure: &Failure) {
        let verdict = self.painted(test.verdict, test.verdict.words());
        self.line(format_args!("{owner}{verdict}: {}\n\n{}", test.name, facts(failure)));
        for block in [side_by_side(&failure.pictures), failure.notes.clone()] {
            if !block.is_empty() {
                block.lines().for_each(|line| self.line(format_args!("  {line}")));
                self.line("");
            }
        }
    }
}

fn padded(text: &str, width: usize) -> String {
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
