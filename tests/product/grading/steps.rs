//! `--next` and `--watch`, and the report on a solution that has barely begun.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use super::{EXAM, folder_with, grade, tests_of};
use crate::support::{Folder, KATA, command_for};

#[test]
fn next_shows_progress_and_the_first_failure_with_its_hint() {
    let folder = folder_with("print \"x\"");
    folder.write("exam.kata", EXAM.replace("expect", "hint(\"Say {word}.\"); expect"));
    assert_eq!(
        grade(&folder, &["--next"]).fails(1, "").stdout,
        "[#..] 1 of 3 tests right\n\nwrong answer: b\n\n  input     b\n  expected  b\n  \
         actual    x\n\n  hint      Say b.\n"
    );
    let tests = tests_of(&grade(&folder, &["--next", "--format=json"]));
    assert_eq!((&tests[2]["verdict"], &tests[2]["runs"]), (&"not run".into(), &0.into()));
    folder.write("it.kata", "print input()");
    let report = grade(&folder, &["--next"]).success();
    assert!(report.starts_with("[###] 3 of 3 tests right\n\npassed the exam"), "{report}");
}

#[test]
fn next_fits_a_screen_and_still_shows_where_long_answers_differ() {
    let folder = Folder::new();
    folder.write(
        "exam.kata",
        r#"test "big" {
          hint("word " * 1000)
          let text = ("a" * 500 + "\n") * 300
          for i in 0..100 { print i; place another rover at (i, i) facing N; exhibit("{i}", plateau) }
          expect ask(text).trim() == text.trim()
        }"#,
    );
    let wrong =
        "let rows = input().lines(); rows[149] = \"a\" * 449 + \"Z\"; print rows.join(\"\\n\")";
    for (solution, words) in [
        (wrong, "line 150, at character 450"),
        (&format!("{wrong}; fail \"oops\\n\" * 500"), "aaaZ\n"),
        ("while true { print \"b\" * 1000 }", "too much output"),
    ] {
        folder.write("it.kata", solution);
        let report = grade(&folder, &["--next", "--timeout=60"]).fails(1, "").stdout;
        assert!(report.contains(words) && report.contains("hint      word"), "{report}");
        assert!(report.lines().count() < 40, "{report}");
        assert!(report.lines().all(|line| line.chars().count() <= 100), "{report}");
    }
}

#[test]
fn a_solution_that_has_barely_begun_gets_a_verdict_and_a_short_report() {
    let folder = Folder::new();
    let stays_put = "print input().lines()[1]";
    folder.write("it/rover.kata", stays_put);
    folder.kata(&["grade", "rover", "it"]).fails(2, "");
    let report = folder.kata(&["grade", "rover", "it", "--next"]).fails(1, "").stdout;
    assert!(report.contains("] 0 of ") && report.contains("wrong answer"), "{report}");
    folder.write("it/rover.kata", format!("# Your turn: drive it.\n{stays_put}"));
    let report = folder.kata(&["grade", "rover", "it", "--shrink=0"]).fails(1, "").stdout;
    assert_eq!(report.matches("  replay  ").count(), 1, "{report}");
    assert!(report.contains("more failures. Add `--next`"), "{report}");
}

struct Watching {
    kata: Child,
    lines: Receiver<String>,
}

impl Watching {
    fn start(folder: &Folder, solution: &[&str]) -> Watching {
        let (pipe, writer) = std::io::pipe().unwrap();
        let mut command = command_for(KATA);
        command.args(["grade", "exam.kata", "--next", "--watch"]).args(solution);
        command.current_dir(folder.path()).stdin(Stdio::null());
        let kata = command.stdout(writer.try_clone().unwrap()).stderr(writer).spawn().unwrap();
        let (sender, lines) = channel();
        std::thread::spawn(move || {
            BufReader::new(pipe).lines().try_for_each(|line| sender.send(line.ok()?).ok())
        });
        Watching { kata, lines }
    }

    /// Waits for a report that has these words, and for its end.
    fn sees(&self, words: &str) {
        for words in [words, "waiting for a change"] {
            while !self.lines.recv_timeout(Duration::from_secs(60)).expect(words).contains(words) {}
        }
    }

    #[track_caller]
    fn rests(&self) {
        assert_eq!(self.lines.recv_timeout(Duration::from_secs(1)).ok(), None);
    }
}

impl Drop for Watching {
    fn drop(&mut self) {
        _ = (self.kata.kill(), self.kata.wait());
    }
}

#[test]
fn watch_follows_each_way_of_saving_and_outlasts_a_broken_solution() {
    for solution in [&["it"][..], &["it/it.kata"], &["--", "it/it.kata"]] {
        let folder = Folder::new();
        folder.write("exam.kata", EXAM);
        let file = folder.write("it/it.kata", "print input().replace(\"b\", \"x\")");
        let watching = Watching::start(&folder, solution);
        watching.sees("1 of 3 tests right");
        fs::rename(folder.write("it/draft.tmp", "print input().replace(\"c\", \"x\")"), &file)
            .unwrap();
        watching.sees("2 of 3 tests right");
        fs::rename(&file, file.with_extension("kata~")).unwrap();
        watching.sees("it");
        folder.write("it/it.kata", "print input(");
        watching.sees("syntax::");
        folder.write("it/it.kata", "print input()");
        watching.sees("3 of 3 tests right");
        folder.write("exam.kata", EXAM.replace("\"c\"", "\"c\", \"d\""));
        watching.sees("4 of 4 tests right");
    }
}

#[test]
fn watch_ignores_what_the_solution_the_report_and_an_editor_write() {
    let folder = folder_with("save grid \"log.svg\"; print \"b\"");
    let watching = Watching::start(&folder, &["--report", "page.html", "--", "it.kata"]);
    watching.sees("3 of 3 tests right");
    assert!(folder.path().join("log.svg").exists());
    for draft in [".it.kata.swp", "it.kata~", "#it.kata#", "it.kata___jb_tmp___"] {
        folder.write(draft, "");
    }
    watching.rests();
    folder.write("words.txt", "");
    watching.sees("3 of 3 tests right");
    watching.rests();
}

#[test]
fn a_solution_is_found_though_the_first_steps_share_their_answer() {
    let folder = Folder::new();
    let exam = r#"for n in 0..6 { test "{n}" { expect ask("{n}").trim() == str(n > 4) } }"#;
    folder.write("large.kata", exam);
    folder.write("right.kata", "print int(input()) > 4");
    folder.kata(&["grade", "large.kata", "right.kata"]).success();
    folder.write("constant.kata", "print false");
    let run = folder.kata(&["grade", "large.kata", "constant.kata"]).fails(2, "");
    assert!((run.stdout + &run.stderr).contains("it gives the same answer to every question"));
}
