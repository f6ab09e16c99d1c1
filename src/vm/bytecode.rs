//! What the resolver makes of scripts: instructions for a register machine, with no name left to look up.

use std::ops::Range;

use super::bots::Bot;
use super::call::Call;
use super::fault::{Result, Which};
use super::library::{Member, Signature};
use super::value::Value;
use super::worlds::WorldKind;
use crate::diagnostic::{Place, Sources, Span};
use crate::syntax::Rule;
use crate::syntax::ast::Operator;

/// Every script, module and REPL entry of a run, end to end.
#[derive(Default)]
pub struct Program {
    pub sources: Sources,
    pub code: Vec<Op>,
    /// For each instruction, where it was written.
    pub origins: Vec<Origin>,
    pub constants: Vec<Value>,
    pub functions: Vec<Function>,
    pub sites: Vec<CallSite>,
    pub changes: Vec<Change>,
    pub tests: Vec<Test>,
    /// Where each top-level variable is declared.
    pub globals: Vec<Span>,
    /// The bots, in the order declared.
    pub bots: Vec<triomphe::Arc<Bot>>,
    /// Whether anything could ask for the worlds' history.
    pub replays: bool,
}

/// The place of an instruction, and of the two operands that a fault may blame.
#[derive(Clone, Copy)]
pub struct Origin {
    pub whole: Span,
    pub operands: [Span; 2],
}

impl From<Span> for Origin {
    fn from(whole: Span) -> Origin {
        Origin { whole, operands: [whole; 2] }
    }
}

/// A register of the running function.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reg {
    pub index: u16,
    /// Whether it holds a passing result, which its reader takes away. A list left behind would count
    /// as shared, and the next `push` would copy it.
    pub scratch: bool,
}

impl Reg {
    /// The same register, to be read without being emptied.
    pub fn kept(self) -> Reg {
        Reg { scratch: false, ..self }
    }
}

pub type Address = u32;
pub type FunctionId = u32;
pub type GlobalId = u32;

/// Where a value can be read without being copied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operand {
    Register(Reg),
    Global(GlobalId),
    Constant(u32),
    World(WorldKind),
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

#[derive(Clone, Copy, Debug)]
#[rustfmt::skip]
pub enum Op {
    Move { to: Reg, from: Reg },
    LoadInt { to: Reg, value: i64 },
    LoadBool { to: Reg, value: bool },
    Load { to: Reg, from: Operand },
    /// Moves a variable's value out, when nothing can read it before it is assigned again.
    Take { to: Reg, global: GlobalId },
    Store { global: GlobalId, from: Reg },
    /// Fails if the variable's `let` has not run.
    Require { global: GlobalId },
    /// Empties registers, so that what they held is no longer shared.
    Release { first: u16, count: u16 },
    /// Spreads a tuple or a list over registers.
    Unpack { from: Reg, first: u16, count: u16 },

    Add { to: Reg, left: Reg, right: Reg },
    /// Adds a number, or subtracts one that is stored negated.
    Offset { operator: Operator, to: Reg, left: Reg, by: i32 },
    Binary { operator: Operator, to: Reg, left: Reg, right: Reg },
    BinaryInt { operator: Operator, to: Reg, left: Reg, right: i32 },
    Negate { to: Reg, from: Reg },
    /// `global += right`, and its like.
    Update { operator: Operator, global: GlobalId, right: Reg },

    Index { to: Reg, whole: Reg, key: Reg },
    IndexGlobal { to: Reg, global: GlobalId, key: Reg },
    IndexWorld { to: Reg, world: WorldKind, key: Reg },
    GetField { to: Reg, world: WorldKind, read: fn(&Value) -> Value },
    SetIndex { whole: Reg, key: Reg, from: Reg },
    /// `seen[key] = true`.
    SetFlag { whole: Reg, key: Reg, value: bool },
    Change { to: Reg, change: u32 },

    Jump { target: Address },
    JumpIf { test: Reg, when: bool, target: Address },
    Branch { condition: Condition, left: Reg, right: Reg, target: Address },
    BranchInt { condition: Condition, left: Reg, right: i32, target: Address },
    BranchIn { when: bool, part: Reg, whole: Reg, target: Address },
    /// `if seen[key]`.
    BranchFlag { when: bool, whole: Reg, key: Reg, target: Address },
    /// Starts a `for` over what is in `state`. The next register counts, and the third gets each item.
    Begin { state: u16 },
    /// Jumps back to a `for`'s body with the next item, if there is one.
    Next { state: u16, target: Address },

    /// The arguments stand from `first` on, where the callee's registers begin and its result ends up.
    Call { function: FunctionId, first: u16 },
    /// `live` registers hold variables, which are emptied.
    Return { from: Reg, live: u16 },
    Native { to: Reg, site: u32 },
    /// Runs a test, whose body follows, and goes on at `target`.
    Test { test: u32, target: Address },
    /// Ends one case of a test.
    EndCase,
}

#[derive(Clone, Default)]
pub struct Function {
    /// What a trace calls it.
    pub name: String,
    pub parameters: Vec<String>,
    pub entry: Address,
    pub registers: usize,
}

/// A function as a value.
#[derive(Debug)]
pub struct Callable {
    pub name: String,
    pub callee: Callee,
}

#[derive(Clone, Copy, Debug)]
pub enum Callee {
    Script(FunctionId),
    Builtin(&'static Signature),
}

/// A place where a script uses a word of the vocabulary.
pub struct CallSite {
    pub target: Target,
    pub arguments: Vec<Argument>,
    pub span: Span,
    /// The registers that hold its passing results. Those above are free while it runs.
    pub scratch: Range<u16>,
}

#[derive(Clone, Copy)]
pub enum Target {
    Function(fn(&mut Call) -> Result<Value>),
    Builtin(&'static Signature),
    /// A field or a method, which the type of the first argument selects.
    Member(&'static Member),
    Command(Rule, fn(&mut Call) -> Result<()>),
}

#[derive(Clone)]
pub struct Argument {
    pub role: Rule,
    pub operand: Operand,
    pub place: Place,
}

impl CallSite {
    #[inline]
    pub fn position(&self, which: Which) -> Option<usize> {
        match which {
            Which::Nth(nth) => (nth < self.arguments.len()).then_some(nth),
            Which::Role(role) => self.arguments.iter().position(|argument| argument.role == role),
        }
    }
}

/// A change to a variable, or to a part of it that keys lead to.
pub struct Change {
    pub variable: Operand,
    pub keys: Vec<Argument>,
    pub action: Action,
}

pub enum Action {
    Assign(Argument),
    /// Applies operators in turn. `before` holds what the place held before the operands were worked
    /// out, if working them out could have changed it.
    Update {
        before: Option<Reg>,
        steps: Vec<(Operator, Argument)>,
    },
    /// `push` and its kin.
    Method(CallSite),
}

pub struct Test {
    pub name: Argument,
    pub times: Option<Argument>,
    /// The first register that is the body's own.
    pub first: u16,
    pub variables: Vec<TestVariable>,
}

/// A variable of a test, whose value a failure reports.
pub struct TestVariable {
    pub name: String,
    pub register: u16,
    pub live: Range<Address>,
    /// The statement that declares it.
    pub statement: Span,
}

#[test]
fn an_instruction_is_two_words_wide() {
    assert_eq!(size_of::<Op>(), 16);
}
