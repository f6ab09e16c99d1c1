//! The report for `--next`: progress, and one failure with its hint, on one screen.

use unicode_width::UnicodeWidthStr;

use super::{WIDTH, Writer, fact, side_by_side, wrapped_hint};
use crate::diagnostic::Style;
use crate::grading::report::failure::abridged;
use crate::grading::report::{Fact, Failure, Report, Sheet, TestResult};
use crate::grading::verdict::Verdict;
use crate::language::message;
use crate::text::shortened;

/// With the line that `--watch` adds, this makes 40.
const MAX_LINES: usize = 39;
/// With its heading, a fact is no wider than the pictures.
const MAX_COLUMNS: usize = 87;
const MAX_HINT_LINES: usize = 8;
const MAX_STOP_LINES: usize = 8;
const MAX_BAR_WIDTH: usize = 30;

pub fn next_step(report: &Report, style: Style) -> String {
    let (mut writer, sheet) = (Writer { text: String::new(), style }, &report.solutions[0]);
    writer.way(sheet);
    let mut stop = Writer { text: String::new(), style };
    stop.stop("", sheet);
    let stop = stop.text.trim_end();
    if !sheet.graded {
        writer.line(abridged(stop, writer.room(), usize::MAX));
        return writer.finish();
    }
    writer.progress(sheet);
    match sheet.failures_in_order().next() {
        Some((test, failure)) => {
            writer.step(test, failure, &abridged(stop, MAX_STOP_LINES, usize::MAX));
        }
        None => writer.last_step(report, sheet),
    }
    writer.finish().trim_end().to_owned() + "\n"
}

impl Writer {
    /// How many more lines there may be.
    fn room(&self) -> usize {
        MAX_LINES.saturating_sub(self.text.lines().count())
    }

    fn progress(&mut self, sheet: &Sheet) {
        let (right, marked) = (sheet.right(), sheet.marked());
        let width = marked.min(MAX_BAR_WIDTH);
        let filled = right * width / marked.max(1);
        let done = self.painted(Verdict::Right, &"#".repeat(filled));
        let rest = ".".repeat(width - filled);
        let mark = sheet.weighted_score().filter(|_| sheet.is_weighted() && !sheet.passed());
        let mark = mark
            .map_or_else(String::new, |mark| format!(", {}", message!(sheet_mark.beside, mark)));
        self.line(format_args!("[{done}{rest}] {}{mark}\n", sheet.progress()));
    }

    /// The hint comes last, where the eye is. Pictures and notes are shown only whole.
    fn step(&mut self, test: &TestResult, failure: &Failure, stop: &str) {
        let verdict = self.painted(test.verdict, test.verdict.words());
        self.line(format_args!("{verdict}: {}\n", shortened(&test.title, MAX_COLUMNS)));
        if is_syntax_error(failure) {
            return self.line(facts_within(failure, self.room()));
        }
        let hint = fact(Fact::Hint, &abridged(&wrapped_hint(failure), MAX_HINT_LINES, MAX_COLUMNS));
        let ending = hint + stop;
        let kept = ending.lines().count();
        self.line(facts_within(failure, self.room() - kept - 1));
        let fits = |writer: &Writer, block: &String| {
            block.lines().count() + kept < writer.room()
                && block.lines().all(|line| line.trim_end().width() <= WIDTH)
        };
        // The last pictures are usually the expected and the actual, which matter most.
        let mut pictures =
            (0..failure.pictures.len()).map(|at| side_by_side(&failure.pictures[at..]));
        if let Some(pictures) = pictures.find(|block| fits(self, block)) {
            self.block(&pictures);
        }
        let notes = abridged(&failure.notes, usize::MAX, MAX_COLUMNS);
        if fits(self, &notes) {
            self.block(&notes);
        }
        self.line(ending);
    }

    /// Nothing failed, so what is left to tell is what was noticed on the way.
    fn last_step(&mut self, report: &Report, sheet: &Sheet) {
        const OUTCOME_LINES: usize = 3;
        let of_test = |test: &TestResult| -> Vec<String> {
            test.remarks().map(|remark| format!("{}: {remark}", test.title)).collect()
        };
        let remarks = sheet.tests.iter().flat_map(of_test).chain(sheet.remarks.iter().cloned());
        let remarks = remarks.collect::<Vec<_>>().join("\n");
        self.block(&abridged(&remarks, self.room() - OUTCOME_LINES, usize::MAX));
        self.outcome(report, sheet);
    }
}

/// A file that does not parse says nothing about the kata, so a hint would only mislead.
fn is_syntax_error(failure: &Failure) -> bool {
    let exception = failure.exception.as_deref().unwrap_or_default();
    ["SyntaxError", "IndentationError", "TabError"].iter().any(|kind| exception.starts_with(kind))
}

/// The facts in at most that many lines, of which the long ones get equal shares. If any is cut,
/// the command that shows more follows them.
fn facts_within(failure: &Failure, room: usize) -> String {
    let mut facts = failure.facts();
    let fitted = |facts: &[(Fact, &str)], room: usize| {
        let height = |share| facts.iter().map(|(_, it)| it.lines().take(share).count()).sum();
        let share = (1..=room).rfind(|&share| room >= height(share)).unwrap_or(1);
        let cut =
            |&(heading, text): &(Fact, &str)| fact(heading, &abridged(text, share, MAX_COLUMNS));
        facts.iter().map(cut).collect::<String>()
    };
    let whole: String = facts.iter().map(|&(heading, text)| fact(heading, text)).collect();
    if fitted(&facts, room) == whole {
        return whole;
    }
    let is_long = |answer: &String| answer.lines().count() > 1 || answer.len() > MAX_COLUMNS;
    let mut after = String::new();
    if let Some(difference) = &failure.difference
        && failure.expected.as_ref().is_some_and(is_long)
    {
        after += &fact(Fact::Differs, difference);
    }
    after += &fact(Fact::Replay, &failure.replay);
    let room = room.saturating_sub(after.lines().count());
    facts.truncate(room);
    fitted(&facts, room) + &after
}
