//! What may be written at the cursor.

use std::collections::BTreeMap;

use super::Analysis;
use super::context::{Context, declares};
use crate::compiler::{self, Referent};
use crate::katas::LIBRARY;
use crate::reference;
use crate::syntax::ast::{Block, Name, StmtKind};
use crate::syntax::scan::{Kind, Token, is_word_letter};
use crate::syntax::{self, Rule, expected_after, rule_starts};
use crate::vm::builtin::Builtin;
use crate::vm::library::{Predefined, Signature};
use crate::vm::value::Type;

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

#[derive(Clone, Copy)]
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
    let mut items = match Context::after(before).filter(|_| !is_number) {
        None => Vec::new(),
        Some(Context::Member(owner)) => members(owner.and_then(|owner| type_of(analysis, owner))),
        Some(Context::Statement("")) => [openers(), names(analysis, offset, None)].concat(),
        Some(Context::Statement(begun)) => continuations(analysis, offset, begun),
        Some(Context::Value | Context::Piece("")) => names(analysis, offset, None),
        Some(Context::Piece(begun)) => continuations(analysis, offset, &format!("place {begun}")),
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

/// The names in scope. Of kata's constants, only those of the wanted type.
fn names(analysis: &Analysis, offset: usize, wanted: Option<Type>) -> Vec<Completion> {
    let top_level = analysis.declarations().filter(|&(_, kind)| kind != compiler::Kind::Local);
    let kinds: BTreeMap<&str, _> =
        top_level.map(|(span, kind)| (analysis.sources.text(span), kind)).collect();
    let mut declared: Vec<&str> = analysis.top_level.iter().map(String::as_str).collect();
    // The compiler takes `set rules` for another language's `set x = 1` until it is finished.
    declared.retain(|name| kinds.contains_key(name) || !is_keyword(name));
    declared.sort_unstable();
    let mut locals = Vec::new();
    gather_locals(&analysis.statements, offset, &mut locals);
    let own = locals.iter().rev().map(|name| name.text.as_str()).chain(declared).map(|name| {
        let kind = match kinds.get(name) {
            Some(compiler::Kind::Function) => CompletionKind::Function,
            Some(compiler::Kind::Bot) => CompletionKind::Bot,
            _ => CompletionKind::Variable,
        };
        item(name, kind, None)
    });

    let mut predefined = Vec::new();
    for (name, definition) in &LIBRARY.names {
        let (rank, kind) = match definition {
            Predefined::Constant(value, _) => match value.type_of() {
                own if wanted == Some(own) => (0, CompletionKind::Constant),
                _ if wanted.is_some() => continue,
                own if own.name() == "square" => (3, CompletionKind::Constant),
                _ => (2, CompletionKind::Constant),
            },
            Predefined::Builtin(builtin) if builtin.arity.is_some() => {
                (1, CompletionKind::Function)
            }
            _ => (1, CompletionKind::Variable),
        };
        predefined.push((rank, item(name, kind, Some(definition.builtin()))));
    }
    predefined.sort_by(|(a, one), (b, other)| (a, &one.label).cmp(&(b, &other.label)));
    own.chain(predefined.into_iter().map(|(_, item)| item))
        .chain(["true", "false"].map(keyword))
        .collect()
}

/// What the blocks around the cursor have declared, outermost first.
fn gather_locals<'a>(block: &'a Block, offset: usize, found: &mut Vec<&'a Name>) {
    for statement in block {
        let bytes = statement.span.range();
        let is_around = bytes.start <= offset && offset <= bytes.end;
        match &statement.kind {
            StmtKind::Let { pattern, .. } if bytes.end < offset => found.extend(pattern.names()),
            StmtKind::DefinePath { name, .. } if bytes.end < offset => found.push(name),
            StmtKind::For { pattern, .. } if is_around => found.extend(pattern.names()),
            StmtKind::Function(function) => {
                found.push(&function.name);
                found.extend(function.parameters.iter().filter(|_| is_around));
            }
            _ => {}
        }
        let has_begun =
            |inner: &&Block| inner.first().is_some_and(|first| first.span.range().start <= offset);
        if is_around && let Some(inner) = statement.blocks().into_iter().rfind(has_begun) {
            gather_locals(inner, offset, found);
        }
    }
}

/// The type of what stands before a `.`, where its spelling or its declaration shows it.
fn type_of(analysis: &Analysis, owner: Token) -> Option<Type> {
    let named = |name: &str| LIBRARY.type_named(name);
    let mut declarations =
        analysis.references.iter().filter(|each| analysis.sources.text(each.span) == owner.text);
    let declared = declarations.find_map(|each| match each.referent {
        Referent::Declared(span, kind) => Some((span, kind)),
        _ => None,
    });
    match declared {
        _ if owner.kind == Kind::Text => Some(Type::Text),
        // As in `place rover spirit`.
        Some((span, compiler::Kind::Entity)) => named(
            analysis.sources[span.file].text[..span.range().start]
                .split_whitespace()
                .next_back()?,
        ),
        Some((_, compiler::Kind::Bot)) => Some(Type::Bot),
        Some(_) => None,
        None => named(owner.text),
    }
}

fn members(owner: Option<Type>) -> Vec<Completion> {
    let owners =
        LIBRARY.types.iter().copied().filter(|&each| owner.is_none_or(|owner| owner == each));
    let mut members: Vec<Signature> = owners.flat_map(reference::members_of).collect();
    members.sort_by_key(|member| member.name);
    let offer = |member: &Signature| {
        let kind =
            if member.arity.is_some() { CompletionKind::Method } else { CompletionKind::Field };
        Completion { detail: Some(member.form), ..item(member.name, kind, Some(member.builtin)) }
    };
    members.iter().map(offer).collect()
}
