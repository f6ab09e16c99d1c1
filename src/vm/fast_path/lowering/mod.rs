//! Chooses the fast op for each instruction. `None` means that there is none.

mod builtins;
mod fusion;
mod operators;

pub use fusion::fuse;
use operators::{binary, branch};

use super::FastCode;
use super::op::{FastOp, Source};
use crate::syntax::ast::Operator::Through;
use crate::vm::bytecode::Operand::{self, Constant, Global, Register};
use crate::vm::bytecode::{Op, Program, Reg};
use crate::vm::value::Identifier;

impl FastCode {
    pub(super) fn lower(&mut self, op: Op, program: &Program) -> Option<FastOp> {
        // The last of a loop's registers must be in the window too.
        let loop_state = |state: u16| small(state + 3).and(small(state));
        Some(match op {
            Op::Load { to, from } => match (index(to)?, from) {
                (to, _) if let Some(value) = number(from, program) => FastOp::LoadInt { to, value },
                (to, Register(from)) if !from.is_temporary => {
                    FastOp::Copy { to, from: index(from)? }
                }
                (to, Register(from)) => FastOp::Move { to, from: index(from)? },
                (to, _) => FastOp::Load { to, from: Source::new(from)? },
            },
            Op::Store { global, from } => {
                FastOp::Store { global: Source::new(Global(global))?, from: Source::new(from)? }
            }
            Op::Release { first, count } => FastOp::Release {
                first: small(first)?,
                last: small(first + count.checked_sub(1)?)?,
            },
            Op::Vacate { copy, .. } => FastOp::Vacate { copy: index(copy)? },
            Op::Unpack { from, first, count } => {
                let from =
                    Source::new(Register(from)).filter(|_| small(first + count).is_some())?;
                FastOp::Unpack { from, first: small(first)?, count: small(count)? }
            }
            Op::Binary { operator, to, left, right } => {
                binary(operator, index(to)?, left, right, program)?
            }
            Op::Negate { to, from } => FastOp::Negate { to: index(to)?, from: Source::new(from)? },
            Op::Update { operator, global, right } => {
                let global = Source::new(Global(global))?;
                FastOp::Update { operator, global, right: Source::new(right)? }
            }
            Op::Index { to, whole, key } => {
                let in_registers = matches!((whole, key), (Register(whole), Register(_))
                    if !whole.is_temporary || whole.index == to.index);
                let (to, whole, key) = (index(to)?, Source::new(whole)?, Source::new(key)?);
                match in_registers {
                    true => FastOp::IndexRegister { to, whole, key },
                    false => FastOp::Index { to, whole, key },
                }
            }
            Op::Change { to, change } => {
                self.change(index(to)?, &program.changes[change as usize])?
            }
            Op::Jump { target } => FastOp::Jump { target },
            Op::JumpIf { test, when, target } => {
                FastOp::JumpIf { test: index(test)?, when, target }
            }
            Op::Branch { operator, when, left, right, target } => branch(
                if when { operator } else { operator.negated() },
                left,
                right,
                target,
                program,
            )?,
            Op::ForPrepare { state, iteration, target } => {
                FastOp::ForPrepare { state: loop_state(state)?, iteration, target }
            }
            Op::ForRange { state, operator, target } => FastOp::ForRange {
                state: loop_state(state)?,
                includes_end: operator == Through,
                target,
            },
            Op::ForNext { state, iteration, target } => {
                FastOp::ForNext { state: loop_state(state)?, iteration, target }
            }
            Op::Call { function, first } => FastOp::Call { function, first: small(first)? },
            Op::CallValue { function, first, count } => {
                let function = Source::new(function)?;
                FastOp::CallValue { function, first: small(first)?, count: small(count)? }
            }
            Op::Return { from, live } => {
                FastOp::Return { from: Source::new(from)?, live: small(live)? }
            }
            Op::CallBuiltin { to, site } => {
                self.builtin(index(to)?, &program.sites[site as usize], program)?
            }
            Op::Test { .. } | Op::EndCase => return None,
        })
    }
}

fn small(number: u16) -> Option<u8> {
    number.try_into().ok()
}

/// The position in a tuple that a field stands for, or else one that no small tuple has.
fn axis(name: Identifier) -> u8 {
    name.axis().map_or(u8::MAX, |axis| axis as u8)
}

fn index(register: Reg) -> Option<u8> {
    small(register.index)
}

fn number(operand: Operand, program: &Program) -> Option<i64> {
    if let Constant(constant) = operand { program.constants.number(constant) } else { None }
}
