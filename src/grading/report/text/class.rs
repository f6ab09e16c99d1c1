//! The report on a class: each solution's smallest failure, and then one table.

use unicode_width::UnicodeWidthStr;

use super::{Writer, padded};
use crate::grading::report::{Report, Sheet, names};
use crate::language::{key, message};

impl Writer {
    pub(super) fn class(&mut self, report: &Report) {
        let (solutions, names) = (&report.solutions, names::paths(&report.solutions));
        let mut found = solutions.iter().filter_map(|sheet| sheet.how.as_ref()).peekable();
        if found.peek().is_some() {
            self.line(key!(graded_as));
            found.for_each(|how| self.line(format_args!("  {how}")));
            self.line("");
        }
        for (sheet, name) in solutions.iter().zip(&names) {
            let owner = format!("{name}: ");
            if let Some(&(test, failure)) = sheet.failures().first() {
                self.failure(&owner, test, failure);
            }
            self.stop(if sheet.graded { "" } else { &owner }, sheet);
        }
        self.table(solutions, &names);
        self.line(format_args!(
            "\n{}",
            message!(with_seed, summary = report.summary(), seed = report.seed)
        ));
    }

    fn table(&mut self, solutions: &[Sheet], names: &[String]) {
        let widest = |width: fn(&Sheet) -> usize| solutions.iter().map(width).max().unwrap_or(0);
        let name_width = names.iter().map(|name| name.width()).max().unwrap_or(0);
        let outcomes = widest(|sheet| sheet.outcome().0.for_reader().width());
        let marks = widest(|sheet| sheet.weighted_score().map_or(0, |mark| mark.len()));
        let is_weighted = solutions.iter().any(Sheet::is_weighted);
        for (sheet, name) in solutions.iter().zip(names) {
            let worst = sheet.failures().first().map_or_else(String::new, |(test, _)| {
                format!("{}: {}", test.verdict.words(), test.title)
            });
            let (words, verdict) = sheet.outcome();
            let outcome = self.painted(verdict, &padded(words.for_reader(), outcomes));
            let (name, score) = (padded(name, name_width), sheet.score().unwrap_or_default());
            let indent = if sheet.right() < 10 { " " } else { "" };
            let mark = sheet.weighted_score().filter(|_| is_weighted);
            let mark =
                mark.map(|mark| message!(sheet_mark.beside, mark = format!("{mark:>marks$}")));
            let mark = mark.map_or_else(String::new, |mark| format!("  {mark}"));
            self.line(format_args!("{name}  {outcome}  {indent}{score}{mark}  {worst}"));
        }
    }
}
