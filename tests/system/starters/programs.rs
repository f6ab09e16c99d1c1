//! The starters that are programs read their input and write their answers.

use super::{examine, run};
use crate::support::Folder;

/// Until its function is filled in, a program answers with where things started, which shows that it
/// reads its input and writes its output rightly.
fn starters_run(toolchain: &str, file: &str, language: &str) {
    for (kata, unmoved) in [
        ("rover", "1 2 N\n3 3 E"),
        ("martian", "1 1 E\n3 2 N\n0 3 W"),
        ("ant", "[[0, 0, 0], [0, 1, 0], [0, 0, 0]]\n1 1 N"),
    ] {
        let folder = Folder::new();
        folder.kata(&["new", kata, ".", "--in", toolchain, "--language", language]).success();
        let options = [
            "--test",
            "the published example",
            "--shrink",
            "0",
            "--set",
            "strict=true",
            "--timeout",
            "60",
            "--format",
            "json",
        ];
        let report: serde_json::Value =
            serde_json::from_str(&examine(&folder, &options).fails(1, "").stdout).unwrap();
        assert_eq!(report["solutions"][0]["tests"][0]["failure"]["actual"], unmoved, "{report:#}");
    }

    // Either of the two answers would be right in half of the tests, so this starter gives neither.
    let folder = Folder::new();
    folder.kata(&["new", "chess", ".", "--in", toolchain, "--language", language]).success();
    let untouched = examine(&folder, &["--timeout", "60"]).fails(1, "").stdout;
    assert!(["exam: 0 of ", ": 0 de "].iter().any(|mark| untouched.contains(mark)), "{untouched}");
    let starter = folder.read(file);
    let (head, body) = starter.split_once("A1").unwrap();
    let body = body.replacen(if toolchain == "ruby" { "''" } else { "\"\"" }, "\"jaque\"", 1);
    folder.write(file, format!("{head}A1{body}"));
    examine(&folder, &["--test", "a king with room to escape", "--timeout", "60"]).success();

    let folder = Folder::new();
    folder.kata(&["new", "rockets", ".", "--in", toolchain, "--language", language]).success();
    let run = examine(&folder, &["--bot-timeout", "30", "--jobs", "1"]);
    assert_eq!(run.stderr, "", "it must not forfeit");
    assert!(run.success().contains("Mine"));
}

#[test]
fn python() {
    starters_run("python", "solution.py", "es");
}

#[test]
fn javascript() {
    starters_run("javascript", "solution.js", "en");
}

#[test]
fn java() {
    starters_run("java", "Solution.java", "es");
}

#[test]
fn ruby() {
    starters_run("ruby", "solution.rb", "es");
}

#[test]
fn rust() {
    starters_run("rust", "solution.rs", "en");
}

/// A test runner keeps standard input open, so a file that listened to it would never end.
#[test]
fn a_javascript_starter_leaves_its_input_alone_when_it_is_imported() {
    for kata in ["rover", "martian", "ant", "chess", "rockets"] {
        let folder = Folder::new();
        folder.kata(&["new", kata, ".", "--in", "js"]).success();
        let code = "Object.defineProperty(process, 'stdin', { get() { throw 'it reads'; } });
                    import('./solution.js').then((all) => console.log(typeof (all.solve ?? all.aim)))";
        assert_eq!(run(&folder, &["node", "-e", code]).success(), "function\n");
    }
}
