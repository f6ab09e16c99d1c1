//! How the fast path calculates and compares. `None` means that it has to leave.

use std::rc::Rc;

use super::access::contains;
use super::memory::Memory;
use super::op::{Bank, Source};
use crate::syntax::ast::Operator;
use crate::vm::limits::{BYTES_PER_ITEM, MAX_VALUE_BYTES};
use crate::vm::operators::{self, on_numbers};
use crate::vm::value::Value::{self, Int};

#[inline(always)]
pub fn on_registers(
    mut memory: Memory,
    operator: Operator,
    to: u8,
    left: Source,
    right: Source,
) -> Option<()> {
    match (memory.at(left.register()), memory.at(right.register())) {
        (&Int(left), &Int(right)) => memory.set(to, Int(on_numbers(operator, left, right)?)),
        _ => on_others(memory, operator, to, left, right)?,
    }
    Some(())
}

#[inline(always)]
pub fn with_number(
    mut memory: Memory,
    operator: Operator,
    to: u8,
    left: u8,
    right: i64,
) -> Option<()> {
    memory.set(to, Int(on_numbers(operator, memory.at(left).as_int()?, right)?));
    Some(())
}

#[inline(always)]
pub fn calculate(
    mut memory: Memory,
    operator: Operator,
    to: u8,
    left: Source,
    right: Source,
) -> Option<()> {
    match (memory.read(left), memory.read(right)) {
        (&Int(left), &Int(right)) => memory.set(to, Int(on_numbers(operator, left, right)?)),
        _ => on_others(memory, operator, to, left, right)?,
    }
    Some(())
}

#[inline(always)]
pub fn update_global(
    mut memory: Memory,
    operator: Operator,
    global: Source,
    right: Source,
) -> Option<()> {
    let right = memory.read(right).as_int()?;
    let Int(left) = memory.variable(global)? else { return None };
    *left = on_numbers(operator, *left, right)?;
    Some(())
}

/// Arithmetic on anything but two numbers. A string grows in place where the result replaces it.
#[inline(never)]
fn on_others(
    mut memory: Memory,
    operator: Operator,
    to: u8,
    left: Source,
    right: Source,
) -> Option<()> {
    if let Some(result) = operators::on_plain(operator, memory.read(left), memory.read(right)) {
        memory.set(to, result);
        return Some(());
    }
    let more = matches!(left.bank(), Bank::Register(own) if own == to)
        .then(|| memory.read(right).clone())?;
    update(operator, memory.at_mut(to), &more)?;
    memory.discard(right);
    Some(())
}

/// `left += right`, for plain values, and for a short string after one that nothing shares.
#[inline(always)]
pub fn update(operator: Operator, left: &mut Value, right: &Value) -> Option<()> {
    match (&mut *left, right) {
        (Int(left), &Int(right)) => *left = on_numbers(operator, *left, right)?,
        (Value::Text(text), Value::Text(more)) if operator == Operator::Add => {
            let is_free = more.len() < BYTES_PER_ITEM && text.len() + more.len() <= MAX_VALUE_BYTES;
            Rc::get_mut(text).filter(|_| is_free)?.push(more);
        }
        _ => left.set(operators::on_plain(operator, left, right)?),
    }
    Some(())
}

#[inline(never)]
pub fn compare(
    mut memory: Memory,
    operator: Operator,
    left: Source,
    right: Source,
) -> Option<bool> {
    let holds = match (operator, memory.read(left), memory.read(right)) {
        (_, Value::Unset, _) | (.., Value::Unset) => return None,
        (Operator::In, part, whole) => contains(whole, part)?,
        (Operator::NotIn, part, whole) => !contains(whole, part)?,
        (Operator::Equal, left, right) => left.equals_at_once(right)?,
        (Operator::NotEqual, left, right) => !left.equals_at_once(right)?,
        (_, left, right) => operators::holds_for(operator, left.order_at_once(right)?),
    };
    memory.discard_all([left, right]);
    Some(holds)
}

/// `min` or `max`, if all the arguments are numbers.
#[inline(always)]
pub fn extreme(memory: &Memory, greatest: bool, items: &[Source]) -> Option<i64> {
    let mut numbers = items.iter().map(|&item| memory.read(item).as_int());
    let first = numbers.next()??;
    numbers.try_fold(first, |best, number| {
        Some(if greatest { best.max(number?) } else { best.min(number?) })
    })
}
