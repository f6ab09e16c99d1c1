//! The function and the tests that `kata new` works out from an exam.

use super::with_kata;
use crate::support::Folder;

/// The solution and the test file, if there is one, for an exam in a toolchain.
fn written(exam: &str, toolchain: &str, files: [&str; 2]) -> String {
    let folder = Folder::new();
    folder.write("exam.kata", exam);
    folder.kata(&["new", "exam.kata", ".", "--in", toolchain]).success();
    files.map(|name| std::fs::read_to_string(folder.path().join(name)).unwrap_or_default()).concat()
}

fn python(exam: &str) -> String {
    written(exam, "python", ["solution.py", "test_solution.py"])
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    parts.iter().for_each(|part| assert!(text.contains(part), "no {part:?} in:\n{text}"));
}

#[test]
fn types_come_from_all_the_tests() {
    let exam = r#"
        fn examine(xs, big, total) { expect int(ask("", ["xs": xs, "big": big])) == total }
        test "none" { examine([], 0, 0) }
        test "2 años" { examine(["ñ"], 10^12, 1) }"#;
    assert_has(
        &python(exam),
        &[
            "def solve(big: int, xs: list[str]) -> int:",
            "def test_2_anos() -> None:",
            "answer == 1\n",
        ],
    );
    assert_has(
        &written(exam, "java", ["Solution.java", "SolutionTest.java"]),
        &["int solve(long big, String[] xs)", r#"solve(1000000000000L, new String[] {"\u00f1"})"#],
    );
}

#[test]
fn one_word_among_the_answers_makes_them_all_text() {
    let exam = r#"
        test "one" { expect ask("1", ["n": 1]) == "1" }
        test "three" { expect "Fizz" == ask("3", ["n": 3]) }"#;
    assert_has(&python(exam), &["-> str:", "answer == \"1\"", "answer == \"Fizz\""]);
}

#[test]
fn an_answer_is_written_down_only_if_the_exam_accepts_it() {
    let exam = r#"
        test "a count" { expect ask("a").split(",").len() == 3 }
        test "no answer" { expect ask("b").len() > 40 }
        test "two questions" { expect ask("c") + "!" == ask("d") }"#;
    let folder = Folder::new();
    folder.write("exam.kata", exam);
    folder.kata(&["new", "exam.kata", ".", "--in", "python"]).fails(0, "there is no test file");
    assert_has(&folder.read("solution.py"), &["def solve(input: str) -> object:"]);
    assert!(!folder.path().join("test_solution.py").exists());
}

#[test]
fn a_variable_that_cannot_be_a_parameter_leaves_the_whole_text() {
    let exam = r#"test "a" { expect ask("1 2", ["from": 1, "to": 2]) == "3" }"#;
    assert_has(&python(exam), &["def solve(input: str)", "solve(\"1 2\")"]);
    assert_has(&written(exam, "js", ["solution.js", "solution.test.js"]), &["solve(from, to)"]);
}

#[test]
fn an_exams_text_stays_text() {
    let exam = r##"test "a\"); exit(\n" { expect ask("", ["s": "#\{x\} '\\"]) == "\"" }"##;
    assert_has(
        &written(exam, "ruby", ["solution.rb", "solution_test.rb"]),
        &["def test_1_a_exit\n", r##"solve("\#{x} '\\")"##, "assert_equal('\"', answer)"],
    );
    assert_has(
        &written(exam, "js", ["solution.js", "solution.test.js"]),
        &[r#"test("a\"); exit(\n", "#],
    );
}

#[test]
fn a_call_that_does_not_fit_the_exam_is_refused() {
    let folder = with_kata("squares");
    for (call, words) in [("square", "is not a call"), ("f(m)", "has `m`"), ("f(n, n)", "has `n`")]
    {
        folder.write("squares/starters/call.txt", call);
        let run = folder.kata(&["new", "squares", "out", "--in", "java"]).fails(2, words);
        assert_has(&run.stderr, &["`n` and `input`"]);
    }
}

#[test]
fn a_starter_of_the_katas_own_gets_tests_only_if_it_has_the_function() {
    let folder = with_kata("squares");
    folder.write("squares/starters/call.txt", "square_of(n)");
    folder.write("squares/starters/Solution.java", "class Solution { static int squareOf(int n) }");
    folder.write("squares/starters/solution.rs", "fn main() {}");
    folder.kata(&["new", "squares", "java", "--in", "java"]).success();
    assert_has(&folder.read("java/SolutionTest.java"), &["Solution.squareOf(0)"]);
    assert!(!folder.kata(&["new", "squares", "rust", "--in", "rust"]).success().contains("tests"));
}

#[test]
fn a_function_that_leaves_a_variable_out_is_graded_with_its_call() {
    let folder = with_kata("squares");
    folder.write("squares/exam.kata", r#"test "a" { expect ask("", ["n": 2, "m": 0]) == "4" }"#);
    folder.write("squares/starters/call.txt", "square(n)");
    let printed = folder.kata(&["new", "squares", "out", "--in", "ruby"]).success();
    assert_has(&printed, &[" . --call \"square(n)\" --next\n"]);
}
