//! The programs that `kata new` writes, run by the commands in their README.

use std::process::Command;

use crate::support::{Folder, KATA, Run, finish};

/// Runs the README's last commands, which build and examine, with more options for `kata`.
fn examine(folder: &Folder, options: &[&str]) -> Run {
    let task = folder.read("README.md");
    let lines =
        task.rsplit("\n# ").next().unwrap().lines().skip(1).take_while(|line| *line != "```");
    for words in lines.map(|line| shell_words::split(line).unwrap()) {
        if words[0] == "kata" {
            let mut kata = Command::new(KATA);
            kata.args(&words[1..2]).args(options).args(&words[2..]);
            return finish(kata.current_dir(folder.path()), b"");
        }
        let build =
            finish(Command::new(&words[0]).args(&words[1..]).current_dir(folder.path()), b"");
        assert_eq!((build.status, &*build.stderr), (Some(0), ""));
    }
    panic!("no command examines the solution in:\n{task}")
}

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
fn rust() {
    starters_run("rust", "en");
}
