//! Help on the name or the keyword under the cursor.

use std::ops::Range;

use super::Analysis;
use crate::compiler::Referent;
use crate::diagnostic::{Source, Span};
use crate::katas::LIBRARY;
use crate::reference::{self, markdown};
use crate::syntax::ast::{Block, Stmt, StmtKind};
use crate::syntax::{Rule, rule_starts};
use crate::text::shortened;
use crate::vm::builtin::Builtin;

pub struct Hover {
    /// The word that is explained.
    pub bytes: Range<usize>,
    pub markdown: String,
}

/// What there is to say about a word.
pub enum Topic {
    /// The lines that declare a name of the user's.
    Declaration(Vec<String>),
    Builtins(Vec<&'static Builtin>),
}

pub fn at(analysis: &Analysis, offset: usize) -> Option<Hover> {
    let (bytes, topic) = topic_at(analysis, offset)?;
    let markdown = match topic {
        // An indented block is used because nothing in the user's text can close it.
        Topic::Declaration(lines) => lines.iter().map(|line| format!("    {line}\n")).collect(),
        Topic::Builtins(builtins) => {
            builtins.into_iter().map(markdown::entry).collect::<Vec<_>>().join("\n---\n\n")
        }
    };
    Some(Hover { bytes, markdown })
}

/// The word under the cursor, and what it stands for.
pub fn topic_at(analysis: &Analysis, offset: usize) -> Option<(Range<usize>, Topic)> {
    let Some(found) = analysis.reference_at(offset) else {
        let (bytes, builtin) = keyword_at(analysis, offset)?;
        return Some((bytes, Topic::Builtins(vec![builtin])));
    };
    let topic = match found.referent {
        Referent::Declared(span, _) => {
            Topic::Declaration(declaration(&analysis.sources[span.file], span))
        }
        Referent::Builtin(builtin) => Topic::Builtins(vec![builtin]),
        Referent::Member(member) => Topic::Builtins(reference::members_named(member.name)),
    };
    Some((found.span.range(), topic))
}

/// The line that declares a name, below the comments that lead up to it.
fn declaration(source: &Source, span: Span) -> Vec<String> {
    let line = |number| source.text[source.line_range(number)].trim();
    let last = source.line_of(span.range().start);
    let is_comment =
        |&number: &usize| line(number).starts_with('#') && !line(number).starts_with("#!");
    let first = (0..last).rev().take(20).take_while(is_comment).last().unwrap_or(last);
    (first..=last).map(|number| shortened(line(number), 200)).collect()
}

/// The keyword under the cursor, and the entry of the statement that it belongs to.
fn keyword_at(analysis: &Analysis, offset: usize) -> Option<(Range<usize>, &'static Builtin)> {
    let text = &analysis.source().text;
    let rules: Vec<(Rule, usize)> =
        rule_starts(text).take_while(|&(_, start)| start <= offset).collect();
    let (keyword, start) =
        rules.iter().rev().find_map(|&(rule, start)| Some((rule.keyword()?, start)))?;
    let is_operator = matches!(keyword, "and" | "or" | "not");
    let command = match innermost(&analysis.statements, start).map(|statement| &statement.kind) {
        Some(StmtKind::Command { rule, .. }) if !is_operator => LIBRARY.command(*rule),
        _ => None,
    };
    let builtin = command.or_else(|| reference::keyword(keyword))?;
    (offset <= start + keyword.len()).then_some((start..start + keyword.len(), builtin))
}

fn innermost(block: &Block, offset: usize) -> Option<&Stmt> {
    let outer = block.iter().find(|statement| statement.span.range().contains(&offset))?;
    let closures = outer.closures().into_iter().map(|(closure, _)| &closure.body);
    outer
        .blocks()
        .into_iter()
        .chain(closures)
        .find_map(|inner| innermost(inner, offset))
        .or(Some(outer))
}
