//! Test results as JUnit's XML.

use std::time::Duration;

use foldhash::HashMap;
use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};

use super::result::{ScriptResult, ScriptStatus};
use crate::language::key;
use crate::text::printable;

pub fn junit(results: &[ScriptResult]) -> String {
    let mut report = quick_junit::Report::new("kata test");
    report.add_test_suites(results.iter().map(suite));
    report.to_string().expect("writing to memory succeeds")
}

/// Each test is a case. So is the script itself, if it has no tests or went wrong outside them.
fn suite(result: &ScriptResult) -> TestSuite {
    let mut names = DistinctNames::default();
    let mut case = |name: &str, seconds: f64, status: TestCaseStatus| {
        let mut case = TestCase::new(names.claim(printable(name)), status);
        case.set_classname(printable(&result.path)).set_time(Duration::from_secs_f64(seconds));
        case
    };
    let mut suite = TestSuite::new(printable(&result.path));
    suite.set_time(Duration::from_secs_f64(result.seconds));
    let mut rest = result.diagnostics.as_str();
    let mut outside_tests = String::new();
    for test in &result.tests {
        let status = test.failure.as_ref().map_or(TestCaseStatus::success(), |failure| {
            if let Some((before, after)) = rest.split_once(failure) {
                outside_tests += before;
                rest = after;
            }
            unsuccessful(NonSuccessKind::Failure, failure)
        });
        suite.add_test_case(case(&test.name, test.seconds, status));
    }
    outside_tests.extend([rest, &result.diff]);
    let own = match result.status {
        _ if outside_tests.is_empty() && !result.tests.is_empty() => return suite,
        ScriptStatus::Unchecked => TestCaseStatus::skipped(),
        ScriptStatus::Passed => TestCaseStatus::success(),
        ScriptStatus::Failed => unsuccessful(NonSuccessKind::Failure, &outside_tests),
        ScriptStatus::Error => unsuccessful(NonSuccessKind::Error, &outside_tests),
    };
    suite.add_test_case(case(&result.path, result.seconds, own));
    suite
}

/// Numbers repeated names, because CI servers show only one of the cases that share a name.
#[derive(Default)]
struct DistinctNames(HashMap<String, usize>);

impl DistinctNames {
    fn claim(&mut self, wanted: String) -> String {
        let mut name = wanted.clone();
        while self.0.contains_key(&name) {
            let uses = self.0.entry(wanted.clone()).or_default();
            *uses += 1;
            name = format!("{wanted} ({uses})");
        }
        self.0.insert(name.clone(), 1);
        name
    }
}

fn unsuccessful(kind: NonSuccessKind, details: &str) -> TestCaseStatus {
    let headline = details.lines().find_map(|line| line.trim_start().strip_prefix("× "));
    let mut status = TestCaseStatus::non_success(kind);
    status.set_message(printable(headline.unwrap_or(key!(golden_differs).for_reader())));
    status.set_description(printable(details));
    status
}
