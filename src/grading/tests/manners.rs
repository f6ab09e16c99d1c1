//! Programs that print their answers, or want their input, in the manners that real ones do.

use super::rovers::{self, Edge};
use super::{Program, assert_passes, exam, failed, grade, kings, remarks, submit, with_grader};
use crate::grading::{Grader, Options};

/// For each rover, its start and where it is after each command.
fn trails(input: &str) -> Vec<Vec<String>> {
    let input = input.replace('O', "W");
    let input = ['L', 'R', 'M']
        .iter()
        .fold(input, |text, it| text.replace(&format!(" {it}"), &it.to_string()));
    let lines: Vec<&str> = input.lines().filter(|line| !line.is_empty()).collect();
    let trail = |rover: &[&str]| {
        let after = |count| {
            let input =
                format!("0 0\n{}\n{} \n", rover[0], &rover[1][..count]).replace(" \n", "\n");
            rovers::answer(&input, Edge::DriveOff, None, rovers::PLAIN).unwrap().trim().to_owned()
        };
        // The middle of a long trace tells nothing more.
        let counts = (0..=rover[1].len()).filter(|&count| count < 12 || count == rover[1].len());
        counts.map(after).collect()
    };
    lines[1..].chunks(2).map(trail).collect()
}

fn ends(input: &str) -> Vec<String> {
    trails(input).into_iter().filter_map(|mut trail| trail.pop()).collect()
}

fn trace(input: &str) -> String {
    trails(input).concat().join("\n") + "\n"
}

fn each(input: &str, line: impl Fn(&[String], &str) -> String) -> String {
    trails(input).iter().map(|trail| line(trail, trail.last().unwrap())).collect()
}

type Manner = fn(&str) -> String;

#[test]
fn right_answers_pass_by_the_rule_that_the_report_states() {
    let manners: [(Manner, &str); 10] = [
        (|input| ends(input).join("\n"), "the position that it prints"),
        (trace, "the last position of the trace"),
        (
            |input| {
                let rows = input.lines().skip(2).step_by(2).zip(trails(input));
                rows.map(|(commands, trail)| {
                    format!("| {} | {commands} | {} |\n", trail[0], trail[trail.len() - 1])
                })
                .collect()
            },
            "the position that it prints",
        ),
        (|input| format!("{}Final:\n{}", trace(input), ends(input).join("\n")), "the summary"),
        (
            |input| {
                let prompt = "Rover position [0 0 N]: ";
                format!(
                    "Plateau [5 5]: {}{prompt}",
                    each(input, |_, end| format!("{prompt}{end}\n"))
                )
            },
            "but for the unchanging `0 0 N`",
        ),
        (
            |input| {
                each(input, |_, end| {
                    let words: Vec<_> = end.split(' ').collect();
                    format!("{{ x: {}, y: {}, o: '{}' }}\n", words[0], words[1], words[2])
                })
            },
            "the position that it prints",
        ),
        (
            |input| each(input, |trail, end| format!("Now at {end}\nStart was {}\n", trail[0])),
            "the position",
        ),
        (|input| each(input, |trail, end| format!("{end} <- {}\n", trail[0])), "the position"),
        (
            |input| each(input, |trail, end| format!("Result: {end}\n{}\n", trail.join("\n"))),
            "after `result`",
        ),
        (
            |input| format!("Try 1 2 N\n{}\nAgain, as in 1 2 N?", ends(input).join(" ")),
            "unchanging `1 2 N`",
        ),
    ];
    for (manner, rule) in manners {
        let sheet = grade(&exam("rover", 0, &[]), 1, |input| Some(manner(input)));
        assert_passes(&sheet);
        let remarks = remarks(&sheet);
        assert!(remarks.contains(rule) && !remarks.contains("warning"), "{rule}: {remarks}");
    }
}

#[test]
fn a_right_trace_does_not_excuse_a_wrong_answer() {
    let manners: [Manner; 5] = [
        // The rovers share one object, so the summary has the last one's position for all.
        |input| {
            format!(
                "{}Final:\n{}",
                trace(input),
                each(input, |_, _| ends(input).pop().unwrap() + "\n")
            )
        },
        |input| each(input, |trail, _| format!("{}\nFinal: {}\n", trail.join("\n"), trail[0])),
        |input| each(input, |trail, _| format!("{}\n{}\n", trail.join("\n"), trail[0])),
        |input| each(input, |trail, _| format!("{}\nFinal: 0 0 N\n", trail.join("\n"))),
        |input| {
            let reversed: Vec<_> = ends(input).into_iter().rev().collect();
            each(input, |_, end| format!("Finished at {end}\n")) + &reversed.join("\n")
        },
    ];
    for (number, manner) in manners.into_iter().enumerate() {
        let sheet = grade(&exam("rover", 0, &[]), 1, |input| Some(manner(input)));
        assert!(failed(&sheet).contains(&"the published example"), "{number}: {}", remarks(&sheet));
    }
}

#[test]
fn answers_that_are_repeated_get_one_warning_that_quotes_them() {
    let sheet = grade(&exam("rover", 0, &[]), 1, |input| {
        let ends = ends(input);
        Some((1..=ends.len()).map(|count| ends[..count].join("\n") + "\n").collect())
    });
    let remarks = remarks(&sheet);
    assert!(
        remarks.contains("it gave `1 3 N`") && remarks.matches("warning").count() == 1,
        "{remarks}"
    );
}

#[test]
fn another_position_that_is_no_step_of_a_trace_gets_a_warning() {
    let sheet = grade(&exam("rover", 0, &[]), 1, |input| {
        Some(each(input, |_, end| format!("1{end}\n{end}\n")))
    });
    assert!(remarks(&sheet).contains("it gave `13 3 E`"), "{}", remarks(&sheet));
}

#[test]
fn a_crash_at_a_hundred_commands_is_found() {
    let is_short = |input: &str| input.lines().all(|line| line.len() < 100);
    for seed in 0..5 {
        let sheet = grade(&exam("rover", seed, &[]), 1, |input| {
            is_short(input).then(|| ends(input).join("\n"))
        });
        assert_eq!(failed(&sheet), ["long drives"]);
    }
}

#[test]
fn a_layout_is_found_by_trials_and_advised_without_them() {
    type Suits = fn(&str) -> bool;
    let layouts: [(Suits, &str, &str); 5] = [
        (|input| input.ends_with("\n\n"), "blank_end", "true"),
        (|input| !input.ends_with('\n'), "last_newline", "false"),
        (
            |input| !input.contains("ML") && !input.contains("LM") && !input.contains("MM"),
            "spaces",
            "true",
        ),
        (|input| input.lines().count() == 5, "rovers", "2"),
        (|input| input.lines().nth(3).is_none_or(str::is_empty), "blank_lines", "true"),
    ];
    for (suits, name, value) in layouts {
        let solution = Program(|input: &str| suits(input).then(|| trace(input)));
        let plain = exam("rover", 0, &[]);
        let is_readable = |options: &Options| {
            with_grader(&plain, 1, |it| it.try_out(&solution, options)).unwrap().is_readable()
        };
        let found = plain.layouts().into_iter().find(is_readable);
        assert_eq!(found, Some([(name.to_owned(), value.to_owned())].into()));

        let stopped = with_grader(&plain, 1, |grader| submit(grader, &solution)).stopped;
        let hint = format!("with `--set {name}={value}` it passes the first test");
        assert_eq!(
            stopped.map(|stop| stop.hints),
            (!["blank_lines", "spaces"].contains(&name)).then(|| vec![hint])
        );

        let sheet =
            with_grader(&exam("rover", 0, &[(name, value)]), 1, |grader| submit(grader, &solution));
        assert_eq!(failed(&sheet), if name == "rovers" { &["a third rover"][..] } else { &[] });
    }
}

#[test]
fn a_pattern_overrides_the_rule() {
    let solution =
        Program(|input: &str| Some(each(input, |trail, end| format!("<{end}>\n{}\n", trail[0]))));
    let (exam, pattern) = (exam("rover", 0, &[]), "^<(.*)>$".parse().unwrap());
    with_grader(&exam, 1, |grader| {
        assert!(!submit(grader, &solution).passed());
        assert_passes(&submit(&Grader { answer: Some(&pattern), ..*grader }, &solution));
    });
}

#[test]
fn a_king_is_read_past_prompts_and_quoted_in_its_own_words() {
    let english = |words: &str| words.replace("jaque mate", "checkmate").replace("jaque", "check");
    let manners: [fn(&str) -> String; 4] = [
        |word| format!("Position to check: {word}\nPosition to check: "),
        |word| format!("Checkmate: {}\nCheck: true", word == "checkmate"),
        |word| word.replace("checkmate", "Checkmate! The king is in check, and cannot move"),
        |word| (word == "checkmate").to_string(),
    ];
    let exam = exam("chess", 0, &[]);
    let tests = &exam.tests(Some("the king cannot retreat along the checking line")).unwrap();
    let grade = |solution: &(dyn Fn(&str) -> Option<String> + Sync)| {
        with_grader(&exam, 1, |grader| submit(&Grader { tests, ..*grader }, &Program(solution)))
    };
    for manner in manners {
        let answer = |input: &str, fault| {
            Some(manner(&english(kings::answer(input.lines().next()?, fault, kings::PLAIN).trim())))
        };
        assert_passes(&grade(&|input| answer(input, None)));
        let sheet = grade(&|input| answer(input, Some(kings::Bug::RetreatsAlongTheRay)));
        let failure = sheet.failures()[0].1;
        assert_eq!(failure.expected.as_deref(), Some("checkmate"));
        assert!(failure.stdout.contains(failure.actual.as_deref().unwrap()), "{failure:?}");
    }
}
