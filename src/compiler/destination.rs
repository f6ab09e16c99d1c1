//! What an assignment or a method such as `push` changes.

use super::effects::Effects;
use super::emit::{Location, place_of};
use super::scope::Symbol;
use super::{Compiler, errors};
use crate::diagnostic::{Place, Span};
use crate::syntax::ast::{Expr, ExprKind, Name, Step, StepKind};
use crate::vm::bytecode::{Operand, Reg};

/// A variable, or the part of it that keys lead to.
pub struct Destination {
    pub variable: Operand,
    pub span: Span,
    pub keys: Vec<(Location, Place)>,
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
        let keys = steps.iter().map(|step| {
            let (location, place) = match &step.kind {
                StepKind::Index(key) => (self.evaluate(key, None), place_of(key)),
                StepKind::Field(Name { text, span }) if text == "x" || text == "y" => {
                    let place = Place { span: *span, letters: None };
                    (Location::Constant(i64::from(text == "y").into()), place)
                }
                _ => {
                    self.report(|_| errors::not_assignable(span.to(step.span)));
                    return None;
                }
            };
            Some((self.protect(location, meanwhile, place.span), place))
        });
        Some(Destination { variable, span, keys: keys.collect::<Option<_>>()? })
    }
}
