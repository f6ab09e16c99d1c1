//! `--call`, and functions that misbehave.

use super::support::{copy_of, edit, grade, holding};
use crate::support::Folder;

/// An exam that asks for the double of 1, 2 and 3, each in a test of its own.
const DOUBLES: &str =
    r#"for n in 1..=3 { test "{n}" { expect ask("{n}\n", ["n": n]) == str(2 * n) } }"#;

fn verdicts(file: &str, source: &str, call: &str) -> Vec<String> {
    let folder = holding("exam.kata", DOUBLES);
    folder.write(file, source);
    let sheet = grade(&folder, &["exam.kata", file, "--call", call, "--timeout", "3"]).sheet;
    let tests = sheet["tests"].as_array().unwrap().iter();
    tests.map(|test| test["verdict"].as_str().unwrap().to_owned()).collect()
}

/// For each language, a file whose hidden `twice` does `ON_TWO` when it is given 2, and a call.
const SOLUTIONS: [(&str, &str, &str); 4] = [
    (
        "it.py",
        "import sys\ndef _twice(n):\n    if n == 2:\n        ON_TWO\n    return 2 * n\n",
        "m = n; _twice(m)",
    ),
    (
        "it.js",
        "const twice = (n) => { if (n === 2) { ON_TWO } return 2 * n; };\nexports.other = 1;",
        "m = n; twice(m)",
    ),
    ("it.rb", "def twice(n)\n  (ON_TWO) if n == 2\n  2 * n\nend\n", "m = n; twice(m)"),
    (
        "It.java",
        "class It { private static int twice(int n) { if (n == 2) { ON_TWO } return 2 * n; } }",
        "m = n; It.twice(m)",
    ),
];

#[track_caller]
fn costs_one_verdict(verdict: &str, misbehaviours: [&str; 4]) {
    for ((file, source, call), misbehaviour) in SOLUTIONS.into_iter().zip(misbehaviours) {
        let source = source.replace("ON_TWO", misbehaviour);
        assert_eq!(verdicts(file, &source, call), ["right", verdict, "right"], "{source}");
    }
}

#[test]
fn printing_and_reading_in_a_call_cost_nothing() {
    costs_one_verdict(
        "right",
        [
            "print('4 ñ', sys.stdin.read(), end='')",
            "process.stdout.write(require('fs').readFileSync(0) + 'ñ');",
            "print 'ñ', $stdin.read",
            "System.out.print(new java.util.Scanner(System.in).hasNext());",
        ],
    );
}

#[test]
fn an_exception_costs_one_verdict() {
    costs_one_verdict("crash", ["n / 0", "throw 'no';", "raise 'no'", "n /= 0;"]);
}

#[test]
fn an_exit_costs_one_verdict() {
    costs_one_verdict("crash", ["sys.exit(3)", "process.exit(3);", "exit 3", "System.exit(3);"]);
}

#[test]
fn a_hang_costs_one_verdict() {
    costs_one_verdict("time-out", ["while True: pass", "for (;;);", "loop {}", "while (n > 0);"]);
}

#[test]
fn a_flood_costs_one_verdict() {
    costs_one_verdict(
        "too much output",
        [
            "while True: print('x' * 999)",
            "for (;;) console.log('x'.repeat(999));",
            "loop { puts 'x' * 999 }",
            "while (n > 0) System.out.println(\"x\".repeat(999));",
        ],
    );
}

#[test]
fn a_file_that_exits_or_hangs_when_it_is_loaded_is_still_called() {
    for (file, source) in [
        ("it.py", "raise SystemExit(1)\ndef twice(n): return 2 * n\n"),
        ("it.py", "def twice(n): return 2 * n\nwhile True: print('tick')\n"),
        ("it.js", "process.exit(1);\nfunction twice(n) { return 2 * n; }"),
        ("it.js", "const twice = (n) => 2 * n;\nfor (;;);"),
        ("it.rb", "def twice(n) = 2 * n\nputs gets.chomp\n"),
        ("it.rb", "def twice(n) = 2 * n\nloop {}\n"),
    ] {
        assert_eq!(verdicts(file, source, "twice(n)"), ["right"; 3], "{source}");
    }
}

#[test]
fn state_that_leaks_between_calls_is_a_remark() {
    let folder = copy_of("python/function");
    edit(
        &folder,
        "it/rover.py",
        "    x, y = posicion\n",
        "    RUTA.extend(comandos)\n    x, y = posicion\n",
    );
    edit(&folder, "it/rover.py", "for comando in comandos", "for comando in RUTA");
    edit(&folder, "it/rover.py", "RUMBOS = ", "RUTA = []\nRUMBOS = ");
    grade(&folder, &["rover", "it"]).passes().says("keeps state");
}

#[test]
fn a_mistake_in_the_call_is_no_mark_against_the_solution() {
    let folder = copy_of("python/function");
    for (call, words) in [
        ("move(position, heading, commands)", "name 'move' is not defined"),
        ("mover(x, y, heading, commands)", "takes 3 positional arguments"),
        ("mover(position, heading", "SyntaxError"),
    ] {
        grade(&folder, &["rover", "it", "--call", call]).goes_ungraded().says(words);
    }
    let call = ["codurance", "it", "--call", "new MarsRover().execute(commands)"];
    grade(&copy_of("java/tree"), &call).goes_ungraded().says("does not compile");
}

#[test]
fn a_missing_library_is_no_mark_against_the_solution() {
    let folder = copy_of("python/function");
    edit(&folder, "it/rover.py", "RUMBOS = ", "import no_such_library\nRUMBOS = ");
    grade(&folder, &["rover", "it"]).passes();
    edit(
        &folder,
        "it/rover.py",
        "    x, y = posicion\n",
        "    x, y = posicion\n    len(comandos) > 20 and no_such_library.go()\n",
    );
    grade(&folder, &["rover", "it"]).goes_ungraded().says("`no_such_library`");
}

#[test]
fn a_name_that_loading_never_reached_is_no_mark_against_the_solution() {
    for (file, source) in [
        ("it.py", "def twice(n): return 2 if n == 1 else n * TWO\nTWO = int(input())\n"),
        ("it.js", "const twice = (n) => n === 1 ? 2 : n * TWO;\nprocess.exit();\nconst TWO = 2;"),
        ("it.rb", "def twice(n) = n == 1 ? 2 : n * TWO\ngets.chomp\nTWO = 2\n"),
    ] {
        assert_eq!(verdicts(file, source, "twice(n)"), ["not graded"; 3], "{source}");
    }
}

#[test]
fn a_solution_that_cannot_be_called_is_told_what_to_write() {
    let folder = holding("rover.py", "def go(thing, commands):\n    return thing\n");
    grade(&folder, &["rover", "rover.py"]).goes_ungraded().says("--call 'go(THING, commands)'");
}

#[test]
fn a_solution_that_never_answers_fails_if_the_guess_cannot_be_the_cause() {
    let function = |body| format!("def mover(posicion, orientacion, comandos):\n    {body}\n");
    for (source, words) in [
        (function("return posicoin"), "NameError"),
        (function("pass"), "no answer"),
        ("print(input(), nothing)".to_owned(), "NameError"),
    ] {
        grade(&holding("it.py", &source), &["rover", "it.py"]).fails().says(words);
    }
    grade(&holding("it.py", &function("return orientacion + 90")), &["rover", "it.py"])
        .goes_ungraded();
}

#[test]
fn the_chess_katas_file_crashes_if_it_cannot_be_called() {
    for (source, words) in [("function mate(a, b {", "SyntaxError"), ("", "no function")] {
        grade(&holding("index.js", source), &["chess", "--", "index.js"]).fails().says(words);
    }
    grade(&Folder::new(), &["chess", "--", "index.js"]).fails().says("was not found");
}

#[test]
fn a_rover_with_the_commands_of_another_telling_is_not_failed() {
    grade(&copy_of("ruby"), &["rover", "it"]).goes_ungraded().says("kata grade kata-log");
}

#[test]
fn obstacles_of_its_own_excuse_only_a_rover_that_can_move() {
    let blocked_where = |condition: &str| {
        let source = format!(
            r#"def drive(x, y, heading, commands):
    way = "NESW".index(heading)
    for command in commands:
        way = (way + (command == "r") - (command == "l")) % 4
        sign = (command == "f") - (command == "b")
        cell = (x + sign * [0, 1, 0, -1][way], y + sign * [1, 0, -1, 0][way])
        if sign and {condition}:
            print("obstacle")
            break
        x, y = cell
    return x, y, "NESW"[way]
"#
        );
        grade(&holding("it.py", &source), &["kata-log", "it.py"])
    };
    blocked_where("cell in [(3, 4), (3, 2)]").passes().says("obstacles of its own");
    blocked_where("True").fails();
}

#[test]
fn each_folder_of_a_class_is_worked_out_by_itself() {
    let folder = Folder::new();
    folder.write("class/ana/rover.py", include_str!("python/function/rover.py"));
    folder.write("class/ben/rover.c", include_str!("compiled/rover.c"));
    folder.write("class/eva/notes.txt", "");
    let run = folder.kata(&[
        "grade",
        "rover",
        "--format=csv",
        "--each",
        "class/ana",
        "class/ben",
        "class/eva",
    ]);
    let rows: Vec<&str> = run.stdout.lines().skip(1).collect();
    assert!(
        rows[0].contains(",true,") && rows[1].contains(",true,") && rows[2].contains("not graded"),
        "{rows:?}"
    );
    assert_eq!(run.status, Some(2));
}
