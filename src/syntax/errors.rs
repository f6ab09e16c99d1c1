//! The codes of syntax errors, and the wording of those whose cause is known when they are found.

use std::ops::Range;

use super::NESTING_LIMIT;
use super::ast::Name;
use super::scan::Scanner;
use crate::diagnostic::{Diagnostic, FileId, Span, codes};
use crate::language::message;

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
    Diagnostic::error(NESTING, message!(nested_too_deep, nesting_limit = NESTING_LIMIT))
        .label(Span::new(file, range), message!(nested_too_deep.label, level = NESTING_LIMIT + 1))
        .help(message!(nested_too_deep.help))
}

pub(super) fn stray_closer(file: FileId, start: usize, closer: &str) -> Diagnostic {
    Diagnostic::error(UNEXPECTED, message!(stray_closer, closer))
        .label(Span::new(file, start..start + 1), message!(stray_closer.label))
        .help(message!(stray_closer.help))
}

pub(super) fn unclosed_block(file: FileId, text: &str, brace: usize) -> Diagnostic {
    let end = text.trim_end().len();
    let error = Diagnostic::error(UNCLOSED, message!(unclosed_bracket, opener = "{"))
        .label(Span::new(file, brace..brace + 1), message!(opened_here))
        .help(message!(unclosed_block.help));
    error.label(Span::new(file, end..end), message!(unclosed_block.end))
}

pub(super) fn chained(second: Span, is_range: bool) -> Diagnostic {
    let (message, help) = match is_range {
        true => (message!(chained.ranges), message!(chained.ranges_help)),
        false => (message!(chained.comparisons), message!(chained.comparisons_help)),
    };
    Diagnostic::error(UNEXPECTED, message).label(second, message!(chained.label)).help(help)
}

pub(super) fn half_a_map(item: Span, entry: Span) -> Diagnostic {
    Diagnostic::error(LITERAL, message!(half_a_map))
        .label(item, message!(half_a_map.item))
        .label(entry, message!(half_a_map.entry))
        .help(message!(half_a_map.help))
}

pub(super) fn field_twice(name: &Name, first: Span) -> Diagnostic {
    Diagnostic::error(LITERAL, message!(field_twice, name = name.text))
        .label(name.span, message!(again_here))
        .label(first, message!(first_here))
        .help(message!(field_twice.help))
}

pub(super) fn huge_number(span: Span) -> Diagnostic {
    Diagnostic::error(LITERAL, message!(huge_number))
        .label(span, message!(huge_number.label))
        .help(message!(huge_number.help, max = i64::MAX))
}

pub(super) fn unknown_escape(span: Span, escape: &str) -> Diagnostic {
    Diagnostic::error(LITERAL, message!(unknown_escape, escape = escape.trim_end()))
        .label(span, "")
        .help(message!(unknown_escape.help))
}
