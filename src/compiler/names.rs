//! What the entries so far have declared, which a later entry at the prompt can use.

use foldhash::HashSet;
use indexmap::IndexMap;

use super::scope::{Binding, Scope};
use crate::vm::bytecode::{Function, FunctionId, Program};
use crate::vm::value::Identifier;

#[derive(Default)]
pub struct Names {
    pub(super) top: Scope,
    /// What each module that has been imported gives, by its identity.
    pub(super) modules: IndexMap<String, Scope>,
    /// The fields of all records.
    pub(super) fields: HashSet<Identifier>,
    /// Every change, so that going back costs no more than the entries that are undone.
    pub(super) undo_log: Vec<Undo>,
}

pub(super) enum Undo {
    /// A name was declared, and had this meaning before.
    Name(String, Option<Binding>),
    /// A function was declared again.
    Function(FunctionId, Function),
}

/// A moment that the names can go back to.
#[derive(Clone, Copy)]
pub struct NamesMark {
    changes: usize,
    modules: usize,
}

impl Names {
    pub fn all(&self) -> impl Iterator<Item = &str> {
        self.top.keys().map(String::as_str)
    }

    /// The fields of all records, in alphabetical order.
    pub fn fields(&self) -> Vec<&'static str> {
        let mut fields = Vec::from_iter(self.fields.iter().map(|field| field.as_str()));
        fields.sort_unstable();
        fields
    }

    pub(super) fn extend(&mut self, declared: Scope) {
        for (name, binding) in declared {
            let before = self.top.insert(name.clone(), binding);
            self.undo_log.push(Undo::Name(name, before));
        }
    }

    pub fn mark(&self) -> NamesMark {
        NamesMark { changes: self.undo_log.len(), modules: self.modules.len() }
    }

    /// The names that were known at a mark, and have been declared again since.
    pub fn redeclared_since(&self, mark: NamesMark) -> impl Iterator<Item = &str> {
        self.undo_log[mark.changes..].iter().filter_map(|undo| match undo {
            Undo::Name(name, Some(_)) => Some(name.as_str()),
            _ => None,
        })
    }

    pub fn go_back(&mut self, mark: NamesMark, program: &mut Program) {
        self.modules.truncate(mark.modules);
        for undo in self.undo_log.drain(mark.changes..).rev() {
            match undo {
                Undo::Name(name, Some(binding)) => _ = self.top.insert(name, binding),
                Undo::Name(name, None) => _ = self.top.remove(&name),
                Undo::Function(id, function) => program.functions[id as usize] = function,
            }
        }
    }
}
