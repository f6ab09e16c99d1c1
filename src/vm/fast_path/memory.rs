//! The registers, globals and constants as the fast path sees them.

use std::ops::Range;

use super::op::{Bank, Ends, Source};
use crate::vm::bytecode::GlobalId;
use crate::vm::value::{self, Value};

/// How many of a function's registers the fast path can reach. A byte indexes them with no bounds check.
pub const WINDOW: usize = 256;

/// What is the same for all functions.
pub struct Statics<'m> {
    pub globals: &'m mut [Value],
    pub constants: &'m [Value],
    pub writable: Range<GlobalId>,
}

/// It is two pointers wide, and is passed by value so that they can stay in the processor's registers.
pub struct Memory<'m, 's> {
    pub registers: &'m mut [Value; WINDOW],
    pub statics: &'m mut Statics<'s>,
}

impl<'s> Memory<'_, 's> {
    #[inline(always)]
    pub fn reborrow(&mut self) -> Memory<'_, 's> {
        Memory { registers: self.registers, statics: self.statics }
    }

    #[inline(always)]
    pub fn at(&self, register: u8) -> &Value {
        &self.registers[usize::from(register)]
    }

    #[inline(always)]
    pub fn at_mut(&mut self, register: u8) -> &mut Value {
        &mut self.registers[usize::from(register)]
    }

    #[inline(always)]
    pub fn set(&mut self, register: u8, value: Value) {
        self.at_mut(register).set(value);
    }

    /// Lowering has made sure that all four are in the window. The `min` only tells the compiler so.
    #[inline(always)]
    pub fn loop_registers(&mut self, first: u8) -> &mut [Value; 4] {
        let registers = &mut self.registers[usize::from(first).min(WINDOW - 4)..];
        registers.first_chunk_mut().expect("four are left")
    }

    /// A global may be unset.
    #[inline(always)]
    pub fn read(&self, source: Source) -> &Value {
        match source.bank() {
            Bank::Register(register) => self.at(register),
            Bank::Global(global) => &self.statics.globals[global as usize],
            Bank::Constant(constant) => &self.statics.constants[constant as usize],
        }
    }

    /// Moves a value out of a temporary, or copies it from anywhere else, unless it is unset.
    #[inline(always)]
    pub fn fetch(&mut self, source: Source) -> Option<Value> {
        if source.is_temporary() {
            return Some(std::mem::take(self.at_mut(source.register())));
        }
        let value = self.read(source);
        (!matches!(value, Value::Unset)).then(|| value.clone())
    }

    /// As [`fetch`](Self::fetch), but it moves a value out of any register.
    #[inline(always)]
    pub fn take(&mut self, source: Source) -> Option<Value> {
        match source.bank() {
            Bank::Register(register) => Some(std::mem::take(self.at_mut(register))),
            _ => self.fetch(source),
        }
    }

    #[inline(always)]
    pub fn transfer(&mut self, to: u8, from: u8) {
        let value = std::mem::take(self.at_mut(from));
        self.set(to, value);
    }

    #[inline(always)]
    pub fn load(&mut self, to: u8, from: Source) -> Option<()> {
        self.fetch(from).map(|value| self.set(to, value))
    }

    #[inline(always)]
    pub fn store(&mut self, variable: Source, from: Source) -> Option<()> {
        // The value is taken only once the variable is known to be writable.
        self.variable(variable)?;
        let value = self.fetch(from)?;
        self.variable(variable).map(|variable| variable.set(value))
    }

    #[inline(always)]
    pub fn range(&self, Ends { start, end, includes_end }: Ends) -> Option<value::Range> {
        Some(value::Range {
            start: self.read(start).as_int()?,
            end: self.read(end).as_int()?,
            includes_end,
        })
    }

    /// A variable for changing, unless a bot may not.
    #[inline(always)]
    pub fn variable(&mut self, source: Source) -> Option<&mut Value> {
        match source.bank() {
            Bank::Register(register) => Some(self.at_mut(register)),
            Bank::Global(global) if self.statics.writable.contains(&global) => {
                self.statics.globals.get_mut(global as usize)
            }
            _ => None,
        }
    }

    /// Stores a result, and drops the temporaries that it was made from.
    #[inline(always)]
    pub fn finish<const N: usize>(&mut self, to: u8, result: Value, operands: [Source; N]) {
        self.discard_all(operands);
        self.set(to, result);
    }

    #[inline(always)]
    pub fn release(&mut self, registers: Range<usize>) {
        self.registers[registers].iter_mut().for_each(Value::release);
    }

    #[inline(always)]
    pub fn discard_all<const N: usize>(&mut self, sources: [Source; N]) {
        for source in sources {
            self.discard(source);
        }
    }

    /// Drops a temporary that has been read in place.
    #[inline(always)]
    pub fn discard(&mut self, source: Source) {
        if source.is_temporary() {
            self.at_mut(source.register()).release();
        }
    }
}
