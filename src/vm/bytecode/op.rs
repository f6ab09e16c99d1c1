//! The instruction set.

use crate::syntax::ast::Operator;
use crate::vm::worlds::WorldId;

/// A register of the running function.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reg {
    pub index: u16,
    /// Whether it holds an intermediate result, which its reader moves out. A list left behind would
    /// count as shared, and the next `push` would copy it.
    pub is_temporary: bool,
}

impl Reg {
    /// The same register, to be read without being emptied.
    pub fn kept(self) -> Reg {
        Reg { is_temporary: false, ..self }
    }
}

/// The position of an instruction.
pub type Address = u32;
pub type FunctionId = u32;
/// The position of a top-level variable.
pub type GlobalId = u32;

/// Where a value can be read without being copied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operand {
    Register(Reg),
    Global(GlobalId),
    Constant(u32),
    World(WorldId),
}

/// What a `for` takes from the value that it goes through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Iteration {
    /// Its items, characters or keys.
    Items,
    /// A map's keys and values, as `.items()` would give them.
    Entries,
    /// Its positions and items, as `.enumerate()` would give them.
    Enumeration,
}

impl Iteration {
    /// The method that this way of going through a value stands for.
    pub fn method(self) -> Option<&'static str> {
        match self {
            Iteration::Items => None,
            Iteration::Entries => Some("items"),
            Iteration::Enumeration => Some("enumerate"),
        }
    }
}

/// An instruction. `to` is always the register that gets the result. Reading a global fails if its `let`
/// has not run.
#[derive(Clone, Copy)]
#[rustfmt::skip]
pub enum Op {
    /// Copies a value, or moves it out of a temporary.
    Load { to: Reg, from: Operand },
    /// Assigns to a global.
    Store { global: GlobalId, from: Operand },
    /// Empties `count` registers, so that what they held no longer counts as shared.
    Release { first: u16, count: u16 },
    /// Makes one of the program's [vacancies](super::Vacancy), unless `copy` holds a plain value.
    Vacate { vacancy: u32, copy: Reg },
    /// Spreads the items of a tuple or a list over `count` registers.
    Unpack { from: Reg, first: u16, count: u16 },

    /// Applies a binary operator.
    Binary { operator: Operator, to: Reg, left: Operand, right: Operand },
    /// `-from`.
    Negate { to: Reg, from: Operand },
    /// Applies an operator to a global in place, as in `global += right`.
    Update { operator: Operator, global: GlobalId, right: Operand },
    /// `whole[key]`.
    Index { to: Reg, whole: Operand, key: Operand },
    /// Makes one of the program's [changes](super::Change), such as `rows[y][x] += 1` or `xs.push(1)`.
    Change { to: Reg, change: u32 },

    /// Continues at `target`. Every jump backward uses one unit of fuel.
    Jump { target: Address },
    /// Jumps if the boolean in `test` is `when`.
    JumpIf { test: Reg, when: bool, target: Address },
    /// Makes a comparison, and jumps if its result is `when`.
    Branch { operator: Operator, when: bool, left: Operand, right: Operand, target: Address },
    /// Starts a `for` over the value in `state`, and jumps to its `ForNext`. The next register holds the
    /// position, and those after it get each item.
    ForPrepare { state: u16, iteration: Iteration, target: Address },
    /// The same for a range that is written out, whose two ends are in `state` and the next register.
    ForRange { state: u16, operator: Operator, target: Address },
    /// Jumps back to the body of a `for` with the next item, if there is one.
    ForNext { state: u16, iteration: Iteration, target: Address },

    /// Calls a script's function. Its registers begin with the arguments at `first`, and its result
    /// ends up there.
    Call { function: FunctionId, first: u16 },
    /// The same for a function that is a value, which is given `count` arguments.
    CallValue { function: Operand, first: u16, count: u16 },
    /// Returns a value, and empties the `live` registers that hold variables.
    Return { from: Operand, live: u16 },
    /// Runs the builtin of one of the program's [call sites](super::CallSite).
    CallBuiltin { to: Reg, site: u32 },
    /// Runs a test, whose body follows, and continues at `target`.
    Test { test: u32, target: Address },
    /// Ends one case of a test.
    EndCase,
}

impl Op {
    /// Where it may jump to.
    pub fn target_mut(&mut self) -> Option<&mut Address> {
        match self {
            Op::Jump { target }
            | Op::JumpIf { target, .. }
            | Op::Branch { target, .. }
            | Op::ForPrepare { target, .. }
            | Op::ForRange { target, .. }
            | Op::ForNext { target, .. }
            | Op::Test { target, .. } => Some(target),
            _ => None,
        }
    }

    /// What it reads, in the order of its [`Origin`](super::Origin)'s operands, where that can be a global.
    #[inline]
    pub fn operands(&self) -> [Option<Operand>; 2] {
        match *self {
            Op::Load { from, .. }
            | Op::Store { from, .. }
            | Op::Negate { from, .. }
            | Op::Return { from, .. }
            | Op::CallValue { function: from, .. } => [Some(from), None],
            Op::Binary { left, right, .. }
            | Op::Branch { left, right, .. }
            | Op::Index { whole: left, key: right, .. } => [Some(left), Some(right)],
            Op::Update { global, right, .. } => [Some(Operand::Global(global)), Some(right)],
            _ => [None, None],
        }
    }
}
