//! The compiler's output: bytecode for a register machine, and the tables that it refers to.

mod disassembler;
mod op;

use std::ops::Range;

pub use op::{Address, Condition, FunctionId, GlobalId, Op, Operand, Reg};

use super::builtin::Constructor;
use super::call::Call;
use super::fault::{Result, Which};
use super::library::{Library, Member, Signature};
use super::value::Value;
use crate::diagnostic::{Place, Sources, Span};
use crate::syntax::Rule;
use crate::syntax::ast::Operator;

/// Every script, module and entry at the prompt of a run, end to end.
pub struct Program {
    pub library: &'static Library,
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
    /// Whether the machine may use its fast path. The fuzzer turns it off, and expects the same results.
    pub fast_path: bool,
}

impl Program {
    pub fn new(library: &'static Library) -> Program {
        Program {
            library,
            sources: Sources::default(),
            code: Vec::new(),
            origins: Vec::new(),
            constants: Vec::new(),
            functions: Vec::new(),
            sites: Vec::new(),
            changes: Vec::new(),
            tests: Vec::new(),
            globals: Vec::new(),
            bots: Vec::new(),
            replays: false,
            fast_path: true,
        }
    }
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

#[derive(Clone, Default)]
pub struct Function {
    /// What a trace calls it.
    pub name: String,
    pub parameters: Vec<String>,
    pub entry: Address,
    pub registers: usize,
}

/// A `bot` declaration.
pub struct Bot {
    pub name: String,
    /// What tables call it: its display name, or else its name.
    pub title: String,
    /// Where its name is declared.
    pub span: Span,
    /// Its variables are top-level ones that no other code can name.
    pub variables: Range<GlobalId>,
    /// Its statements outside `on volley`.
    pub start: FunctionId,
    /// Its `on volley`.
    pub volley: FunctionId,
}

/// A function as a value.
pub struct Callable {
    pub name: String,
    pub callee: Callee,
}

#[derive(Clone, Copy)]
pub enum Callee {
    Script(FunctionId),
    Builtin(&'static Signature),
}

/// A place where a script calls a builtin or runs a command.
pub struct CallSite {
    pub target: Target,
    pub arguments: Vec<Argument>,
    pub span: Span,
    /// The registers that hold its temporaries. Those above are free while it runs.
    pub temporaries: Range<u16>,
}

#[derive(Clone, Copy)]
pub enum Target {
    /// What the compiler calls for plain syntax, such as a list in brackets.
    Intrinsic(fn(&mut Call) -> Result<Value>),
    /// A kata's value that has syntax of its own.
    Constructor(Constructor),
    /// A builtin function, or a name such as `rovers`.
    Builtin(&'static Signature),
    /// A field or a method, which the type of the first argument selects.
    Member(&'static Member),
    /// A statement, which has no result.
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
    /// Applies operators in turn. `before` holds what the place held before the operands were
    /// evaluated, if evaluating them could have changed it.
    Update {
        before: Option<Reg>,
        steps: Vec<(Operator, Argument)>,
    },
    /// A method that changes its variable, such as `push`.
    Method(CallSite),
}

pub struct Test {
    pub name: Argument,
    pub times: Option<Argument>,
    pub worth: Option<Argument>,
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
