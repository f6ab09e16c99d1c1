//! What an assignment or a method such as `push` changes.

use super::effects::Effects;
use super::emit::{Location, place_of};
use super::records::FieldUse;
use super::scope::{Role, Symbol};
use super::{Compiler, errors};
use crate::diagnostic::{Place, Span};
use crate::syntax::Rule;
use crate::syntax::ast::{Expr, ExprKind, Step, StepKind};
use crate::vm::bytecode::{Argument, Key, Operand, Reg};
use crate::vm::value::Identifier;

/// A variable, or the part of it that keys lead to.
#[derive(Clone)]
pub struct Destination {
    pub variable: Operand,
    pub span: Span,
    pub keys: Vec<PendingKey>,
}

/// A [`Key`] that has been evaluated, and is not yet part of an instruction.
#[derive(Clone)]
pub enum PendingKey {
    Index(Location, Place),
    Field(Identifier, Span),
}

impl Destination {
    /// The same place, for an instruction that leaves the keys in their temporaries.
    pub fn kept(&self) -> Destination {
        let mut kept = self.clone();
        for key in &mut kept.keys {
            if let PendingKey::Index(location, _) = key {
                *location = location.kept();
            }
        }
        kept
    }
}

impl Compiler<'_> {
    pub fn destination_of(&mut self, target: &Expr, meanwhile: Effects) -> Option<Destination> {
        match &target.kind {
            ExprKind::Access(base, steps) => self.destination(base, steps, meanwhile),
            _ => self.destination(target, &[], meanwhile),
        }
    }

    /// Finds a variable and evaluates the keys after it, to be used after something with those effects.
    pub fn destination(
        &mut self,
        base: &Expr,
        steps: &[Step],
        meanwhile: Effects,
    ) -> Option<Destination> {
        let span = base.span;
        let ExprKind::Name(name) = &base.kind else {
            self.report(|_| errors::not_assignable(span));
            return None;
        };
        if steps.is_empty() && !self.knows(name) && !self.file.own.contains_key(name) {
            self.report(|this| {
                errors::undeclared(this.library, name, span, this.closest_name(name))
            });
            return None;
        }
        let variable = match self.look_up(name, span) {
            Symbol::Local { role: Role::Capture, .. } => {
                self.report(|this| errors::changed_copy(name, span, this.declaration_of(name)));
                return None;
            }
            Symbol::Local { register, .. } => {
                Operand::Register(Reg { index: register, is_temporary: false })
            }
            Symbol::Global(global) => Operand::Global(global),
            Symbol::Broken => return None,
            other => {
                self.report(|this| {
                    errors::not_a_variable(name, span, &other, this.declaration_of(name))
                });
                return None;
            }
        };
        let meanwhile = meanwhile.max(self.effects(steps.iter().flat_map(Step::operands)));
        let keys = steps.iter().map(|step| match &step.kind {
            StepKind::Index(key) => {
                let location = self.evaluate(key, None);
                Some(PendingKey::Index(self.protect(location, meanwhile, key.span), place_of(key)))
            }
            StepKind::Field(name) => {
                let field = match name.text.as_str() {
                    axis @ ("x" | "y") => Identifier::new(axis),
                    _ => self.record_field(name, FieldUse::Change(span.to(step.span))),
                };
                Some(PendingKey::Field(field, name.span))
            }
            _ => {
                self.report(|_| errors::not_assignable(span.to(step.span)));
                None
            }
        });
        Some(Destination { variable, span, keys: keys.collect::<Option<_>>()? })
    }

    pub fn keys_of(&mut self, Destination { variable, keys, .. }: Destination) -> Vec<Key> {
        let key = |key| match key {
            PendingKey::Index(location, place) => {
                Key::Index(self.apart_from(variable, (location, place)))
            }
            PendingKey::Field(name, span) => Key::Field(name, span),
        };
        keys.into_iter().map(key).collect()
    }

    /// An operand of a change, which must not be the variable that is being changed.
    pub fn apart_from(
        &mut self,
        variable: Operand,
        (location, place): (Location, Place),
    ) -> Argument {
        let location = match location {
            Location::At(operand) if operand == variable => {
                self.copied(location, place.span).into()
            }
            _ => location,
        };
        self.argument(Rule::item, location, place)
    }
}
