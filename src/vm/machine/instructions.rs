//! What each instruction does, whatever its operands hold.

use super::{Cursor, Machine};
use crate::syntax::ast::Operator;
use crate::text::counted;
use crate::vm::bytecode::Operand::{Global, Register, World};
use crate::vm::bytecode::{Address, Op, Operand, Reg};
use crate::vm::fault::{self, Fault, Result};
use crate::vm::value::{Sequence, Value};
use crate::vm::{limits, operators, subscript};

impl Machine<'_> {
    #[inline(never)]
    pub(super) fn step(&mut self, op: Op, cursor: &mut Cursor) -> Result<()> {
        let base = cursor.base as usize;
        let (to, value) = match op {
            Op::Change { to, change } => (to, self.change(change, *cursor)?),
            Op::Take { to, global } => {
                (to, std::mem::take(&mut self.state.globals[global as usize]))
            }
            Op::Load { to, from } => (to, self.require(from).map(|()| self.fetch(from, base))?),
            Op::Add { to, left, right } => {
                let right = self.fetch(Register(right), base);
                return self.binary(Operator::Add, to, left, &right, base);
            }
            Op::Binary { operator, to, left, right } if operator.is_comparison() => {
                (to, self.compare(operator, left, right, base)?.into())
            }
            Op::Binary { operator, to, left, right } => {
                let right = self.fetch(Register(right), base);
                return self.binary(operator, to, left, &right, base);
            }
            Op::Offset { operator, to, left, by } => {
                let right = if operator == Operator::Add { by } else { -by };
                return self.binary(operator, to, left, &Value::Int(right.into()), base);
            }
            Op::BinaryInt { operator, to, left, right } => {
                return self.binary(operator, to, left, &Value::Int(right.into()), base);
            }
            Op::Negate { to, from } => (to, operators::negate(&self.fetch(Register(from), base))?),
            Op::Index { to, whole, key } => (to, self.index(Register(whole), key, base)?),
            Op::IndexGlobal { to, global, key } => (to, self.index(Global(global), key, base)?),
            Op::IndexWorld { to, world, key } => (to, self.index(World(world), key, base)?),
            _ => return self.act(op, cursor),
        };
        self.register(to, base).receive(value);
        Ok(())
    }

    /// Runs an instruction that has no result.
    fn act(&mut self, op: Op, cursor: &mut Cursor) -> Result<()> {
        let base = cursor.base as usize;
        match op {
            Op::Store { global, from } => {
                self.require_writable(Global(global))?;
                self.state.globals[global as usize] = self.fetch(Register(from), base);
            }
            Op::Require { global } => self.require(Global(global))?,
            Op::Update { operator, global, right } => {
                self.require(Global(global))?;
                self.require_writable(Global(global))?;
                let right = self.fetch(Register(right), base);
                operators::apply(operator, &mut self.state.globals[global as usize], &right)?;
            }
            Op::Unpack { from, first, count } => {
                let whole = self.fetch(Register(from), base);
                let registers = &mut self.stack[base + usize::from(first)..][..usize::from(count)];
                registers.clone_from_slice(parts(&whole, count.into())?);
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
            Op::BranchFlag { when, whole, key, target } => {
                let flag = self.index(Register(whole), key, base)?;
                jump_if(flag.to::<bool>()? == when, target, cursor)?;
            }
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
            Op::Begin { state } => begin(&mut self.stack[base + usize::from(state)..])?,
            Op::Next { state, target } => {
                jump_if(advance(&mut self.stack[base + usize::from(state)..]), target, cursor)?;
            }
            Op::Call { function, first } => {
                *cursor = self.enter(function, base + usize::from(first), *cursor)?;
            }
            Op::Test { test, target } => {
                self.run_test(&self.program.tests[test as usize], *cursor)?;
                cursor.ip = target;
            }
            _ => unreachable!("{op:?} never comes this way"),
        }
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

    fn index(&mut self, whole: Operand, key: Reg, base: usize) -> Result<Value> {
        self.require(whole)?;
        let item = subscript::read(self.read(whole, base), self.read(Register(key), base))?;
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

fn parts(whole: &Value, count: usize) -> Result<&[Value]> {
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

/// Readies the registers of a `for`. A range becomes its last number and the coming one. Anything else
/// keeps its place, and the second register holds the position in it.
fn begin(registers: &mut [Value]) -> Result<()> {
    let (state, position) = match &registers[0] {
        Value::Range(range) => match range.ends() {
            Some((first, last)) => (Value::Int(last), first),
            None => (Value::Empty, 0),
        },
        whole @ (Value::List(_) | Value::Text(_)) => (whole.clone(), 0),
        other => (Value::list(other.to::<Sequence>()?.into_vec()), 0),
    };
    registers[0].set(state);
    registers[1].set(Value::Int(position));
    Ok(())
}

fn advance(registers: &mut [Value]) -> bool {
    let [state, Value::Int(position), item, ..] = registers else { return false };
    let (found, stride) = match state {
        // The last number ends the loop by itself, since there may be none after it to count to.
        Value::Int(last) if *position == *last => (Some(std::mem::take(state)), 0),
        Value::Int(_) => (Some(Value::Int(*position)), 1),
        Value::List(items) => (items.get(*position as usize).cloned(), 1),
        Value::Text(text) => match text[*position as usize..].chars().next() {
            Some(letter) => (Some(letter.into()), letter.len_utf8() as i64),
            None => (None, 0),
        },
        _ => (None, 0),
    };
    *position += stride;
    found.map(|found| item.set(found)).is_some()
}
