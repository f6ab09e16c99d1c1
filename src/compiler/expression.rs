//! Expressions, and constant folding.

use super::Compiler;
use super::effects::Effects;
use super::emit::{Location, place_of};
use super::scope::Symbol;
use crate::diagnostic::{Place, Span};
use crate::syntax::Rule;
use crate::syntax::ast::{Expr, ExprKind, Operator};
use crate::vm::builtin::BuiltinKind;
use crate::vm::bytecode::{Argument, Op, Operand, Origin, Reg, Target};
use crate::vm::fault::Which;
use crate::vm::library::Predefined;
use crate::vm::limits::Budget;
use crate::vm::value::{Callable, Callee, Value};
use crate::vm::{intrinsics, limits, operators};

/// How much work folding a constant may take, so that checking a script stays quick and small.
const FOLDING_BUDGET: Budget = Budget::Operations(32);

impl Compiler<'_> {
    /// Compiles an expression. Only its last instruction may write to `wanted`, so that can be
    /// a variable which the expression reads.
    pub fn evaluate(&mut self, expr: &Expr, wanted: Option<Reg>) -> Location {
        let (mark, span) = (self.function.free, expr.span);
        match &expr.kind {
            ExprKind::Integer(number) => Location::Constant((*number).into()),
            ExprKind::Boolean(truth) => Location::Constant((*truth).into()),
            ExprKind::Text(text, _) => Location::Constant(text.as_str().into()),
            // An empty list is made to be filled, so a constant one would only be copied.
            ExprKind::List(items) => self.build(Target::List, items, wanted, span, |items| {
                (!items.is_empty()).then(|| Value::list(items))
            }),
            ExprKind::Tuple(items) => {
                self.build(Target::Tuple, items, wanted, span, |items| Some(Value::tuple(items)))
            }
            ExprKind::Map(entries) => {
                let parts = entries.iter().flat_map(|(key, value)| [key, value]);
                self.build(Target::Map, parts, wanted, span, |_| None)
            }
            ExprKind::Record(fields) => self.record(fields, wanted, span),
            ExprKind::Closure(closure) => self.closure(closure, wanted, span),
            ExprKind::If { branches, otherwise } => {
                self.if_value(branches, otherwise, wanted, span)
            }
            ExprKind::Interpolation(parts) => self.build(
                Target::Intrinsic(intrinsics::interpolation),
                parts,
                wanted,
                span,
                |_| None,
            ),
            ExprKind::Piece(words) => {
                let piece = self.library.constructor(Rule::piece_name);
                self.build(Target::Constructor(piece), &words[..], wanted, span, |words| {
                    piece(&words).ok()
                })
            }
            ExprKind::Name(name) => {
                let symbol = self.look_up(name, span);
                self.read(symbol, name, wanted, span)
            }
            ExprKind::Negate(operand) => match self.evaluate(operand, None) {
                Location::Constant(Value::Int(number)) if number != i64::MIN => {
                    Location::Constant((-number).into())
                }
                location => {
                    let from = self.operand(location);
                    let to = self.result_register(mark, wanted, span);
                    self.emit(
                        Op::Negate { to, from },
                        Origin { whole: span, operands: [operand.span; 2] },
                    );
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

    /// Builds a value from its parts. If they are all constants, `fold` may build it now.
    pub fn build<'e>(
        &mut self,
        target: Target,
        parts: impl IntoIterator<Item = &'e Expr>,
        wanted: Option<Reg>,
        span: Span,
        fold: impl FnOnce(Vec<Value>) -> Option<Value>,
    ) -> Location {
        let (mark, parts) = (self.function.free, Vec::from_iter(parts));
        let mut locations = self.evaluate_all(&parts);
        let constant = |location: &Location| match location {
            Location::Constant(value) => Some(value.clone()),
            Location::At(_) => None,
        };
        if let Some(folded) = locations.iter().map(constant).collect::<Option<_>>().and_then(fold) {
            return Location::Constant(folded);
        }
        if let Some(first) = locations.first_mut() {
            *first = self.taken(first.clone(), parts[0].span);
        }
        let arguments = self.arguments(locations, &parts);
        self.call_site((target, arguments), mark, wanted, span)
    }

    pub fn evaluate_into(&mut self, expr: &Expr, to: Reg) {
        let mark = self.function.free;
        let location = self.evaluate(expr, Some(to));
        self.put(location, to, expr.span);
        self.function.free = mark;
    }

    /// Evaluates an expression into the next free register.
    pub fn push(&mut self, expr: &Expr) -> Reg {
        let mark = self.function.free;
        let location = self.evaluate(expr, None);
        self.settle(location, mark, expr.span)
    }

    /// Evaluates expressions from left to right. A variable is copied if a later one could change it.
    pub fn evaluate_all(&mut self, expressions: &[&Expr]) -> Vec<Location> {
        let mut later = vec![Effects::None; expressions.len()];
        for position in (1..expressions.len()).rev() {
            later[position - 1] = later[position].max(self.effects([expressions[position]]));
        }
        let each = |(expr, later): (&&Expr, Effects)| {
            let location = self.evaluate(expr, None);
            self.protect(location, later, expr.span)
        };
        expressions.iter().zip(later).map(each).collect()
    }

    /// Copies a value if code with these effects, which runs before it is used, could change it.
    pub fn protect(&mut self, location: Location, meanwhile: Effects, span: Span) -> Location {
        if meanwhile.may_change(&location) { self.copied(location, span).into() } else { location }
    }

    pub fn arguments(&mut self, locations: Vec<Location>, expressions: &[&Expr]) -> Vec<Argument> {
        let each = |(location, expr): (Location, &&Expr)| {
            self.argument(Rule::item, location, place_of(expr))
        };
        locations.into_iter().zip(expressions).map(each).collect()
    }

    /// The value of a name.
    pub fn read(
        &mut self,
        symbol: Symbol,
        name: &str,
        wanted: Option<Reg>,
        span: Span,
    ) -> Location {
        let function = |callee| Location::Constant(Callable::new(name, callee).into());
        let mark = self.function.free;
        match symbol {
            Symbol::Local { register, .. } => Reg { index: register, is_temporary: false }.into(),
            Symbol::Global(global) => Location::At(Operand::Global(global)),
            Symbol::Function(id) => {
                self.program.functions[id as usize].escapes = true;
                function(Callee::Script(id))
            }
            Symbol::Bot(bot) => Location::Constant(bot),
            Symbol::Entity(builtin) => {
                let BuiltinKind::Named(_, find) = builtin.kind else { return Location::BROKEN };
                let place = Place { span, letters: None };
                let name = self.argument(Rule::item, Location::Constant(name.into()), place);
                self.call_site((Target::Intrinsic(find), vec![name]), mark, wanted, span)
            }
            Symbol::Predefined(Predefined::Constant(value, _)) => Location::Constant(value.thaw()),
            Symbol::Predefined(Predefined::World(id, _)) => Location::At(Operand::World(*id)),
            Symbol::Predefined(Predefined::Builtin(signature)) => match signature.arity {
                Some(_) => function(Callee::Builtin(signature)),
                None => {
                    self.call_site((Target::Builtin(signature), Vec::new()), mark, wanted, span)
                }
            },
            Symbol::Broken => Location::BROKEN,
        }
    }

    fn chain(&mut self, first: &Expr, rest: &[(Operator, Expr)], wanted: Option<Reg>) -> Location {
        let mark = self.function.free;
        let mut left = (self.evaluate(first, None), place_of(first));
        for (position, (operator, operand)) in rest.iter().enumerate() {
            let span = first.span.to(operand.span);
            left.0 = self.protect(left.0, self.effects([operand]), left.1.span);
            let right = (self.evaluate(operand, None), place_of(operand));
            left.0 = self.taken(left.0, left.1.span);
            let wanted = wanted.filter(|_| position + 1 == rest.len());
            left =
                (self.binary(*operator, left, right, mark, wanted), Place { span, letters: None });
        }
        left.0
    }

    /// Evaluates the operands from the left, and applies `^` from the right.
    fn powers(&mut self, first: &Expr, rest: &[(Operator, Expr)], wanted: Option<Reg>) -> Location {
        let mark = self.function.free;
        let operands: Vec<&Expr> = [first].into_iter().chain(rest.iter().map(|(_, e)| e)).collect();
        let locations = self.evaluate_all(&operands);
        let above = self.function.free;
        let mut operands =
            locations.into_iter().zip(operands.into_iter().map(place_of)).enumerate().rev();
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
        let (left, right) = (self.operand(left), self.operand(right));
        let to = self.result_register(mark, wanted, origin.whole);
        self.emit(Op::Binary { operator, to, left, right }, origin);
        to.into()
    }
}
