//! What is under the cursor, where it comes from, and a document's outline.

use lsp_types::{DocumentSymbol, Hover, HoverContents, MarkupContent, MarkupKind, SymbolKind};

use super::analysis::Analysis;
use super::places::range_of;
use crate::compiler::Referent;
use crate::diagnostic::{Source, Span};
use crate::reference::{self, markdown};
use crate::syntax::ast::{Block, Stmt, StmtKind};
use crate::syntax::{Rule, rule_starts};
use crate::text::shortened;
use crate::vm::library::{Builtin, LIBRARY};

pub fn hover(analysis: &Analysis, offset: usize) -> Option<Hover> {
    let (bytes, text) = match analysis.reference_at(offset) {
        Some(found) => (found.span.range(), describe(analysis, found.referent)),
        None => {
            let (bytes, word) = keyword_at(analysis, offset)?;
            (bytes, markdown::entry(word))
        }
    };
    Some(Hover {
        contents: HoverContents::Markup(as_markdown(text)),
        range: Some(range_of(analysis.source(), bytes)),
    })
}

pub fn as_markdown(value: String) -> MarkupContent {
    MarkupContent { kind: MarkupKind::Markdown, value }
}

fn describe(analysis: &Analysis, referent: Referent) -> String {
    match referent {
        Referent::Declared(span, _) => declaration(&analysis.sources[span.file], span),
        Referent::Builtin(word) => markdown::entry(word),
        Referent::Member(member) => {
            let entries = reference::members_named(member.name).into_iter().map(markdown::entry);
            entries.collect::<Vec<_>>().join("\n---\n\n")
        }
    }
}

/// The line that declares a name, below the comments that lead up to it.
fn declaration(source: &Source, span: Span) -> String {
    let line = |number| source.text[source.line_range(number)].trim();
    let last = source.line_of(span.range().start);
    let is_comment =
        |&number: &usize| line(number).starts_with('#') && !line(number).starts_with("#!");
    let first = (0..last).rev().take(20).take_while(is_comment).last().unwrap_or(last);
    // As an indented block, which nothing in the user's text can close.
    (first..=last).map(|number| format!("    {}\n", shortened(line(number), 200))).collect()
}

/// The keyword under the cursor, and the entry of the statement that it belongs to.
fn keyword_at(
    analysis: &Analysis,
    offset: usize,
) -> Option<(std::ops::Range<usize>, &'static Builtin)> {
    let text = &analysis.source().text;
    let rules: Vec<(Rule, usize)> =
        rule_starts(text).take_while(|&(_, start)| start <= offset).collect();
    let (keyword, start) =
        rules.iter().rev().find_map(|&(rule, start)| Some((rule.keyword()?, start)))?;
    let is_operator = matches!(keyword, "and" | "or" | "not");
    let sentence = match innermost(&analysis.statements, start).map(|statement| &statement.kind) {
        Some(StmtKind::Command { rule, .. }) if !is_operator => LIBRARY.command(*rule),
        _ => None,
    };
    let word = sentence.or_else(|| reference::keyword(keyword))?;
    (offset <= start + keyword.len()).then_some((start..start + keyword.len(), word))
}

fn innermost(block: &Block, offset: usize) -> Option<&Stmt> {
    let outer = block.iter().find(|statement| statement.span.range().contains(&offset))?;
    outer.blocks().into_iter().find_map(|inner| innermost(inner, offset)).or(Some(outer))
}

pub fn definition(analysis: &Analysis, offset: usize) -> Option<Span> {
    if let Some(Referent::Declared(span, _)) =
        analysis.reference_at(offset).map(|found| found.referent)
    {
        return Some(span);
    }
    let (_, file) = analysis.imports().find(|(place, _)| place.range().contains(&offset))?;
    Some(Span::new(file?, 0..0))
}

pub fn symbols(analysis: &Analysis) -> Vec<DocumentSymbol> {
    outline(analysis.source(), &analysis.statements)
}

fn outline(source: &Source, block: &Block) -> Vec<DocumentSymbol> {
    let of_statement = |statement: &Stmt| {
        let inside = statement.blocks().into_iter().flat_map(|inner| outline(source, inner));
        let (kind, names) = match &statement.kind {
            StmtKind::Let { pattern, .. } => {
                (SymbolKind::VARIABLE, pattern.names().iter().map(|name| name.span).collect())
            }
            StmtKind::DefinePath { name, .. } => (SymbolKind::CONSTANT, vec![name.span]),
            StmtKind::Function(function) => (SymbolKind::FUNCTION, vec![function.name.span]),
            StmtKind::Bot { name, .. } => (SymbolKind::CLASS, vec![name.span]),
            StmtKind::Test { name, .. } => (SymbolKind::METHOD, vec![name.span]),
            StmtKind::Command { parts, .. } => {
                let named = parts.iter().filter(|part| part.role == Rule::new_name);
                (SymbolKind::OBJECT, named.map(|part| part.value.span).collect())
            }
            _ => return inside.collect(),
        };
        let mut children = Some(inside.collect());
        #[expect(deprecated, reason = "the struct cannot be made without its field `deprecated`")]
        let symbol = |name: Span| DocumentSymbol {
            name: shortened(&source.text[name.range()], 200),
            kind,
            range: range_of(source, statement.span.range()),
            selection_range: range_of(source, name.range()),
            children: children.take(),
            detail: None,
            tags: None,
            deprecated: None,
        };
        names.into_iter().map(symbol).collect::<Vec<_>>()
    };
    block.iter().flat_map(of_statement).collect()
}
