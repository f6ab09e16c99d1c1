//! The whole report on one solution.

use unicode_width::UnicodeWidthStr;

use super::{Writer, padded};
use crate::grading::report::{Failure, Report, Sheet, TestResult};
use crate::grading::verdict::Verdict;
use crate::language::{key, message};

/// Up to this many failures are always shown.
const FEW_FAILURES: usize = 3;

impl Writer {
    pub(super) fn solution(&mut self, report: &Report, sheet: &Sheet) {
        self.way(sheet);
        if !sheet.graded {
            return self.stop("", sheet);
        }
        let shown = worth_showing(sheet);
        shown.iter().for_each(|(test, failure)| self.failure("", test, failure));
        let width = sheet.tests.iter().map(|test| test.verdict.words().width()).max().unwrap_or(0);
        for test in &sheet.tests {
            let verdict = self.painted(test.verdict, &padded(test.verdict.words(), width));
            self.line(format_args!("{verdict}  {}", test.title));
            for line in test.remarks().collect::<Vec<_>>().join("\n").lines() {
                self.line(format_args!("{:width$}    {line}", ""));
            }
        }
        self.line("");
        sheet.notes().for_each(|text| self.line(message!(report_line.note, text)));
        if sheet.notes().next().is_some() {
            self.line("");
        }
        self.stop("", sheet);
        if let hidden @ 1.. = sheet.failures().len() - shown.len() {
            self.line(format_args!("{}\n", message!(failures_not_shown, count = hidden)));
        }
        self.outcome(report, sheet);
    }

    pub(super) fn way(&mut self, sheet: &Sheet) {
        if let Some(how) = &sheet.how {
            self.line(format_args!("{} {how}", key!(graded_as)));
            sheet.found.iter().for_each(|found| self.line(format_args!("  {found}")));
            self.line("");
        }
    }

    pub(super) fn outcome(&mut self, report: &Report, sheet: &Sheet) {
        if let Some(mark) = sheet.weighted_score().filter(|_| sheet.is_weighted()) {
            self.line(message!(sheet_mark.line, mark));
        }
        let (words, verdict) = sheet.outcome();
        let outcome = self.painted(verdict, words.for_reader());
        let (exam, summary) = (report.the_exam(), sheet.summary());
        let summary = match verdict {
            Verdict::Observed => message!(exam_outcome.observed, outcome, exam, summary),
            _ => message!(exam_outcome.marked, outcome, exam, summary),
        };
        self.line(message!(with_seed, summary, seed = report.seed));
    }
}

/// Where most tests fail, most failures have one cause. So only the first is shown, and the
/// smallest, unless the solution has yet to take the very first step.
fn worth_showing(sheet: &Sheet) -> Vec<(&TestResult, &Failure)> {
    let failures = sheet.failures();
    if failures.len() <= FEW_FAILURES.max(sheet.marked() / 2) {
        return failures;
    }
    let smallest = sheet.tests[0].failure.is_none().then(|| failures[0]);
    let mut shown: Vec<_> = smallest.into_iter().chain(sheet.failures_in_order().next()).collect();
    shown.dedup_by(|(one, _), (other, _)| std::ptr::eq(*one, *other));
    shown
}
