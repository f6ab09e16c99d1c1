//! How `.err` files match, and when `--bless` writes one.

use crate::support::Folder;

const WARNS: &str = "import classics\nduel Simple vs Simple\n";

/// Blesses a script, and then edits its `.err` file as if another release had written it.
fn stored(script: &str, from: &str, to: &str) -> Folder {
    let folder = Folder::new();
    folder.write("a.kata", script);
    folder.write("a.err", "");
    folder.kata(&["test", "--bless"]).success();
    let text = folder.read("a.err");
    assert!(text.contains(from), "no {from:?} in:\n{text}");
    folder.write("a.err", text.replace(from, to));
    folder
}

#[test]
fn other_wording_passes_with_a_note_unless_exact() {
    for (script, from, to) in [
        ("print 1 / 0", "× ", "× once upon a time, "),
        ("print 1 / 0", "a.kata:1:", "a.kata:1:1"),
        ("print 1 +* 2", "[syntax::", "[syntax::older_"),
        ("test 'sum' { expect 1 == 2 }", "╰──", "╰── well,"),
        ("test 'sum' { print 1 / 0 }", "failed: ", "failed: alas, "),
        ("test 'sum' { expect 1 == 2 }", ", found", ",\n  │ found"),
        (WARNS, "⚠ ", "⚠ mind that "),
    ] {
        let folder = stored(script, from, to);
        let report = folder.kata(&["test"]).success();
        assert!(report.starts_with("note: a.err differs only in wording"), "{report}");
        assert!(folder.kata(&["test", "--exact"]).fails(1, "").stdout.contains("a.err (expected)"));
        assert!(folder.kata(&["test", "--bless"]).success().starts_with("wrote a.err\n1 file"));
    }
}

#[test]
fn another_severity_code_line_or_failure_fails() {
    for (script, from, to) in [
        ("print 1 / 0", "error[", "warning["),
        ("print 1 / 0", "run::arithmetic", "run::type"),
        ("print 1 / 0", "run::arithmetic", "syntax::unexpected"),
        ("print 1 / 0", "a.kata:1:", "a.kata:11:"),
        ("print 1 / 0", "error[", "error[run::arithmetic]\nerror["),
        ("expect 1 == 2", "found 1", "found 3"),
        ("test 'sum' { expect 1 == 2 }", "found 1", "found 3"),
        ("test 'sum' { print 1 / 0 }", "test \"sum\"", "test \"product\""),
        (WARNS, "a.kata:2:", "a.kata:1:"),
        (WARNS, "warning[", "not a diagnostic["),
    ] {
        let report = stored(script, from, to).kata(&["test"]).fails(1, "").stdout;
        assert!(report.contains("a.err (expected)"), "{script}: {report}");
    }
}

#[test]
fn a_warning_whose_code_the_file_lacks_passes_with_a_note() {
    let folder = stored("\n\nprint 1 / 0", "", "");
    folder.write("a.kata", format!("{WARNS}print 1 / 0"));
    let report = folder.kata(&["test"]).success();
    assert!(report.starts_with("note: a.err lacks a warning (rockets::rules)"), "{report}");
    folder.kata(&["test", "--exact"]).fails(1, "");
}

#[test]
fn a_filtered_run_matches_in_the_same_way() {
    let script = "test 'one' { expect 1 == 2 }\ntest 'two' { expect 1 == 3 }";
    let folder = stored(script, "╰──", "╰── well,");
    folder.kata(&["test", "--filter", "two"]).success();
    folder.kata(&["test", "--filter", "two", "--exact"]).fails(1, "");
    stored(script, "expected 3", "expected 4").kata(&["test", "--filter", "two"]).fails(1, "");
}

#[test]
fn a_typo_is_not_blessed_over_good_output() {
    for (start, status) in [("", 2), (WARNS, 1)] {
        let folder = Folder::new();
        folder.write("a.kata", format!("{start}print \"hello\""));
        folder.kata(&["test", "--bless"]).success();
        let golden = || ["a.out", "a.err"].map(|name| std::fs::read(folder.path().join(name)).ok());
        let before = golden();
        for typo in ["prnt \"hello\"", "print 1 / 0"] {
            folder.write("a.kata", format!("{start}{typo}"));
            let report = folder.kata(&["test", "--bless"]).fails(status, "").stdout;
            assert!(report.contains("make an empty a.err"), "{report}");
            assert_eq!(golden(), before);
        }
        folder.write("a.err", "");
        folder.kata(&["test", "--bless"]).success();
        assert!(folder.read("a.err").contains("run::arithmetic"));
    }
}
