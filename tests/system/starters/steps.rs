//! Each exam, as a pupil meets it: one lesson gets a solution past the test that it is stuck at.

use crate::support::kata;

/// A step is the first test that fails, and what the solution then learns.
#[track_caller]
fn walk(exam: &str, known: &[&str], steps: &[(&str, &[&str])]) {
    let name = exam.rsplit('/').next().unwrap();
    let mut words =
        vec!["grade", exam, "--next", "--format", "json", "--shrink", "0", "--timeout", "60"];
    words.extend(["--", "python3", "-S", "tests/system/starters/pupil.py", name]);
    words.extend(known);
    for (test, lessons) in steps {
        let report: serde_json::Value =
            serde_json::from_str(&kata(&words).fails(1, "").stdout).unwrap();
        let tests = report["solutions"][0]["tests"].as_array().unwrap();
        let failed = tests.iter().find(|test| test["failure"].is_object()).unwrap();
        assert_eq!(failed["name"], *test, "{:#}", failed["failure"]);
        assert!(failed["failure"]["hint"].is_string());
        words.extend(*lessons);
    }
    kata(&words).success();
}

#[test]
fn rover() {
    let steps: &[(_, &[_])] = &[
        ("one move in each direction", &["moves"]),
        ("each of the eight turns", &["turns"]),
        ("short drives", &["sequences"]),
        ("the published example", &["several"]),
    ];
    walk("rover", &[], steps);
}

#[test]
fn martian() {
    let steps: &[(_, &[_])] = &[
        ("one move in each direction", &["moves"]),
        ("a move and both turns from each heading", &["turns"]),
        ("short drives", &["sequences"]),
        ("a robot reaches each edge, and is lost beyond it", &["cliffs"]),
        ("a lost robot obeys nothing more", &["halting"]),
        ("several robots that stay on the grid", &["several"]),
        ("a scent saves later robots, which go on", &["scents"]),
        ("a scent at a corner works in both directions", &["corners"]),
    ];
    walk("martian", &[], steps);
}

/// A program that ignores obstacles is not marked on them, so this one knows them from the start.
#[test]
fn kata_log() {
    let steps: &[(_, &[_])] = &[
        ("one move forward in each direction", &["moves", "headings"]),
        ("each of the eight turns", &["left", "right"]),
        ("one move backward in each direction", &["backward"]),
        ("short drives", &["sequences"]),
        ("each edge wraps", &["wrapping", "below zero"]),
        ("each edge wraps backward", &["wrapping backward"]),
        ("the width and the height are told apart", &["two sizes"]),
        ("the commands after an obstacle are dropped", &["dropping"]),
        ("it says that it met an obstacle", &["reporting"]),
        ("an obstacle beyond an edge", &["both"]),
    ];
    walk("kata-log", &["obstacles"], steps);
}

#[test]
fn codurance() {
    let steps: &[(_, &[_])] = &[
        ("turns to the right", &["right"]),
        ("turns to the left", &["left"]),
        ("moves to the north", &["moves"]),
        ("moves in the other directions", &["headings"]),
        ("the grid wraps at the north and the east", &["wrapping"]),
        ("the grid wraps at the south and the west", &["below zero"]),
        ("the commands after an obstacle are dropped", &["dropping"]),
        ("an obstacle beyond an edge", &["both"]),
    ];
    walk("codurance", &["obstacles"], steps);
}

#[test]
fn ant() {
    let steps: &[(_, &[_])] = &[
        ("one step on white", &["white"]),
        ("one step from each heading, on white and on black", &["black"]),
        ("no step changes nothing", &["counting"]),
        ("the matrix grows on each side", &["growing"]),
    ];
    walk("ant", &[], steps);
}

#[test]
fn chess() {
    let steps: &[(_, &[_])] = &[
        ("mate in a corner, with no piece beside the king", &["mate"]),
        ("a king with room to escape", &["attacks"]),
        ("mate on an edge, with no piece beside the king", &["x-ray"]),
        ("the king cannot take a defended piece", &["defence"]),
        ("the king escapes by taking an undefended piece", &["captures"]),
        ("the king escapes behind a piece that blocks a line", &["blocks"]),
    ];
    walk("chess", &[], steps);
}

#[test]
fn life() {
    let steps: &[(_, &[_])] = &[
        ("a cell with too few neighbours dies", &["death"]),
        ("a cell with two or three neighbours lives on", &["survival"]),
        ("a cell with three neighbours is born", &["birth"]),
        ("all cells change at once", &["at once"]),
        ("a cell with too many neighbours dies", &["crowds"]),
        ("the grid need not be square", &["two sizes"]),
        ("beyond the edges all is dead", &["edges"]),
    ];
    walk("examples/life", &[], steps);
}
