//! From text to a syntax tree, and the wording of syntax errors.

pub mod ast;
mod builder;
pub mod errors;
mod expected;
mod expression;
pub mod foreign;
mod grammar;
mod near_miss;
mod parse_error;
mod pasted;
pub mod scan;
pub mod spanish;
mod statement;
mod string;
mod walk;

use crate::diagnostic::{Diagnostic, FileId};
use builder::Builder;
pub use grammar::{Rule, expected_after, is_name, keywords, rule_starts};

/// How deep brackets, blocks, prefix operators and interpolations may nest.
pub const NESTING_LIMIT: usize = 200;

/// A script's statements, with `Stmt::Broken` in place of those that have errors.
#[derive(Debug, Default)]
pub struct Parsed {
    pub statements: Vec<ast::Stmt>,
    pub errors: Vec<Diagnostic>,
}

pub fn parse(file: FileId, text: &str) -> Parsed {
    // pest recurses once for each bracket, so it must not see too many.
    if let Some(error) = errors::too_deep_in(file, text) {
        return Parsed { statements: Vec::new(), errors: vec![error] };
    }
    let (mut builder, mut statements) = (Builder::new(file, text), Vec::new());
    for line in grammar::top_lines(text) {
        match line {
            Ok((origin, line)) => {
                builder.origin = origin;
                statements.extend(builder.statements(line));
            }
            Err(origin) => builder.report(errors::too_deep(file, origin..origin)),
        }
        if builder.has_enough_errors() {
            // The names that the rest declares would seem unknown, so nothing is resolved.
            return Parsed { statements: Vec::new(), errors: builder.errors };
        }
    }
    Parsed { statements, errors: builder.errors }
}

/// Whether more lines could finish the text, so that a prompt should wait for them.
pub fn is_unfinished(text: &str) -> bool {
    let mut scanner = scan::Scanner::new(text);
    let last = scanner.by_ref().filter(|token| !token.kind.is_blank()).last();
    let wants_more = |token: scan::Token| match token.kind {
        scan::Kind::Symbol => !matches!(token.text, ";" | ":" | ".") && !token.text.ends_with("++"),
        scan::Kind::Word => matches!(token.text, "and" | "or" | "not"),
        _ => false,
    };
    !scanner.is_malformed() && (scanner.depth() > 0 || last.is_some_and(wants_more))
}
