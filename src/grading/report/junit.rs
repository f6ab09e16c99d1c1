//! The report as JUnit's XML, for CI.

use std::collections::HashSet;

use quick_junit::{NonSuccessKind, Property, TestCase, TestCaseStatus, TestSuite};

use super::data::remarks;
use super::{Report, Sheet, TestResult, text};
use crate::grading::verdict::Verdict;

/// A suite for each solution.
pub fn junit(report: &Report) -> String {
    let name = if report.exam == "exam" { "exam".into() } else { format!("{} exam", report.exam) };
    let mut xml = quick_junit::Report::new(name);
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
    status.set_type(test.verdict.name()).set_message(test.verdict.name());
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
