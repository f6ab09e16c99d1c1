//! The report for other programs: JSON and CSV.

use super::{Report, Sheet, TestResult};
use crate::grading::verdict::Verdict;
use crate::spreadsheet;

pub fn json(report: &Report) -> String {
    let mut json = serde_json::json!(report);
    json["passed"] = report.passed().into();
    for (index, sheet) in report.solutions.iter().enumerate() {
        let solution = &mut json["solutions"][index];
        solution["passed"] = sheet.passed().into();
        solution["mark"] = sheet.mark().into();
        solution["out_of"] = sheet.out_of().into();
    }
    format!("{json:#}\n")
}

/// A row for each solution of a class, or else for each test.
pub fn csv(report: &Report) -> String {
    let rows = if report.is_class { class_rows(report) } else { test_rows(&report.solutions[0]) };
    spreadsheet::csv(rows.into_iter().map(|row| row.into_iter().map(spreadsheet::as_text)))
}

fn class_rows(report: &Report) -> Vec<Vec<String>> {
    let names = report.solutions[0].tests.iter().map(|test| test.name.clone());
    let header = ["solution", "passed", "right", "tests"]
        .map(String::from)
        .into_iter()
        .chain(names)
        .chain(["mark", "out_of"].map(String::from));
    let row = |sheet: &Sheet| {
        let (passed, right) = match sheet.graded {
            true => (sheet.passed().to_string(), sheet.right().to_string()),
            false => (Verdict::NotGraded.name().to_owned(), String::new()),
        };
        let cells = sheet.tests.iter().map(|test| match test.verdict {
            Verdict::Observed => remarks(test),
            verdict => verdict.name().to_owned(),
        });
        [sheet.name.clone(), passed, right, sheet.marked().to_string()]
            .into_iter()
            .chain(cells)
            .chain([mark_cell(sheet.mark()), sheet.out_of().to_string()])
            .collect()
    };
    std::iter::once(header.collect()).chain(report.solutions.iter().map(row)).collect()
}

fn test_rows(sheet: &Sheet) -> Vec<Vec<String>> {
    let header = ["test", "verdict", "input", "expected", "actual", "remarks", "mark", "out_of"]
        .map(String::from);
    let row = |test: &TestResult| {
        let (input, expected, actual) =
            test.failure.as_ref().map_or_else(Default::default, |failure| {
                (failure.input.clone(), failure.expected.clone(), failure.actual.clone())
            });
        let (name, verdict) = (test.name.clone(), test.verdict.name().to_owned());
        vec![
            name,
            verdict,
            input,
            expected.unwrap_or_default(),
            actual.unwrap_or_default(),
            remarks(test),
            mark_cell(sheet.graded.then(|| test.mark())),
            test.out_of().to_string(),
        ]
    };
    std::iter::once(header.to_vec()).chain(sheet.tests.iter().map(row)).collect()
}

/// A zero in place of no mark would count against the solution in a sum or an average.
fn mark_cell(mark: Option<u64>) -> String {
    mark.map(|mark| mark.to_string()).unwrap_or_default()
}

pub(super) fn remarks(test: &TestResult) -> String {
    test.remarks().collect::<Vec<_>>().join("\n")
}
