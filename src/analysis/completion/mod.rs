//! What may be written at the cursor.

mod context;
mod names;

use super::Analysis;
use crate::katas::LIBRARY;
use crate::syntax::scan::is_word_letter;
use crate::syntax::{self, Rule, expected_after, rule_starts};
use crate::vm::builtin::Builtin;
use crate::{compiler, reference};
use context::{CursorContext, declares};
use names::{members, names, type_of};

/// A word to offer.
#[derive(Clone)]
pub struct Completion {
    pub label: String,
    pub kind: CompletionKind,
    /// How a method or a field is written, such as `list.push(item)`.
    pub detail: Option<&'static str>,
    /// The builtin whose help goes with it.
    pub builtin: Option<&'static Builtin>,
}

#[derive(Clone, Copy, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum CompletionKind {
    Keyword,
    Module,
    Function,
    Bot,
    Variable,
    Constant,
    Method,
    Field,
}

/// The items in the order to show them: keywords, the user's names, and then kata's.
pub fn at(analysis: &Analysis, offset: usize) -> Vec<Completion> {
    let text = &analysis.source().text[..offset];
    let before = text.trim_end_matches(is_word_letter);
    let is_number = text[before.len()..].starts_with(|letter: char| letter.is_ascii_digit());
    let mut items = match CursorContext::after(before).filter(|_| !is_number) {
        None => Vec::new(),
        Some(CursorContext::Member(owner)) => {
            let owner = owner.and_then(|owner| type_of(analysis, owner));
            let fields = analysis.fields.iter().filter(|_| owner.is_none());
            fields
                .map(|name| item(name, CompletionKind::Field, None))
                .chain(members(owner))
                .collect()
        }
        Some(CursorContext::Statement("")) => [openers(), names(analysis, offset, None)].concat(),
        Some(CursorContext::Statement(begun)) => continuations(analysis, offset, begun),
        Some(CursorContext::Value | CursorContext::Piece("")) => names(analysis, offset, None),
        Some(CursorContext::Piece(begun)) => {
            continuations(analysis, offset, &format!("place {begun}"))
        }
    };
    let mut seen = foldhash::HashSet::default();
    items.retain(|item| seen.insert(item.label.clone()));
    items
}

fn item(label: &str, kind: CompletionKind, builtin: Option<&'static Builtin>) -> Completion {
    Completion { label: label.into(), kind, detail: None, builtin }
}

fn keyword(word: &str) -> Completion {
    item(word, CompletionKind::Keyword, None)
}

fn openers() -> Vec<Completion> {
    reference::openers().map(|(first, word)| item(first, CompletionKind::Keyword, word)).collect()
}

fn continuations(analysis: &Analysis, offset: usize, begun: &str) -> Vec<Completion> {
    let words: Vec<&str> = begun.split_whitespace().collect();
    match words[..] {
        ["import"] => {
            let module = |(name, _): &(&str, _)| item(name, CompletionKind::Module, None);
            return compiler::BUNDLED.iter().map(module).collect();
        }
        [.., last] if last.ends_with('}') => return vec![keyword("else")],
        [.., "else"] => return vec![keyword("if")],
        _ => {}
    }
    let expected = expected_after(begun);
    let is_operator = |rule: &&Rule| {
        matches!(rule, Rule::AND | Rule::OR | Rule::NOT)
            || **rule == Rule::IN && expected.contains(&Rule::OR)
    };
    let (mut operators, others): (Vec<&Rule>, Vec<&Rule>) = expected.iter().partition(is_operator);
    // To the grammar, `drive` alone could also be a variable with an operator to come.
    if matches!(words[..], [only] if is_keyword(only)) {
        operators.retain(|_| !expected.contains(&Rule::OR));
    }
    let spelled =
        |rule: &Rule| rule.keyword().map_or_else(|| rule.words().collect(), |word| vec![word]);
    let mut items: Vec<_> =
        others.into_iter().chain(operators).flat_map(spelled).map(keyword).collect();

    // A value fits if the grammar gets further after one.
    if !declares(begun) && !expected_after(&format!("{begun}x ")).is_empty() {
        let finished = format!("{begun}x");
        let mut roles = rule_starts(&finished).filter(|&(_, start)| start == begun.len());
        let wanted = roles.find_map(|(role, _)| match role {
            Rule::heading => LIBRARY.type_named("heading"),
            Rule::colour => LIBRARY.type_named("colour"),
            Rule::square => LIBRARY.type_named("square"),
            _ => None,
        });
        items.extend(names(analysis, offset, wanted));
    }
    items
}

fn is_keyword(word: &str) -> bool {
    syntax::keywords().any(|keyword| keyword == word)
}
