//! Verdicts as text for people, and as JSON and JUnit's XML for programs.

use std::time::Duration;

use anstyle::AnsiColor;
use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};
use serde_json::json;

use super::verdict::{Status, Verdict};
use crate::cli::{diff, output};
use crate::diagnostic::Style;
use crate::text::{counted, printable};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Format {
    Text,
    Json,
    Junit,
}

impl Format {
    /// What is said about a script as soon as it has ended.
    pub fn at_once(self, verdict: &Verdict) -> String {
        if self != Format::Text {
            return String::new();
        }
        let mut text: String = verdict.blessed.iter().map(|line| printable(line) + "\n").collect();
        if matches!(verdict.status, Status::Failed | Status::Error) {
            text += &painted(&format!("FAILED {}", printable(&verdict.path)), AnsiColor::Red);
            text += &printable(&verdict.diagnostics);
            text += &diff::painted(&verdict.diff, output::style(std::io::stdout()));
            text += "\n";
        }
        text.extend(verdict.notes.iter().map(|note| format!("note: {}\n", printable(note))));
        text
    }

    /// `not_run` counts the scripts that `--fail-fast` kept from their turn.
    pub fn at_end(self, verdicts: &[Verdict], not_run: usize) -> String {
        let count = |status| verdicts.iter().filter(|verdict| verdict.status == status).count();
        let (passed, unchecked) = (count(Status::Passed), count(Status::Unchecked));
        let failed = count(Status::Failed) + count(Status::Error);
        match self {
            Format::Junit => junit(verdicts),
            Format::Json => {
                let all = json!({
                    "passed": passed, "failed": failed, "unchecked": unchecked, "not_run": not_run,
                    "files": verdicts,
                });
                format!("{all:#}\n")
            }
            Format::Text => {
                let mut line = format!("{} passed, {failed} failed", counted(passed, "file"));
                let others = [(unchecked, "with nothing to check"), (not_run, "not run")];
                line.extend(
                    others.iter().filter(|(n, _)| *n > 0).map(|(n, fate)| format!(", {n} {fate}")),
                );
                let tests =
                    counted(verdicts.iter().map(|verdict| verdict.tests.len()).sum(), "test");
                let colour = if failed == 0 { AnsiColor::Green } else { AnsiColor::Red };
                painted(&format!("{line} ({tests})"), colour)
            }
        }
    }
}

fn painted(line: &str, colour: AnsiColor) -> String {
    let style = match output::style(std::io::stdout()) {
        Style::Coloured => colour.on_default().bold(),
        Style::Plain => anstyle::Style::new(),
    };
    format!("{style}{line}{style:#}\n")
}

fn junit(verdicts: &[Verdict]) -> String {
    let mut report = quick_junit::Report::new("kata test");
    report.add_test_suites(verdicts.iter().map(suite));
    report.to_string().expect("writing to memory succeeds")
}

/// A case for each test, and one for the script itself where its tests do not tell the whole story.
fn suite(verdict: &Verdict) -> TestSuite {
    let case = |name: &str, seconds: f64, status: TestCaseStatus| {
        let mut case = TestCase::new(printable(name), status);
        case.set_classname(printable(&verdict.path)).set_time(Duration::from_secs_f64(seconds));
        case
    };
    let mut suite = TestSuite::new(printable(&verdict.path));
    suite.set_time(Duration::from_secs_f64(verdict.seconds));
    let mut rest = verdict.diagnostics.as_str();
    let mut untold = String::new();
    for test in &verdict.tests {
        let status = test.failure.as_ref().map_or(TestCaseStatus::success(), |failure| {
            if let Some((before, after)) = rest.split_once(failure) {
                untold += before;
                rest = after;
            }
            unsuccessful(NonSuccessKind::Failure, failure)
        });
        suite.add_test_case(case(&test.name, test.seconds, status));
    }
    untold.extend([rest, &verdict.diff]);
    let own = match verdict.status {
        _ if untold.is_empty() && !verdict.tests.is_empty() => return suite,
        Status::Unchecked => TestCaseStatus::skipped(),
        Status::Passed => TestCaseStatus::success(),
        Status::Failed => unsuccessful(NonSuccessKind::Failure, &untold),
        Status::Error => unsuccessful(NonSuccessKind::Error, &untold),
    };
    suite.add_test_case(case(&verdict.path, verdict.seconds, own));
    suite
}

fn unsuccessful(kind: NonSuccessKind, details: &str) -> TestCaseStatus {
    let headline = details.lines().find_map(|line| line.trim_start().strip_prefix("× "));
    let mut status = TestCaseStatus::non_success(kind);
    status.set_message(printable(headline.unwrap_or("it differs from its golden file")));
    status.set_description(printable(details));
    status
}
