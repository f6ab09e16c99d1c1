//! The report for other programs: JSON, JUnit's XML and CSV.

use std::collections::HashSet;

use quick_junit::{NonSuccessKind, Property, TestCase, TestCaseStatus, TestSuite};

use super::{Report, Sheet, TestResult, text};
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

/// A suite for each solution.
pub fn junit(report: &Report) -> String {
    let mut xml = quick_junit::Report::new(format!("{} exam", report.exam));
    for sheet in &report.solutions {
        let mut suite = TestSuite::new(&sheet.name);
        suite.add_property(("seed", report.seed.to_string().as_str()));
        suite.add_properties(sheet.how.iter().map(|how| ("how", how.as_str())));
        for (name, value) in [("mark", sheet.mark()), ("out_of", Some(sheet.out_of()))] {
            suite.add_properties(value.map(|value| Property::new(name, value.to_string())));
        }
        // Readers of JUnit merge the cases of one name.
        let mut seen = HashSet::new();
        for test in &sheet.tests {
            let numbered = (2..).map(|number| format!("{} ({number})", test.name));
            let mut names = std::iter::once(test.name.clone()).chain(numbered);
            let name = names.find(|name| seen.insert(name.clone())).expect("the numbers never end");
            suite.add_test_case(test_case(name, sheet, test));
        }
        xml.add_test_suite(suite);
    }
    xml.to_string().expect("writing to memory succeeds")
}

fn test_case(name: String, sheet: &Sheet, test: &TestResult) -> TestCase {
    let mut status = match test.verdict {
        Verdict::Right => TestCaseStatus::success(),
        verdict if verdict.is_neutral() => TestCaseStatus::skipped(),
        _ => TestCaseStatus::non_success(NonSuccessKind::Failure),
    };
    status.set_type(test.verdict.words()).set_message(test.verdict.words());
    if let Some(failure) = &test.failure {
        status.set_description(text::facts(failure));
    } else if let (Some(stop), Verdict::NotRun | Verdict::NotGraded) =
        (&sheet.stopped, test.verdict)
    {
        status.set_description(&stop.reason);
    }
    let mut case = TestCase::new(name, status);
    case.set_classname(&sheet.name);
    if test.remarks().next().is_some() {
        case.set_system_out(remarks(test));
    }
    case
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
            false => (Verdict::NotGraded.words().to_owned(), String::new()),
        };
        let cells = sheet.tests.iter().map(|test| match test.verdict {
            Verdict::Observed => remarks(test),
            verdict => verdict.words().to_owned(),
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
        let (name, verdict) = (test.name.clone(), test.verdict.words().to_owned());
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

fn remarks(test: &TestResult) -> String {
    test.remarks().collect::<Vec<_>>().join("\n")
}
