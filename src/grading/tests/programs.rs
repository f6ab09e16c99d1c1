//! The exams against faulty and correct programs, for ten seeds each.

use std::fmt::Debug;

use super::rovers::Edge;
use super::{Program, ants, exam, exam_of, failed, grade, kings, rovers, submit};
use crate::grading::Grader;
use crate::grading::verdict::Verdict;

const SEEDS: u64 = 10;

/// Every faulty solution gives a wrong answer or crashes in some test, for every seed.
fn all_fail<T: Copy + Debug + Sync>(
    name: &str,
    faults: &[T],
    answer: fn(&str, T) -> Option<String>,
) {
    for seed in 0..SEEDS {
        let exam = exam(name, seed, &[]);
        let tests = exam.tests(None).unwrap();
        for &fault in faults {
            let solution = Program(|input: &str| answer(input, fault));
            let is_caught = tests.chunks(1).any(|tests| {
                let grader = Grader {
                    exam: &exam,
                    tests,
                    jobs: 1,
                    allowance: Some(0),
                    answer: None,
                    until_failure: false,
                };
                let sheet = submit(&grader, &solution);
                [Verdict::WrongAnswer, Verdict::Crash].contains(&sheet.tests[0].verdict)
            });
            assert!(is_caught, "{fault:?} passes with seed {seed}");
        }
    }
}

/// Every correct solution passes in under 140 runs, for every seed.
fn all_pass<T: Sync>(name: &str, styles: &[T], answer: fn(&str, &T) -> Option<String>) {
    // The chess exam puts nearly the same thousands of positions whatever the seed.
    for seed in 0..if name == "chess" { 1 } else { SEEDS } {
        let exam = exam(name, seed, &[]);
        for (number, style) in styles.iter().enumerate() {
            let sheet = grade(&exam, 1, |input| answer(input, style));
            assert!(
                sheet.passed(),
                "style {number}, seed {seed}: {:#?}",
                sheet.failures()[0].1.facts()
            );
            assert!(sheet.runs() < 140, "{} runs", sheet.runs());
        }
    }
}

fn wrong_turns() -> impl Iterator<Item = rovers::Bug> {
    (0..4).flat_map(|heading| ['L', 'R'].map(|turn| rovers::Bug::WrongTurn(heading, turn)))
}

fn rover_faults() -> Vec<rovers::Bug> {
    use rovers::Bug::*;
    let sizes = [TopRowUnreachable, RightColumnUnreachable, SidesSwapped, SizeFixedAtFive];
    let reading = [OneDigitPositions, OneDigitSize, ExactlyTwoRovers, AtMostTwoRovers];
    (0..4).map(HeadingMisread).chain(wrong_turns()).chain(sizes).chain(reading).collect()
}

fn rover(input: &str, edge: Edge, fault: Option<rovers::Bug>) -> Option<String> {
    rovers::answer(input, edge, fault, rovers::PLAIN)
}

#[test]
fn faulty_rovers_fail() {
    all_fail("rover", &rover_faults(), |input, fault| rover(input, Edge::Skip, Some(fault)));
}

#[test]
fn a_fault_at_the_border_fails_only_the_tests_that_go_there() {
    let fault = Some(rovers::Bug::RightColumnUnreachable);
    let sheet = grade(&exam("rover", 0, &[]), 1, |input| rover(input, Edge::Skip, fault));
    let border = "the outermost rows and columns can be reached";
    assert_eq!(
        failed(&sheet),
        [border, "a plateau of one row or one column", "the published example"]
    );
}

#[test]
fn faulty_martians_fail() {
    use rovers::Bug::*;
    let faults =
        [&rover_faults(), &[ScentPerDirection, NoScent, ScentEverywhere, ObeysWhenLost][..]];
    all_fail("martian", &faults.concat(), |input, fault| rover(input, Edge::Cliff, Some(fault)));
}

#[test]
fn faulty_ants_fail() {
    use ants::Bug::*;
    let faults = [
        Mirrored,
        MatrixTransposed,
        PlaceTransposed,
        MovesBeforeTurning,
        OneDigitSteps,
        NeverGrows,
    ];
    let faults: Vec<_> = (0..4).map(HeadingMisread).chain(faults).collect();
    all_fail("ant", &faults, |input, fault| ants::answer(input, Some(fault), ants::PLAIN));
}

#[test]
fn faulty_kings_fail_even_one_position_at_a_time() {
    use kings::Bug::*;
    use kings::{BISHOP, KNIGHT, ROOK};
    let mut faults = vec![RetreatsAlongTheRay, AlwaysMate, NeverMate, MissesCapture(KNIGHT)];
    for (piece, other) in [(ROOK, BISHOP), (BISHOP, ROOK)] {
        faults.extend([MissesCapture(piece), ShortSighted(piece)]);
        faults.extend([other, KNIGHT].map(|other| IgnoresDefence(piece, other)));
        faults.extend([other, KNIGHT].map(|other| SeesThrough(piece, other)));
    }
    all_fail("chess", &faults, |input, fault| {
        Some(kings::answer(input.lines().next()?, Some(fault), kings::PLAIN))
    });
}

#[test]
fn correct_rovers_and_martians_pass_in_any_style() {
    all_pass("rover", &rovers::STYLES, |input, &style| {
        rovers::answer(input, Edge::Abort, None, style)
    });
    all_pass("martian", &rovers::STYLES, |input, &style| {
        rovers::answer(input, Edge::Cliff, None, style)
    });
    all_pass("rover", &["\r\n", " "], |input, gap| {
        Some(input.to_owned() + &rover(input, Edge::Wrap, None)?.replace('\n', gap))
    });
}

#[test]
fn correct_ants_pass_in_any_style() {
    all_pass("ant", &ants::STYLES, |input, &style| ants::answer(input, None, style));
}

#[test]
fn correct_kings_pass_in_any_style() {
    all_pass("chess", &kings::STYLES, |input, &style| Some(kings::answer(input, None, style)));
}

#[test]
fn strict_exams_take_the_plain_form_alone() {
    let passes = |name, solution: &(dyn Fn(&str) -> Option<String> + Sync)| {
        let exam = exam(name, 0, &[("strict", "true")]);
        let labelled = grade(&exam, 1, |input| Some(format!("Answer: {}", solution(input)?)));
        assert!(grade(&exam, 1, solution).passed() && !labelled.passed(), "{name}");
    };
    passes("rover", &|input| rover(input, Edge::Skip, None));
    passes("martian", &|input| rover(input, Edge::Cliff, None));
    passes("ant", &|input| ants::answer(input, None, ants::PLAIN));
    passes("chess", &|input| Some(kings::answer(input, None, kings::PLAIN)));
}

#[test]
fn the_chess_exam_can_go_beyond_checks() {
    let exam = exam("chess", 0, &[("checks_only", "false")]);
    let right = |input: &str| kings::answer(input, None, kings::PLAIN);
    assert!(grade(&exam, 1, |input| Some(right(input))).passed());
    for (words, mistake) in [("ahogado", "jaque mate"), ("sin jaque", "jaque")] {
        assert!(!grade(&exam, 1, |input| Some(right(input).replace(words, mistake))).passed());
    }
}

#[test]
fn edges_are_observed_until_one_kind_is_required() {
    for (edge, kind, observation) in [
        (Edge::Skip, "walled", "at an edge it skips the move"),
        (Edge::Wrap, "wrapping", "at an edge it wraps around"),
        (Edge::DriveOff, "endless", "at an edge it drives off"),
        (Edge::Stop, "", "at an edge it stops the rover"),
        (Edge::Abort, "", "at an edge it gives up"),
        (Edge::HalfWalled, "", "the edges are not treated alike"),
    ] {
        let graded = |edges| {
            grade(&exam("rover", 0, &[("edges", edges)]), 1, |input| rover(input, edge, None))
        };
        let open = graded("open");
        let test = open.tests.iter().find(|test| test.name == "the edges").unwrap();
        assert!(open.passed() && test.verdict == Verdict::Observed);
        assert_eq!(test.observations[0], observation);
        for required in ["walled", "wrapping", "endless"] {
            assert_eq!(graded(required).passed(), required == kind, "{edge:?} as {required}");
        }
        let uneven: &[&str] = if edge == Edge::HalfWalled { &["the edges"] } else { &[] };
        assert_eq!(failed(&graded("consistent")), uneven, "{edge:?}");
    }
}

#[test]
fn a_wrong_turn_shrinks_to_one_rover_and_three_commands() {
    for seed in 0..SEEDS {
        let exam = exam("rover", seed, &[]);
        for fault in wrong_turns() {
            let sheet = grade(&exam, 1, |input| rover(input, Edge::Skip, Some(fault)));
            assert!(sheet.runs() <= 230, "{} runs", sheet.runs());
            for (test, failure) in
                sheet.failures().iter().filter(|(test, _)| test.name != "the published example")
            {
                let lines: Vec<&str> = failure.input.lines().collect();
                assert!(
                    lines.len() == 3 && lines[2].len() <= 3,
                    "{fault:?}, seed {seed}, {}: {lines:?}",
                    test.name
                );
            }
        }
    }
}

#[test]
fn a_mirrored_ant_shrinks_to_three_steps() {
    for seed in 0..SEEDS {
        let mirrored = |input: &str| ants::answer(input, Some(ants::Bug::Mirrored), ants::PLAIN);
        let sheet = grade(&exam("ant", seed, &[]), 1, mirrored);
        let drawn = sheet.failures().into_iter().filter(|(test, _)| {
            ["any matrix", "a long walk", "walks beyond the matrix"].contains(&&*test.name)
        });
        let steps: Vec<&str> =
            drawn.filter_map(|(_, failure)| failure.input.lines().last()).collect();
        assert_eq!(steps, ["1"; 3], "seed {seed}");
    }
}

#[test]
fn a_wrong_answer_does_not_shrink_into_a_crash() {
    let source = "test \"t\" 50 times { let n = random(0..1000); expect ask(str(n)) == str(n) }";
    let exam = exam_of(source, 0, &[]);
    let sheet =
        grade(&exam, 1, |input| (input.parse::<u32>().ok()? >= 10).then(|| "wrong".to_owned()));
    let (test, failure) = sheet.failures()[0];
    assert_eq!((test.verdict, failure.input.as_str()), (Verdict::WrongAnswer, "10"));
}

#[test]
fn the_report_is_the_same_for_any_number_of_jobs() {
    let exam = exam("martian", 3, &[]);
    let graded = |jobs| {
        let sheet =
            grade(&exam, jobs, |input| rover(input, Edge::Cliff, Some(rovers::Bug::NoScent)));
        serde_json::to_string(&sheet).unwrap()
    };
    assert_eq!(graded(1), graded(5));
}
