//! `worth`, the mark in each form, and the files of `--report`.

use serde_json::Value;

use super::{folder_with, grade};
use crate::support::Folder;

/// The solution fails the test that is worth 3, so it has 1 + 5 + 0 of 1 + 3 + 5 + 0.
fn weighted() -> Folder {
    let folder = folder_with("print \"x\"");
    folder.write(
        "exam.kata",
        r#"
        fn examine(word) { hint("Say <it> back."); expect ask(word).trim() == word }
        test "a" { examine("a") }
        test "b" worth 3 { examine("b") }
        test "ñ" 2 times worth 2 + 3 { examine("ñ") }
        test "d" worth 0 { examine("d") }
        test "e" worth 9 { observe("nothing") }
        "#,
    );
    folder
}

#[test]
fn every_form_has_the_mark() {
    let folder = weighted();
    let form = |format| grade(&folder, &["--format", format, "--report", "page.html"]).stdout;
    assert!(form("text").contains("mark: 6/9\nfailed the exam: 3 of 4 tests right"));
    let json: Value = serde_json::from_str(&form("json")).unwrap();
    let sheet = &json["solutions"][0];
    assert_eq!([&sheet["mark"], &sheet["out_of"], &sheet["tests"][1]["worth"]], [6, 9, 3]);
    assert_eq!(sheet["tests"][1]["failure"]["hint"], "Say <it> back.");
    assert_eq!(
        form("csv"),
        "test,verdict,input,expected,actual,remarks,mark,out_of\na,right,,,,,1,1\n\
         b,wrong answer,b,b,x,,0,3\nñ,right,,,,,5,5\nd,right,,,,,0,0\ne,observed,,,,nothing,0,0\n"
    );
    let xml = form("junit");
    assert!(xml.contains(r#"name="mark" value="6""#) && xml.contains(r#"name="out_of" value="9""#));
    let page = folder.read("page.html");
    assert!(page.contains("Mark: 6/9") && page.contains("Say &lt;it&gt; back."));
}

#[test]
fn a_solution_that_was_not_graded_has_no_mark_but_the_same_total() {
    let folder = weighted();
    folder.write("ana/it.kata", folder.read("it.kata"));
    folder.write("ben/notes.pdf", "");
    let form = |format| {
        folder.kata(&["grade", "exam.kata", "--each", "ana", "ben", "--format", format]).stdout
    };
    let csv = form("csv");
    let rows: Vec<&str> = csv.lines().collect();
    assert!(rows[1].ends_with(",6,9") && rows[2].ends_with("not graded,,9"), "{csv}");
    let json: Value = serde_json::from_str(&form("json")).unwrap();
    assert_eq!(json["solutions"][1].get("mark"), Some(&Value::Null));
    assert!(form("text").contains("3/4  mark 6/9  wrong answer: b\n"), "{}", form("text"));
}

#[test]
fn reports_get_their_folders_and_the_csv_a_byte_order_mark() {
    let folder = weighted();
    let run = grade(&folder, &["--format=csv", "--report=a/b/it.CSV", "--report=c/it.html"]);
    assert!(run.stdout.starts_with("test,"));
    assert_eq!(folder.read("a/b/it.CSV"), format!("\u{feff}{}", run.stdout));
    assert!(folder.read("c/it.html").starts_with("<!doctype html>"));
}

#[test]
fn a_report_that_cannot_be_written_is_refused_before_any_grading() {
    let folder = folder_with("");
    folder.write("it.kata", "save grid \"ran.svg\"");
    folder.write("taken.html/file", "");
    for (report, words) in [("it.kata/page.html", "`it.kata`"), ("taken.html", "`taken.html`")] {
        assert_eq!(grade(&folder, &["--report", report]).fails(2, words).stdout, "");
        assert!(!folder.path().join("ran.svg").exists());
    }
    grade(&folder, &["--report", "page.html"]);
    assert!(folder.path().join("ran.svg").exists());
}
