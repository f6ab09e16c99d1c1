//! The fast path: a second form of the bytecode, and a tight loop that runs it.
//!
//! Each instruction is lowered to a [`FastOp`] at the same address, which is specialised for its operator
//! and for where its operands are. A fast op either does the whole instruction, with the same fuel, or
//! touches nothing and stops the loop. The machine then runs that one instruction in full. So nothing
//! here reports an error, and turning the fast path off changes no result.

mod access;
mod activation;
mod arithmetic;
mod building;
mod changes;
mod control;
mod lowering;
mod memory;
mod op;
mod run;

pub(super) use memory::WINDOW;
use op::{FastOp, Source, Step};

use super::bytecode::{Address, Program};
use super::value::Identifier;

/// Why the fast path has stopped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stop {
    /// It cannot do the instruction at the cursor.
    Before,
    /// The batch of fuel is used up.
    OutOfFuel,
    /// The function that it was started in has returned.
    Returned,
}

#[derive(Default)]
pub struct FastCode {
    ops: Vec<FastOp>,
    /// The operands of ops that take any number of them.
    items: Vec<Source>,
    /// The fields of new records.
    fields: Vec<(Identifier, Source)>,
    /// The keys that lead to changed places.
    steps: Vec<Step>,
}

impl FastCode {
    /// Whether the fast path may get anywhere from this address. Entering it is not free.
    #[inline(always)]
    pub(super) fn covers(&self, address: Address) -> bool {
        !matches!(self.ops.get(address as usize), None | Some(FastOp::Leave))
    }
}

impl Program {
    /// Lowers the instructions that have been added since the last call.
    pub fn lower(&mut self) {
        if !self.fast_path {
            return;
        }
        let mut fast_code = std::mem::take(&mut self.fast_code);
        for address in fast_code.ops.len()..self.code.len() {
            let code = &self.code[address..];
            let lowered = lowering::fuse(code, self).or_else(|| fast_code.lower(code[0], self));
            fast_code.ops.push(lowered.unwrap_or(FastOp::Leave));
        }
        self.fast_code = fast_code;
    }
}
