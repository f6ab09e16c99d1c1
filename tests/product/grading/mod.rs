//! `kata grade`, as a command. The solutions are kata scripts, so that nothing else is needed.

mod classes;
mod marks;
mod reports;
mod spanish;
mod steps;

use serde_json::Value;

use crate::support::{Folder, KATA, Run, command_for, finish, kata};

/// Three questions, each answered by repeating it.
const EXAM: &str =
    r#"for word in ["a", "b", "c"] { test "{word}" { expect ask(word).trim() == word } }"#;

/// A folder with `EXAM`, and a solution that misbehaves when it is asked `b`.
fn folder_with(misbehaviour: &str) -> Folder {
    let folder = Folder::new();
    folder.write("exam.kata", EXAM);
    folder.write(
        "it.kata",
        format!("if input() == \"b\" {{ {misbehaviour} }} else {{ print input() }}"),
    );
    folder
}

fn grade(folder: &Folder, flags: &[&str]) -> Run {
    folder.kata(&[&["grade", "exam.kata"], flags, &["--", "it.kata"]].concat())
}

fn tests_of(run: &Run) -> Vec<Value> {
    let report: Value = serde_json::from_str(&run.stdout).expect(&run.stderr);
    report["solutions"][0]["tests"].as_array().unwrap().clone()
}

#[test]
fn the_reference_passes_every_exam_strictly() {
    for exam in ["rover", "martian", "ant", "chess"] {
        kata(&["grade", exam, "--set", "strict=true", "--", KATA, "solve", exam, "{}"]).success();
    }
}

#[test]
fn a_solution_in_kata_is_graded_like_any_other() {
    let report = kata(&["grade", "rover", "--", "scripts/solutions/rover.kata"]).success();
    assert!(report.contains("at an edge it skips the move"), "{report}");
}

#[test]
fn a_printed_exam_is_an_exam() {
    let folder = Folder::new();
    folder.write("mine.kata", kata(&["grade", "martian", "--print"]).success());
    let solution = ["--", KATA, "solve", "martian", "--edges=walled"];
    assert_eq!(folder.kata(&[&["grade", "mine.kata"], &solution[..]].concat()).status, Some(1));
}

#[test]
fn each_misbehaviour_costs_one_verdict() {
    for (misbehaviour, verdict) in [
        ("print \"x\"", "wrong answer"),
        ("print \"\"", "no answer"),
        ("print 1 / int(\"0\")", "crash"),
        ("while true {}", "time-out"),
        ("while true { print \"b\" * 1000 }", "too much output"),
        ("print \"b\" + \" \" * (2^20 - 1)", "too much output"),
        ("print \"b\" + \" \" * (2^20 - 2)", "right"),
    ] {
        let limit = if verdict == "time-out" { "3" } else { "60" };
        let run = grade(&folder_with(misbehaviour), &["--format=json", "--timeout", limit]);
        let verdicts: Vec<Value> =
            tests_of(&run).iter().map(|test| test["verdict"].clone()).collect();
        assert_eq!(verdicts, ["right", verdict, "right"], "{misbehaviour}");
        assert_eq!(run.status, Some((verdict != "right").into()));
    }
}

#[test]
fn a_right_answer_before_a_bad_exit_is_right_with_a_warning() {
    let report = grade(&folder_with("print \"b\"; fail \"oops\""), &[]).success();
    assert!(
        report.contains("warning: after its right answer to \"b\" it exited with status 1"),
        "{report}"
    );
}

#[test]
fn a_solution_need_not_read_a_large_input() {
    let folder = Folder::new();
    folder.write("exam.kata", r#"test "t" { expect ask("x" * 10^7).trim() == "ok" }"#);
    folder.write("it.kata", r#"print "ok""#);
    grade(&folder, &[]).success();
}

#[test]
fn the_inputs_words_can_be_arguments() {
    let folder = Folder::new();
    folder.write("exam.kata", r#"test "t" { expect ask("-e\nprint(6*7)").trim() == "42" }"#);
    folder.kata(&["grade", "exam.kata", "--", KATA, "run", "{args}"]).success();
}

#[test]
fn a_solution_that_cannot_answer_is_told_so_early_with_what_may_help() {
    let folder = Folder::new();
    folder
        .write("labelled.kata", "expect input().starts_with(\"Plateau:\")\nprint \"1 3 N 5 1 E\"");
    folder.write("constant.kata", "print \"1 3 N 5 1 E\"");
    for (solution, words) in [
        ("no-such-program", ["`no-such-program` was not found", "in 3 runs"]),
        ("labelled.kata", ["with `--set labels=true` it passes", "in 3 runs"]),
        ("constant.kata", ["it printed the same for every input", "add `{}`"]),
    ] {
        let run = folder.kata(&["grade", "rover", "--", solution]);
        assert_eq!(run.status, Some(1));
        assert!(words.iter().all(|words| run.stdout.contains(words)), "{}", run.stdout);
    }
}

#[test]
fn the_replay_command_gives_the_same_failure() {
    let folder = Folder::new();
    folder.write(
        "exam.kata",
        "test \"it's odd\" 30 times { let n = str(random(0..10^9)); expect ask(n).trim() == n }",
    );
    folder.write("it.kata", "print min(int(input()), 123456789)");
    let failure = |run: Run| tests_of(&run)[0]["failure"].clone();
    let first = failure(grade(&folder, &["--format=json", "--seed=7", "--shrink=5"]));
    let mut words = shell_words::split(first["replay"].as_str().unwrap()).unwrap();
    words[0] = "--color=never".to_owned();
    words.insert(2, "--format=json".to_owned());
    assert_eq!(failure(folder.kata(&words.iter().map(String::as_str).collect::<Vec<_>>())), first);
    assert_eq!(failure(grade(&folder, &["--format=json"]))["input"], "123456790");
}

#[test]
fn an_exam_that_cannot_read_an_answer_goes_on() {
    let folder = folder_with("print \"x\"");
    folder.write("exam.kata", r#"test "t" { expect int(ask("b").trim()) == 1 }"#);
    let test = &tests_of(&grade(&folder, &["--format=json"]))[0];
    assert_eq!(test["verdict"], "no answer");
    assert!(test["failure"]["message"].as_str().unwrap().contains("exam.kata:1:"));
}

#[test]
fn a_temporary_folder_that_cannot_be_used_is_no_fault_of_the_solutions() {
    let folder = folder_with("");
    let mut command = command_for(KATA);
    command.args(["grade", "exam.kata", "--", "it.kata", "{}"]).current_dir(folder.path());
    command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder.path().join("missing"))));
    finish(&mut command, b"").fails(2, "exam::cannot_run");
}

#[test]
fn mistakes_in_the_exam_or_the_command_are_errors() {
    let folder = folder_with("");
    grade(&folder, &["--test", "d"]).fails(2, "exam::no_tests");
    grade(&folder, &["--set", "size=3"]).fails(2, "no option `size`");
    grade(&folder, &["--report", "it.kata"]).fails(2, ".html");
    grade(&folder, &["--each", "nowhere"]).fails(2, "no such file or folder");
    folder.kata(&["grade", "rovr", "--", "it.kata"]).fails(2, "did you mean `rover`?");
    for (exam, code) in [
        ("print 1", "exam::no_tests"),
        ("test \"t\" { ask(\"\", (1, 2)) }", "a record or a map"),
        ("print ask(\"a\")", "exam::no_solution"),
        ("test \"t\" { print [1][int(\"2\")] }", "run::index"),
    ] {
        folder.write("exam.kata", exam);
        grade(&folder, &[]).fails(2, code);
    }
}
