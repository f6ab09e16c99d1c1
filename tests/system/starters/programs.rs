//! The starters that are programs read their input and write their answers.

use super::{examine, run};
use crate::support::Folder;

/// Until its function is filled in, a program answers with where things started, which shows that it
/// reads its input and writes its output rightly.
fn starters_run(toolchain: &str, language: &str) {
    for (kata, unmoved) in [
        ("rover", "1 2 N\n3 3 E"),
        ("martian", "1 1 E\n3 2 N\n0 3 W"),
        ("ant", "[[0, 0, 0], [0, 1, 0], [0, 0, 0]]\n1 1 N"),
        ("chess", "jaque"),
    ] {
        let folder = Folder::new();
        folder.kata(&["new", kata, ".", "--in", toolchain, "--language", language]).success();
        let published = format!("the published example{}", if kata == "chess" { "s" } else { "" });
        let options = [
            "--test",
            &published,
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

    let folder = Folder::new();
    folder.kata(&["new", "rockets", ".", "--in", toolchain, "--language", language]).success();
    let run = examine(&folder, &["--bot-timeout", "30", "--jobs", "1"]);
    assert_eq!(run.stderr, "", "it must not forfeit");
    assert!(run.success().contains("Mine"));
}

#[test]
fn python() {
    starters_run("python", "es");
}

#[test]
fn javascript() {
    starters_run("javascript", "en");
}

#[test]
fn java() {
    starters_run("java", "es");
}

#[test]
fn ruby() {
    starters_run("ruby", "es");
}

#[test]
fn rust() {
    starters_run("rust", "en");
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
