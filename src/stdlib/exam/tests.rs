use super::reading::matrices::last_matrix;
use super::reading::poses::Pose;
use super::reading::statuses::last_of_each_line as statuses;
use super::reading::{self, pick_answers, uncoloured, without_echo};
use crate::compiler::Mode;
use crate::diagnostic::Source;
use crate::engines::chess::Status;
use crate::script::{Outcome, Session, Settings};
use crate::vm::host::NullHost;

const POSES: &[(&str, &str)] = &[
    ("1 3 N\r\n5 1 E \r\n", "1 3 N; 5 1 E"),
    ("1 3 n 5 1 e", "1 3 N; 5 1 E"),
    ("Rover1: 1 3 N\nRover 2: 15 -1 W", "1 3 N; 15 -1 W"),
    ("Final Position (1, 3, 'NORTH')", "1 3 N"),
    ("x=1, y=3, direction=South", "1 3 S"),
    ("{\n  \"x\": 1,\n  \"y\": 3,\n  \"heading\": \"N\"\n}", "1 3 N"),
    ("El robot 2 está en (1, 3) mirando al oeste. 1 3 O", "1 3 W; 1 3 W"),
    ("\x1b[32m1\x1b[0m:3:N", "1 3 N"),
    ("Position (e.g. 1 2 N): 1 3 N\nNext (example: 0 0 S)?", "1 3 N"),
    ("1 3 N (started at 1 2 N)", "1 3 N"),
    ("3 3 N LOST 2 3 S\n1 1 ELOST", "3 3 N LOST; 2 3 S; 1 1 E LOST"),
    ("1 1 E\nRobot perdido en 3 3 N\n2 3 S", "1 1 E; 3 3 N LOST; 2 3 S"),
    ("(1, 1, E) lost=False\n(3, 3, N) lost=True\n0 0 N not lost", "1 1 E; 3 3 N LOST; 0 0 N"),
    ("{ x: 1, y: 3, o: 'N' } { x: 1, y: 3, o: 'O' } X: 2 Y: 2 O: S", "1 3 N; 1 3 W; 2 2 S"),
    ("POSICIÓN: 1, 3\nDIRECCIÓN: N\n1-3-E\nfila 2, columna 4, rumbo sur", "1 3 N; 1 3 E; 4 2 S"),
    (
        "[{'dir': 'N', 'x': 1, 'y': 3}, {'dir': 'E', 'lost': True, 'y': 1, 'x': 5}]",
        "1 3 N; 5 1 E LOST",
    ),
    (
        "Rover(at=Point(x=1, y=3), heading=<Heading.NORTH: 'N'>)\nRover 2 x: 0 y: -1 W",
        "1 3 N; 0 -1 W",
    ),
    ("{\n x: 3,\n y: 3,\n o: 'N',\n lost: true\n}\n2 3 S\nOne robot was lost", "3 3 N LOST; 2 3 S"),
    ("[{dir: 'N', id: 0, x: 1, y: 3}, {dir: 'E', id: 1, x: 5, y: 1}]", "1 3 N; 5 1 E"),
    ("{x: 1, y: 3, fuel: 20, dir: 'N'}", "1 3 N"),
    ("O:0:2:N", "0 2 N"),
    ("Placed at 1 2\nDirection (N, S, E, W)? Grid 5 5, it's ready", ""),
    ("Plateau 5 5 Enter a rover\ntook 0.003 s\n99999999999999999999 1 N", ""),
];

const MATRICES: &[&str] = &[
    "[[1, 1, 0], [0, 0, 1]]\n0 1 W",
    "Before: [[0]]\nAfter: [ [ 1, 1, 0 ], [ 0, 0, 1 ] ] (0, 1) W",
    "[\n  [\n    1,\n    1,\n    0\n  ],\n  [\n    0,\n    0,\n    1\n  ]\n]",
    "[[1 1 0]\n [0 0 1]]\nPosition: (0, 1)\nDirection: W",
    "0 0\n0 0\n\n1 1 0 \r\n0 0 1 \r\n0 1 W\n######\n",
    "Matriz:\n110\n001\nHormiga: 0 1 O",
    "##.\n..#\n",
    "([[True, True, False], [False, False, True]], (0, 1, 'w'))",
];

const STATUSES: &[(&str, Status)] = &[
    ("JAQUE MATE!\r", Status::Checkmate),
    ("checking...\nCheckmate", Status::Checkmate),
    ("¿jaque o jaque mate? \"jaque\"", Status::Check),
    ("check, but not mate", Status::Check),
    ("No es jaque mate", Status::Check),
    ("checkmate: false", Status::Check),
    ("checkmate: no way out", Status::Checkmate),
    ("ahogado", Status::Stalemate),
    ("Stalemate", Status::Stalemate),
    ("sin jaque", Status::Safe),
    ("NO ESTÁ EN JAQUE", Status::Safe),
    ("It isn't checkmate", Status::Check),
    ("Checkmate? No.", Status::Check),
    ("is_checkmate: True, says check_king", Status::Checkmate),
    ("the king is not in check", Status::Safe),
];

fn poses(output: &str) -> Vec<Pose> {
    reading::poses::poses(&uncoloured(output)).into_iter().map(|pose| pose.value).collect()
}

#[test]
fn poses_are_found_however_they_are_dressed() {
    for (output, expected) in POSES {
        let found: Vec<String> = poses(output).iter().map(Pose::to_string).collect();
        assert_eq!(found.join("; "), *expected, "{output:?}");
    }
}

#[test]
fn the_last_matrix_is_found_however_it_is_laid_out() {
    for output in MATRICES {
        assert_eq!(last_matrix(output), Some(vec![vec![1, 1, 0], vec![0, 0, 1]]), "{output:?}");
    }
    assert_eq!(last_matrix("0 1 W"), None);
}

#[test]
fn a_status_is_the_last_word_on_its_line() {
    for (output, expected) in STATUSES {
        assert_eq!(statuses(output), [*expected], "{output:?}");
    }
}

#[test]
fn only_an_echo_of_the_whole_input_is_dropped() {
    let input = "5 5\n1 2 N\nLR\n";
    assert_eq!(without_echo("5 5\r\nok\n1 2 N\nLR\n1 2 N\n", input), "ok\n1 2 N\n");
    assert_eq!(without_echo("5 5\n1 2 N\n", input), "5 5\n1 2 N\n");
}

#[test]
fn answers_are_picked_from_among_debugging_lines() {
    let picked = |found: &str, expected: &str| -> String {
        let picks = pick_answers(found.as_bytes(), expected.as_bytes());
        picks.into_iter().map(|index| &found[index..=index]).collect()
    };
    assert_eq!(picked("xAyzB", "AB"), "AB");
    assert_eq!(picked("ABx", "AB"), "Bx");
    assert_eq!(picked("xAyC", "AB"), "AC");
    assert_eq!(picked("xyCB", "AB"), "CB");
    assert_eq!(picked("B", "AB"), "B");
    assert_eq!(picked("A", ""), "");
}

#[test]
fn an_output_is_read_up_to_its_limit() {
    let run = |length: usize| {
        let script = Source::new("t", format!("expect statuses_in(\"\\n\" * {length}) == []"));
        Session::new(&Settings::default(), Mode::Script).run(script, &mut NullHost)
    };
    assert_eq!(run(super::MAX_OUTPUT_BYTES), Outcome::Success);
    assert_eq!(run(super::MAX_OUTPUT_BYTES + 1), Outcome::Error);
}

#[test]
fn fuzz_answers() {
    let samples: Vec<&str> = (POSES.iter().map(|row| row.0))
        .chain(STATUSES.iter().map(|row| row.0))
        .chain(MATRICES.iter().copied())
        .collect();
    crate::fuzz::mutations(&samples, 1000, |output| {
        let found = poses(output);
        let plain: String = found.iter().map(|pose| format!("{pose}\n")).collect();
        assert_eq!(poses(&plain), found);
        assert!(statuses(output).len() <= output.lines().count());
        if let Some(rows) = last_matrix(output) {
            assert_eq!(last_matrix(&format!("{rows:?}")), Some(rows));
        }
    });
}
