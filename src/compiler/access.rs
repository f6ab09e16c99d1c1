//! A value and the steps after it: calls, indexes, fields and methods.

use super::Compiler;
use super::effects::Effects;
use super::emit::Location;
use super::records::FieldUse;
use super::scope::Symbol;
use crate::diagnostic::Span;
use crate::syntax::ast::{Expr, ExprKind, Step, StepKind};
use crate::vm::bytecode::{Op, Origin, Reg};
use crate::vm::library::Predefined;
use crate::vm::value::Identifier;

impl Compiler<'_> {
    pub fn access(&mut self, base: &Expr, steps: &[Step], wanted: Option<Reg>) -> Location {
        let mark = self.function.free;
        let wanted_after = |done: usize| wanted.filter(|_| done == steps.len());
        let changer = steps.iter().position(|step| self.step_effects(step) == Effects::Changes);
        let (mut location, mut done) = match (changer, &base.kind) {
            (Some(at), _) => {
                (self.change_by_method(base, &steps[..=at], wanted_after(at + 1)), at + 1)
            }
            (None, ExprKind::Name(name)) => {
                self.access_name(name, base.span, &steps[0], wanted_after(1))
            }
            (None, _) => (self.evaluate(base, None), 0),
        };
        while let [step, rest @ ..] = &steps[done..] {
            let span = steps[..done].last().map_or(base.span, |last| base.span.to(last.span));
            let owner = (self.protect(location, self.effects(step.operands()), span), span);
            (location, done) = match (&step.kind, rest.first().map(|next| &next.kind)) {
                (StepKind::Index(row), Some(StepKind::Index(column)))
                    if self.effects([column]) == Effects::None =>
                {
                    (
                        self.cell(
                            owner,
                            [row, column],
                            span.to(step.span),
                            mark,
                            wanted_after(done + 2),
                        ),
                        done + 2,
                    )
                }
                _ => (self.step(owner, step, mark, wanted_after(done + 1)), done + 1),
            };
        }
        location
    }

    /// `rows[y][x]`. Both keys are evaluated first, so that the fast path can do both steps at once.
    fn cell(
        &mut self,
        rows: (Location, Span),
        [y, x]: [&Expr; 2],
        row_span: Span,
        mark: u16,
        wanted: Option<Reg>,
    ) -> Location {
        let [y, x] = [y, x].map(|key| (self.evaluate(key, None), key.span));
        let row = self.index(rows, y, self.function.free, None);
        self.index((row, row_span), x, mark, wanted)
    }

    /// Reads a name, together with the step after it if the two are known to go together.
    fn access_name(
        &mut self,
        name: &str,
        span: Span,
        step: &Step,
        wanted: Option<Reg>,
    ) -> (Location, usize) {
        let symbol = self.look_up(name, span);
        let whole = span.to(step.span);
        let signature = match (&symbol, &step.kind) {
            (&Symbol::Function(id), StepKind::Call(arguments)) => {
                return (self.call(name, id, arguments, whole), 1);
            }
            (Symbol::Predefined(Predefined::Builtin(signature)), StepKind::Call(_)) => {
                signature.arity.is_some().then_some(signature)
            }
            (Symbol::Predefined(_), StepKind::Index(_)) => self.library.fast_path(name, "[]"),
            (Symbol::Predefined(_), StepKind::Method(method, _)) => {
                self.library.fast_path(name, &method.text)
            }
            _ => None,
        };
        match signature {
            Some(signature) => (self.call_builtin(signature, step.operands(), whole, wanted), 1),
            None => (self.read(symbol, name, None, span), 0),
        }
    }

    fn step(
        &mut self,
        (owner, span): (Location, Span),
        step: &Step,
        mark: u16,
        wanted: Option<Reg>,
    ) -> Location {
        let whole = span.to(step.span);
        match &step.kind {
            StepKind::Index(key) => {
                let location = self.evaluate(key, None);
                self.index((owner, span), (location, key.span), mark, wanted)
            }
            StepKind::Call(arguments) => self.call_value((owner, span), arguments, mark, whole),
            StepKind::Field(name) if self.is_builtin_member(&owner, name, false) => {
                match self.builtin_member(&owner, name, None, whole) {
                    Some(_) => {
                        self.field((owner, span), Identifier::new(&name.text), mark, wanted, whole)
                    }
                    None => Location::BROKEN,
                }
            }
            StepKind::Field(name) => {
                let name = self.record_field(name, FieldUse::Read);
                self.field((owner, span), name, mark, wanted, whole)
            }
            StepKind::Method(name, arguments) if self.is_builtin_member(&owner, name, true) => {
                self.method((owner, span), (name, arguments), mark, wanted, whole)
            }
            StepKind::Method(name, arguments) => {
                let (field, span_of_field) =
                    (self.record_field(name, FieldUse::Call), span.to(name.span));
                let function = self.field((owner, span), field, mark, None, span_of_field);
                self.call_value((function, span_of_field), arguments, mark, whole)
            }
        }
    }

    /// Reads an item, when the whole and the key have taken the registers from `mark` on.
    pub fn index(
        &mut self,
        (whole, whole_span): (Location, Span),
        (key, key_span): (Location, Span),
        mark: u16,
        wanted: Option<Reg>,
    ) -> Location {
        let origin = Origin { whole: whole_span.to(key_span), operands: [whole_span, key_span] };
        let (whole, key) = (self.operand(whole), self.operand(key));
        let to = self.result_register(mark, wanted, origin.whole);
        self.emit(Op::Index { to, whole, key }, origin);
        to.into()
    }
}
