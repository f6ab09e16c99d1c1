//! The compiler's output: bytecode for a register machine, and the tables that it refers to.

mod disassembler;
mod op;
mod reach;

use std::ops::Range;

pub use op::{Address, FunctionId, GlobalId, Iteration, Op, Operand, Reg};
pub use reach::Reaches;

use super::builtin::Constructor;
use super::call::Call;
use super::fast_path::FastCode;
use super::fault::{Result, Which};
use super::library::{Library, Member, Signature};
use super::value::{Frozen, Identifier, Value};
use crate::diagnostic::{Place, Sources, Span};
use crate::language::Message;
use crate::syntax::Rule;
use crate::syntax::ast::Operator;

/// Every script, module and entry at the prompt of a run, end to end.
pub struct Program {
    pub library: &'static Library,
    pub sources: Sources,
    pub code: Vec<Op>,
    /// For each instruction, where it was written.
    pub origins: Vec<Origin>,
    /// The same instructions as the fast path takes them.
    pub fast_code: FastCode,
    pub constants: Frozen,
    pub functions: Vec<Function>,
    pub sites: Vec<CallSite>,
    pub changes: Vec<Change>,
    pub vacancies: Vec<Vacancy>,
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
            fast_code: FastCode::default(),
            constants: Frozen::default(),
            functions: Vec::new(),
            sites: Vec::new(),
            changes: Vec::new(),
            vacancies: Vec::new(),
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
    pub name: Message,
    pub parameters: Vec<String>,
    pub entry: Address,
    /// The address after its last instruction.
    pub end: Address,
    pub registers: usize,
    /// Whether it is used as a value, and so may be called from anywhere.
    pub escapes: bool,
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

/// A place where a script calls a builtin or runs a command.
pub struct CallSite {
    pub target: Target,
    pub arguments: Vec<Argument>,
    pub span: Span,
    /// The registers that hold its temporaries. Those above are free while it runs.
    pub temporaries: Range<u16>,
    /// Whether any argument is a global, which may have no value yet.
    pub reads_globals: bool,
}

pub enum Target {
    /// `[a, b]`.
    List,
    /// `(a, b)`.
    Tuple,
    /// `[a: b]`, whose keys and values alternate.
    Map,
    /// `(x: a, y: b)`, with the names of its fields.
    Record(Box<[Identifier]>),
    /// A function that copies the arguments, which are the variables around it.
    Closure(Identifier, FunctionId),
    /// What the compiler calls for other plain syntax, such as an interpolation.
    Intrinsic(fn(&mut Call) -> Result<Value>),
    /// A kata's value that has syntax of its own.
    Constructor(Constructor),
    /// A builtin function, or a name such as `rovers`.
    Builtin(&'static Signature),
    /// A record's field, or else the builtin fields of that name.
    Field(Identifier, Option<&'static Member>),
    /// A method, which the type of the first argument selects.
    Method(&'static Member),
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
    pub fn new(
        target: Target,
        arguments: Vec<Argument>,
        temporaries: Range<u16>,
        span: Span,
    ) -> Self {
        let reads_globals = arguments.iter().any(|it| matches!(it.operand, Operand::Global(_)));
        CallSite { target, arguments, span, temporaries, reads_globals }
    }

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
    pub keys: Vec<Key>,
    pub action: Action,
}

/// One step from a value to a part of it.
pub enum Key {
    Index(Argument),
    Field(Identifier, Span),
}

impl Key {
    pub fn index(&self) -> Option<&Argument> {
        if let Key::Index(index) = self { Some(index) } else { None }
    }

    pub fn span(&self) -> Span {
        match self {
            Key::Index(index) => index.place.span,
            Key::Field(_, span) => *span,
        }
    }
}

impl Change {
    /// All that it reads besides its variable.
    pub fn arguments(&self) -> impl Iterator<Item = &Argument> {
        let (plain, steps) = match &self.action {
            Action::Assign(value) => (std::slice::from_ref(value), &[][..]),
            Action::Update { steps, .. } => (&[][..], &steps[..]),
            Action::Method(site) => (&site.arguments[..], &[][..]),
        };
        self.keys.iter().filter_map(Key::index).chain(plain).chain(steps.iter().map(|step| &step.1))
    }
}

/// A place that is emptied shortly before it is assigned to. In `items = grown(items)` that leaves the
/// function with the only reference to the list. Otherwise its first change would copy the list, and a
/// loop of such calls would take quadratic time.
///
/// The machine leaves the place alone if any code that runs meanwhile could read it. If a fault comes
/// meanwhile, the value is lost, and whoever goes on after faults has to restore it.
pub struct Vacancy {
    pub variable: Operand,
    pub keys: Vec<Key>,
    /// From after the `Vacate` up to the instruction that assigns.
    pub during: Range<Address>,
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
