//! The fast path's instruction set.

use crate::syntax::ast::Operator;
use crate::vm::bytecode::{Address, FunctionId, Iteration, Operand};
use crate::vm::value::{Identifier, Value};
use crate::vm::worlds::WorldId;

/// An [`Operand`] in 16 bits. The lowest numbers are registers, then come the same registers as
/// temporaries, then globals, and then constants.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Source(u16);

/// What a [`Source`] stands for.
pub enum Bank {
    Register(u8),
    Global(u32),
    Constant(u32),
}

const TEMPORARIES: u16 = 256;
const GLOBALS: u16 = 512;
const CONSTANTS: u16 = 1 << 14;

impl Source {
    /// `None` for a world, and for a number that is too high.
    pub fn new(operand: Operand) -> Option<Source> {
        let (index, bank) = match operand {
            Operand::Register(it) if it.is_temporary => (it.index.into(), TEMPORARIES..GLOBALS),
            Operand::Register(it) => (it.index.into(), 0..TEMPORARIES),
            Operand::Global(global) => (global, GLOBALS..CONSTANTS),
            Operand::Constant(constant) => (constant, CONSTANTS..u16::MAX),
            Operand::World(_) => return None,
        };
        bank.into_iter().nth(index as usize).map(Source)
    }

    #[inline(always)]
    pub fn bank(self) -> Bank {
        match self.0 {
            ..GLOBALS => Bank::Register(self.register()),
            GLOBALS..CONSTANTS => Bank::Global((self.0 - GLOBALS).into()),
            CONSTANTS.. => Bank::Constant((self.0 - CONSTANTS).into()),
        }
    }

    /// Its register, where it is known to have one.
    #[inline(always)]
    pub fn register(self) -> u8 {
        self.0 as u8
    }

    #[inline(always)]
    pub fn is_temporary(self) -> bool {
        self.0 >> 8 == TEMPORARIES >> 8
    }
}

/// One step from a value to a part of it.
#[derive(Clone, Copy)]
pub enum Step {
    Index(Source),
    Field(Identifier),
}

/// The operands of `..` or `..=`.
#[derive(Clone, Copy)]
pub struct Ends {
    pub start: Source,
    pub end: Source,
    pub includes_end: bool,
}

/// A stretch of one of the tables of [`FastCode`](super::FastCode).
#[derive(Clone, Copy)]
#[repr(Rust, packed(2))]
pub struct Stretch {
    pub start: u32,
    pub length: u16,
}

impl Stretch {
    #[inline(always)]
    pub fn of<T>(self, table: &[T]) -> &[T] {
        &table[self.start as usize..][..self.length.into()]
    }
}

/// What a change does at its place, with its one operand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Edit {
    Assign,
    Update(Operator),
    Push,
    /// It ignores the operand.
    Pop,
    Remove,
}

/// A builtin of one argument that the loop does itself.
#[derive(Clone, Copy)]
pub enum Query {
    IsEmpty,
    First,
    Last,
    Abs,
}

/// A plain `u8` is a register. Where an op has no comment, it is the general case of the
/// [`Op`](crate::vm::bytecode::Op) of the same name.
#[derive(Clone, Copy)]
#[rustfmt::skip]
pub enum FastOp {
    /// Stops the loop.
    Leave,
    /// Copies a variable.
    Copy { to: u8, from: u8 },
    /// Moves out of a temporary.
    Move { to: u8, from: u8 },
    LoadInt { to: u8, value: i64 },
    Load { to: u8, from: Source },
    Store { global: Source, from: Source },
    Release { first: u8, last: u8 },
    /// Does nothing if `copy` is plain.
    Vacate { copy: u8 },
    Unpack { from: Source, first: u8, count: u8 },

    /// Arithmetic on two registers.
    Add { to: u8, left: Source, right: Source },
    Subtract { to: u8, left: Source, right: Source },
    Multiply { to: u8, left: Source, right: Source },
    Divide { to: u8, left: Source, right: Source },
    Remainder { to: u8, left: Source, right: Source },
    /// Arithmetic on a register and a number. A divisor is positive.
    AddInt { to: u8, left: u8, right: i64 },
    MultiplyInt { to: u8, left: u8, right: i64 },
    DivideInt { to: u8, left: u8, right: i64 },
    RemainderInt { to: u8, left: u8, right: i64 },
    /// Any other arithmetic.
    Calculate { operator: Operator, to: u8, left: Source, right: Source },
    /// A comparison as a value.
    Compare { operator: Operator, to: u8, left: Source, right: Source },
    Negate { to: u8, from: Source },
    Update { operator: Operator, global: Source, right: Source },

    /// `whole[key]`, where both are registers, and `whole` is a variable or else `to` itself.
    IndexRegister { to: u8, whole: Source, key: Source },
    Index { to: u8, whole: Source, key: Source },
    /// `owner.name`, which for a tuple is the item at `axis`.
    Field { to: u8, owner: Source, name: Identifier, axis: u8 },
    /// Reads a world's field with its getter.
    WorldField { to: u8, world: WorldId, read: fn(&Value) -> Value },
        /// `whole[first][second]`. It does two instructions, and copies nothing in between.
    IndexTwice { to: u8, whole: Source, first: Source, second: Source },
    /// The same for `whole[key].name`.
    IndexField { to: u8, whole: Source, key: Source, name: Identifier, axis: u8 },
    /// `whole[start..end]`, for which no range is built. It does two instructions too.
    Slice { to: u8, whole: Source, range: Ends },
    /// Jumps if `part in start..end` is `when`, likewise.
    JumpIfWithin { when: bool, part: Source, range: Ends, target: Address },
    /// Jumps if `whole[key]` is `when`. It does two instructions too.
    JumpIfItem { when: bool, whole: Source, key: Source, target: Address },
    /// Assignments and updates at the commonest places: `v[i]`, `v[i][j]`, `v.name` and `v[i].name`.
    ChangeItem { edit: Edit, whole: Source, key: Source, value: Source },
    ChangeCell { edit: Edit, whole: Source, row: Source, column: Source, value: Source },
    ChangeField { edit: Edit, whole: Source, name: Identifier, value: Source },
    ChangeItemField { edit: Edit, whole: Source, key: Source, name: Identifier, value: Source },
/// `whole.push(value)`, where `whole` is a variable.
    Push { to: u8, whole: Source, value: Source },
    Pop { to: u8, whole: Source },
    Change { edit: Edit, to: u8, whole: Source, steps: Stretch, value: Source },

    NewList { to: u8, items: Stretch },
    NewTuple { to: u8, items: Stretch },
    /// A tuple of two, which needs no allocation if they are small numbers.
    NewPair { to: u8, x: Source, y: Source, items: Stretch },
    /// A map whose keys are different constants.
    NewMap { to: u8, items: Stretch },
    NewRecord { to: u8, fields: Stretch },
    /// The builtins that other languages have operators for.
    Len { to: u8, of: Source },
    Get { to: u8, map: Source, key: Source, default: Option<Source> },
    Contains { to: u8, whole: Source, part: Source },
    Query { query: Query, to: u8, of: Source },
    /// `min` or `max` of several numbers.
    Extreme { greatest: bool, to: u8, items: Stretch },

    Jump { target: Address },
    JumpIf { test: u8, when: bool, target: Address },
    /// Comparisons of two registers, of which the other orders are these with the sides swapped.
    JumpIfLess { left: Source, right: Source, target: Address },
    JumpIfAtMost { left: Source, right: Source, target: Address },
    /// Comparisons of a register and a number.
    JumpIfLessInt { left: u8, right: i64, target: Address },
    JumpIfGreaterInt { left: u8, right: i64, target: Address },
    JumpIfEqualInt { left: u8, right: i64, target: Address },
    JumpUnlessEqualInt { left: u8, right: i64, target: Address },
    /// `==` or `!=` of a variable and a short string, which is given [as a word](crate::vm::value::Text::as_word).
    JumpIfWord { when: bool, left: u8, word: u64, target: Address },
    /// Any other `==` and `!=`.
    JumpIfEqual { when: bool, left: Source, right: Source, target: Address },
    /// `in` and `not in`.
    JumpIfIn { when: bool, part: Source, whole: Source, target: Address },
    /// Jumps if any other comparison holds.
    Branch { operator: Operator, left: Source, right: Source, target: Address },
    ForPrepare { state: u8, iteration: Iteration, target: Address },
    ForRange { state: u8, includes_end: bool, target: Address },
    ForNext { state: u8, iteration: Iteration, target: Address },

    Call { function: FunctionId, first: u8 },
    CallValue { function: Source, first: u8, count: u8 },
    Return { from: Source, live: u8 },
}

#[test]
fn a_fast_op_is_two_words_wide() {
    assert_eq!(size_of::<FastOp>(), 16);
}
