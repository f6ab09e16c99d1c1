//! Going to a definition, and a document's outline.

use super::Analysis;
use crate::compiler::Referent;
use crate::diagnostic::Span;
use crate::syntax::Rule;
use crate::syntax::ast::{Block, Stmt, StmtKind};

/// The declaration of the name under the cursor, or the start of the file that an import names.
pub fn definition(analysis: &Analysis, offset: usize) -> Option<Span> {
    if let Some(Referent::Declared(span, _)) =
        analysis.reference_at(offset).map(|found| found.referent)
    {
        return Some(span);
    }
    let (_, file) = analysis.imports().find(|(place, _)| place.range().contains(&offset))?;
    Some(Span::new(file?, 0..0))
}

/// An entry of the outline.
pub struct OutlineItem {
    pub kind: OutlineKind,
    pub name: Span,
    /// The whole statement that declares it.
    pub statement: Span,
    pub children: Vec<OutlineItem>,
}

#[derive(Clone, Copy)]
pub enum OutlineKind {
    Variable,
    Path,
    Function,
    Bot,
    Test,
    /// A rover or an ant that is placed under a name.
    Entity,
}

pub fn outline(block: &Block) -> Vec<OutlineItem> {
    let of_statement = |statement: &Stmt| {
        let inside = statement.blocks().into_iter().flat_map(outline);
        let (kind, names) = match &statement.kind {
            StmtKind::Let { pattern, .. } => {
                (OutlineKind::Variable, pattern.names().iter().map(|name| name.span).collect())
            }
            StmtKind::DefinePath { name, .. } => (OutlineKind::Path, vec![name.span]),
            StmtKind::Function(function) => (OutlineKind::Function, vec![function.name.span]),
            StmtKind::Bot { name, .. } => (OutlineKind::Bot, vec![name.span]),
            StmtKind::Test { name, .. } => (OutlineKind::Test, vec![name.span]),
            StmtKind::Command { parts, .. } => {
                let named = parts.iter().filter(|part| part.role == Rule::new_name);
                (OutlineKind::Entity, named.map(|part| part.value.span).collect())
            }
            _ => return inside.collect(),
        };
        let mut children = inside.collect();
        let symbol = |name| OutlineItem {
            kind,
            name,
            statement: statement.span,
            children: std::mem::take(&mut children),
        };
        names.into_iter().map(symbol).collect::<Vec<_>>()
    };
    block.iter().flat_map(of_statement).collect()
}
