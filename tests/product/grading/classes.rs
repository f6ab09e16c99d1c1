//! `--each`, on a class as it is handed in.

use super::EXAM;
use crate::support::Folder;

const RIGHT: &str = "print input()";

fn class(files: &[&str]) -> Folder {
    let folder = Folder::new();
    folder.write("exam.kata", EXAM);
    for file in files {
        folder.write(file, RIGHT);
    }
    folder
}

/// The names of the solutions, which must all pass.
#[track_caller]
fn passing(folder: &Folder, arguments: &[&str]) -> Vec<String> {
    let csv = folder.kata(&[&["grade", "exam.kata", "--format=csv", "--each"], arguments].concat());
    let name = |row: &str| row.split(',').next().unwrap().replace('\\', "/");
    csv.success().lines().skip(1).map(name).collect()
}

#[test]
fn code_is_found_below_wrappers_and_in_any_letter_case() {
    let folder = class(&[
        "2B [x]/Ana García/it.kata",
        "2B [x]/Ben - It.kata",
        "2B [x]/Cy_17_assignsubmission_file/kata-test/kata-test/IT.KATA",
        "2B [x]/Cy_17_assignsubmission_file/__MACOSX/kata-test/._IT.KATA",
        "2B [x]/Cy_17_assignsubmission_file/kata-test.zip",
        "2B [x]/Cy_17_assignsubmission_onlinetext/onlinetext.html",
        "2B [x]/Dee/src/It.kata",
        "2B [x]/Dee/Makefile",
        "2B [x]/__MACOSX/Dee/._It.kata",
        "2B [x]/.git/it.kata",
        "2B [x]/Thumbs.db",
    ]);
    let all = ["Ana García", "Ben - It.kata", "Cy_17_assignsubmission_file", "Dee"];
    let all = all.map(|name| format!("2B [x]/{name}"));
    assert_eq!(passing(&folder, &["2B [x]/*"]), all);
    assert_eq!(passing(&folder, &["2? [x]/*", "--", "it.kata"]), all);
    let table = folder.kata(&["grade", "exam.kata", "--each", "2B [x]/C*", "--", "it.kata"]);
    assert!(table.stderr.is_empty() && table.success().contains("Cy  passed"));
}

#[test]
fn a_class_may_be_nothing_but_files() {
    let folder = class(&["class/ana.kata", "class/-ben.kata", "class/list.txt"]);
    for command in [&[][..], &["--", "it.kata"]] {
        let names = passing(&folder, &[&["class/*"], command].concat());
        assert_eq!(names, ["class/-ben.kata", "class/ana.kata"]);
    }
}

#[test]
fn a_command_that_names_the_inner_folder_runs_above_it() {
    let folder = class(&["ana/code/it.kata", "ben/work/Code/it.kata"]);
    assert_eq!(passing(&folder, &["ana", "ben", "--", "code/it.kata"]), ["ana", "ben"]);
}

#[test]
fn the_folder_of_an_earlier_report_is_nobodys_solution() {
    let folder = class(&["class/ana/it.kata"]);
    for _ in 0..2 {
        assert_eq!(
            passing(&folder, &["class/*", "--report", "class/marks/all.csv"]),
            ["class/ana"]
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_name_that_is_not_utf_8_is_still_a_solution() {
    use std::os::unix::ffi::OsStrExt;

    let folder = class(&["class/x/it.kata"]);
    let latin = std::ffi::OsStr::from_bytes(b"class/Jos\xe9");
    std::fs::rename(folder.path().join("class/x"), folder.path().join(latin)).unwrap();
    assert_eq!(passing(&folder, &["class/*"]), ["class/Jos\u{fffd}"]);
}

#[test]
fn what_cannot_be_graded_is_told_with_its_cause() {
    let folder = class(&["class/ana/it.zip", "class/ben/it.docx", "class/cy.zip"]);
    let run = folder.kata(&["grade", "exam.kata", "--each", "class/*"]).fails(2, "unpack it first");
    for words in ["unpack `it.zip` first", "it holds `it.docx`"] {
        assert!(run.stdout.contains(words), "{}", run.stdout);
    }
    let run = folder.kata(&["grade", "exam.kata", "--each", "class/ben", "--", "it.kata"]);
    assert!(run.stdout.contains("there is no file `it.kata`"), "{}", run.stdout);
    folder.kata(&["grade", "exam.kata", "--each", "clase/*"]).fails(2, "`clase/*`");
}

#[test]
fn a_class_that_is_named_without_a_wildcard_gets_a_note() {
    let folder = class(&["class/ana/it.kata", "class/ben/it.kata"]);
    let notes = |named| folder.kata(&["grade", "exam.kata", "--each", named]).stderr;
    assert!(notes("class").starts_with("`class` is graded as one solution; if it holds a class"));
    assert_eq!([notes("class/*"), notes("class/ana")], ["", ""]);
}
