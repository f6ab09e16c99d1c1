//! The kata-log and Codurance exams, against a rover that shares no code with the engine.

use serde_json::json;

use super::{
    Function, Json, Reply, Slow, assert_passes, exam, failed, grade, grade_function, raises,
    remarks, returns, submit, with_grader,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trait {
    YGrowsSouth,
    CountsFromOne,
    UpperCase,
    RaisesAtObstacles,
    // The rest are faults.
    BackwardTurnsRound,
    WrapsOnlyUpward,
    SidesSwapped,
    GoesOnAfterObstacle,
    StepsOntoObstacle,
    SaysNothing,
}
use Trait::*;

/// Position, heading, and whether it met an obstacle. What it is not given is as in Codurance's telling.
fn drive(given: &Json, traits: &[Trait], letters: &str) -> (i64, i64, char, bool) {
    let has = |it| traits.contains(&it);
    let number = |name, usual| given[name].as_i64().unwrap_or(usual);
    let (mut x, mut y, low) = (number("x", 0), number("y", 0), i64::from(has(CountsFromOne)));
    let mut sides = [number("width", 10), number("height", 10)];
    sides.rotate_left(has(SidesSwapped).into());
    let mut way = "NESW".find(given["heading"].as_str().unwrap_or("N")).unwrap();
    let wrap = |at: i64, side| {
        low + if has(WrapsOnlyUpward) { (at - low) % side } else { (at - low).rem_euclid(side) }
    };
    let mut blocked = false;
    for command in
        given["commands"].as_str().unwrap().chars().filter_map(|letter| letters.find(letter))
    {
        way = (way + [0, 0, 3, 1][command]) % 4;
        let (by, up) = ([1, -1, 0, 0][command], if has(YGrowsSouth) { -1 } else { 1 });
        let to = [
            wrap(x + by * [0, 1, 0, -1][way], sides[0]),
            wrap(y + by * up * [1, 0, -1, 0][way], sides[1]),
        ];
        let is_taken =
            given["obstacles"].as_array().is_some_and(|cells| cells.contains(&json!(to)));
        blocked |= is_taken;
        if !is_taken || has(StepsOntoObstacle) {
            [x, y] = to;
        }
        way = (way + 2 * usize::from(by < 0 && has(BackwardTurnsRound))) % 4;
        if blocked && !has(GoesOnAfterObstacle) {
            break;
        }
    }
    (x, y, ['N', 'E', 'S', 'W'][way], blocked && !has(SaysNothing))
}

pub fn kata_log(given: &Json, traits: &[Trait]) -> Reply {
    match drive(given, traits, if traits.contains(&UpperCase) { "FBLR" } else { "fblr" }) {
        (.., true) if traits.contains(&RaisesAtObstacles) => raises("ObstacleError: at 2 3"),
        (x, y, heading, blocked) => {
            returns(json!({"x": x, "y": y, "direction": heading, "stopped": blocked}))
        }
    }
}

pub const ALL: &str = "x y heading commands width height obstacles";

#[test]
fn kata_log_leaves_conventions_open() {
    for (traits, remark) in [
        (&[][..], "the position that it returns"),
        (&[YGrowsSouth], "grows to the south"),
        (&[CountsFromOne], "count from 1"),
        (&[YGrowsSouth, CountsFromOne, UpperCase], "`FBLR`"),
        (&[RaisesAtObstacles], "gives no position"),
    ] {
        let sheet = grade_function("kata-log", ALL, |given| kata_log(given, traits));
        assert_passes(&sheet);
        assert!(
            remarks(&sheet).contains(remark) && sheet.marked() == sheet.tests.len(),
            "{}",
            remarks(&sheet)
        );
    }
}

#[test]
fn kata_log_does_not_mark_what_is_not_taken() {
    for takes in [
        "x y heading commands",
        "x y heading commands obstacles",
        "commands",
        "commands width height obstacles",
    ] {
        for traits in [&[][..], &[YGrowsSouth]] {
            assert_passes(&grade_function("kata-log", takes, |given| kata_log(given, traits)));
        }
        assert!(
            !grade_function("kata-log", takes, |given| kata_log(given, &[BackwardTurnsRound]))
                .passed()
        );
    }
}

#[test]
fn kata_log_takes_other_letters() {
    for (option, letters) in [("arid", "arid"), ("LRAB", "ABLR"), ("GDA", "A-GD")] {
        let solution =
            Slow(Function(ALL, |given: &Json| returns(json!(drive(given, &[], letters)))));
        let exam = exam("kata-log", 0, &[("commands", option)]);
        assert_passes(&with_grader(&exam, 1, |grader| submit(grader, &solution)));
    }
}

#[test]
fn a_fault_first_fails_the_kata_log_test_about_it() {
    for (fault, test) in [
        (BackwardTurnsRound, "one move backward in each direction"),
        (WrapsOnlyUpward, "each edge wraps"),
        (SidesSwapped, "the width and the height are told apart"),
        (StepsOntoObstacle, "an obstacle stops the rover on the last free cell"),
        (GoesOnAfterObstacle, "the commands after an obstacle are dropped"),
        (SaysNothing, "it says that it met an obstacle"),
    ] {
        let sheet = grade_function("kata-log", ALL, |given| kata_log(given, &[fault]));
        assert_eq!(failed(&sheet).first(), Some(&test), "{fault:?}");
    }
}

pub fn codurance(given: &Json, traits: &[Trait]) -> String {
    let (x, y, heading, blocked) = drive(given, traits, "M-LR");
    format!("{}{x}:{y}:{heading}", if blocked { "O:" } else { "" })
}

#[test]
fn codurance_marks_obstacles_only_where_they_are_taken() {
    let graded = |takes, traits: &[Trait]| {
        grade_function("codurance", takes, |given| returns(codurance(given, traits).into()))
    };
    let (with, without) = (graded("commands obstacles", &[]), graded("commands", &[]));
    assert!(with.passed() && without.passed());
    assert_eq!((with.marked(), without.marked()), (13, 10));
    for (fault, test) in [
        (YGrowsSouth, "moves to the north"),
        (WrapsOnlyUpward, "the grid wraps at the south and the west"),
        (SaysNothing, "an obstacle stops the rover"),
        (GoesOnAfterObstacle, "the commands after an obstacle are dropped"),
    ] {
        assert_eq!(
            failed(&graded("commands obstacles", &[fault])).first(),
            Some(&test),
            "{fault:?}"
        );
    }
}

#[test]
fn programs_read_their_obstacles_from_the_last_lines() {
    let cells = |lines: &[&str]| -> Json {
        lines
            .iter()
            .map(|line| format!("[{}]", line.replace(' ', ",")).parse::<Json>().unwrap())
            .collect()
    };
    let sheet = grade(&exam("codurance", 0, &[("strict", "true")]), 1, |input| {
        let lines: Vec<&str> = input.lines().collect();
        Some(codurance(&json!({"commands": lines[0], "obstacles": cells(&lines[1..])}), &[]))
    });
    assert_eq!((sheet.right(), sheet.marked()), (13, 13));

    let sheet = grade(&exam("kata-log", 0, &[]), 1, |input| {
        let lines: Vec<&str> = input.lines().collect();
        let (start, heading) = lines[1].rsplit_once(' ')?;
        let at = cells(&[lines[0], start]);
        let side = |axis: usize| at[0][axis].as_i64().map(|last| last + 1);
        let given = json!({"x": at[1][0], "y": at[1][1], "heading": heading, "commands": lines[2],
            "width": side(0), "height": side(1), "obstacles": cells(&lines[3..])});
        let (x, y, heading, blocked) = drive(&given, &[], "fblr");
        Some(format!("{x} {y} {heading}{}", if blocked { " obstacle" } else { "" }))
    });
    assert_eq!((sheet.right(), sheet.marked()), (13, 13));
}
