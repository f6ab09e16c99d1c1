//! What may be written at the cursor. It reads tokens, so the statement there need not parse yet.

use std::collections::BTreeMap;

use lsp_types::{CompletionItem, CompletionItemKind as ItemKind, Documentation};

use super::analysis::Analysis;
use super::navigation::as_markdown;
use crate::compiler::{self, Referent};
use crate::reference::{self, markdown};
use crate::syntax::ast::{Block, Name, StmtKind};
use crate::syntax::scan::{Kind, Scanner, Token, is_word_letter};
use crate::syntax::{self, Rule, expected_after, rule_starts};
use crate::vm::library::{Builtin, LIBRARY, Predefined, Signature};
use crate::vm::value::Type;

/// The items in the order to show them: keywords, the user's names, and then kata's.
pub fn at(analysis: &Analysis, offset: usize) -> Vec<CompletionItem> {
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
    for (rank, item) in items.iter_mut().enumerate() {
        item.sort_text = Some(format!("{rank:06}"));
    }
    items
}

enum Context<'a> {
    /// After a `.`, and the token before that.
    Member(Option<Token<'a>>),
    /// After this much of a statement.
    Statement(&'a str),
    /// After this much of an entry of `set pieces`.
    Piece(&'a str),
    /// Between brackets, or in an interpolation.
    Value,
}

impl Context<'_> {
    /// There is none in a comment or a string.
    fn after(text: &str) -> Option<Context<'_>> {
        let (mut scanner, mut start, mut last_two) = (Scanner::new(text), 0, [None; 2]);
        while let Some(token) = scanner.next() {
            let in_blocks = || scanner.open().iter().rev().all(|opener| opener.text == "{");
            if matches!(token.text, "\n" | ";" | "{") && in_blocks() {
                start = token.range().end;
            }
            last_two = [last_two[1], Some(token)];
        }
        let (open, begun) = (scanner.open(), text[start..].trim_start());
        let in_pieces =
            open.last().is_some_and(|brace| text[..brace.start].trim_end().ends_with("pieces"));
        match last_two {
            _ if open.last().is_some_and(|opener| opener.is_quote()) => None,
            [_, Some(last)] if last.kind == Kind::Comment => None,
            [owner, Some(last)] if last.text == "." => Some(Context::Member(owner)),
            _ if open.iter().any(|opener| opener.text != "{") => {
                (!declares(begun)).then_some(Context::Value)
            }
            _ if in_pieces => Some(Context::Piece(begun)),
            _ => Some(Context::Statement(begun)),
        }
    }
}

fn item(label: &str, kind: ItemKind, word: Option<&Builtin>) -> CompletionItem {
    let documentation =
        word.map(|word| Documentation::MarkupContent(as_markdown(markdown::entry(word))));
    CompletionItem { label: label.into(), kind: Some(kind), documentation, ..Default::default() }
}

fn keyword(word: &str) -> CompletionItem {
    item(word, ItemKind::KEYWORD, None)
}

fn openers() -> Vec<CompletionItem> {
    reference::openers().map(|(first, word)| item(first, ItemKind::KEYWORD, word)).collect()
}

fn continuations(analysis: &Analysis, offset: usize, begun: &str) -> Vec<CompletionItem> {
    let words: Vec<&str> = begun.split_whitespace().collect();
    match words[..] {
        ["import"] => {
            let module = |(name, _): &(&str, _)| item(name, ItemKind::MODULE, None);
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
            Rule::heading => Some(Type::Heading),
            Rule::colour => Some(Type::Colour),
            Rule::square => Some(Type::Square),
            _ => None,
        });
        items.extend(names(analysis, offset, wanted));
    }
    items
}

fn is_keyword(word: &str) -> bool {
    syntax::keywords().any(|keyword| keyword == word)
}

/// Whether the next word is a new name, for which there is nothing to offer.
fn declares(begun: &str) -> bool {
    let words: Vec<&str> = Scanner::new(begun)
        .filter(|token| !token.kind.is_blank())
        .map(|token| token.text)
        .collect();
    match words[..] {
        ["fn" | "bot", ..] | ["define", "path"] | ["place", "rover" | "ant"] => true,
        ["let" | "for", ..] => !words.iter().any(|word| matches!(*word, "=" | "in")),
        _ => false,
    }
}

/// The names in reach. Of kata's constants, only those of the wanted type.
fn names(analysis: &Analysis, offset: usize, wanted: Option<Type>) -> Vec<CompletionItem> {
    let top_level = analysis.declarations().filter(|&(_, kind)| kind != compiler::Kind::Local);
    let kinds: BTreeMap<&str, _> =
        top_level.map(|(span, kind)| (analysis.sources.text(span), kind)).collect();
    let mut declared: Vec<&str> = analysis.top_level.all().collect();
    // The resolver takes `set rules` for another language's `set x = 1` until it is finished.
    declared.retain(|name| kinds.contains_key(name) || !is_keyword(name));
    declared.sort_unstable();
    let mut locals = Vec::new();
    gather_locals(&analysis.statements, offset, &mut locals);
    let own = locals.iter().rev().map(|name| name.text.as_str()).chain(declared).map(|name| {
        let kind = match kinds.get(name) {
            Some(compiler::Kind::Function) => ItemKind::FUNCTION,
            Some(compiler::Kind::Bot) => ItemKind::CLASS,
            _ => ItemKind::VARIABLE,
        };
        item(name, kind, None)
    });

    let mut predefined = Vec::new();
    for (name, meaning) in &LIBRARY.names {
        let (rank, kind) = match meaning {
            Predefined::Constant(value, _) => match value.type_of() {
                own if wanted == Some(own) => (0, ItemKind::CONSTANT),
                _ if wanted.is_some() => continue,
                Type::Square => (3, ItemKind::CONSTANT),
                _ => (2, ItemKind::CONSTANT),
            },
            Predefined::Builtin(builtin) if builtin.arity.is_some() => (1, ItemKind::FUNCTION),
            _ => (1, ItemKind::VARIABLE),
        };
        predefined.push((rank, item(name, kind, Some(meaning.builtin()))));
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
    let named = |name: &str| Type::ALL.iter().copied().find(|each| each.name() == name);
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

fn members(owner: Option<Type>) -> Vec<CompletionItem> {
    let owners = Type::ALL.iter().copied().filter(|&each| owner.is_none_or(|owner| owner == each));
    let mut members: Vec<Signature> = owners.flat_map(reference::members_of).collect();
    members.sort_by_key(|member| member.name);
    let offer = |member: &Signature| {
        let kind = if member.arity.is_some() { ItemKind::METHOD } else { ItemKind::FIELD };
        CompletionItem {
            detail: Some(member.form.into()),
            ..item(member.name, kind, Some(member.builtin))
        }
    };
    members.iter().map(offer).collect()
}
