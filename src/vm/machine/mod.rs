//! The register machine.
//!
//! `general` says what every instruction does. `quick` runs the commonest cases of the commonest ones
//! in a tight loop, and hands over whatever it does not recognise.

mod calls;
mod changes;
mod fast_access;
mod fast_path;
mod instructions;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::Range;

pub use calls::no_member;

use super::bots::Acting;
use super::bytecode::{Address, FunctionId, GlobalId, Op, Operand, Program, Reg};
use super::fault::{Fault, Result, Which};
use super::host::Host;
use super::limits;
use super::random::Random;
use super::value::Value;
use super::worlds::Worlds;
use crate::diagnostic::{Label, Place, Span};
use crate::language::Language;

/// All that a script can change. A clone is a snapshot.
#[derive(Clone, Default)]
pub struct State {
    pub globals: Vec<Value>,
    pub worlds: Worlds,
    pub random: Random,
    pub language: Language,
    /// What `--set` says.
    pub options: BTreeMap<String, String>,
    pub failed_tests: usize,
    /// Whether the run has been told that the classic bots were made for other rules.
    pub warned_of_classics: bool,
}

pub struct Machine<'a> {
    pub program: &'a Program,
    pub host: &'a mut dyn Host,
    pub state: State,
    /// Whether a test is only trying a case out, so that nothing is to be printed or saved.
    pub muted: bool,
    /// The bot whose code is running.
    pub acting: Option<Acting>,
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

/// A call under way.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    function: FunctionId,
    caller: Cursor,
}

/// A running function's next instruction, and where its registers begin.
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
            acting: None,
            constants: Cow::Borrowed(&program.constants),
            writable: 0..GlobalId::MAX,
            stack: Vec::new(),
            frames: Vec::new(),
            testing: false,
        }
    }

    /// Runs a function that takes nothing, such as a script's top level, on an idle machine.
    #[inline]
    pub fn run(&mut self, function: FunctionId) -> Result<Value> {
        let function = &self.program.functions[function as usize];
        self.reserve(function.registers);
        let result = self.resume(&mut Cursor { ip: function.entry, base: 0 });
        if result.is_err() {
            self.unwind(0, 0);
        }
        result
    }

    /// Runs until the function at the cursor returns, or a case of a test ends. After a fault, the
    /// cursor is that function's, just past the instruction under way.
    pub(super) fn resume(&mut self, cursor: &mut Cursor) -> Result<Value> {
        let floor = self.frames.len();
        loop {
            let out_of_fuel = self.run_fast_path(cursor, floor);
            let address = cursor.ip;
            cursor.ip += u32::from(!out_of_fuel);
            let done = match self.program.code[address as usize] {
                _ if out_of_fuel => limits::refuel(),
                Op::Native { to, site } => self.run_site(site, to, *cursor),
                Op::Return { from, live } => {
                    return Ok(self.leave(from, live, cursor.base as usize));
                }
                Op::EndCase => return Ok(Value::Empty),
                op => self.step(op, cursor),
            };
            if let Err(fault) = done {
                *cursor = self.frames.get(floor).map_or(*cursor, |frame| frame.caller);
                return Err(self.locate(fault, address));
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
            Operand::World(kind) => self.state.worlds.value(kind),
        }
    }

    /// Takes a passing result, or copies anything else.
    #[inline]
    pub(super) fn fetch(&mut self, operand: Operand, base: usize) -> Value {
        match operand {
            Operand::Register(register) if register.scratch => {
                std::mem::take(self.register(register, base))
            }
            _ => self.read(operand, base).clone(),
        }
    }

    /// Drops a passing result that has been read in place.
    #[inline(always)]
    fn discard(&mut self, operand: Operand, base: usize) {
        if let Operand::Register(register @ Reg { scratch: true, .. }) = operand {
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
