//! What each fast op does. All of it is inlined into one loop, so that the fields of an [`Activation`]
//! stay in the processor's registers.

use super::memory::Memory;
use super::op::Step::{Field, Index};
use super::op::{Edit, FastOp};
use super::{FastCode, access, arithmetic, building, changes};
use crate::syntax::ast::Operator::{Add, Divide, Less, LessOrEqual, Multiply, Remainder, Subtract};
use crate::vm::bytecode::{Function, FunctionId};
use crate::vm::value::Value::{self, Int};
use crate::vm::worlds::Worlds;

/// One function, for as long as it runs without a call or a return.
pub struct Activation<'a, 's> {
    pub memory: Memory<'a, 's>,
    pub code: &'a FastCode,
    pub functions: &'a [Function],
    pub worlds: &'a Worlds,
    /// A function that it calls must have fewer registers than this.
    pub room: usize,
    /// The address of the next op.
    pub ip: usize,
    pub fuel: i64,
}

/// How control passes to another function.
pub enum Transfer {
    /// The callee's registers begin at `first`.
    Call { function: FunctionId, first: u8 },
    /// The result is in the first register.
    Return,
}

impl Activation<'_, '_> {
    /// Runs up to a call or a return. `None` means that the fuel has run out, or else that it has taken an
    /// op which it cannot do, and has changed nothing for it.
    #[inline(always)]
    #[rustfmt::skip]
    pub fn run(&mut self, ops: &[FastOp]) -> Option<Transfer> {
        loop {
            let op = &ops[self.ip];
            self.ip += 1;
            let (mut memory, code) = (self.memory.reborrow(), self.code);
            match *op {
                FastOp::Leave => return None,
                FastOp::Copy { to, from } => memory.set(to, memory.at(from).clone()),
                FastOp::Move { to, from } => memory.transfer(to, from),
                FastOp::LoadInt { to, value } => memory.set(to, Int(value)),
                FastOp::Load { to, from } => memory.load(to, from)?,
                FastOp::Store { global, from } => memory.store(global, from)?,
                FastOp::Release { first, last } => memory.release(first.into()..usize::from(last) + 1),
                FastOp::Vacate { copy } => memory.at(copy).is_plain().then_some(())?,
                FastOp::Unpack { from, first, count } => access::unpack(memory, from, first, count)?,

                FastOp::Add { to, left, right } => arithmetic::on_registers(memory, Add, to, left, right)?,
                FastOp::Subtract { to, left, right } => arithmetic::on_registers(memory, Subtract, to, left, right)?,
                FastOp::Multiply { to, left, right } => arithmetic::on_registers(memory, Multiply, to, left, right)?,
                FastOp::Divide { to, left, right } => arithmetic::on_registers(memory, Divide, to, left, right)?,
                FastOp::Remainder { to, left, right } => arithmetic::on_registers(memory, Remainder, to, left, right)?,
                FastOp::AddInt { to, left, right } => arithmetic::with_number(memory, Add, to, left, right)?,
                FastOp::MultiplyInt { to, left, right } => arithmetic::with_number(memory, Multiply, to, left, right)?,
                FastOp::DivideInt { to, left, right } => arithmetic::with_number(memory, Divide, to, left, right)?,
                FastOp::RemainderInt { to, left, right } => arithmetic::with_number(memory, Remainder, to, left, right)?,
                FastOp::Calculate { operator, to, left, right } => arithmetic::calculate(memory, operator, to, left, right)?,
                FastOp::Negate { to, from } => memory.set(to, Int(memory.read(from).as_int()?.checked_neg()?)),
                FastOp::Update { operator, global, right } => arithmetic::update_global(memory, operator, global, right)?,
                FastOp::Compare { operator, to, left, right } => {
                    let holds = arithmetic::compare(memory.reborrow(), operator, left, right)?;
                    memory.set(to, holds.into());
                }

                FastOp::IndexRegister { to, whole, key } => access::index_register(memory, to, whole, key)?,
                FastOp::Index { to, whole, key } => memory.finish(to, access::item(memory.read(whole), memory.read(key))?, [whole, key]),
                FastOp::Field { to, owner, name, axis } => memory.finish(to, access::field(memory.read(owner), name, axis)?, [owner]),
                FastOp::WorldField { to, world, read } => memory.set(to, read(self.worlds.value(world))),
                FastOp::IndexTwice { to, whole, first, second } => {
                    access::index_twice(memory, to, whole, first, second)?;
                    self.ip += 1;
                }
                FastOp::IndexField { to, whole, key, name, axis } => {
                    let owner = access::stored_item(memory.read(whole), memory.read(key))?;
                    memory.finish(to, access::field(owner, name, axis)?, [whole, key]);
                    self.ip += 1;
                }
                FastOp::Slice { to, whole, range } => {
                    memory.finish(to, access::slice(memory.read(whole), memory.range(range)?)?, [whole]);
                    self.ip += 1;
                }

                FastOp::ChangeItem { edit, whole, key, value } => changes::assign(memory, edit, whole, [Index(key)], value)?,
                FastOp::ChangeCell { edit, whole, row, column, value } => changes::assign(memory, edit, whole, [Index(row), Index(column)], value)?,
                FastOp::ChangeField { edit, whole, name, value } => changes::assign(memory, edit, whole, [Field(name)], value)?,
                FastOp::ChangeItemField { edit, whole, key, name, value } => changes::assign(memory, edit, whole, [Index(key), Field(name)], value)?,
                FastOp::Change { edit: edit @ (Edit::Assign | Edit::Update(_)), whole, steps, value, .. } => {
                    changes::change(memory, edit, whole, steps.of(&code.steps), value)?.discard();
                }

                FastOp::Jump { target } => self.jump_if(true, target)?,
                FastOp::JumpIf { test, when, target } => self.jump_if(self.memory.at(test).as_bool()? == when, target)?,
                FastOp::JumpIfLess { left, right, target } => self.jump_if_ordered(Less, left, right, target)?,
                FastOp::JumpIfAtMost { left, right, target } => self.jump_if_ordered(LessOrEqual, left, right, target)?,
                FastOp::JumpIfLessInt { left, right, target } => self.jump_if(self.number(left)? < right, target)?,
                FastOp::JumpIfGreaterInt { left, right, target } => self.jump_if(self.number(left)? > right, target)?,
                FastOp::JumpIfEqualInt { left, right, target } => self.jump_if(self.number(left)? == right, target)?,
                FastOp::JumpUnlessEqualInt { left, right, target } => self.jump_if(self.number(left)? != right, target)?,
                FastOp::JumpIfWord { when, left, word, target } => self.jump_if(self.is_word(left, word)? == when, target)?,
                FastOp::JumpIfEqual { when, left, right, target } => {
                    let equal = memory.read(left).equals_at_once(memory.read(right))?;
                    memory.discard_all([left, right]);
                    self.jump_if(equal == when, target)?;
                }
                FastOp::JumpIfIn { when, part, whole, target } => {
                    let is_in = access::contains(memory.read(whole), memory.read(part))?;
                    memory.discard_all([part, whole]);
                    self.jump_if(is_in == when, target)?;
                }
                FastOp::JumpIfItem { when, whole, key, target } => {
                    let truth = access::stored_item(memory.read(whole), memory.read(key))?.as_bool()?;
                    memory.discard_all([whole, key]);
                    self.ip += 1;
                    self.jump_if(truth == when, target)?;
                }
                FastOp::JumpIfWithin { when, part, range, target } => {
                    let is_in = memory.range(range)?.contains(memory.read(part).as_int()?);
                    self.ip += 1;
                    self.jump_if(is_in == when, target)?;
                }
                FastOp::Branch { operator, left, right, target } => {
                    let holds = arithmetic::compare(memory, operator, left, right)?;
                    self.jump_if(holds, target)?;
                }
                FastOp::ForPrepare { state, iteration, target } => self.prepare_loop(state, iteration, target)?,
                FastOp::ForRange { state, includes_end, target } => self.prepare_range(state, includes_end, target)?,
                FastOp::ForNext { state, iteration, target } => self.next_turn(state, iteration, target)?,
                FastOp::Call { function, first } => return self.call_function(function, first),
                FastOp::CallValue { function, first, count } => return self.call_value(function, first, count),
                FastOp::Return { from, live } => return self.return_value(from, live),

                // The rest use the fuel that their builtins would.
                FastOp::NewList { to, items } => {
                    let list = building::list(memory, items.of(&code.items));
                    self.give(to, list, items.length)?;
                }
                FastOp::NewPair { to, x, y, items } => {
                    let pair = building::pair(memory, x, y, || items.of(&code.items));
                    self.give(to, pair, 2)?;
                }
                FastOp::NewTuple { to, items } => {
                    let tuple = building::tuple(memory, items.of(&code.items));
                    self.give(to, tuple, items.length)?;
                }
                FastOp::NewMap { to, items } => {
                    let map = building::map(memory, items.of(&code.items));
                    self.give(to, map, items.length)?;
                }
                FastOp::NewRecord { to, fields } => {
                    let record = building::record(memory, fields.of(&code.fields));
                    self.give(to, record, fields.length)?;
                }
                FastOp::Push { to, whole, value } => {
                    changes::push(memory, whole, value)?;
                    self.give(to, Value::Empty, 1)?;
                }
                FastOp::Pop { to, whole } => {
                    let item = changes::own_list(memory.variable(whole)?)?.pop()?;
                    self.give(to, item, 1)?;
                }
                FastOp::Change { edit, to, whole, steps, value } => {
                    let result = changes::change(memory, edit, whole, steps.of(&code.steps), value)?;
                    self.give(to, result, 1)?;
                }
                FastOp::Len { to, of } => {
                    let length = access::length(memory.read(of))?;
                    memory.discard(of);
                    self.give(to, length.into(), 1)?;
                }
                FastOp::Get { to, map, key, default } => {
                    let found = access::get(memory, map, key, default)?;
                    self.give(to, found, 1)?;
                }
                FastOp::Contains { to, whole, part } => {
                    let is_in = access::contains(memory.read(whole), memory.read(part))?;
                    memory.discard_all([whole, part]);
                    self.give(to, is_in.into(), 1)?;
                }
                FastOp::Query { query, to, of } => {
                    let answer = access::query(query, memory.read(of))?;
                    memory.discard(of);
                    self.give(to, answer, 1)?;
                }
                FastOp::Extreme { greatest, to, items } => {
                    let best = arithmetic::extreme(&memory, greatest, items.of(&code.items))?;
                    self.give(to, Int(best), 1)?;
                }
            }
        }
    }

    #[inline(always)]
    fn give(&mut self, to: u8, result: Value, operations: u16) -> Option<()> {
        self.memory.set(to, result);
        self.spend(operations)
    }

    #[inline(always)]
    pub(super) fn spend(&mut self, operations: u16) -> Option<()> {
        self.fuel -= i64::from(operations);
        (self.fuel >= 0).then_some(())
    }

    #[inline(always)]
    fn number(&self, register: u8) -> Option<i64> {
        self.memory.at(register).as_int()
    }

    #[inline(always)]
    fn is_word(&self, register: u8, word: u64) -> Option<bool> {
        if let Value::Text(text) = self.memory.at(register) {
            Some(text.prefix() == word)
        } else {
            None
        }
    }
}
