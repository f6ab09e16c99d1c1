//! `let`, and the patterns that it and `for` declare.

use super::Compiler;
use super::scope::Symbol;
use crate::diagnostic::Span;
use crate::syntax::ast::{Expr, ExprKind, Name, Pattern};
use crate::vm::bytecode::{Op, Operand, Reg};

impl Compiler<'_> {
    pub fn let_statement(&mut self, pattern: &Pattern, value: &Expr, span: Span) {
        if !self.function.is_outermost() && may_share(value) {
            self.function.note_sharing();
        }
        let first = self.function.free;
        match (pattern, &value.kind) {
            (Pattern::Tuple(patterns, _), ExprKind::Tuple(items))
                if patterns.len() == items.len() =>
            {
                let registers: Vec<Reg> = items.iter().map(|item| self.push(item)).collect();
                patterns
                    .iter()
                    .zip(registers)
                    .for_each(|(pattern, from)| self.bind(pattern, from, span));
            }
            _ => {
                let from = self.push(value);
                self.bind(pattern, from, span);
            }
        }
        if self.function.is_outermost() {
            self.function.free = first;
        }
    }

    /// Declares a pattern's names for the value in a temporary register.
    pub fn bind(&mut self, pattern: &Pattern, from: Reg, statement: Span) {
        match pattern {
            Pattern::Name(name) => self.bind_name(name, from, statement),
            Pattern::Tuple(patterns, span) => {
                let parts = self.unpack(from, patterns.len(), *span);
                patterns
                    .iter()
                    .zip(parts)
                    .for_each(|(pattern, from)| self.bind(pattern, from, statement));
            }
        }
    }

    pub fn bind_name(&mut self, name: &Name, from: Reg, statement: Span) {
        if !self.function.is_outermost() {
            return self.declare_local(name, from.index, statement);
        }
        if self.function.is_top_level() {
            self.file.pending.remove(&name.text);
        }
        match self.look_up(&name.text, name.span) {
            Symbol::Global(global) => {
                _ = self.emit(Op::Store { global, from: Operand::Register(from) }, name.span)
            }
            Symbol::Local { register, .. } => {
                self.put(from.into(), Reg { index: register, is_temporary: false }, name.span)
            }
            _ => {}
        }
    }

    pub fn unpack(&mut self, from: Reg, count: usize, span: Span) -> Vec<Reg> {
        let first = self.function.free;
        let parts = (0..count).map(|_| self.temporary(span)).collect();
        self.emit(Op::Unpack { from, first, count: count as u16 }, span);
        parts
    }
}

/// Whether a value may hold a list that something else holds too. Operators make new ones.
fn may_share(value: &Expr) -> bool {
    match &value.kind {
        ExprKind::Name(_) | ExprKind::Access(..) | ExprKind::Map(_) | ExprKind::Closure(_) => true,
        ExprKind::Record(fields) => fields.iter().any(|(_, value)| may_share(value)),
        ExprKind::If { branches, otherwise } => {
            may_share(otherwise) || branches.iter().any(|(_, result)| may_share(result))
        }
        ExprKind::List(items) | ExprKind::Tuple(items) => items.iter().any(may_share),
        _ => false,
    }
}
