//! Programs: those whose command is given, and those that kata must find and build.

use serde_json::Value;

use super::support::{copy_of, edit, grade, holding};
use crate::support::{Folder, Run, command_for, repository};

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

fn grade_rover(folder: &Folder, flags: &[&str], habit: &str) -> Run {
    let solution = repository().join("tests/system/solutions/rover.py");
    let command = ["--", PYTHON, solution.to_str().unwrap(), habit];
    folder.kata(&[&["grade", "rover"], flags, &command].concat())
}

#[test]
fn a_correct_python_solution_passes_whatever_its_exit_status() {
    let folder = Folder::new();
    grade_rover(&folder, &["--set", "edges=walled", "--set", "strict=true"], "").success();
    assert!(grade_rover(&folder, &[], "exits-badly").success().contains("exited with status 3"));
}

#[test]
fn a_wrong_turn_is_shown_with_one_command() {
    let run = grade_rover(&Folder::new(), &["--format=json", "--test=long drives"], "wrong-turn");
    let report: Value = serde_json::from_str(&run.stdout).unwrap();
    assert_eq!(report["solutions"][0]["tests"][0]["failure"]["input"], "5 5\n1 1 W\nL");
}

#[cfg(target_os = "linux")]
#[test]
fn a_hanging_solution_is_stopped_with_all_its_children() {
    let folder = Folder::new();
    let run = grade_rover(&folder, &[], "hangs-with-children");
    assert!(run.stdout.contains("time-out  each of the eight turns"), "{}", run.stdout);
    assert!(run.stdout.contains("9 of 10 tests right"), "{}", run.stdout);
    let listed: Vec<_> =
        folder.path().read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    assert_eq!(listed.len(), 2);
    for file in listed {
        // A process that is gone, or dead and not yet collected, has no command line.
        let command_line = format!("/proc/{}/cmdline", file.file_stem().unwrap().display());
        assert_eq!(std::fs::read_to_string(command_line).unwrap_or_default(), "");
    }
}

#[test]
fn a_program_is_found_with_the_command_that_runs_it() {
    let folder = holding("rover.py", include_str!("rover.py"));
    let graded = grade(&folder, &["rover", "rover.py"]).passes();
    assert_eq!(graded.how(), format!("kata grade rover -- {PYTHON} rover.py"));
}

#[test]
fn a_program_that_opens_its_own_file_runs_in_a_copy() {
    let folder = copy_of("python/program");
    folder.write("it/input.txt", "5 5\n0 0 N\nM\n");
    for path in ["it", "it/main.py"] {
        grade(&folder, &["rover", path]).passes().says("with the input in a file `input.txt`");
    }
}

#[test]
fn a_program_that_crashes_on_every_turn_is_still_found() {
    let folder = copy_of("python/program");
    edit(&folder, "it/main.py", "way = (way +", "way = (wya +");
    grade(&folder, &["rover", "it"]).fails().says("NameError");
}

#[test]
fn a_program_that_can_only_turn_fails_unless_it_moves_for_another_letter() {
    let source = "input()\nx, y, way = input().split()\nat, way = complex(int(x), int(y)), 'NESW'.index(way)\n\
                  for c in input():\n    at += {'L': 0, 'R': 0, 'F': 1j ** (1 - way)}[c]\n    \
                  way = (way + {'L': 3, 'R': 1}.get(c, 0)) % 4\n\
                  print(round(at.real), round(at.imag), 'NESW'[way])\n";
    let folder = holding("it.py", source);
    grade(&folder, &["rover", "it.py"]).goes_ungraded().says("--set commands=LRF");
    grade(&folder, &["rover", "it.py", "--set", "commands=LRF", "--test", "long drives"]).passes();
    edit(&folder, "it.py", "'F'", "'X'");
    grade(&folder, &["rover", "it.py", "--test", "long drives"]).fails().says("KeyError");
}

#[test]
fn code_that_does_not_parse_is_shown_its_line_and_no_hint() {
    for (file, source, place) in
        [("it.py", "input()\ndef (\n", "line 2"), ("it.rs", "fn main() {}\nfn 1", "it.rs:2:4")]
    {
        let report = holding(file, source).kata(&["grade", "rover", file, "--next"]).stdout;
        assert!(report.contains(place) && !report.contains("hint"), "{report}");
    }
}

#[test]
fn a_java_program_is_compiled_elsewhere() {
    let folder = copy_of("java/program");
    let example = ["rover", "it/Main.java", "--test", "the published example"];
    grade(&folder, &example).passes().says("`java Main {}`");
}

#[test]
fn one_file_of_a_compiled_language_is_built() {
    let folder = copy_of("compiled");
    folder.write("it/rover.cpp", folder.read("it/rover.c"));
    for file in ["it/rover.c", "it/rover.cpp", "it/rover.go", "it/rover.rs"] {
        grade(&folder, &["rover", file]).passes();
    }
    edit(&folder, "it/rover.c", "return 0;", "return 0");
    grade(&folder, &["rover", "it/rover.c"]).goes_ungraded().says("it/rover.c:");
}

#[test]
fn advice_about_arguments_is_given_only_to_a_program_that_wants_them() {
    for (source, is_advised) in [
        ("import sys\nopen(sys.argv[1])\n", true),
        ("print('usage: rover FILE')\n", true),
        ("import sys\nprint(sys.argv, nothing)\n", false),
        ("open('missing.txt')\n", false),
    ] {
        let run = holding("it.py", source).kata(&["grade", "rover", "--", PYTHON, "it.py"]);
        assert_eq!(run.stdout.contains("add `{}`"), is_advised, "{}", run.stdout);
    }
}

#[cfg(unix)]
#[test]
fn a_file_that_exists_is_never_called_not_found() {
    use std::os::unix::fs::PermissionsExt;
    for (first_line, command, words) in [
        ("#!/usr/bin/env python3\n", "it.py", "write `it.py` alone"),
        ("#!/usr/bin/env python3\r\n", "./it.py", "ends in CRLF"),
        ("#!/bin/sh\r\n", "./it.py", "ends in CRLF"),
        ("#!/no/python\n", "./it.py", "names `/no/python`"),
    ] {
        let folder = Folder::new();
        let file = folder.write("it.py", first_line);
        std::fs::set_permissions(file, PermissionsExt::from_mode(0o755)).unwrap();
        let run = folder.kata(&["grade", "rover", "--", command]);
        assert!(
            run.stdout.contains(words) && !run.stdout.contains("it.py` was not found"),
            "{}",
            run.stdout
        );
    }
}

#[cfg(unix)]
#[test]
fn children_are_asked_for_utf8() {
    let folder = holding("exam.kata", r#"test "t" { expect ask("ñ").trim() == "1 Ñ" }"#);
    let programs = [
        [PYTHON, "-c", "text = input(); print(len(text), text.upper())"],
        ["ruby", "-e", "text = gets; puts [text.size, text.upcase].join(' ')"],
    ];
    for program in programs {
        let mut kata = command_for(crate::support::KATA);
        kata.args(["grade", "exam.kata", "--"]).args(program).current_dir(folder.path());
        crate::support::finish(kata.env("LC_ALL", "C").env("PYTHONIOENCODING", "ascii"), b"")
            .success();
    }
}
