//! What holds for every bundled exam.

use crate::support::{Folder, kata, repository};

const EXAMS: [&str; 6] = ["rover", "kata-log", "codurance", "martian", "ant", "chess"];

fn script(exam: &str) -> String {
    kata(&["grade", exam, "--print"]).success()
}

#[test]
fn every_test_starts_with_a_hint() {
    for script in EXAMS.into_iter().chain(["examples/life"]).map(script) {
        let lines: Vec<&str> = script.lines().map(str::trim).collect();
        let tests: Vec<_> =
            lines.windows(2).filter(|pair| pair[0].starts_with("test \"")).collect();
        assert!(tests.len() >= 8);
        tests.iter().for_each(|pair| assert!(pair[1].starts_with("hint(\""), "{}", pair[0]));
    }
}

#[test]
fn every_released_test_keeps_its_name() {
    let scripts = EXAMS.map(script);
    for line in include_str!("released-tests.txt").lines() {
        let (exam, test) = line.split_once(": ").unwrap();
        let script = &scripts[EXAMS.iter().position(|name| *name == exam).unwrap()];
        assert!(script.contains(&format!("test \"{test}\" ")), "{line}");
    }
}

#[test]
fn an_exam_is_the_same_by_name_as_a_folder_and_at_its_released_path() {
    for exam in EXAMS {
        assert_eq!(script(&format!("katas/{exam}")), script(exam));
        // On Windows, git may check a link out as a plain file.
        if cfg!(unix) {
            assert_eq!(script(&format!("scripts/exams/{exam}.kata")), script(exam));
        }
    }
}

#[test]
fn a_printed_exam_needs_no_other_file() {
    let folder = Folder::new();
    EXAMS.iter().for_each(|exam| _ = folder.write(&format!("{exam}.kata"), script(exam)));
    folder.kata(&["check", "."]).success();
}

#[test]
fn a_bundled_kata_starts_as_its_folder_does() {
    let folder = Folder::new();
    let path = repository().join("katas/rover");
    folder.kata(&["new", "rover", "named", "--in", "ruby"]).success();
    folder.kata(&["new", path.to_str().unwrap(), "copied", "--in", "ruby"]).success();
    for name in ["scenario.kata", "scenario.out", "solution.rb", "solution_test.rb"] {
        let [named, copied] = ["named", "copied"].map(|it| folder.read(&format!("{it}/{name}")));
        assert_eq!(named, copied);
    }
}

#[test]
fn a_shell_completes_the_bundled_names() {
    for shell in ["bash", "zsh"] {
        let script = Folder::new().kata(&["completions", shell]).success();
        assert!(script.contains("ant chess codurance kata-log martian rockets rover"), "{shell}");
    }
}
