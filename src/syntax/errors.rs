//! The codes of syntax errors, and the wording of those whose cause is known when they are found.

use std::ops::Range;

use super::NESTING_LIMIT;
use super::ast::Name;
use super::scan::Scanner;
use crate::diagnostic::{Diagnostic, FileId, Span, codes};

codes! {
    UNEXPECTED = "syntax::unexpected": code_syntax_unexpected,
    UNCLOSED = "syntax::unclosed": code_syntax_unclosed,
    FOREIGN_SYNTAX = "syntax::habit": code_syntax_habit,
    CHARACTER = "syntax::character": code_syntax_character,
    LITERAL = "syntax::literal": code_syntax_literal,
    NESTING = "limit::nesting": code_limit_nesting,
}

/// How many errors of one run are shown. Later ones tend to follow from the first.
pub const MAX_REPORTED: usize = 50;

pub(super) fn too_deep_in(file: FileId, text: &str) -> Option<Diagnostic> {
    let (mut scanner, mut signs) = (Scanner::new(text), 0);
    while let Some(token) = scanner.next() {
        signs = match token.text {
            "-" | "not" => signs + 1,
            _ if token.kind.is_blank() => signs,
            _ => 0,
        };
        // The first sign of a row may be a subtraction's. The tree's builder counts exactly.
        if scanner.nesting() > NESTING_LIMIT || signs > NESTING_LIMIT + 1 {
            return Some(too_deep(file, token.range()));
        }
    }
    None
}

pub(super) fn too_deep(file: FileId, range: Range<usize>) -> Diagnostic {
    Diagnostic::error(NESTING, format!("this is nested more than {NESTING_LIMIT} deep"))
        .label(Span::new(file, range), format!("level {}", NESTING_LIMIT + 1))
        .help("close any brackets left open, or give the inner parts names with `let`")
}

pub(super) fn stray_closer(file: FileId, start: usize, closer: &str) -> Diagnostic {
    Diagnostic::error(UNEXPECTED, format!("this `{closer}` closes nothing"))
        .label(Span::new(file, start..start + 1), "nothing is open here")
        .help("remove it, or add the bracket that it should close")
}

pub(super) fn unclosed_block(file: FileId, text: &str, brace: usize) -> Diagnostic {
    let end = text.trim_end().len();
    let error = Diagnostic::error(UNCLOSED, "this `{` is never closed")
        .label(Span::new(file, brace..brace + 1), "opened here")
        .help("add a `}` where the block ends");
    error.label(Span::new(file, end..end), "the text ends here")
}

pub(super) fn chained(second: Span, is_range: bool) -> Diagnostic {
    let (things, help) = match is_range {
        true => ("ranges", "a range has one start and one end: `0..10`"),
        false => ("comparisons", "join them with `and`: `a < b and b < c`"),
    };
    Diagnostic::error(UNEXPECTED, format!("{things} do not chain"))
        .label(second, "a second one")
        .help(help)
}

pub(super) fn half_a_map(item: Span, entry: Span) -> Diagnostic {
    Diagnostic::error(LITERAL, "this is half a list and half a map")
        .label(item, "this has no key")
        .label(entry, "and this has one")
        .help("write `[a, b]` or `[key: a, other: b]`")
}

pub(super) fn field_twice(name: &Name, first: Span) -> Diagnostic {
    Diagnostic::error(LITERAL, format!("this record has the field `{}` twice", name.text))
        .label(name.span, "again here")
        .label(first, "first here")
        .help("remove one of them, or give it another name")
}

pub(super) fn huge_number(span: Span) -> Diagnostic {
    Diagnostic::error(LITERAL, "this number is too big")
        .label(span, "does not fit in 64 bits")
        .help(format!("the greatest is {}", i64::MAX))
}

pub(super) fn unknown_escape(span: Span, escape: &str) -> Diagnostic {
    Diagnostic::error(LITERAL, format!("unknown escape `{}`", escape.trim_end()))
        .label(span, "")
        .help(r#"the escapes are \n \t \" \\ \{ and \}; in '…' a backslash is just a backslash"#)
}
