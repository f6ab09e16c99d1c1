//! The report for a terminal: the failures first, so that the verdicts are what stays in view.

use std::fmt::Write;

use anstyle::{AnsiColor, Effects};
use unicode_width::UnicodeWidthStr;

use super::{Failure, Picture, Report, Sheet, TestResult};
use crate::diagnostic::Style;
use crate::grading::reply::Verdict;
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
            Verdict::Observed | Verdict::NotRun => Effects::DIMMED.into(),
            _ => AnsiColor::Red.on_default().bold(),
        };
        format!("{paint}{text}{paint:#}")
    }

    fn outcome(&self, passed: bool) -> String {
        if passed {
            self.painted(Verdict::Right, "passed")
        } else {
            self.painted(Verdict::WrongAnswer, "failed")
        }
    }

    fn solution(&mut self, report: &Report, sheet: &Sheet) {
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
        self.stop(sheet);
        let (outcome, summary) = (self.outcome(sheet.passed()), sheet.summary());
        self.line(format_args!(
            "{outcome} the {} exam: {summary} (seed {})",
            report.exam, report.seed
        ));
    }

    fn class(&mut self, report: &Report) {
        for sheet in &report.solutions {
            if let Some(&(test, failure)) = sheet.failures().first() {
                self.failure(&format!("{}: ", sheet.name), test, failure);
                self.stop(sheet);
            }
        }
        let width = report.solutions.iter().map(|sheet| sheet.name.width()).max().unwrap_or(0);
        for sheet in &report.solutions {
            let worst = sheet.failures().first().map_or_else(String::new, |(test, _)| {
                format!("{}: {}", test.verdict.words(), test.name)
            });
            let (name, outcome) = (padded(&sheet.name, width), self.outcome(sheet.passed()));
            let (right, marked) = (sheet.right(), sheet.marked());
            self.line(format_args!("{name}  {outcome}  {right:2}/{marked}  {worst}"));
        }
        let passed = report.solutions.iter().filter(|sheet| sheet.passed()).count();
        let (all, Report { exam, seed, .. }) =
            (counted(report.solutions.len(), "solution"), report);
        self.line(format_args!("\n{passed} of {all} passed the {exam} exam (seed {seed})"));
    }

    fn stop(&mut self, sheet: &Sheet) {
        if let Some(stop) = &sheet.stopped {
            self.line(format_args!("Stopped early: {}.", stop.reason));
            stop.hints.iter().for_each(|hint| self.line(format_args!("  help: {hint}")));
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
