//! The interpreter loop.
//!
//! `instructions` defines what every instruction does. `fast_path` is a tight loop over the commonest
//! cases, which stops before anything that it does not recognise. It changes no result.

mod calls;
mod changes;
mod fast_access;
mod fast_path;
mod instructions;
mod loops;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::ControlFlow::{Break, Continue};
use std::ops::Range;

pub use calls::no_member;

use super::bytecode::{Address, FunctionId, GlobalId, Op, Operand, Program, Reg};
use super::fault::{Fault, Result, Which};
use super::host::Host;
use super::limits;
use super::random::Random;
use super::value::Value;
use super::worlds::Worlds;
use super::worlds::lists::ListCache;
use crate::diagnostic::{Code, Label, Place, Span};
use crate::language::Language;

/// All that a script can change. A clone is a snapshot.
#[derive(Clone, Default)]
pub struct State {
    pub globals: Vec<Value>,
    pub worlds: Worlds,
    pub lists: ListCache,
    pub random: Random,
    pub language: Language,
    /// What `--set` says.
    pub options: BTreeMap<String, String>,
    pub failed_tests: usize,
    /// The warnings that are given once a run, and have been.
    pub warned: Vec<Code>,
    /// The bare expressions whose values the running entry at the prompt has shown.
    pub echoed: Vec<Span>,
}

pub struct Machine<'a> {
    pub program: &'a Program,
    pub host: &'a mut dyn Host,
    pub state: State,
    /// Whether printing and saving are suppressed, as they are while a failing test is shrunk.
    pub muted: bool,
    /// Whether a bot's code is running.
    pub in_bot: bool,
    pub(super) constants: Cow<'a, [Value]>,
    /// The top-level variables that may be changed. A bot has only its own.
    pub(super) writable: Range<GlobalId>,
    /// The registers of all running functions.
    pub(super) stack: Vec<Value>,
    /// After a fault these stay as they were, until whoever handles it unwinds them.
    pub(super) frames: Vec<Frame>,
    /// Whether a test is running.
    pub(super) testing: bool,
}

/// A call in progress.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    function: FunctionId,
    caller: Cursor,
}

/// A running function's instruction pointer, and the position of its first register on the stack.
#[derive(Clone, Copy)]
pub(super) struct Cursor {
    pub ip: Address,
    pub base: u32,
}

impl<'a> Machine<'a> {
    pub fn new(program: &'a Program, mut state: State, host: &'a mut dyn Host) -> Self {
        state.globals.resize(program.globals.len(), Value::Unset);
        Machine {
            program,
            host,
            state,
            muted: false,
            in_bot: false,
            constants: Cow::Borrowed(&program.constants),
            writable: 0..GlobalId::MAX,
            stack: Vec::new(),
            frames: Vec::new(),
            testing: false,
        }
    }

    /// Runs a function that takes nothing, such as a script's top level, on an idle machine.
    #[inline(always)]
    pub fn run(&mut self, function: FunctionId) -> Result<()> {
        let function = &self.program.functions[function as usize];
        self.reserve(function.registers);
        let result = self.resume(&mut Cursor { ip: function.entry, base: 0 });
        if result.is_err() {
            self.unwind(0, 0);
        }
        result
    }

    /// Runs until the function at the cursor returns, which leaves its result in its first register, or
    /// until a case of a test ends. After a fault, the cursor is in that function, just past the
    /// instruction that was running.
    pub(super) fn resume(&mut self, cursor: &mut Cursor) -> Result<()> {
        let floor = self.frames.len();
        loop {
            // Entering the fast path is not free, and it would stop at once before a builtin.
            let is_builtin =
                matches!(self.program.code[cursor.ip as usize], Op::CallBuiltin { .. });
            let out_of_fuel =
                !is_builtin && self.program.fast_path && self.run_fast_path(cursor, floor);
            let address = cursor.ip;
            let flow = if out_of_fuel {
                limits::refuel().map(Continue)
            } else {
                cursor.ip += 1;
                self.execute(self.program.code[address as usize], cursor, floor)
            };
            match flow {
                Ok(Continue(())) => {}
                Ok(Break(())) => return Ok(()),
                Err(fault) => {
                    *cursor = self.frames.get(floor).map_or(*cursor, |frame| frame.caller);
                    return Err(self.locate(fault, address));
                }
            }
        }
    }

    #[cold]
    fn locate(&self, fault: Fault, address: Address) -> Fault {
        let origin = self.program.origins[address as usize];
        let place_of = |which| match which {
            Which::Nth(nth) => origin.operands.get(nth).map(|&span| Place { span, letters: None }),
            Which::Role(_) => None,
        };
        let call = |frame: &Frame| Label {
            text: self.program.functions[frame.function as usize].name.clone(),
            span: self.span_before(frame.caller),
        };
        fault.placed(origin.whole, place_of).traced(|| self.frames.iter().rev().map(call).collect())
    }

    fn span_before(&self, cursor: Cursor) -> Span {
        self.program.origins[cursor.ip as usize - 1].whole
    }

    /// Forgets the calls and the registers that a fault left behind, above those that are kept.
    pub(super) fn unwind(&mut self, frames: usize, registers: usize) {
        self.frames.truncate(frames);
        fast_access::release(&mut self.stack[registers..]);
    }

    #[inline]
    fn reserve(&mut self, registers: usize) {
        if self.stack.len() < registers {
            self.stack.resize(registers, Value::Unset);
        }
    }

    #[inline(always)]
    pub(super) fn read(&self, operand: Operand, base: usize) -> &Value {
        match operand {
            Operand::Register(register) => &self.stack[base + usize::from(register.index)],
            Operand::Global(global) => &self.state.globals[global as usize],
            Operand::Constant(constant) => &self.constants[constant as usize],
            Operand::World(id) => self.state.worlds.value(id),
        }
    }

    /// Moves a value out of a temporary, or copies it from anywhere else.
    #[inline]
    pub(super) fn fetch(&mut self, operand: Operand, base: usize) -> Value {
        match operand {
            Operand::Register(register) if register.is_temporary => {
                std::mem::take(self.register(register, base))
            }
            _ => self.read(operand, base).clone(),
        }
    }

    /// Drops a temporary that has been read in place.
    #[inline(always)]
    fn discard(&mut self, operand: Operand, base: usize) {
        if let Operand::Register(register @ Reg { is_temporary: true, .. }) = operand {
            self.register(register, base).release();
        }
    }

    #[inline(always)]
    fn release(&mut self, registers: &Range<u16>, base: usize) {
        let registers = base + usize::from(registers.start)..base + usize::from(registers.end);
        fast_access::release(&mut self.stack[registers]);
    }

    #[inline(always)]
    fn register(&mut self, register: Reg, base: usize) -> &mut Value {
        &mut self.stack[base + usize::from(register.index)]
    }
}
