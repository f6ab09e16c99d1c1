//! Reports say what happened, and no more than that.

use super::rovers::{self, Edge};
use super::{Program, ants, exam, exam_of, failed, grade, remarks, submit, with_grader};
use crate::diagnostic::Style;
use crate::grading::report::{self, Report, Sheet};
use crate::grading::verdict::Verdict;
use crate::grading::{Ending, Grader, Options, Question, Reply, Solution, Submission, Trouble};

fn report_of(solutions: Vec<Sheet>) -> Report {
    Report { exam: "rover".to_owned(), seed: 0, is_class: solutions.len() > 1, solutions }
}

fn right_rover(input: &str) -> Option<String> {
    rovers::answer(input, Edge::Skip, None, rovers::PLAIN)
}

/// Always replies the same.
struct Fixed(Result<Reply, Trouble>);

impl Solution for Fixed {
    fn run(&self, _question: &Question) -> Result<Reply, Trouble> {
        self.0.clone()
    }
}

#[test]
fn a_class_has_one_total_and_a_solution_that_was_not_graded_has_no_mark() {
    let exam = exam("rover", 0, &[]);
    let lost = with_grader(&exam, 1, |it| {
        it.not_graded("cy", "it has no code", &["write some".to_owned()])
    });
    let report =
        report_of(vec![grade(&exam, 1, right_rover), grade(&exam, 1, |_| None), lost.unwrap()]);
    assert_eq!(report.solutions.iter().map(Sheet::marked).collect::<Vec<_>>(), [10; 3]);
    let text = report::text(&report, Style::Plain);
    assert!(text.contains("cy: Not graded: it has no code.\n  help: write some"), "{text}");
    assert!(
        text.contains("cy  not graded\n") && text.contains("1 of 2 solutions passed"),
        "{text}"
    );
    assert!(report::csv(&report).contains("\ncy,not graded,,10,not graded,"));
}

#[test]
fn a_test_that_only_observes_is_neither_passed_nor_failed() {
    let exam = exam("rover", 0, &[]);
    let tests = &exam.tests(Some("the edges")).unwrap();
    let report = report_of(vec![with_grader(&exam, 1, |it| {
        submit(&Grader { tests, ..*it }, &Program(right_rover))
    })]);
    let text = report::text(&report, Style::Plain);
    assert!(text.contains("observed in the rover exam: no test was marked"), "{text}");
    assert!(report::junit(&report).contains("<skipped"));
}

#[test]
fn tests_of_one_name_are_distinct_in_junit() {
    let exam =
        exam_of(r#"for name in ["a", "a", "a (2)"] { test "{name}" { ask(name) } }"#, 0, &[]);
    let xml = report::junit(&report_of(vec![grade(&exam, 1, |_| Some(String::new()))]));
    assert!(
        ["a", "a (2)", "a (2) (2)"]
            .iter()
            .all(|name| xml.contains(&format!("<testcase name=\"{name}\""))),
        "{xml}"
    );
}

#[test]
fn nothing_is_observed_of_a_rover_that_goes_wrong_anywhere() {
    let never_moves =
        |input: &str| Some(input.lines().skip(1).step_by(2).collect::<Vec<_>>().join("\n"));
    let cannot_turn = |input: &str| right_rover(input).filter(|_| !input.contains(['L', 'R']));
    for sheet in [
        grade(&exam("rover", 0, &[]), 1, never_moves),
        grade(&exam("rover", 0, &[]), 1, cannot_turn),
    ] {
        assert_eq!(
            remarks(&sheet).matches("nothing can be told").count(),
            2,
            "{}",
            remarks(&sheet)
        );
    }
}

#[test]
fn a_crash_leads_with_its_exception() {
    let stderr =
        "Traceback (most recent call last):\n  File \"r.py\"\nNameError: no x\n".to_owned();
    let crash = Fixed(Ok(Reply { stderr, ending: Ending::Exited(1), ..Reply::default() }));
    let sheet = with_grader(&exam("rover", 0, &[]), 1, |grader| submit(grader, &crash));
    assert_eq!(sheet.failures()[0].1.facts()[0], (report::Fact::Exception, "NameError: no x"));
}

#[test]
fn trouble_on_katas_side_is_an_error_and_no_verdict() {
    let solution = &Fixed(Err(Trouble("the disk is full".to_owned())));
    let submission =
        Submission { name: "", how: None, found: None, solution, options: Options::new() };
    for exam in [exam("rover", 0, &[]), exam_of(r#"test "t" 5 times { ask("a") }"#, 0, &[])] {
        let error =
            with_grader(&exam, 1, |it| it.grade(&submission, &|_, _| String::new())).unwrap_err();
        assert_eq!(
            (error.code.name, &*error.message.in_english()),
            ("exam::cannot_run", "the disk is full")
        );
    }
}

#[test]
fn an_exam_can_decline_to_grade() {
    let source =
        r#"fn study() { fail "it is for functions" }; before_tests(study); test "t" { ask("") }"#;
    let sheet = grade(&exam_of(source, 0, &[]), 1, |_| None);
    assert_eq!((sheet.graded, &*sheet.stopped.unwrap().reason), (false, "it is for functions"));
}

#[test]
fn the_ants_pictures_share_their_coordinates() {
    let turned_once_more =
        |input: &str| Some(ants::answer(input, None, ants::PLAIN)?.replace('N', "S"));
    let sheet = grade(&exam("ant", 0, &[]), 1, turned_once_more);
    let test =
        sheet.tests.iter().find(|test| test.name == "the matrix grows on each side").unwrap();
    let [_, expected, actual] = &test.failure.as_ref().unwrap().pictures[..] else {
        panic!("{test:?}")
    };
    let numbers =
        |text: &str| text.replace(|c: char| !c.is_ascii_digit() && !"-\n".contains(c), "");
    assert_eq!(numbers(&expected.text), numbers(&actual.text));
}

/// Scores a game of bowling. The faulty one takes a strike and a miss for a spare.
fn bowling(rolls: &str, is_faulty: bool) -> Option<String> {
    let rolls: Vec<u32> = rolls.split_whitespace().flat_map(str::parse).collect();
    let (mut total, mut at) = (0, 0);
    for _ in 0..10 {
        let both = rolls.get(at)? + rolls.get(at + 1)?;
        let is_strike = rolls[at] == 10 && !(is_faulty && both == 10);
        total += both + if is_strike || both == 10 { *rolls.get(at + 2)? } else { 0 };
        at += if is_strike { 1 } else { 2 };
    }
    Some(total.to_string())
}

#[test]
fn a_case_shrinks_even_where_the_simpler_one_takes_more_draws() {
    for seed in 0..5 {
        let exam = exam_of(include_str!("bowling.kata"), seed, &[]);
        assert!(grade(&exam, 1, |rolls| bowling(rolls, false)).passed());
        let sheet = grade(&exam, 1, |rolls| bowling(rolls, true));
        assert_eq!(failed(&sheet), ["5 al azar"]);
        // One strike among misses makes it read past the end. A wrong total needs more.
        let (test, failure) = sheet.failures()[0];
        let hits: Vec<&str> = failure.input.split(' ').filter(|&pins| pins != "0").collect();
        let is_least =
            if test.verdict == Verdict::Crash { hits == ["10"] } else { hits.len() <= 4 };
        assert!(is_least, "seed {seed}: {}", failure.input);
    }
}
