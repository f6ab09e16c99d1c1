//! Fast ops that do two instructions at once, where the second takes an item or a range from the first.
//!
//! The second instruction is lowered as well. So a jump to it works, and so does the machine's running
//! the first alone.

use super::{axis, index};
use crate::syntax::ast::Operator::{In, NotIn, Through, Until};
use crate::vm::bytecode::Operand::Register;
use crate::vm::bytecode::{Op, Program, Reg, Target};
use crate::vm::fast_path::op::{Ends, FastOp, Source};

pub fn fuse(code: &[Op], program: &Program) -> Option<FastOp> {
    match *code {
        [Op::Index { to, whole, key }, next, ..] if to.is_temporary => {
            with_item(to, (Source::new(whole)?, Source::new(key)?), next, program)
        }
        [Op::Binary { operator: operator @ (Until | Through), to, left, right }, next, ..]
            if to.is_temporary =>
        {
            let (start, end) = (Source::new(left)?, Source::new(right)?);
            with_range(to, Ends { start, end, includes_end: operator == Through }, next)
        }
        _ => None,
    }
}

fn with_range(register: Reg, range: Ends, next: Op) -> Option<FastOp> {
    Some(match next {
        Op::Index { to, whole, key } if key == Register(register) => {
            FastOp::Slice { to: index(to)?, whole: Source::new(whole)?, range }
        }
        Op::Branch { operator: operator @ (In | NotIn), when, left, right, target }
            if right == Register(register) =>
        {
            FastOp::JumpIfWithin {
                when: when == (operator == In),
                part: Source::new(left)?,
                range,
                target,
            }
        }
        _ => return None,
    })
}

fn with_item(
    item: Reg,
    (whole, key): (Source, Source),
    next: Op,
    program: &Program,
) -> Option<FastOp> {
    Some(match next {
        Op::Index { to, whole: owner, key: second } if owner == Register(item) => {
            FastOp::IndexTwice { to: index(to)?, whole, first: key, second: Source::new(second)? }
        }
        Op::CallBuiltin { to, site } => {
            let site = &program.sites[site as usize];
            let Target::Field(name, _) = site.target else { return None };
            let to = index(to).filter(|_| site.arguments[0].operand == Register(item))?;
            FastOp::IndexField { to, whole, key, name, axis: axis(name) }
        }
        Op::JumpIf { test, when, target } if test == item => {
            FastOp::JumpIfItem { when, whole, key, target }
        }
        _ => return None,
    })
}
