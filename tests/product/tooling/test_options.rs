//! What `kata test` runs, and how it reports.

use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::time::Duration;

use serde_json::Value;

use crate::support::{Folder, KATA, command_for};

fn project() -> Folder {
    let folder = Folder::new();
    let tests = "test \"Turns left\" { print 1 }\ntest \"<moves> & stops\" { expect 1 == 2 }\ntest \"waits\" { fail \"\u{1b}\" }";
    folder.write("a.kata", tests);
    folder.write("b.kata", "print 2");
    folder.write("b.out", "3\n");
    folder.write("c.kata", "print 3");
    folder
}

#[test]
fn a_filter_picks_tests_by_name_and_scripts_by_path() {
    let folder = project();
    folder.write("a.out", "all of it\n");
    let filtered = |text| folder.kata(&["test", "--bless", "--filter", text]);
    assert_eq!(filtered("turns").success(), "1 file passed, 0 failed (1 test)\n");
    assert_eq!(folder.read("a.out"), "all of it\n");
    assert!(!filtered("moves").fails(1, "").stdout.contains("test \"waits\" failed"));
    assert!(filtered("b.kata").success().starts_with("wrote b.out\n1 file passed, 0 failed"));
    filtered("nothing").fails(2, "found no test for `nothing`");
}

#[test]
fn a_foreseen_failure_passes_under_a_filter_and_fail_fast() {
    let folder = project();
    folder.write("a.err", "");
    folder.kata(&["test", "--bless", "a.kata"]).success();
    folder.kata(&["test", "--filter", "waits"]).success();
    folder.kata(&["test", "--fail-fast", "a.kata"]).success();
}

#[test]
fn fail_fast_waits_for_nothing_after_the_first_failure() {
    let folder = project();
    folder.write("b.kata", "while true {}");
    let report = folder.kata(&["test", "--fail-fast", "--timeout", "100000"]).fails(1, "").stdout;
    assert!(report.ends_with("0 files passed, 1 failed, 2 not run (2 tests)\n"), "{report}");
}

#[test]
fn json_has_each_file_and_test() {
    let report = project().kata(&["test", "--format", "json"]).fails(1, "").stdout;
    let report: Value = serde_json::from_str(&report).unwrap();
    let files = report["files"].as_array().unwrap();
    assert_eq!(
        files.iter().map(|file| &file["status"]).collect::<Vec<_>>(),
        ["failed", "failed", "unchecked"]
    );
    assert_eq!([&report["passed"], &report["failed"]], [0, 2]);
    assert!(files[0]["tests"][0]["failure"].is_null());
    assert!(files[0]["tests"][1]["failure"].as_str().unwrap().contains("a.kata:2:"));
    assert!(files[1]["diff"].as_str().unwrap().ends_with("-3\n+2\n"));
}

#[test]
fn junit_counts_each_failure_once_and_escapes_names() {
    let report = project().kata(&["test", "--format", "junit"]).fails(1, "").stdout;
    let counts =
        ["<testcase ", "<failure ", "<skipped", "\u{1b}"].map(|tag| report.matches(tag).count());
    assert_eq!(counts, [5, 3, 1, 0], "{report}");
    assert!(report.contains("name=\"&lt;moves&gt; &amp; stops\""), "{report}");
}

#[test]
fn junit_numbers_repeated_names() {
    let folder = Folder::new();
    folder.write(
        "a.kata",
        "for name in ['x', 'x (2)', 'x', 'x', 'a.kata'] { test \"{name}\" {} }\n1 / 0",
    );
    let report = folder.kata(&["test", "--format", "junit"]).fails(2, "").stdout;
    let cases = report.split("<testcase name=\"").skip(1);
    let names: Vec<&str> = cases.map(|case| case.split('"').next().unwrap()).collect();
    assert_eq!(names, ["x", "x (2)", "x (3)", "x (4)", "a.kata", "a.kata (2)"]);
}

#[test]
fn watch_runs_again_when_an_import_or_a_golden_file_changes_or_a_script_appears() {
    struct Running(std::process::Child);
    impl Drop for Running {
        fn drop(&mut self) {
            _ = (self.0.kill(), self.0.wait());
        }
    }

    let folder = Folder::new();
    folder.write("lib.kata", "let n = 1");
    folder.write("t/a.kata", "import \"../lib.kata\"\nprint n\nexpect n == 22");
    let (pipe, writer) = std::io::pipe().unwrap();
    let mut command = command_for(KATA);
    command.args(["test", "--watch", "t"]).current_dir(folder.path()).stdin(Stdio::null());
    let _kata =
        Running(command.stdout(writer.try_clone().unwrap()).stderr(writer).spawn().unwrap());
    let (sender, lines) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        BufReader::new(pipe).lines().try_for_each(|line| sender.send(line.ok()?).ok())
    });
    let wait_for = |start: &str| {
        while !lines.recv_timeout(Duration::from_secs(60)).expect(start).starts_with(start) {}
    };
    for (summary, file, text) in [
        ("0 files passed, 1 failed", "lib.kata", "let n = 22"),
        ("1 file passed, 0 failed", "t/a.out", "7"),
        ("0 files passed, 1 failed", "t/b.kata", "expect true"),
    ] {
        wait_for(summary);
        wait_for("waiting for a change");
        folder.write(file, text);
    }
    wait_for("1 file passed, 1 failed");
}
