//! Assignments, and the methods that change their variable.

use super::destination::{Destination, PendingKey};
use super::effects::Effects;
use super::emit::{Location, place_of};
use super::{Compiler, errors};
use crate::diagnostic::{Place, Span};
use crate::syntax::ast::{Expr, ExprKind, Operator, Step, StepKind};
use crate::vm::bytecode::{Action, CallSite, Change, Op, Operand, Origin, Reg, Target};
use crate::vm::value::Value;

impl Compiler<'_> {
    pub fn assignment(
        &mut self,
        target: &Expr,
        operator: Option<Operator>,
        value: &Expr,
        span: Span,
    ) {
        match (&target.kind, operator, &value.kind) {
            (ExprKind::Tuple(targets), None, ExprKind::Tuple(items))
                if targets.len() == items.len() =>
            {
                let parts: Vec<Reg> = items.iter().map(|item| self.push(item)).collect();
                targets.iter().zip(parts).for_each(|(target, from)| self.assign_from(target, from));
            }
            (ExprKind::Tuple(targets), None, _) => {
                // The key of any other target is evaluated later, and might read a variable that is vacant.
                if targets.iter().all(|target| matches!(target.kind, ExprKind::Name(_))) {
                    let (references, diagnostics) = (self.references.len(), self.diagnostics.len());
                    for target in targets {
                        let destination = self.destination_of(target, Effects::None);
                        destination
                            .inspect(|destination| self.plan_vacancies(target, destination, value));
                    }
                    self.references.truncate(references);
                    self.diagnostics.truncate(diagnostics);
                }
                let from = self.push(value);
                self.close_vacancies();
                self.assign_from(target, from);
            }
            // As an update, `text = text + a + b` grows the string in place.
            (ExprKind::Name(name), None, ExprKind::Chain(first, rest))
                if first.is_name(name)
                    && matches!(rest[0].0, Operator::Add | Operator::Subtract) =>
            {
                if self.knows(name) {
                    self.look_up(name, first.span);
                }
                self.update(
                    target,
                    rest.iter().map(|(operator, e)| (*operator, e)).collect(),
                    span,
                );
            }
            (_, Some(operator), _) => self.update(target, vec![(operator, value)], span),
            (_, None, _) => self.assign(target, value, span),
        }
    }

    fn assign(&mut self, target: &Expr, value: &Expr, span: Span) {
        let Some(destination) = self.destination_of(target, self.effects([value])) else {
            self.evaluate(value, None);
            return;
        };
        self.plan_vacancies(target, &destination, value);
        let wanted = match destination.variable {
            Operand::Register(to) if destination.keys.is_empty() => Some(to),
            _ => None,
        };
        let location = self.evaluate(value, wanted);
        self.close_vacancies();
        self.store(destination, location, value.span, span);
    }

    fn assign_from(&mut self, target: &Expr, from: Reg) {
        if let ExprKind::Tuple(targets) = &target.kind {
            let parts = self.unpack(from, targets.len(), target.span);
            targets.iter().zip(parts).for_each(|(target, from)| self.assign_from(target, from));
        } else if let Some(destination) = self.destination_of(target, Effects::None) {
            self.store(destination, from.into(), target.span, target.span);
        }
    }

    fn store(&mut self, destination: Destination, value: Location, value_span: Span, span: Span) {
        match (destination.variable, &destination.keys[..]) {
            (Operand::Register(to), []) => self.put(value, to, value_span),
            (Operand::Global(global), []) => {
                let from = self.operand(value);
                self.emit(
                    Op::Store { global, from },
                    Origin { whole: span, operands: [value_span; 2] },
                );
            }
            _ => {
                let place = Place { span: value_span, letters: None };
                let value = self.apart_from(destination.variable, (value, place));
                self.change(destination, Action::Assign(value), self.function.free, None, span);
            }
        }
    }

    /// Applies operators to a destination in turn, in place.
    fn update(&mut self, target: &Expr, steps: Vec<(Operator, &Expr)>, span: Span) {
        let (operators, operands): (Vec<Operator>, Vec<&Expr>) = steps.into_iter().unzip();
        let effects = self.effects(operands.iter().copied());
        let Some(destination) = self.destination_of(target, effects) else {
            self.evaluate_all(&operands);
            return;
        };
        let variable = destination.variable;
        let may_change = effects.may_change(&Location::At(variable));
        let read_again = |name: &str| operands[1..].iter().any(|e| e.mentions(name));
        if !may_change && matches!(&target.kind, ExprKind::Name(name) if !read_again(name)) {
            let steps = operators.into_iter().zip(operands);
            return steps.for_each(|(operator, operand)| {
                self.update_variable(variable, target, operator, operand)
            });
        }
        let before = may_change.then(|| self.current_value(&destination));
        let locations = self.evaluate_all(&operands);
        let operands = locations.into_iter().zip(operands.into_iter().map(place_of));
        let steps =
            operators.into_iter().zip(operands.map(|operand| self.apart_from(variable, operand)));
        let action = Action::Update { before, steps: steps.collect() };
        self.change(destination, action, self.function.free, None, span);
    }

    fn update_variable(
        &mut self,
        variable: Operand,
        target: &Expr,
        operator: Operator,
        operand: &Expr,
    ) {
        let mark = self.function.free;
        let right = self.evaluate(operand, None);
        match variable {
            Operand::Global(global) => {
                let right = self.operand(right);
                let operands = [target.span, operand.span];
                let origin = Origin { whole: target.span.to(operand.span), operands };
                self.emit(Op::Update { operator, global, right }, origin);
            }
            Operand::Register(to) => {
                let (left, right) = ((to.into(), place_of(target)), (right, place_of(operand)));
                self.binary(operator, left, right, mark, Some(to));
            }
            _ => unreachable!("only variables are changed"),
        }
        self.function.free = mark;
    }

    fn current_value(&mut self, destination: &Destination) -> Reg {
        let (mark, span) = (self.function.free, destination.span);
        let read = |whole, key| match key {
            PendingKey::Index(key, place) => {
                self.index((whole, span), (key, place.span), mark, None)
            }
            PendingKey::Field(name, end) => {
                self.field((whole, span), name, mark, None, span.to(end))
            }
        };
        let location =
            destination.kept().keys.into_iter().fold(Location::At(destination.variable), read);
        self.settle(location, mark, span)
    }

    /// `variable[key]….method(arguments)`, where the last step is the method.
    pub fn change_by_method(
        &mut self,
        base: &Expr,
        steps: &[Step],
        wanted: Option<Reg>,
    ) -> Location {
        let Some((Step { kind: StepKind::Method(name, arguments), span }, keys)) =
            steps.split_last()
        else {
            unreachable!("only a method changes its variable");
        };
        let owner = keys.last().map_or(base.span, |last| base.span.to(last.span));
        let (mark, span) = (self.function.free, base.span.to(*span));
        let is_variable = matches!(&base.kind, ExprKind::Name(name) if !self.is_predefined(name));
        if !is_variable
            || !keys.iter().all(|step| matches!(step.kind, StepKind::Index(_) | StepKind::Field(_)))
        {
            self.report(|_| errors::no_variable(&name.text, owner));
            return Location::BROKEN;
        }
        let destination = self.destination(base, keys, self.effects(arguments));
        let member = self.builtin_member(&Location::BROKEN, name, Some(arguments.len()), span);
        let expressions = Vec::from_iter(arguments);
        let locations = self.evaluate_all(&expressions);
        let (Some(destination), Some(member)) = (destination, member) else {
            return Location::BROKEN;
        };
        let stand_in = (Location::Constant(Value::Empty), Place { span: owner, letters: None });
        let arguments =
            [stand_in].into_iter().chain(locations.into_iter().zip(arguments.iter().map(place_of)));
        let arguments =
            arguments.map(|argument| self.apart_from(destination.variable, argument)).collect();
        let temporaries = mark..self.function.free;
        let site = CallSite::new(Target::Method(member), arguments, temporaries, span);
        self.change(destination, Action::Method(site), mark, wanted, span)
    }

    fn change(
        &mut self,
        destination: Destination,
        action: Action,
        mark: u16,
        wanted: Option<Reg>,
        span: Span,
    ) -> Location {
        let (variable, written) = (destination.variable, destination.span);
        let keys = self.keys_of(destination);
        self.program.changes.push(Change { variable, keys, action });
        let to = self.result_register(mark, wanted, span);
        let origin = Origin { whole: span, operands: [written; 2] };
        self.emit(Op::Change { to, change: self.program.changes.len() as u32 - 1 }, origin);
        to.into()
    }
}
