//! How the fast path jumps, loops, calls and returns.

use super::activation::{Activation, Transfer};
use super::arithmetic;
use super::memory::WINDOW;
use super::op::Source;
use crate::syntax::ast::Operator;
use crate::vm::bytecode::{Address, FunctionId, Iteration};
use crate::vm::machine::loops;
use crate::vm::value::Callee;
use crate::vm::value::Value::{self, Int};

impl Activation<'_, '_> {
    /// Every loop jumps backward, so that is where it uses fuel.
    #[inline(always)]
    pub(super) fn jump_if(&mut self, condition: bool, target: Address) -> Option<()> {
        if !condition {
            return Some(());
        }
        let from = std::mem::replace(&mut self.ip, target as usize);
        if self.ip < from { self.spend(1) } else { Some(()) }
    }

    /// `<` or `<=` of two registers.
    #[inline(always)]
    pub(super) fn jump_if_ordered(
        &mut self,
        operator: Operator,
        left: Source,
        right: Source,
        target: Address,
    ) -> Option<()> {
        let holds = match (self.memory.at(left.register()), self.memory.at(right.register())) {
            (Int(left), Int(right)) if operator == Operator::Less => left < right,
            (Int(left), Int(right)) => left <= right,
            _ => arithmetic::compare(self.memory.reborrow(), operator, left, right)?,
        };
        self.jump_if(holds, target)
    }

    /// Only for what a loop can go through as it is.
    #[inline(always)]
    pub(super) fn prepare_loop(
        &mut self,
        state: u8,
        iteration: Iteration,
        target: Address,
    ) -> Option<()> {
        let [whole, position, ..] = self.memory.loop_registers(state);
        match (whole, iteration) {
            (Value::List(_), Iteration::Items | Iteration::Enumeration)
            | (Value::Map(_), Iteration::Items | Iteration::Entries)
            | (Value::Text(_), Iteration::Items) => position.set(Int(0)),
            _ => return None,
        }
        self.ip = target as usize;
        Some(())
    }

    #[inline(always)]
    pub(super) fn prepare_range(
        &mut self,
        state: u8,
        includes_end: bool,
        target: Address,
    ) -> Option<()> {
        let [Int(start), Int(end), ..] = self.memory.loop_registers(state) else { return None };
        (*start, *end) = (end.checked_add(includes_end.into())?, *start);
        self.ip = target as usize;
        Some(())
    }

    #[inline(always)]
    pub(super) fn next_turn(
        &mut self,
        state: u8,
        iteration: Iteration,
        target: Address,
    ) -> Option<()> {
        match self.memory.loop_registers(state) {
            [Int(stop), Int(next), ..] if *next >= *stop => return Some(()),
            [Int(_), Int(next), item, _] => {
                item.set(Int(*next));
                *next += 1;
            }
            [Value::List(items), Int(next), item, _] if iteration == Iteration::Items => {
                let Some(found) = items.at(*next) else { return Some(()) };
                item.set(found.clone());
                *next += 1;
            }
            registers => {
                if !loops::advance(registers, iteration) {
                    return Some(());
                }
            }
        }
        self.ip = target as usize;
        self.spend(1)
    }

    #[inline(always)]
    pub(super) fn call_function(&self, function: FunctionId, first: u8) -> Option<Transfer> {
        (self.functions[function as usize].registers < self.room)
            .then_some(Transfer::Call { function, first })
    }

    #[inline(always)]
    pub(super) fn call_value(
        &mut self,
        function: Source,
        first: u8,
        count: u8,
    ) -> Option<Transfer> {
        let Value::Function(callable) = self.memory.read(function) else { return None };
        let Callee::Script(id) = callable.callee else { return None };
        let copies = usize::from(first) + usize::from(count);
        let fits = self.functions[id as usize].parameters.len() == usize::from(count)
            && copies + callable.captures.len() <= WINDOW;
        let callable = fits.then(|| callable.clone())?;
        let call = self.call_function(id, first)?;
        self.memory.discard(function);
        for (register, copy) in self.memory.registers[copies..].iter_mut().zip(&callable.captures) {
            register.set(copy.clone());
        }
        Some(call)
    }

    #[inline(always)]
    pub(super) fn return_value(&mut self, from: Source, live: u8) -> Option<Transfer> {
        let result = self.memory.take(from)?;
        self.memory.release(0..live.into());
        self.memory.set(0, result);
        Some(Transfer::Return)
    }
}
