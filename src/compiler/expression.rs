//! Expressions, of which the constant ones are worked out here.

use super::Compiler;
use super::emit::{Location, place_of};
use super::scope::Symbol;
use crate::diagnostic::{Place, Span};
use crate::syntax::Rule;
use crate::syntax::ast::{Expr, ExprKind, Operator, Step, StepKind};
use crate::vm::bytecode::{Argument, Callable, Callee, Op, Operand, Origin, Reg, Target};
use crate::vm::call::Call;
use crate::vm::fault::{Result, Which};
use crate::vm::library::{BuiltinKind, LIBRARY, Predefined};
use crate::vm::value::Value;
use crate::vm::{intrinsics, limits, operators};

/// How much work a constant may take, so that checking a script stays quick and small.
const FOLDING_BUDGET: u64 = 32;

/// What working an expression out might change.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effects {
    #[default]
    None,
    /// It calls something, which may change worlds and top-level variables.
    Calls,
    /// It has a `push` or the like, which may change any variable.
    Changes,
}

impl Effects {
    pub fn of<'e>(expressions: impl IntoIterator<Item = &'e Expr>) -> Effects {
        let most = std::cell::Cell::new(Effects::None);
        let note = |expr: &Expr| {
            if let ExprKind::Access(_, steps) = &expr.kind {
                most.set(steps.iter().map(Effects::of_step).fold(most.get(), Ord::max));
            }
            most.get() == Effects::Changes
        };
        _ = expressions.into_iter().any(|expr| expr.contains(&note));
        most.get()
    }

    pub fn of_step(step: &Step) -> Effects {
        match &step.kind {
            StepKind::Call(_) => Effects::Calls,
            StepKind::Method(name, _) => match LIBRARY.member(&name.text, true) {
                Some(method) if method.changes_variable() => Effects::Changes,
                Some(method) if method.only_reads() => Effects::None,
                _ => Effects::Calls,
            },
            StepKind::Index(_) | StepKind::Field(_) => Effects::None,
        }
    }

    pub fn disturb(self, found: &Location) -> bool {
        match found {
            Location::At(Operand::Register(register)) => {
                !register.scratch && self == Effects::Changes
            }
            Location::At(Operand::Global(_) | Operand::World(_)) => self != Effects::None,
            _ => false,
        }
    }
}

impl Compiler<'_> {
    /// Writes an expression's instructions. Only the last of them may write to `wanted`, so that can be
    /// a variable which the expression reads.
    pub fn evaluate(&mut self, expr: &Expr, wanted: Option<Reg>) -> Location {
        let (mark, span) = (self.body.free, expr.span);
        let mut build = |run: fn(&mut Call) -> Result<Value>, items: Vec<&Expr>, fold: Fold| {
            let found = self.evaluate_all(&items);
            let constant = |found: &Location| match found {
                Location::Constant(value) => Some(value.clone()),
                Location::At(_) => None,
            };
            if let Some(folded) = found.iter().map(constant).collect::<Option<_>>().and_then(fold) {
                return Location::Constant(folded);
            }
            let arguments = self.arguments(found, &items);
            self.native((Target::Function(run), arguments), mark, wanted, span)
        };
        match &expr.kind {
            ExprKind::Integer(number) => Location::Constant((*number).into()),
            ExprKind::Boolean(truth) => Location::Constant((*truth).into()),
            ExprKind::Text(text, _) => Location::Constant(text.as_str().into()),
            ExprKind::List(items) => {
                build(intrinsics::list, items.iter().collect(), |items| Some(Value::list(items)))
            }
            ExprKind::Tuple(items) => {
                build(intrinsics::tuple, items.iter().collect(), |items| Some(Value::tuple(items)))
            }
            ExprKind::Map(entries) => {
                build(intrinsics::map, entries.iter().flat_map(|(k, v)| [k, v]).collect(), |_| None)
            }
            ExprKind::Interpolation(pieces) => {
                build(intrinsics::interpolation, pieces.iter().collect(), |_| None)
            }
            ExprKind::Piece(words) => build(intrinsics::piece, words.iter().collect(), |words| {
                operators::piece(&words[0], &words[1]).ok()
            }),
            ExprKind::Name(name) => {
                let symbol = self.look_up(name, span);
                self.read(symbol, name, wanted, span)
            }
            ExprKind::Negate(operand) => match self.evaluate(operand, None) {
                Location::Constant(Value::Int(number)) if number != i64::MIN => {
                    Location::Constant((-number).into())
                }
                found => {
                    let from = self.in_register(found, operand.span);
                    let to = self.result_register(mark, wanted, span);
                    self.emit(Op::Negate { to, from }, span);
                    to.into()
                }
            },
            ExprKind::Not(_) | ExprKind::Logic { .. } => self.truth(expr, wanted),
            ExprKind::Chain(first, rest) if rest[0].0 == Operator::Power => {
                self.powers(first, rest, wanted)
            }
            ExprKind::Chain(first, rest) => self.chain(first, rest, wanted),
            ExprKind::Access(base, steps) => self.access(base, steps, wanted),
            ExprKind::Broken => Location::BROKEN,
        }
    }

    pub fn evaluate_into(&mut self, expr: &Expr, to: Reg) {
        let mark = self.body.free;
        let found = self.evaluate(expr, Some(to));
        self.put(found, to, expr.span);
        self.body.free = mark;
    }

    /// Works an expression out into the next free register.
    pub fn push(&mut self, expr: &Expr) -> Reg {
        let mark = self.body.free;
        let found = self.evaluate(expr, None);
        let to = self.result_register(mark, None, expr.span);
        self.put(found, to, expr.span);
        to
    }

    /// Works expressions out from left to right. A variable is copied if a later one could change it.
    pub fn evaluate_all(&mut self, expressions: &[&Expr]) -> Vec<Location> {
        let mut later = vec![Effects::None; expressions.len()];
        for position in (1..expressions.len()).rev() {
            later[position - 1] = later[position].max(Effects::of([expressions[position]]));
        }
        let each = |(expr, later): (&&Expr, Effects)| {
            let found = self.evaluate(expr, None);
            self.hold(found, later, expr.span)
        };
        expressions.iter().zip(later).map(each).collect()
    }

    /// Keeps a value safe from what is worked out before it is used.
    pub fn hold(&mut self, found: Location, meanwhile: Effects, span: Span) -> Location {
        if meanwhile.disturb(&found) { self.copied(found, span).into() } else { found }
    }

    pub fn arguments(&mut self, found: Vec<Location>, expressions: &[&Expr]) -> Vec<Argument> {
        let each =
            |(found, expr): (Location, &&Expr)| self.argument(Rule::item, found, place_of(expr));
        found.into_iter().zip(expressions).map(each).collect()
    }

    /// The value of a name.
    pub fn read(
        &mut self,
        symbol: Symbol,
        name: &str,
        wanted: Option<Reg>,
        span: Span,
    ) -> Location {
        let function =
            |callee| Location::Constant(Callable { name: name.to_owned(), callee }.into());
        let mark = self.body.free;
        match symbol {
            Symbol::Local { register, .. } => Reg { index: register, scratch: false }.into(),
            Symbol::Global(global) => {
                if !self.body.is_top_level() {
                    self.emit(Op::Require { global }, span);
                }
                Location::At(Operand::Global(global))
            }
            Symbol::Function(id) => function(Callee::Script(id)),
            Symbol::Bot(bot) => Location::Constant(bot),
            Symbol::Entity(word) => {
                let BuiltinKind::Named(_, find) = word.kind else { return Location::BROKEN };
                let place = Place { span, letters: None };
                let name = self.argument(Rule::item, Location::Constant(name.into()), place);
                self.native((Target::Function(find), vec![name]), mark, wanted, span)
            }
            Symbol::Predefined(Predefined::Constant(value, _)) => Location::Constant(value.clone()),
            Symbol::Predefined(Predefined::World(kind, _)) => Location::At(Operand::World(*kind)),
            Symbol::Predefined(Predefined::Builtin(builtin)) => match builtin.arity {
                Some(_) => function(Callee::Builtin(builtin)),
                None => self.native((Target::Builtin(builtin), Vec::new()), mark, wanted, span),
            },
            Symbol::Broken => Location::BROKEN,
        }
    }

    fn chain(&mut self, first: &Expr, rest: &[(Operator, Expr)], wanted: Option<Reg>) -> Location {
        let mark = self.body.free;
        let mut left = (self.evaluate(first, None), place_of(first));
        for (position, (operator, operand)) in rest.iter().enumerate() {
            let span = first.span.to(operand.span);
            left.0 = self.hold(left.0, Effects::of([operand]), left.1.span);
            let right = (self.evaluate(operand, None), place_of(operand));
            let wanted = wanted.filter(|_| position + 1 == rest.len());
            left =
                (self.binary(*operator, left, right, mark, wanted), Place { span, letters: None });
        }
        left.0
    }

    /// Works the operands out from the left, and applies `^` from the right.
    fn powers(&mut self, first: &Expr, rest: &[(Operator, Expr)], wanted: Option<Reg>) -> Location {
        let mark = self.body.free;
        let operands: Vec<&Expr> = [first].into_iter().chain(rest.iter().map(|(_, e)| e)).collect();
        let found = self.evaluate_all(&operands);
        let above = self.body.free;
        let mut operands =
            found.into_iter().zip(operands.into_iter().map(place_of)).enumerate().rev();
        let Some((_, last)) = operands.next() else { return Location::BROKEN };
        let fold = operands.fold(last, |exponent, (position, base)| {
            let span = base.1.span.to(exponent.1.span);
            let (mark, wanted) = if position == 0 { (mark, wanted) } else { (above, None) };
            (
                self.binary(Operator::Power, base, exponent, mark, wanted),
                Place { span, letters: None },
            )
        });
        fold.0
    }

    /// Applies an operator to operands that have taken the registers from `mark` on.
    pub fn binary(
        &mut self,
        operator: Operator,
        (mut left, left_place): (Location, Place),
        (right, right_place): (Location, Place),
        mark: u16,
        wanted: Option<Reg>,
    ) -> Location {
        let operands = [left_place.span, right_place.span];
        let origin = Origin { whole: operands[0].to(operands[1]), operands };
        if let (Location::Constant(result), Location::Constant(right)) = (&mut left, &right) {
            match limits::within_budget(FOLDING_BUDGET, || {
                operators::apply(operator, result, right)
            }) {
                Ok(()) => return left,
                Err(fault) if fault.is_within_text() => {
                    let place = |which| match which {
                        Which::Nth(0) => Some(left_place),
                        _ => Some(right_place),
                    };
                    self.report(|_| fault.placed(origin.whole, place).into());
                    return Location::BROKEN;
                }
                // Any other fault waits for the run, which may never come to it.
                Err(_) => {}
            }
        }
        let left = self.in_register(left, operands[0]);
        let op = match right.small_number() {
            Some(right) => {
                let to = self.result_register(mark, wanted, origin.whole);
                match operator {
                    Operator::Add => Op::Offset { operator, to, left, by: right },
                    Operator::Subtract => Op::Offset { operator, to, left, by: -right },
                    _ => Op::BinaryInt { operator, to, left, right },
                }
            }
            None => {
                let right = self.in_register(right, operands[1]);
                let to = self.result_register(mark, wanted, origin.whole);
                match operator {
                    Operator::Add => Op::Add { to, left, right },
                    _ => Op::Binary { operator, to, left, right },
                }
            }
        };
        self.emit(op, origin);
        wanted.unwrap_or(Reg { index: mark, scratch: true }).into()
    }
}

/// Makes a constant of constant parts, if it can.
type Fold = fn(Vec<Value>) -> Option<Value>;
