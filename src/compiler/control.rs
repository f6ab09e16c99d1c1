//! Conditions, branches and loops.

use super::emit::{FunctionKind, Location, Loop};
use super::{Compiler, errors};
use crate::diagnostic::Span;
use crate::syntax::ast::{Block, Expr, ExprKind, Operator, Pattern};
use crate::vm::bytecode::{Address, Condition, Op, Origin, Reg};
use crate::vm::value::Value;

const UNPATCHED: Address = 0;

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
                Location::Constant(Value::Bool(truth)) if truth != when => Vec::new(),
                Location::Constant(Value::Bool(_)) => vec![self.jump(condition.span)],
                location => vec![self.jump_on(location, when, condition.span)],
            },
        };
        self.function.free = mark;
        jumps
    }

    /// Jumps on a boolean. If that was just read from a list or a map, one instruction does both.
    fn jump_on(&mut self, location: Location, when: bool, span: Span) -> Address {
        let test = self.in_register(location, span);
        if let Some(op) = self.program.code.last_mut()
            && let Op::Index { to, whole, key } = *op
            && (to, true, false) == (test, test.is_temporary, whole.is_temporary)
        {
            *op = Op::BranchFlag { when, whole, key, target: UNPATCHED };
            return self.here() - 1;
        }
        self.emit(Op::JumpIf { test, when, target: UNPATCHED }, span)
    }

    pub fn branch(
        &mut self,
        operator: Operator,
        sides: &[Location],
        when: bool,
        origin: Origin,
    ) -> Address {
        let (condition, target) = (Condition::new(operator, when), UNPATCHED);
        let left = self.in_register(sides[0].clone(), origin.operands[0]);
        let is_in = matches!(operator, Operator::In | Operator::NotIn);
        if let Some(right) = sides[1].small_number().filter(|_| !is_in) {
            return self.emit(Op::BranchInt { condition, left, right, target }, origin);
        }
        let right = self.in_register(sides[1].clone(), origin.operands[1]);
        let op = match is_in {
            true => Op::BranchIn {
                when: when == (operator == Operator::In),
                part: left,
                whole: right,
                target,
            },
            false => Op::Branch { condition, left, right, target },
        };
        self.emit(op, origin)
    }

    pub fn jump(&mut self, span: Span) -> Address {
        self.emit(Op::Jump { target: UNPATCHED }, span)
    }

    /// `and`, `or` and `not` as a value.
    pub fn truth(&mut self, condition: &Expr, wanted: Option<Reg>) -> Location {
        let (span, if_false) = (condition.span, self.jumps_if(condition, false));
        let to = self.result_register(self.function.free, wanted, span);
        self.emit(Op::LoadBool { to, value: true }, span);
        let done = self.jump(span);
        self.patch_here(if_false);
        self.emit(Op::LoadBool { to, value: false }, span);
        self.patch_here([done]);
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

    /// The condition stands after the body, so that each turn takes one jump.
    pub fn while_loop(&mut self, condition: &Expr, body: &Block, span: Span) {
        let enter = self.jump(span);
        let (start, exits) = self.loop_body(|this| this.block(body, span));
        self.patch_here(exits.continues.into_iter().chain([enter]));
        let again = self.jumps_if(condition, true);
        self.patch(again, start);
        self.patch_here(exits.breaks);
    }

    pub fn for_loop(&mut self, pattern: &Pattern, items: &Expr, body: &Block, span: Span) {
        let state = self.push(items).index;
        let [_position, item] = [(); 2].map(|()| self.temporary(span));
        self.emit(Op::ForPrepare { state }, items.span);
        let enter = self.jump(span);
        let (start, exits) = self.loop_body(|this| {
            this.scoped(span, |this| {
                if let Pattern::Tuple(..) = pattern {
                    this.function.note_sharing();
                }
                this.bind(pattern, item, items.span);
                this.block(body, span);
            });
        });
        self.patch_here(exits.continues.into_iter().chain([enter]));
        self.emit(Op::ForNext { state, target: start }, items.span);
        self.patch_here(exits.breaks);
        self.emit(Op::Release { first: state, count: 3 }, span);
    }

    fn loop_body(&mut self, write: impl FnOnce(&mut Self)) -> (Address, Loop) {
        let start = self.here();
        self.function.loops.push(Loop { first: self.function.free, ..Loop::default() });
        write(self);
        (start, self.function.loops.pop().unwrap_or_default())
    }

    pub fn leave_loop(&mut self, breaks: bool, span: Span) {
        if let Some(&Loop { first, shares: true, .. }) = self.function.loops.last() {
            self.emit(Op::Release { first, count: self.function.free - first }, span);
        }
        let jump = self.jump(span);
        match self.function.loops.last_mut() {
            Some(exits) if breaks => exits.breaks.push(jump),
            Some(exits) => exits.continues.push(jump),
            None => {
                let (word, in_test) =
                    (if breaks { "break" } else { "continue" }, self.function.test.is_some());
                self.report(|_| errors::outside_a_loop(word, in_test, span));
            }
        }
    }

    pub fn return_statement(&mut self, value: Option<&Expr>, span: Span) {
        let location =
            value.map_or(Location::Constant(Value::Empty), |value| self.evaluate(value, None));
        match self.function.kind {
            _ if self.function.test.is_some() => _ = self.emit(Op::EndCase, span),
            FunctionKind::Function => self.emit_return(location, span),
            _ => self.report(|_| errors::outside_a_function(span)),
        }
    }

    pub fn emit_return(&mut self, location: Location, span: Span) {
        let from = self.in_register(location, span);
        let live = if from.is_temporary { from.index } else { self.function.free };
        self.emit(Op::Return { from, live }, span);
    }
}
