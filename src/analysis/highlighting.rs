//! Syntax highlighting, which can tell the keyword `step` from a variable of that name.

use std::ops::Range;

use foldhash::HashSet;

use super::Analysis;
use crate::compiler::{Kind, Referent};
use crate::syntax::scan::{self, Scanner, Token};
use crate::syntax::{self, rule_starts};
use crate::vm::builtin::BuiltinKind;

#[derive(Clone, Copy, PartialEq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Class {
    Comment,
    String,
    Number,
    Operator,
    Keyword,
    Variable,
    Function,
    Bot,
    Constant,
    Field,
    Method,
}

pub struct Highlight {
    pub bytes: Range<usize>,
    pub class: Class,
    /// Whether it is a name that comes with kata.
    pub is_builtin: bool,
}

/// The tokens that have a class, in order. A string may span lines.
pub fn highlights(analysis: &Analysis) -> Vec<Highlight> {
    let text = &analysis.source().text;
    let keywords = rule_starts(text).filter(|(rule, _)| rule.keyword().is_some());
    let keywords: HashSet<usize> = keywords.map(|(_, start)| start).collect();
    let highlight = |token: Token| {
        let (class, is_builtin) = match keywords.contains(&token.start) {
            true => (Class::Keyword, false),
            false => classify(analysis, token)?,
        };
        Some(Highlight { bytes: token.range(), class, is_builtin })
    };
    Scanner::new(text).filter_map(highlight).collect()
}

/// A token's class, and whether it is a name that comes with kata.
fn classify(analysis: &Analysis, token: Token) -> Option<(Class, bool)> {
    let kind = match token.kind {
        scan::Kind::Comment => Class::Comment,
        scan::Kind::Text => Class::String,
        scan::Kind::Number => Class::Number,
        scan::Kind::Symbol if !matches!(token.text, "," | ";" | ":" | ".") => Class::Operator,
        scan::Kind::Word => return classify_word(analysis, token),
        _ => return None,
    };
    Some((kind, false))
}

fn classify_word(analysis: &Analysis, token: Token) -> Option<(Class, bool)> {
    let text = &analysis.source().text;
    let (before, after) = (&text[..token.start], &text[token.range().end..]);
    let is_member = before.ends_with('.') && !before.ends_with("..");
    let is_called = after.starts_with('(');
    let Some(reference) = analysis.reference_at(token.start) else {
        if is_member || after.trim_start_matches(' ').starts_with(':') {
            return Some((Class::Field, false));
        }
        // The statement is unfinished, so only the spelling can tell.
        return syntax::keywords()
            .any(|word| word == token.text)
            .then_some((Class::Keyword, false));
    };
    Some(match reference.referent {
        Referent::Declared(_, Kind::Function) => (Class::Function, false),
        Referent::Declared(_, Kind::Bot) => (Class::Bot, false),
        Referent::Declared(..) => (Class::Variable, false),
        _ if is_member => (if is_called { Class::Method } else { Class::Field }, true),
        Referent::Builtin(builtin) if matches!(builtin.kind, BuiltinKind::Constants(_)) => {
            (Class::Constant, true)
        }
        _ => (if is_called { Class::Function } else { Class::Variable }, true),
    })
}
