//! Finds where an assignment's old value is used for the last time, as in `items = grown(items)`, so that
//! its place can be [vacated](Vacancy) there.

use super::Compiler;
use super::destination::Destination;
use super::emit::Location;
use crate::diagnostic::Span;
use crate::syntax::ast::{Expr, ExprKind, Operator, StepKind};
use crate::vm::bytecode::{Op, Operand, Reg, Vacancy};

/// The vacancies of the assignment that is being compiled.
#[derive(Default)]
pub struct Vacancies {
    /// Each operand that reads a place for the last time, with that place.
    planned: Vec<(Span, Destination)>,
    /// The positions of those that have been emitted.
    open: Vec<usize>,
}

impl Compiler<'_> {
    pub fn plan_vacancies(&mut self, target: &Expr, destination: &Destination, value: &Expr) {
        let mut operands = Vec::new();
        if let Some((variable, _)) = target.root() {
            self.find_last_uses(value, (target, variable), &mut operands);
        }
        let planned = operands.into_iter().map(|operand| (operand, destination.kept()));
        self.function.vacancies.planned.extend(planned);
    }

    /// Looks for a call, a `+` or an interpolation that takes the target's value, and after which nothing
    /// mentions its variable.
    fn find_last_uses(
        &self,
        value: &Expr,
        (target, variable): (&Expr, &str),
        found: &mut Vec<Span>,
    ) {
        let mut mentions = Vec::new();
        value.for_each_operand(&mut |operand| {
            mentions.extend(operand.mentions(variable).then_some(operand))
        });
        let reads_target = |operand: &&Expr| self.reads(operand, target);
        let last_use = match (&value.kind, &mentions[..]) {
            (ExprKind::If { branches, otherwise }, _) => {
                let results = branches.iter().map(|(_, result)| result).chain([&**otherwise]);
                return results
                    .for_each(|result| self.find_last_uses(result, (target, variable), found));
            }
            // All the arguments have been copied by the time of the call.
            (ExprKind::Access(_, steps), _) if let StepKind::Call(arguments) = &steps[0].kind => {
                let is_argument = |mention: &&Expr| steps[0].span.contains(mention.span);
                arguments.iter().find(reads_target).filter(|_| mentions.iter().all(is_argument))
            }
            (ExprKind::Chain(first, rest), [_]) => {
                let (operator, second) = &rest[0];
                let may_join =
                    *operator == Operator::Add && !matches!(second.kind, ExprKind::Integer(_));
                Some(&**first).filter(reads_target).filter(|_| may_join)
            }
            (ExprKind::Interpolation(parts), [_]) => parts.first().filter(reads_target),
            _ => None,
        };
        match (last_use, &mentions[..]) {
            (Some(operand), _) => found.push(operand.span),
            (None, [only]) => self.find_last_uses(only, (target, variable), found),
            _ => {}
        }
    }

    /// Whether an operand is likely to give the target's value. A wrong guess only wastes an instruction.
    fn reads(&self, operand: &Expr, target: &Expr) -> bool {
        let [operand, target] = [operand, target]
            .map(|expr| self.program.sources.text(expr.span).replace(['(', ')'], ""));
        let is_looked_up = |(map, _): (&str, _)| {
            target.strip_prefix(map).is_some_and(|key: &str| key.starts_with('['))
        };
        operand == target || operand.rsplit_once(".get").is_some_and(is_looked_up)
    }

    /// An operand that is about to be used. At its last use it is moved into a temporary.
    pub fn taken(&mut self, location: Location, operand: Span) -> Location {
        if self.function.vacancies.planned.iter().all(|(planned, _)| *planned != operand) {
            return location;
        }
        let copy = match location {
            Location::At(Operand::Register(copy)) if copy.is_temporary => copy,
            _ => self.copied(location, operand),
        };
        self.vacate_after(operand, copy);
        copy.into()
    }

    /// Vacates the place that an operand was read from into `copy`, if that was its last use.
    pub fn vacate_after(&mut self, operand: Span, copy: Reg) {
        let planned = &mut self.function.vacancies.planned;
        let Some(position) = planned.iter().position(|(span, _)| *span == operand) else { return };
        let (_, destination) = planned.swap_remove(position);
        let variable = destination.variable;
        match variable {
            // Only this function sees the register, and outside a test a fault is the end of it.
            Operand::Register(register)
                if destination.keys.is_empty() && self.function.test.is_none() =>
            {
                self.emit(Op::Release { first: register.index, count: 1 }, operand);
            }
            _ => {
                let (keys, position) = (self.keys_of(destination), self.program.vacancies.len());
                let start = self.emit(Op::Vacate { vacancy: position as u32, copy }, operand) + 1;
                self.program.vacancies.push(Vacancy { variable, keys, during: start..start });
                self.function.vacancies.open.push(position);
            }
        }
    }

    /// Ends the vacancies, since the instructions that assign come next.
    pub fn close_vacancies(&mut self) {
        for position in std::mem::take(&mut self.function.vacancies).open {
            self.program.vacancies[position].during.end = self.here();
        }
    }
}
