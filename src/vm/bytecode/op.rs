//! The instruction set.

use crate::syntax::ast::Operator;
use crate::vm::value::Value;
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

/// A comparison that decides a jump.
#[derive(Clone, Copy, Debug)]
pub struct Condition {
    pub operator: Operator,
    /// The result on which to jump.
    pub when: bool,
    /// For numbers: whether to jump on less, equal and greater, from the lowest bit up.
    orderings: u8,
}

impl Condition {
    pub fn new(operator: Operator, when: bool) -> Condition {
        let holds = match operator {
            Operator::Less => 0b001,
            Operator::Equal => 0b010,
            Operator::LessOrEqual => 0b011,
            Operator::Greater => 0b100,
            Operator::NotEqual => 0b101,
            _ => 0b110,
        };
        Condition { operator, when, orderings: if when { holds } else { !holds } }
    }

    #[inline(always)]
    pub fn jumps_for(self, left: i64, right: i64) -> bool {
        self.orderings >> (u8::from(left >= right) + u8::from(left > right)) & 1 == 1
    }
}

/// An instruction. `to` is always the register that gets the result.
#[derive(Clone, Copy)]
#[rustfmt::skip]
pub enum Op {
    /// Copies a register, or moves out of a temporary.
    Move { to: Reg, from: Reg },
    /// Loads a number.
    LoadInt { to: Reg, value: i64 },
    /// Loads a boolean.
    LoadBool { to: Reg, value: bool },
    /// Copies a global, a constant or a world.
    Load { to: Reg, from: Operand },
    /// Moves a value out of a global, which nothing reads before it is assigned again.
    Take { to: Reg, global: GlobalId },
    /// Assigns to a global.
    Store { global: GlobalId, from: Reg },
    /// Fails if the global's `let` has not run.
    Require { global: GlobalId },
    /// Empties `count` registers, so that what they held no longer counts as shared.
    Release { first: u16, count: u16 },
    /// Spreads the items of a tuple or a list over `count` registers.
    Unpack { from: Reg, first: u16, count: u16 },

    /// `left + right`, which is the commonest case of `Binary`.
    Add { to: Reg, left: Reg, right: Reg },
    /// `left + by`. For `-`, `by` is the negated operand, and `operator` serves the error message.
    Offset { operator: Operator, to: Reg, left: Reg, by: i32 },
    /// Applies any binary operator.
    Binary { operator: Operator, to: Reg, left: Reg, right: Reg },
    /// Applies a binary operator whose right operand is a small constant.
    BinaryInt { operator: Operator, to: Reg, left: Reg, right: i32 },
    /// `-from`.
    Negate { to: Reg, from: Reg },
    /// Applies an operator to a global in place, as in `global += right`.
    Update { operator: Operator, global: GlobalId, right: Reg },

    /// `whole[key]`.
    Index { to: Reg, whole: Reg, key: Reg },
    /// `global[key]`, without copying the global.
    IndexGlobal { to: Reg, global: GlobalId, key: Reg },
    /// `world[key]`, without copying the world.
    IndexWorld { to: Reg, world: WorldId, key: Reg },
    /// Reads a world's field with its getter.
    GetField { to: Reg, world: WorldId, read: fn(&Value) -> Value },
    /// `whole[key] = from`.
    SetIndex { whole: Reg, key: Reg, from: Reg },
    /// `whole[key] = true`, or `false`.
    SetFlag { whole: Reg, key: Reg, value: bool },
    /// Makes one of the program's [changes](super::Change), such as `rows[y][x] += 1` or `xs.push(1)`.
    Change { to: Reg, change: u32 },

    /// Continues at `target`. Every jump backward uses one unit of fuel.
    Jump { target: Address },
    /// Jumps if the boolean in `test` is `when`.
    JumpIf { test: Reg, when: bool, target: Address },
    /// Compares two registers, and jumps on the result.
    Branch { condition: Condition, left: Reg, right: Reg, target: Address },
    /// Compares a register with a small constant, and jumps on the result.
    BranchInt { condition: Condition, left: Reg, right: i32, target: Address },
    /// Jumps if `part in whole` is `when`.
    BranchIn { when: bool, part: Reg, whole: Reg, target: Address },
    /// Jumps if the boolean `whole[key]` is `when`.
    BranchFlag { when: bool, whole: Reg, key: Reg, target: Address },
    /// Starts a `for` over the value in `state`. The next register holds the position, and the third
    /// gets each item.
    ForPrepare { state: u16 },
    /// Jumps back to the body of a `for` with the next item, if there is one.
    ForNext { state: u16, target: Address },

    /// Calls a script's function. Its registers begin with the arguments at `first`, and its result
    /// ends up there.
    Call { function: FunctionId, first: u16 },
    /// Returns a value, and empties the `live` registers that hold variables.
    Return { from: Reg, live: u16 },
    /// Runs the builtin of one of the program's [call sites](super::CallSite).
    CallBuiltin { to: Reg, site: u32 },
    /// Runs a test, whose body follows, and continues at `target`.
    Test { test: u32, target: Address },
    /// Ends one case of a test.
    EndCase,
}

#[test]
fn an_instruction_is_two_words_wide() {
    assert_eq!(size_of::<Op>(), 16);
}
