//! Registers, constants and jumps: the bookkeeping of emitting bytecode.

use super::lost_change::CopyChange;
use super::vacancy::Vacancies;
use super::{Compiler, errors};
use crate::diagnostic::{Place, Span};
use crate::syntax::Rule;
use crate::syntax::ast::{Expr, ExprKind};
use crate::vm::bytecode::{
    Address, Argument, CallSite, Op, Operand, Origin, Reg, Target, TestVariable,
};
use crate::vm::value::Value;

pub const MAX_REGISTERS: u16 = 65_000;

/// The function that is being compiled.
#[derive(Default)]
pub struct FunctionState {
    pub kind: FunctionKind,
    /// How many functions it stands in.
    pub depth: usize,
    /// How many of its blocks are open.
    pub blocks: usize,
    /// The lowest register that is not in use. Registers are allocated and freed like a stack.
    pub free: u16,
    pub registers: u16,
    /// Whether a variable of the innermost block may share a list with one that outlives it.
    pub shares: bool,
    pub loops: Vec<Loop>,
    /// The byte at which each open loop or test begins to repeat, outermost first.
    pub repeats: Vec<usize>,
    pub test: Option<TestBody>,
    pub vacancies: Vacancies,
    pub changes: Vec<CopyChange>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum FunctionKind {
    #[default]
    TopLevel,
    Function,
    /// The statements of a bot outside its `on volley`.
    BotStart,
}

impl FunctionState {
    pub fn is_top_level(&self) -> bool {
        self.kind == FunctionKind::TopLevel
    }

    /// Makes sure that the innermost block's variables are emptied, however it is left.
    pub fn note_sharing(&mut self) {
        self.shares = true;
        self.loops.last_mut().into_iter().for_each(|innermost| innermost.shares = true);
    }

    /// Whether a `let` here declares a top-level variable, or one of a bot's.
    pub fn is_outermost(&self) -> bool {
        self.blocks == 1 && self.kind != FunctionKind::Function
    }
}

/// A loop that is being compiled, with the jumps of its `break`s and `continue`s to patch.
#[derive(Default)]
pub struct Loop {
    /// The first register that is its body's own.
    pub first: u16,
    /// Whether any variable of its body so far may share a list.
    pub shares: bool,
    pub breaks: Vec<Address>,
    pub continues: Vec<Address>,
}

#[derive(Default)]
pub struct TestBody {
    pub variables: Vec<TestVariable>,
}

impl TestBody {
    pub fn declare(&mut self, name: &str, register: u16, from: Address, statement: Span) {
        let live = from..Address::MAX;
        self.variables.push(TestVariable { name: name.to_owned(), register, live, statement });
    }

    /// Ends the lives of a block's variables, which come after the `outer` ones.
    pub fn close(&mut self, outer: usize, end: Address) {
        for variable in &mut self.variables[outer..] {
            variable.live.end = variable.live.end.min(end);
        }
    }
}

/// Where an expression's value is, once its instructions have run.
#[derive(Clone)]
pub enum Location {
    Constant(Value),
    At(Operand),
}

impl Location {
    /// Stands in for an expression whose error has been reported.
    pub const BROKEN: Location = Location::At(Operand::Constant(u32::MAX));

    /// The same value, to be read without being moved out.
    pub fn kept(&self) -> Location {
        match self {
            Location::At(Operand::Register(register)) => register.kept().into(),
            _ => self.clone(),
        }
    }
}

impl From<Reg> for Location {
    fn from(register: Reg) -> Location {
        Location::At(Operand::Register(register))
    }
}

impl Compiler<'_> {
    pub fn here(&self) -> Address {
        self.program.code.len() as Address
    }

    pub fn emit(&mut self, op: Op, origin: impl Into<Origin>) -> Address {
        if self.function.test.is_some() {
            self.in_tests.push(self.here());
        }
        self.program.code.push(op);
        self.program.origins.push(origin.into());
        self.here() - 1
    }

    /// Sets the target of jumps that were emitted without one.
    pub fn patch(&mut self, jumps: impl IntoIterator<Item = Address>, address: Address) {
        for jump in jumps {
            *self.program.code[jump as usize].target_mut().expect("only jumps are patched") =
                address;
        }
    }

    pub fn patch_here(&mut self, jumps: impl IntoIterator<Item = Address>) {
        self.patch(jumps, self.here());
    }

    pub fn temporary(&mut self, span: Span) -> Reg {
        let index = self.function.free;
        if index == MAX_REGISTERS && self.function.registers == MAX_REGISTERS {
            self.report(|_| errors::too_many_registers(span));
        }
        self.function.free = (index + 1).min(MAX_REGISTERS + 1);
        self.function.registers = self.function.registers.max(self.function.free);
        Reg { index, is_temporary: true }
    }

    /// Frees the registers from `mark` on, and finds one for a result.
    pub fn result_register(&mut self, mark: u16, wanted: Option<Reg>, span: Span) -> Reg {
        self.function.free = mark;
        wanted.unwrap_or_else(|| self.temporary(span))
    }

    pub fn put(&mut self, location: Location, to: Reg, span: Span) {
        if !matches!(location, Location::At(Operand::Register(from)) if from.index == to.index) {
            let from = self.operand(location);
            self.emit(Op::Load { to, from }, span);
        }
    }

    pub fn in_register(&mut self, location: Location, span: Span) -> Reg {
        match location {
            Location::At(Operand::Register(register)) => register,
            _ => self.copied(location, span),
        }
    }

    /// Frees the registers from `mark` on, and puts a value into the first of them.
    pub fn settle(&mut self, location: Location, mark: u16, span: Span) -> Reg {
        let to = self.result_register(mark, None, span);
        self.put(location, to, span);
        to
    }

    /// Puts a value into a new temporary.
    pub fn copied(&mut self, location: Location, span: Span) -> Reg {
        let register = self.temporary(span);
        self.put(location, register, span);
        register
    }

    /// Where an instruction can read a value in place.
    pub fn operand(&mut self, location: Location) -> Operand {
        match location {
            Location::Constant(value) => Operand::Constant(self.program.constants.add(&value)),
            Location::At(operand) => operand,
        }
    }

    /// Makes an argument, which its builtin reads in place.
    pub fn argument(&mut self, role: Rule, location: Location, place: Place) -> Argument {
        Argument { role, operand: self.operand(location), place }
    }

    /// Emits a call of a builtin, whose arguments have taken the registers from `mark` on.
    pub fn call_site(
        &mut self,
        (target, arguments): (Target, Vec<Argument>),
        mark: u16,
        wanted: Option<Reg>,
        span: Span,
    ) -> Location {
        self.program.sites.push(CallSite::new(target, arguments, mark..self.function.free, span));
        let to = self.result_register(mark, wanted, span);
        self.emit(Op::CallBuiltin { to, site: self.program.sites.len() as u32 - 1 }, span);
        to.into()
    }
}

pub fn place_of(expr: &Expr) -> Place {
    let letters = if let ExprKind::Text(_, map) = &expr.kind { Some(map.clone()) } else { None };
    Place { span: expr.span, letters }
}
