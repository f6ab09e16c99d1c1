//! What each instruction does, whatever its operands hold.

use std::ops::ControlFlow::{self, Break, Continue};

use super::{Cursor, Machine, loops};
use crate::language::{key, message};
use crate::syntax::ast::Operator;
use crate::vm::bytecode::Operand::{Global, Register};
use crate::vm::bytecode::{Address, Argument, GlobalId, Op, Operand, Reg};
use crate::vm::fault::{self, Fault, Result};
use crate::vm::value::{Sequence, Value};
use crate::vm::{limits, operators, subscript};

impl Machine<'_> {
    /// Runs one instruction, which the cursor has already passed. It breaks when the function that
    /// `floor` frames lie below returns, or a case of a test ends.
    ///
    /// A browser replaces a hot function with faster code only between two calls of it, and the loop
    /// around this one may be called just once.
    #[cfg_attr(target_family = "wasm", inline(never))]
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn execute(
        &mut self,
        op: &Op,
        cursor: &mut Cursor,
        floor: usize,
    ) -> Result<ControlFlow<()>> {
        let base = cursor.base as usize;
        if let Op::CallBuiltin { to, site } = *op {
            return self.call_builtin(site, to, *cursor).map(Continue);
        }
        for (position, operand) in op.operands().into_iter().enumerate() {
            operand.map_or(Ok(()), |it| self.require(it)).map_err(|fault| fault.blame(position))?;
        }
        match *op {
            Op::Load { to, from } => {
                let value = self.fetch(from, base);
                self.register(to, base).set(value);
            }
            Op::Store { global, from } => {
                self.require_writable(Global(global))?;
                self.state.globals[global as usize] = self.fetch(from, base);
            }
            Op::Release { first, count } => self.release(&(first..first + count), base),
            Op::Vacate { vacancy, copy } => {
                if !self.register(copy, base).is_plain() {
                    self.vacate(&self.program.vacancies[vacancy as usize], base);
                }
            }
            Op::Unpack { from, first, count } => {
                let whole = self.fetch(Register(from), base);
                let registers = &mut self.stack[base + usize::from(first)..][..usize::from(count)];
                registers.clone_from_slice(&unpack(&whole, count.into())?);
            }

            Op::Binary { operator, to, left, right } if operator.is_comparison() => {
                let holds = self.compare(operator, left, right, base)?;
                self.register(to, base).set(holds.into());
            }
            Op::Binary { operator, to, left, right } => {
                self.binary(operator, to, left, right, base)?
            }
            Op::Negate { to, from } => {
                let negated = operators::negate(&self.fetch(from, base))?;
                self.register(to, base).set(negated);
            }
            Op::Update { operator, global, right } => {
                self.require_writable(Global(global))?;
                let right = self.fetch(right, base);
                operators::apply(operator, &mut self.state.globals[global as usize], &right)?;
            }
            Op::Index { to, whole, key } => {
                let item = self.index(whole, key, base)?;
                self.register(to, base).set(item);
            }
            Op::Change { to, change } => {
                let result = self.change(change, *cursor)?;
                self.register(to, base).set(result);
            }

            Op::Jump { target } => jump_if(true, target, cursor)?,
            Op::JumpIf { test, when, target } => {
                jump_if(self.register(test, base).to::<bool>()? == when, target, cursor)?;
            }
            Op::Branch { operator, when, left, right, target } => {
                jump_if(self.compare(operator, left, right, base)? == when, target, cursor)?;
            }
            Op::ForPrepare { state, iteration, target } => {
                let registers = &mut self.stack[base + usize::from(state)..];
                loops::prepare(registers, iteration, self.program.library)?;
                cursor.ip = target;
            }
            Op::ForRange { state, operator, target } => {
                loops::prepare_range(&mut self.stack[base + usize::from(state)..], operator)?;
                cursor.ip = target;
            }
            Op::ForNext { state, iteration, target } => {
                let registers = &mut self.stack[base + usize::from(state)..];
                jump_if(loops::advance(registers, iteration), target, cursor)?;
            }

            Op::Call { function, first } => {
                *cursor = self.enter(function, base + usize::from(first), *cursor)?;
            }
            Op::CallValue { function, first, count } => {
                let (function, base) = (self.fetch(function, base), base + usize::from(first));
                if let Some(callee) = self.begin_call(&function, count.into(), base, *cursor)? {
                    *cursor = callee;
                }
            }
            Op::Return { from, live } => {
                let result = self.fetch(from, base);
                self.release(&(0..live), base);
                self.stack[base].set(result);
                if self.frames.len() == floor {
                    return Ok(Break(()));
                }
                *cursor = self.frames.pop().expect("there are frames above the floor").caller;
            }
            Op::CallBuiltin { .. } => unreachable!("it is the commonest, so it was tried first"),
            Op::Test { test, target } => {
                self.run_test(&self.program.tests[test as usize], *cursor, target)?;
                cursor.ip = target;
            }
            Op::EndCase => return Ok(Break(())),
        }
        Ok(Continue(()))
    }

    fn binary(
        &mut self,
        operator: Operator,
        to: Reg,
        left: Operand,
        right: Operand,
        base: usize,
    ) -> Result<()> {
        let right = self.fetch(right, base);
        if matches!(left, Register(left) if left.index == to.index) {
            return operators::apply(operator, self.register(to, base), &right);
        }
        let mut result = self.fetch(left, base);
        operators::apply(operator, &mut result, &right)?;
        self.register(to, base).set(result);
        Ok(())
    }

    fn compare(
        &mut self,
        operator: Operator,
        left: Operand,
        right: Operand,
        base: usize,
    ) -> Result<bool> {
        let holds = operators::compare(operator, self.read(left, base), self.read(right, base))?;
        self.discard(left, base);
        self.discard(right, base);
        Ok(holds)
    }

    fn index(&mut self, whole: Operand, key: Operand, base: usize) -> Result<Value> {
        let item = match (self.read(whole, base), self.read(key, base)) {
            (whole @ Value::Object(_), key)
                if let Some(get) = self.program.library.subscript(whole.type_of()) =>
            {
                get(whole, key).map_err(|fault| fault.blame(1))?
            }
            (whole, key) => subscript::read(whole, key)?,
        };
        self.discard(whole, base);
        self.discard(key, base);
        Ok(item)
    }

    #[inline(always)]
    pub(in crate::vm) fn require_argument(&self, argument: &Argument) -> Result<()> {
        self.require(argument.operand).map_err(|fault| fault.placed(argument.place.span, |_| None))
    }

    /// Fails for a top-level variable whose `let` has not run.
    #[inline(always)]
    pub(super) fn require(&self, operand: Operand) -> Result<()> {
        match operand {
            Global(global) if matches!(self.state.globals[global as usize], Value::Unset) => {
                Err(self.unset(global))
            }
            _ => Ok(()),
        }
    }

    #[cold]
    fn unset(&self, global: GlobalId) -> Fault {
        let declared = self.program.globals[global as usize];
        let name = self.program.sources.text(declared);
        Fault::new(fault::UNSET, message!(variable_unset, name))
            .blame(0)
            .label(message!(variable_unset.label))
            .also(declared, message!(declared_here))
            .help(message!(variable_unset.help))
    }

    #[inline]
    pub(super) fn require_writable(&self, operand: Operand) -> Result<()> {
        match operand {
            Global(global) if !self.writable.contains(&global) => {
                Err(self.not_the_bots_own(self.program.globals[global as usize]))
            }
            _ => Ok(()),
        }
    }
}

fn jump_if(jumps: bool, target: Address, cursor: &mut Cursor) -> Result<()> {
    if jumps {
        limits::use_fuel(usize::from(target < cursor.ip))?;
        cursor.ip = target;
    }
    Ok(())
}

fn unpack(whole: &Value, count: usize) -> Result<Sequence<'_>> {
    match whole.items() {
        Some(items) if items.len() == count => Ok(items),
        Some(items) => {
            let fault = Fault::new(
                fault::VALUE,
                message!(unpack_count, names = count, items = items.len()),
            );
            Err(fault
                .label(message!(unpack_gets, value = whole.brief()))
                .help(message!(unpack_count.help)))
        }
        None if matches!(whole, Value::Record(_)) => {
            Err(whole.is_not(key!(a_tuple)).help(message!(unpack_record)))
        }
        None => Err(whole
            .is_not(key!(a_tuple))
            .label(message!(unpack_gets, value = whole.brief()))
            .help(message!(unpack_other))),
    }
}
