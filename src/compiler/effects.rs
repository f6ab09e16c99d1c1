//! What evaluating an expression might change. An operand is read in place unless a later one could
//! change it first, and then it is copied.

use std::cell::Cell;

use super::Compiler;
use super::emit::Location;
use crate::syntax::ast::{Expr, ExprKind, Step, StepKind};
use crate::vm::bytecode::Operand;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effects {
    #[default]
    None,
    /// It calls something, which may change worlds and top-level variables.
    Calls,
    /// It has a method such as `push`, which may change any variable.
    Changes,
}

impl Effects {
    pub fn may_change(self, location: &Location) -> bool {
        match location {
            Location::At(Operand::Register(register)) => {
                !register.is_temporary && self == Effects::Changes
            }
            Location::At(Operand::Global(_) | Operand::World(_)) => self != Effects::None,
            _ => false,
        }
    }
}

impl Compiler<'_> {
    pub fn effects<'e>(&self, expressions: impl IntoIterator<Item = &'e Expr>) -> Effects {
        let greatest = Cell::new(Effects::None);
        let note = |expr: &Expr| {
            if let ExprKind::Access(_, steps) = &expr.kind {
                greatest.set(
                    steps.iter().map(|step| self.step_effects(step)).fold(greatest.get(), Ord::max),
                );
            }
            greatest.get() == Effects::Changes
        };
        _ = expressions.into_iter().any(|expr| expr.contains(&note));
        greatest.get()
    }

    pub fn step_effects(&self, step: &Step) -> Effects {
        match &step.kind {
            StepKind::Call(_) => Effects::Calls,
            StepKind::Method(name, _) => match self.library.member(&name.text, true) {
                Some(method) if method.changes_variable() => Effects::Changes,
                Some(method) if method.only_reads() => Effects::None,
                _ => Effects::Calls,
            },
            StepKind::Index(_) | StepKind::Field(_) => Effects::None,
        }
    }
}
