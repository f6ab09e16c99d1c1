//! The names that an entry at the prompt declares.

use foldhash::HashSet;

use crate::compiler::{Compiled, Referent};
use crate::diagnostic::{Sources, Span};
use crate::syntax;
use crate::syntax::ast::{Name, StmtKind};

pub struct Declaration {
    pub name: Name,
    pub statement: Span,
    pub kind: DeclarationKind,
}

#[derive(Clone, Copy, PartialEq)]
pub enum DeclarationKind {
    Variable,
    Function { arity: usize },
    Bot { has_title: bool },
}

impl Declaration {
    /// Whether code that was written for the earlier declaration now uses this one, as the
    /// compiler arranges. Otherwise the two are different things that share a name.
    pub fn replaces(&self, earlier: &Declaration) -> bool {
        self.kind == earlier.kind && !matches!(self.kind, DeclarationKind::Bot { .. })
    }
}

/// The declarations at an entry's top level. A second `let` of a name there is only a use.
pub fn of(entry: &Compiled, sources: &Sources) -> Vec<Declaration> {
    let targets = entry.references.iter().filter_map(|reference| match reference.referent {
        Referent::Declared(span, _) => Some(span),
        _ => None,
    });
    let targets: HashSet<Span> = targets.collect();
    let mut declarations = Vec::new();
    for statement in syntax::parse(entry.file, &sources[entry.file].text).statements {
        let (names, kind) = match &statement.kind {
            StmtKind::Let { pattern, .. } => (pattern.names(), DeclarationKind::Variable),
            StmtKind::DefinePath { name, .. } => (vec![name], DeclarationKind::Variable),
            StmtKind::Function(function) => {
                let arity = function.parameters.len();
                (vec![&function.name], DeclarationKind::Function { arity })
            }
            StmtKind::Bot { name, title, .. } => {
                (vec![name], DeclarationKind::Bot { has_title: title.is_some() })
            }
            _ => continue,
        };
        let new = names.into_iter().filter(|name| targets.contains(&name.span)).cloned();
        declarations.extend(new.map(|name| Declaration { name, statement: statement.span, kind }));
    }
    declarations
}
