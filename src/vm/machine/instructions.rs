//! What each instruction does, whatever its operands hold.

use std::ops::ControlFlow::{self, Break, Continue};

use super::{Cursor, Machine, fast_access, loops};
use crate::syntax::ast::Operator;
use crate::text::counted;
use crate::vm::bytecode::Operand::{Global, Register, World};
use crate::vm::bytecode::{Address, Op, Operand, Reg};
use crate::vm::fault::{self, Fault, Result};
use crate::vm::value::Value;
use crate::vm::{limits, operators, subscript};

impl Machine<'_> {
    /// Runs one instruction, which the cursor has already passed. It breaks when the function that
    /// `floor` frames lie below returns, or a case of a test ends.
    #[inline(always)]
    pub(super) fn execute(
        &mut self,
        op: Op,
        cursor: &mut Cursor,
        floor: usize,
    ) -> Result<ControlFlow<()>> {
        let base = cursor.base as usize;
        match op {
            Op::Move { to, from } => self.load(to, Register(from), base)?,
            Op::LoadInt { to, value } => self.register(to, base).set_int(value),
            Op::LoadBool { to, value } => self.register(to, base).set_bool(value),
            Op::Load { to, from } => self.load(to, from, base)?,
            Op::Take { to, global } => {
                let value = std::mem::take(&mut self.state.globals[global as usize]);
                self.register(to, base).receive(value);
            }
            Op::Store { global, from } => {
                self.require_writable(Global(global))?;
                self.state.globals[global as usize] = self.fetch(Register(from), base);
            }
            Op::Require { global } => self.require(Global(global))?,
            Op::Release { first, count } => self.release(&(first..first + count), base),
            Op::Unpack { from, first, count } => {
                let whole = self.fetch(Register(from), base);
                let registers = &mut self.stack[base + usize::from(first)..][..usize::from(count)];
                registers.clone_from_slice(unpack(&whole, count.into())?);
            }

            Op::Add { to, left, right } => {
                let right = self.fetch(Register(right), base);
                self.binary(Operator::Add, to, left, &right, base)?;
            }
            Op::Offset { operator, to, left, by } => {
                let right = if operator == Operator::Add { by } else { -by };
                self.binary(operator, to, left, &Value::Int(right.into()), base)?;
            }
            Op::Binary { operator, to, left, right } if operator.is_comparison() => {
                let holds = self.compare(operator, left, right, base)?;
                self.register(to, base).set_bool(holds);
            }
            Op::Binary { operator, to, left, right } => {
                let right = self.fetch(Register(right), base);
                self.binary(operator, to, left, &right, base)?;
            }
            Op::BinaryInt { operator, to, left, right } => {
                self.binary(operator, to, left, &Value::Int(right.into()), base)?;
            }
            Op::Negate { to, from } => {
                let negated = operators::negate(&self.fetch(Register(from), base))?;
                self.register(to, base).receive(negated);
            }
            Op::Update { operator, global, right } => {
                self.require(Global(global))?;
                self.require_writable(Global(global))?;
                let right = self.fetch(Register(right), base);
                operators::apply(operator, &mut self.state.globals[global as usize], &right)?;
            }

            Op::Index { to, whole, key } => self.index_into(to, Register(whole), key, base)?,
            Op::IndexGlobal { to, global, key } => {
                self.index_into(to, Global(global), key, base)?
            }
            Op::IndexWorld { to, world, key } => self.index_into(to, World(world), key, base)?,
            Op::GetField { to, world, read } => {
                let field = read(self.state.worlds.value(world));
                self.register(to, base).receive(field);
            }
            Op::SetIndex { whole, key, from } => {
                let (key, value) =
                    (self.fetch(Register(key), base), self.fetch(Register(from), base));
                subscript::write(self.register(whole, base), &key, value)?;
            }
            Op::SetFlag { whole, key, value } => {
                let key = self.fetch(Register(key), base);
                subscript::write(self.register(whole, base), &key, value.into())?;
            }
            Op::Change { to, change } => {
                let result = self.change(change, *cursor)?;
                self.register(to, base).receive(result);
            }

            Op::Jump { target } => jump_if(true, target, cursor)?,
            Op::JumpIf { test, when, target } => {
                jump_if(self.register(test, base).to::<bool>()? == when, target, cursor)?;
            }
            Op::Branch { condition, left, right, target } => {
                let holds = self.compare(condition.operator, left, right, base)?;
                jump_if(holds == condition.when, target, cursor)?;
            }
            Op::BranchInt { condition, left, right, target } => {
                let (left, right) = (self.fetch(Register(left), base), Value::Int(right.into()));
                let holds = operators::compare(condition.operator, &left, &right)?;
                jump_if(holds == condition.when, target, cursor)?;
            }
            Op::BranchIn { when, part, whole, target } => {
                jump_if(self.compare(Operator::In, part, whole, base)? == when, target, cursor)?;
            }
            Op::BranchFlag { when, whole, key, target } => {
                let flag = self.index(Register(whole), key, base)?;
                jump_if(flag.to::<bool>()? == when, target, cursor)?;
            }
            Op::ForPrepare { state } => {
                loops::prepare(&mut self.stack[base + usize::from(state)..])?
            }
            Op::ForNext { state, target } => {
                jump_if(
                    loops::advance(&mut self.stack[base + usize::from(state)..]),
                    target,
                    cursor,
                )?;
            }

            Op::Call { function, first } => {
                *cursor = self.enter(function, base + usize::from(first), *cursor)?;
            }
            Op::Return { from, live } => {
                fast_access::return_value(&mut self.stack[base..], from, live);
                if self.frames.len() == floor {
                    return Ok(Break(()));
                }
                *cursor = self.frames.pop().expect("there are frames above the floor").caller;
            }
            Op::CallBuiltin { to, site } => self.call_builtin(site, to, *cursor)?,
            Op::Test { test, target } => {
                self.run_test(&self.program.tests[test as usize], *cursor)?;
                cursor.ip = target;
            }
            Op::EndCase => return Ok(Break(())),
        }
        Ok(Continue(()))
    }

    fn load(&mut self, to: Reg, from: Operand, base: usize) -> Result<()> {
        self.require(from)?;
        let value = self.fetch(from, base);
        self.register(to, base).receive(value);
        Ok(())
    }

    fn binary(
        &mut self,
        operator: Operator,
        to: Reg,
        left: Reg,
        right: &Value,
        base: usize,
    ) -> Result<()> {
        if to.index == left.index {
            return operators::apply(operator, self.register(to, base), right);
        }
        let mut result = self.fetch(Register(left), base);
        operators::apply(operator, &mut result, right)?;
        self.register(to, base).set(result);
        Ok(())
    }

    fn compare(&mut self, operator: Operator, left: Reg, right: Reg, base: usize) -> Result<bool> {
        let (left, right) = (Register(left), Register(right));
        let holds = operators::compare(operator, self.read(left, base), self.read(right, base))?;
        self.discard(left, base);
        self.discard(right, base);
        Ok(holds)
    }

    fn index_into(&mut self, to: Reg, whole: Operand, key: Reg, base: usize) -> Result<()> {
        let item = self.index(whole, key, base)?;
        self.register(to, base).receive(item);
        Ok(())
    }

    fn index(&mut self, whole: Operand, key: Reg, base: usize) -> Result<Value> {
        self.require(whole)?;
        let item = match (self.read(whole, base), self.read(Register(key), base)) {
            (whole @ Value::Object(_), key)
                if let Some(get) = self.program.library.subscript(whole.type_of()) =>
            {
                get(whole, key).map_err(|fault| fault.blame(1))?
            }
            (whole, key) => subscript::read(whole, key)?,
        };
        self.discard(whole, base);
        self.discard(Register(key), base);
        Ok(item)
    }

    /// Fails for a top-level variable whose `let` has not run.
    #[inline]
    pub(super) fn require(&self, operand: Operand) -> Result<()> {
        match operand {
            Global(global) if matches!(self.state.globals[global as usize], Value::Unset) => {
                let declared = self.program.globals[global as usize];
                let name = self.program.sources.text(declared);
                Err(Fault::new(fault::UNSET, format!("`{name}` is used before its `let` has run"))
                    .blame(0)
                    .label("no value yet")
                    .also(declared, "declared here")
                    .help("move the `let` above the first call that needs it"))
            }
            _ => Ok(()),
        }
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

fn unpack(whole: &Value, count: usize) -> Result<&[Value]> {
    let help = "each name on the left takes one item";
    match whole {
        Value::Tuple(items) | Value::List(items) if items.len() == count => Ok(items),
        Value::Tuple(items) | Value::List(items) => {
            let (names, items) = (counted(count, "name"), counted(items.len(), "item"));
            let fault = Fault::new(fault::VALUE, format!("{names} cannot take {items}"));
            Err(fault.label(format!("gets {}", whole.brief())).help(help))
        }
        _ => Err(whole.is_not("a tuple").label(format!("gets {}", whole.brief())).help(
            "each name takes one item; for a map's keys and values, go through `map.items()`",
        )),
    }
}
