//! `while`, `for`, `break` and `continue`. The test stands after the body, so that each turn takes one jump.

use super::control::UNPATCHED;
use super::emit::Loop;
use super::{Compiler, errors};
use crate::diagnostic::Span;
use crate::syntax::ast::{Block, Expr, ExprKind, Operator, Pattern, Step, StepKind};
use crate::vm::bytecode::{Address, Iteration, Op, Origin};

impl Compiler<'_> {
    pub fn while_loop(&mut self, condition: &Expr, body: &Block, span: Span) {
        let enter = self.jump(span);
        let (start, exits) = self.loop_body(span.range().start, |this| this.block(body, span));
        self.patch_here(exits.continues.into_iter().chain([enter]));
        let again = self.jumps_if(condition, true);
        self.patch(again, start);
        self.patch_here(exits.breaks);
    }

    pub fn for_loop(&mut self, pattern: &Pattern, items: &Expr, body: &Block, span: Span) {
        let state = self.function.free;
        let (prepare, iteration) = self.prepare_loop(pattern, items);
        let patterns = match pattern {
            Pattern::Tuple(both, _) if iteration != Iteration::Items => &both[..],
            _ => std::slice::from_ref(pattern),
        };
        self.function.free = state;
        let registers = Vec::from_iter((0..2 + patterns.len()).map(|_| self.temporary(span)));
        let (start, exits) = self.loop_body(items.span.range().end, |this| {
            this.scoped(span, |this| {
                for (pattern, &item) in patterns.iter().zip(&registers[2..]) {
                    if let Pattern::Tuple(..) = pattern {
                        this.function.note_sharing();
                    }
                    this.bind(pattern, item, items.span);
                }
                pattern.names().into_iter().for_each(|name| this.mark_as_item(name));
                this.block(body, span);
            });
        });
        self.patch_here(exits.continues.into_iter().chain([prepare]));
        self.emit(Op::ForNext { state, iteration, target: start }, items.span);
        self.patch_here(exits.breaks);
        if !matches!(self.program.code[prepare as usize], Op::ForRange { .. }) {
            self.emit(Op::Release { first: state, count: registers.len() as u16 }, span);
        }
    }

    /// A range that is written out is never built, nor are the pairs of `.items()` and `.enumerate()`.
    fn prepare_loop(&mut self, pattern: &Pattern, items: &Expr) -> (Address, Iteration) {
        let (state, target) = (self.function.free, UNPATCHED);
        if let ExprKind::Chain(start, rest) = &items.kind
            && let [(operator @ (Operator::Until | Operator::Through), end)] = &rest[..]
        {
            let operands = [&**start, end].map(|side| {
                self.push(side);
                side.span
            });
            let op = Op::ForRange { state, operator: *operator, target };
            return (self.emit(op, Origin { whole: items.span, operands }), Iteration::Items);
        }
        let (iteration, whole) = match (pattern, &items.kind) {
            (Pattern::Tuple(both, _), ExprKind::Access(base, steps))
                if let ([_, _], [before @ .., last]) = (&both[..], &steps[..])
                    && let Some(iteration) = pairwise(last) =>
            {
                let owner = if before.is_empty() {
                    self.evaluate(base, None)
                } else {
                    self.access(base, before, None)
                };
                let whole = before.last().map_or(base.span, |step| base.span.to(step.span));
                if let StepKind::Method(name, _) = &last.kind {
                    self.builtin_member(&owner, name, Some(0), items.span);
                }
                self.settle(owner, state, whole);
                (iteration, whole)
            }
            _ => {
                self.push(items);
                (Iteration::Items, items.span)
            }
        };
        (self.emit(Op::ForPrepare { state, iteration, target }, whole), iteration)
    }

    fn loop_body(&mut self, repeats_from: usize, write: impl FnOnce(&mut Self)) -> (Address, Loop) {
        let start = self.here();
        self.function.repeats.push(repeats_from);
        self.function.loops.push(Loop { first: self.function.free, ..Loop::default() });
        write(self);
        self.function.repeats.pop();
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
}

fn pairwise(step: &Step) -> Option<Iteration> {
    let StepKind::Method(name, arguments) = &step.kind else { return None };
    let mut ways = [Iteration::Entries, Iteration::Enumeration].into_iter();
    ways.find(|way| way.method() == Some(&name.text) && arguments.is_empty())
}
