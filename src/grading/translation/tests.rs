use std::collections::BTreeSet;

use regex::Regex;

use super::*;
use crate::diagnostic::FileId;
use crate::syntax::ast::{Expr, ExprKind, Stmt, StmtKind};
use crate::syntax::parse;

const LIFE: &str = include_str!("../../../examples/life/exam.kata");
const LIFE_IN_SPANISH: &str = include_str!("../../../examples/life/exam.es.txt");
const DRIVING: &str = include_str!("../../../scripts/exams/driving.kata");
/// These read like prose, but a solution is sent them or must answer them.
const NOT_PROSE: [&str; 6] = [
    "up right down left",
    "north east south west",
    "norte este sur oeste",
    "arriba derecha abajo izquierda",
    "jaque mate",
    "sin jaque",
];

fn translation(text: &str) -> Translation {
    Translation::parse(text).unwrap_or_else(|(line, why)| panic!("line {}: {why}", line + 1))
}

/// The strings of a script, each with `{}` for its values, and with the code that stands before it.
struct Strings<'a> {
    script: &'a str,
    found: Vec<(&'a str, String)>,
}

impl<'a> Strings<'a> {
    fn of(script: &'a str, is_wanted: impl Fn(&Stmt) -> bool) -> Vec<(&'a str, String)> {
        let mut strings = Strings { script, found: Vec::new() };
        let statements = parse(FileId::default(), script).statements;
        statements.iter().filter(|it| is_wanted(it)).for_each(|it| strings.statement(it));
        strings.found
    }

    fn statement(&mut self, statement: &Stmt) {
        statement.for_each_expression(&mut |expr| self.expression(expr));
        statement.blocks().into_iter().flatten().for_each(|inner| self.statement(inner));
    }

    fn expression(&mut self, expr: &Expr) {
        let pieces = match &expr.kind {
            ExprKind::Text(..) => std::slice::from_ref(expr),
            ExprKind::Interpolation(pieces) => pieces,
            ExprKind::Closure(it) => return it.body.iter().for_each(|line| self.statement(line)),
            _ => return expr.for_each_operand(&mut |operand| self.expression(operand)),
        };
        let mut outline = String::new();
        for piece in pieces {
            match &piece.kind {
                ExprKind::Text(text, _) => outline += text,
                _ => {
                    outline += "{}";
                    self.expression(piece);
                }
            }
        }
        self.found.push((&self.script[..expr.span.range().start], outline));
    }
}

#[track_caller]
fn assert_complete(exam: &str, script: &str, text: &str) {
    let is_called = |statement: &Stmt| match &statement.kind {
        StmtKind::Function(function) => script.contains(&format!("{}(", function.name.text)),
        _ => false,
    };
    let strings = [Strings::of(script, |_| true), Strings::of(DRIVING, is_called)].concat();
    let phrases: Vec<String> = translation(text).0.iter().map(Phrase::outline).collect();

    let two_words = Regex::new(r"([a-z]{2}|\{\}) [a-z]{2,}(\s|$)|^[a-z]{2,} \{\}").unwrap();
    let is_said = |(before, text): &&(&str, String)| {
        let words = ["test ", "hint(", "observe(", "exhibit(", "draw(", "fail "];
        words.iter().any(|word| before.ends_with(word))
            || two_words.is_match(text) && !NOT_PROSE.contains(&&**text)
    };
    let said = strings.iter().filter(is_said).map(|(_, text)| text);
    let missing: Vec<_> = said.filter(|text| !phrases.contains(text)).collect();
    assert!(missing.is_empty(), "the translation of {exam} lacks {missing:#?}");

    let mut available: BTreeSet<_> = strings.iter().map(|(_, text)| text).collect();
    let unused: Vec<_> = phrases.iter().filter(|phrase| !available.remove(phrase)).collect();
    assert!(unused.is_empty(), "the translation of {exam} repeats or has no use for {unused:#?}");
}

#[test]
fn every_text_of_a_bundled_exam_is_translated_and_no_other() {
    for name in bundled_names().into_iter().filter(|name| Bundled(name).has_exam()) {
        let script = Bundled(name).exam().unwrap().text;
        for language in Language::all().filter(|it| *it != Language::English) {
            let text = Bundled(name).translation(language);
            let text = text.unwrap_or_else(|| panic!("{name} is not in {language:?}"));
            assert_complete(name, &script, text);
            let outlines = |it: Translation| it.0.iter().map(Phrase::outline).collect::<Vec<_>>();
            let recognised = Translation::bundled(&script, language);
            assert_eq!(outlines(recognised), outlines(translation(text)));
        }
    }
    assert_complete("life", LIFE, LIFE_IN_SPANISH);
    assert!(Translation::bundled(LIFE, Language::Spanish).0.is_empty());
}

#[test]
#[should_panic(expected = "lacks")]
fn a_reworded_hint_is_noticed() {
    assert_complete("life", &LIFE.replace("Dead cells", "Empty cells"), LIFE_IN_SPANISH);
}

#[test]
#[should_panic(expected = "no use for")]
fn a_spare_phrase_is_noticed() {
    assert_complete("life", LIFE, &format!("{LIFE_IN_SPANISH}\nafter\ndespués\n"));
}

#[test]
fn values_may_move_and_are_translated_too() {
    let translation = translation(
        "it {verb}: {places}\n{places}: {verb}\n\nit says: {x}\ndice {x}\n\n\
         falls, then stops\ncae y se detiene\n\n{side} edge\nborde {side}\n\nnorth\nnorte",
    );
    let of = |text| translation.of(text).unwrap_or_default();
    assert_eq!(of("it falls, then stops: north edge, 7"), "borde norte, 7: cae y se detiene");
    assert_eq!(of("it says: {verb}"), "dice {verb}");
    assert_eq!([of("northern"), of("it falls"), of("")], ["", "", ""]);
}

#[test]
fn the_rovers_remark_on_its_edges_is_not_taken_for_one_edge() {
    let rover = translation(Bundled("rover").translation(Language::Spanish).unwrap());
    assert_eq!(
        rover.of("it drives off: north of `5 5`, east of `12 7`").unwrap(),
        "se sale de la meseta: borde norte de `5 5`, borde este de `12 7`"
    );
}

#[test]
fn a_string_can_be_pasted_from_the_script() {
    let translation = translation(
        r#"
        # A comment.
        \#1 is \"{names.get(n, "no {n}")}\"\nor \{not\}
        el 1 es «{names.get(n, "no {n}")}» o {no

        {anything}
        ({anything})"#,
    );
    assert_eq!(translation.of("#1 is \"Ana\"\nor {not}").unwrap(), "el 1 es «((Ana))» o {no");
}
