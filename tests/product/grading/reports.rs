//! The forms of a report, in which a solution's text must stay text.

use super::{EXAM, folder_with, grade};
use crate::support::{Folder, KATA};

#[test]
fn a_solutions_escape_sequences_and_markup_reach_no_report() {
    let folder = folder_with("print \"\u{1b}[2J\u{7}\u{9b}\u{ffff}</pre><b>&]]>\"");
    for format in ["text", "json", "junit", "csv"] {
        let report = grade(&folder, &["--format", format, "--report", "page.html"]).stdout;
        assert!(report.contains("␛[2J"), "{report}");
        assert!(!report.contains(['\u{1b}', '\u{7}', '\u{9b}', '\u{ffff}']), "{report}");
        assert_eq!(report.contains("<b>"), format != "junit");
    }
    assert!(folder.read("page.html").contains("&lt;/pre&gt;&lt;b&gt;&amp;"));
}

#[test]
fn a_class_is_graded_folder_by_folder() {
    let folder = Folder::new();
    folder.write("exam.kata", EXAM);
    folder.write("=1+1/it.kata", "print input()");
    folder.write("ana/it.kata", "print input().replace(\"c\", \"see\")");
    let each = ["--each", "=1+1", "ana", "exam.kata"];
    let run =
        grade(&folder, &[&each[..], &["--format", "csv"]].concat()).fails(1, "is not a folder");
    assert_eq!(
        run.stdout,
        "solution,passed,right,tests,a,b,c,mark,out_of\n\
         '=1+1,true,3,3,right,right,right,3,3\n\
         ana,false,2,3,right,right,wrong answer,2,3\n"
    );
    let table = grade(&folder, &each).stdout;
    assert!(table.contains("ana   failed   2/3  wrong answer: c\n"), "{table}");
    let xml = grade(&folder, &[&each[..], &["--format", "junit"]].concat()).stdout;
    assert_eq!((xml.matches("<testsuite ").count(), xml.matches("<failure ").count()), (2, 1));
}

#[test]
fn a_page_has_the_expected_and_the_actual_picture() {
    let folder = Folder::new();
    let solution = ["--", KATA, "solve", "rover", "--commands=RLM"];
    let flags = ["grade", "rover", "--test", "each of the eight turns", "--report", "page.html"];
    assert_eq!(folder.kata(&[&flags[..], &solution].concat()).status, Some(1));
    let page = folder.read("page.html");
    assert!(
        page.contains("expected</figcaption><pre>2 3 W")
            && page.contains("actual</figcaption><pre>2 3 E")
    );
    assert_eq!(page.matches("</figcaption><svg").count(), 2);
}

#[test]
fn a_long_output_is_cut_in_the_middle() {
    let report = grade(&folder_with("for i in 0..5000 { print i }"), &[]).stdout;
    assert!(report.contains("… 4976 more lines") && report.lines().count() < 50, "{report}");
}
