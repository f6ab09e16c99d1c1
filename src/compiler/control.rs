//! Conditions, branches and `return`.

use super::emit::{FunctionKind, Location};
use super::{Compiler, errors};
use crate::diagnostic::Span;
use crate::syntax::ast::{Block, Expr, ExprKind, Operator};
use crate::vm::bytecode::{Address, Op, Operand, Origin, Reg};
use crate::vm::value::Value;

pub const UNPATCHED: Address = 0;

impl Compiler<'_> {
    /// Compiles a condition to jumps that are taken if it is `when`, and returns them for patching.
    pub fn jumps_if(&mut self, condition: &Expr, when: bool) -> Vec<Address> {
        let mark = self.function.free;
        let jumps = match &condition.kind {
            ExprKind::Not(operand) => self.jumps_if(operand, !when),
            ExprKind::Logic { all, operands } if *all != when => {
                operands.iter().flat_map(|operand| self.jumps_if(operand, when)).collect()
            }
            ExprKind::Logic { operands, .. } if let Some((last, rest)) = operands.split_last() => {
                let decided: Vec<_> = rest.iter().flat_map(|e| self.jumps_if(e, !when)).collect();
                let jumps = self.jumps_if(last, when);
                self.patch_here(decided);
                jumps
            }
            ExprKind::Chain(left, rest)
                if let [(operator, right)] = &rest[..]
                    && operator.is_comparison() =>
            {
                let sides = self.evaluate_all(&[left, right]);
                let origin = Origin { whole: condition.span, operands: [left.span, right.span] };
                vec![self.branch(*operator, &sides, when, origin)]
            }
            _ => match self.evaluate(condition, None) {
                Location::Constant(constant) if let Some(truth) = constant.as_bool() => {
                    Vec::from_iter((truth == when).then(|| self.jump(condition.span)))
                }
                location => {
                    let test = self.in_register(location, condition.span);
                    vec![self.emit(Op::JumpIf { test, when, target: UNPATCHED }, condition.span)]
                }
            },
        };
        self.function.free = mark;
        jumps
    }

    pub fn branch(
        &mut self,
        operator: Operator,
        sides: &[Location],
        when: bool,
        origin: Origin,
    ) -> Address {
        let [left, right] = [0, 1].map(|side| self.operand(sides[side].clone()));
        self.emit(Op::Branch { operator, when, left, right, target: UNPATCHED }, origin)
    }

    pub fn jump(&mut self, span: Span) -> Address {
        self.emit(Op::Jump { target: UNPATCHED }, span)
    }

    /// `and`, `or` and `not` as a value.
    pub fn truth(&mut self, condition: &Expr, wanted: Option<Reg>) -> Location {
        let (span, if_false) = (condition.span, self.jumps_if(condition, false));
        let to = self.result_register(self.function.free, wanted, span);
        self.put(Location::Constant(Value::True), to, span);
        let done = self.jump(span);
        self.patch_here(if_false);
        self.put(Location::Constant(Value::False), to, span);
        self.patch_here([done]);
        to.into()
    }

    pub fn if_value(
        &mut self,
        branches: &[(Expr, Expr)],
        otherwise: &Expr,
        wanted: Option<Reg>,
        span: Span,
    ) -> Location {
        let (to, mut done) = (self.result_register(self.function.free, wanted, span), Vec::new());
        for (condition, result) in branches {
            let if_false = self.jumps_if(condition, false);
            self.evaluate_into(result, to);
            done.push(self.jump(span));
            self.patch_here(if_false);
        }
        self.evaluate_into(otherwise, to);
        self.patch_here(done);
        to.into()
    }

    pub fn if_statement(
        &mut self,
        branches: &[(Expr, Block)],
        otherwise: Option<&Block>,
        span: Span,
    ) {
        let mut done = Vec::new();
        for (position, (condition, body)) in branches.iter().enumerate() {
            let if_false = self.jumps_if(condition, false);
            self.block(body, span);
            if otherwise.is_some() || position + 1 < branches.len() {
                done.push(self.jump(span));
            }
            self.patch_here(if_false);
        }
        otherwise.inspect(|body| self.block(body, span));
        self.patch_here(done);
    }

    pub fn return_statement(&mut self, value: Option<&Expr>, span: Span) {
        let location =
            value.map_or(Location::Constant(Value::Empty), |value| self.evaluate(value, None));
        match self.function.kind {
            _ if self.function.test.is_some() => _ = self.emit(Op::EndCase, span),
            FunctionKind::Function => {
                self.emit_return(location, value.map_or(span, |value| value.span))
            }
            _ => self.report(|_| errors::outside_a_function(span)),
        }
    }

    pub fn emit_return(&mut self, location: Location, span: Span) {
        let from = self.operand(location);
        let live = match from {
            Operand::Register(result) if result.is_temporary => result.index,
            _ => self.function.free,
        };
        self.emit(Op::Return { from, live }, span);
    }
}
