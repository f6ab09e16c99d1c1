//! The interpreter loop.
//!
//! `instructions` defines what every instruction does. The machine runs as much as it can on the
//! [fast path](super::fast_path), and comes here for each instruction at which that stops.

mod calls;
mod changes;
mod instructions;
pub(super) mod loops;

use std::ops::ControlFlow::{Break, Continue};
use std::ops::Range;
use std::rc::Rc;

pub use calls::no_member;
pub use loops::each_item;

use super::bytecode::{Address, FunctionId, GlobalId, Operand, Program, Reaches, Reg};
use super::fast_path::{Stop, WINDOW};
use super::fault::{Fault, Result, Which};
use super::host::Host;
use super::limits;
use super::state::State;
use super::value::Value;
use crate::diagnostic::{Label, Place, Span};

pub struct Machine<'a> {
    pub program: &'a Program,
    pub host: &'a mut dyn Host,
    pub state: State,
    /// Whether printing and saving are suppressed, as they are while a failing test is shrunk.
    pub muted: bool,
    /// Whether a bot's code is running.
    pub in_bot: bool,
    /// The top-level variables that may be changed. A bot has only its own.
    pub(super) writable: Range<GlobalId>,
    /// The registers of all running functions.
    pub(super) stack: Vec<Value>,
    /// After a fault these stay as they were, until whoever handles it unwinds them.
    pub(super) frames: Vec<Frame>,
    /// Whether a test is running.
    pub(super) testing: bool,
    /// Whether variables may be [vacated](super::bytecode::Vacancy).
    pub(super) may_vacate: bool,
    pub(super) reaches: Reaches,
}

/// A call in progress.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub function: FunctionId,
    pub caller: Cursor,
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
        if state.constants.len() < program.constants.len() {
            program.constants.thaw_into(Rc::make_mut(&mut state.constants));
        }
        Machine {
            program,
            host,
            state,
            muted: false,
            in_bot: false,
            writable: 0..GlobalId::MAX,
            stack: Vec::new(),
            frames: Vec::new(),
            testing: false,
            may_vacate: true,
            reaches: Reaches::default(),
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
            let is_covered = self.program.fast_code.covers(cursor.ip);
            let stop = if is_covered { self.run_fast_path(cursor, floor) } else { Stop::Before };
            let address = cursor.ip;
            let flow = match stop {
                Stop::Returned => return Ok(()),
                Stop::OutOfFuel => limits::refuel().map(Continue),
                Stop::Before => {
                    cursor.ip += 1;
                    self.execute(&self.program.code[address as usize], cursor, floor)
                }
            };
            match flow {
                Ok(Continue(())) => {}
                Ok(Break(())) => return Ok(()),
                Err(fault) => {
                    self.note_lost_value(address);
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
        self.stack[registers..].iter_mut().for_each(Value::release);
    }

    /// Makes room for that many registers, and for the windows that the fast path opens beyond them.
    #[inline]
    fn reserve(&mut self, registers: usize) {
        if self.stack.len() < registers + 2 * WINDOW + 1 {
            self.stack.resize(registers + 2 * WINDOW + 1, Value::Unset);
        }
    }

    #[inline(always)]
    pub(super) fn read(&self, operand: Operand, base: usize) -> &Value {
        match operand {
            Operand::Register(register) => &self.stack[base + usize::from(register.index)],
            Operand::Global(global) => &self.state.globals[global as usize],
            Operand::Constant(constant) => &self.state.constants[constant as usize],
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
        self.stack[registers].iter_mut().for_each(Value::release);
    }

    #[inline(always)]
    fn register(&mut self, register: Reg, base: usize) -> &mut Value {
        &mut self.stack[base + usize::from(register.index)]
    }
}
