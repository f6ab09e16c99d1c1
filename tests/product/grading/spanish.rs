//! Reports in Spanish, and the translations of exams.

use super::{EXAM, tests_of};
use crate::support::{Folder, KATA, Run, repository};

const OWN_EXAM: &str = r#"
test "doubling" {
  let n = 4
  hint("What is twice {n}?")
  print "a note"
  expect ask("{n}").trim() == "8", "it is not doubled"
}
test "something new" { observe("it says {probe("a").trim()}") }
"#;
const TRANSLATION: &str = "\u{feff}# Español\r\ndoubling\r\nel doble\r\n\r\n\
    What is twice {n}?\r\n¿Cuál es el doble de {n}?\r\n\r\na note\r\nun apunte\r\n\r\n\
    it is not doubled\r\nno es el doble\r\n\r\nit says {word}\r\ndice {word}\r\n";

/// It has an exam, its translation, and a solution that repeats its input.
fn folder() -> Folder {
    let folder = Folder::new();
    folder.write("mine.kata", OWN_EXAM);
    folder.write("Mine.ES.txt", TRANSLATION);
    folder.write("it.kata", "print input()");
    folder
}

fn grade(folder: &Folder, exam: &str, flags: &[&str]) -> Run {
    folder.kata(&[&["grade", exam, "--language", "es"], flags, &["--", "it.kata"]].concat())
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    parts.iter().for_each(|part| assert!(text.contains(part), "no `{part}` in:\n{text}"));
}

#[test]
fn an_exam_is_translated_by_the_file_beside_it() {
    let folder = folder();
    let report = grade(&folder, "mine.kata", &["--report", "page.html"]).stdout;
    assert_has(&report, &["  problema  no es el doble\n", "\n  un apunte\n"]);
    assert_has(&report, &["  pista     ¿Cuál es el doble de 4?\n", "examen mine no superado"]);
    let rows = "respuesta incorrecta  el doble\nobservada             something new\n";
    assert_has(&report, &[&format!("{rows}{:24}dice a\n", "")]);
    assert_has(&folder.read("page.html"), &["Examen mine", "Pista:", ": el doble"]);
    assert!(folder.read("page.html").replace('"', "").contains("lang=es"));
    let english = folder.kata(&["grade", "mine.kata", "--", "it.kata"]).stdout;
    assert_has(&english, &["wrong answer: doubling", "What is twice 4?"]);
}

#[test]
fn what_programs_read_stays_as_it_is() {
    let folder = folder();
    let test = &tests_of(&grade(&folder, "mine.kata", &["--format", "json"]))[0];
    assert_eq!([&test["name"], &test["verdict"]], ["doubling", "wrong answer"]);
    let csv = grade(&folder, "mine.kata", &["--format", "csv"]).stdout;
    assert_has(&csv, &["test,verdict,input", "doubling,wrong answer,4"]);
    let junit = grade(&folder, "mine.kata", &["--format", "junit"]).stdout;
    assert_has(&junit, &["name=\"mine exam\"", "name=\"doubling\"", "type=\"wrong answer\""]);
}

#[test]
fn a_replay_repeats_the_failure_in_spanish() {
    let folder = folder();
    let report = grade(&folder, "mine.kata", &["--test", "el doble"]).stdout;
    let replay = report.lines().find_map(|line| line.strip_prefix("  repetir   kata ")).unwrap();
    assert_has(replay, &["--test doubling"]);
    let words = shell_words::split(replay).unwrap();
    assert_eq!(folder.kata(&words.iter().map(String::as_str).collect::<Vec<_>>()).stdout, report);
    grade(&folder, "mine.kata", &["--test", "triple"]).fails(2, "doubling (el doble)");
}

#[test]
fn a_broken_translation_is_an_error_at_its_line_and_only_in_its_language() {
    let folder = folder();
    for (text, line, words) in [
        ("a\nb\n\nc\n", 4, "le falta la traducción"),
        ("a\nb\nc\nd\n", 3, "falta una línea en blanco"),
        ("a {n}\nb {m}\n", 2, "no tiene `{m}`"),
    ] {
        folder.write("Mine.ES.txt", text);
        grade(&folder, "mine.kata", &[]).fails(2, words).fails(2, &format!("Mine.ES.txt:{line}:"));
    }
    assert_eq!(folder.kata(&["grade", "mine.kata", "--", "it.kata"]).status, Some(1));
}

#[test]
fn an_adapted_copy_of_a_bundled_exam_needs_only_its_new_texts() {
    let folder = folder();
    let copy = folder.kata(&["grade", "chess", "--print"]).success();
    folder.write("copy.kata", copy.replace("a king with room to escape", "a free king"));
    folder.write("copy.es.txt", "a free king\nun rey libre\n");
    folder.write("it.kata", "print \"jaque mate\"");
    let report = grade(&folder, "copy.kata", &["--next"]).stdout;
    assert_has(&report, &[": un rey libre", "¿Cuántas casillas seguras", "la posición", "torre"]);
    assert!(!report.contains("rook"), "{report}");
}

#[test]
fn west_stays_w_for_a_solution_that_kata_itself_runs() {
    let script = repository().join("scripts/solutions/rover.kata");
    for solution in [&[script.to_str().unwrap()][..], &[KATA, "solve", "rover"]] {
        let flags = ["--set", "strict=true", "--test", "each of the eight turns", "--"];
        let words = [&["grade", "rover"], &flags[..], solution].concat();
        assert_has(&Folder::new().kata_speaking("es", &words, "").success(), &["rover superado"]);
    }
}

#[test]
fn a_new_folder_takes_the_translation_along() {
    let (folder, life) = (Folder::new(), repository().join("examples/life"));
    let flags = ["ana", "--in", "python", "--ci", "github", "--language", "es"];
    folder.kata(&[&["new", life.to_str().unwrap()], &flags[..]].concat()).success();
    assert_has(&folder.read("ana/test_solution.py"), &["una_celula_con_pocas_vecinas_muere"]);
    folder.write("it.kata", "print input()");
    let report = grade(&folder, "ana/.github/katas/life", &["--next"]).stdout;
    assert_has(&report, &["una célula con pocas vecinas muere"]);
}

#[test]
fn an_exam_named_exam_is_not_the_exam_exam() {
    let folder = folder();
    folder.write("exam.kata", EXAM);
    let english = folder.kata(&["grade", "exam.kata", "--", "it.kata"]).success();
    assert_has(&english, &["passed the exam: 3 of 3"]);
    assert_has(&grade(&folder, "exam.kata", &[]).success(), &["\nexamen superado: 3 de 3"]);
}
