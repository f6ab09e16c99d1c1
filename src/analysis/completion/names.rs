//! The names in scope at the cursor, and the fields and methods after a `.`.

use std::collections::BTreeMap;

use super::{Completion, CompletionKind, is_keyword, item, keyword};
use crate::analysis::Analysis;
use crate::compiler::{self, Referent};
use crate::diagnostic::Span;
use crate::katas::LIBRARY;
use crate::reference;
use crate::syntax::ast::{Block, Name, StmtKind};
use crate::syntax::scan::{Kind, Token};
use crate::vm::library::{Predefined, Signature};
use crate::vm::value::Type;

/// The names in scope. Of kata's constants, only those of the wanted type.
pub fn names(analysis: &Analysis, offset: usize, wanted: Option<Type>) -> Vec<Completion> {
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
            Predefined::Constant(value, _) => match value.thaw().type_of() {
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
        let around =
            |(_, span): &(_, Span)| span.range().start < offset && offset <= span.range().end;
        if is_around && let Some((closure, _)) = statement.closures().into_iter().find(around) {
            found.extend(&closure.parameters);
            gather_locals(&closure.body, offset, found);
        }
        let has_begun =
            |inner: &&Block| inner.first().is_some_and(|first| first.span.range().start <= offset);
        if is_around && let Some(inner) = statement.blocks().into_iter().rfind(has_begun) {
            gather_locals(inner, offset, found);
        }
    }
}

/// The type of what stands before a `.`, where its spelling or its declaration shows it.
pub fn type_of(analysis: &Analysis, owner: Token) -> Option<Type> {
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

pub fn members(owner: Option<Type>) -> Vec<Completion> {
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
