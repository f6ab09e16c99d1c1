//! The fast ops for arithmetic and for comparisons, by their operator and their operands.

use super::{index, number};
use crate::syntax::ast::Operator::{self, *};
use crate::vm::bytecode::Operand::{self, Constant, Register};
use crate::vm::bytecode::{Address, Program, Reg};
use crate::vm::fast_path::op::{FastOp, Source};
use crate::vm::limits::BYTES_PER_ITEM;
use crate::vm::value::Text;

pub fn binary(
    operator: Operator,
    to: u8,
    left: Operand,
    right: Operand,
    program: &Program,
) -> Option<FastOp> {
    let numbers = (number(left, program), number(right, program));
    let registers = (register(left), register(right));
    let (left, right) = (Source::new(left)?, Source::new(right)?);
    Some(match (operator, registers.0, registers.1, numbers) {
        (Add, Some(_), Some(_), _) => FastOp::Add { to, left, right },
        (Subtract, Some(_), Some(_), _) => FastOp::Subtract { to, left, right },
        (Multiply, Some(_), Some(_), _) => FastOp::Multiply { to, left, right },
        (Divide, Some(_), Some(_), _) => FastOp::Divide { to, left, right },
        (Remainder, Some(_), Some(_), _) => FastOp::Remainder { to, left, right },
        (Add, Some(left), _, (_, Some(right))) | (Add, _, Some(left), (Some(right), _)) => {
            FastOp::AddInt { to, left, right }
        }
        (Subtract, Some(left), _, (_, Some(right))) => {
            FastOp::AddInt { to, left, right: right.checked_neg()? }
        }
        (Multiply, Some(left), _, (_, Some(right)))
        | (Multiply, _, Some(left), (Some(right), _)) => FastOp::MultiplyInt { to, left, right },
        (Divide, Some(left), _, (_, Some(right @ 1..))) => FastOp::DivideInt { to, left, right },
        (Remainder, Some(left), _, (_, Some(right @ 1..))) => {
            FastOp::RemainderInt { to, left, right }
        }
        (Until | Through, ..) => return None,
        _ if operator.is_comparison() => FastOp::Compare { operator, to, left, right },
        _ => FastOp::Calculate { operator, to, left, right },
    })
}

/// A jump that is taken if the comparison holds.
pub fn branch(
    operator: Operator,
    left: Operand,
    right: Operand,
    target: Address,
    program: &Program,
) -> Option<FastOp> {
    if let (Some(left), Some(right)) = (register(left), number(right, program)) {
        return Some(match operator {
            Less => FastOp::JumpIfLessInt { left, right, target },
            LessOrEqual => FastOp::JumpIfLessInt { left, right: right.checked_add(1)?, target },
            Greater => FastOp::JumpIfGreaterInt { left, right, target },
            GreaterOrEqual => {
                FastOp::JumpIfGreaterInt { left, right: right.checked_sub(1)?, target }
            }
            Equal => FastOp::JumpIfEqualInt { left, right, target },
            NotEqual => FastOp::JumpUnlessEqualInt { left, right, target },
            _ => return None,
        });
    }
    if let (Equal | NotEqual, Register(left @ Reg { is_temporary: false, .. }), Constant(right)) =
        (operator, left, right)
        && let Some(word) = program
            .constants
            .text(right)
            .filter(|text| text.len() < BYTES_PER_ITEM)
            .and_then(|text| Text::new(text).as_word())
    {
        return Some(FastOp::JumpIfWord {
            when: operator == Equal,
            left: index(left)?,
            word,
            target,
        });
    }
    let in_registers = register(left).and(register(right)).is_some();
    let (left, right) = (Source::new(left)?, Source::new(right)?);
    Some(match operator {
        Equal | NotEqual => FastOp::JumpIfEqual { when: operator == Equal, left, right, target },
        In | NotIn => FastOp::JumpIfIn { when: operator == In, part: left, whole: right, target },
        Less if in_registers => FastOp::JumpIfLess { left, right, target },
        Greater if in_registers => FastOp::JumpIfLess { left: right, right: left, target },
        LessOrEqual if in_registers => FastOp::JumpIfAtMost { left, right, target },
        GreaterOrEqual if in_registers => FastOp::JumpIfAtMost { left: right, right: left, target },
        _ => FastOp::Branch { operator, left, right, target },
    })
}

fn register(operand: Operand) -> Option<u8> {
    if let Register(register) = operand { index(register) } else { None }
}
