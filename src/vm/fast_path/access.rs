//! How the fast path reads and builds values. `None` means that it has to leave.

use std::rc::Rc;

use super::memory::Memory;
use super::op::{Query, Source};
use crate::syntax::ast::Operator;
use crate::vm::limits::{BYTES_PER_ITEM, MAX_VALUE_BYTES};
use crate::vm::operators;
use crate::vm::value::{Identifier, Value};

#[inline(always)]
pub fn item(whole: &Value, key: &Value) -> Option<Value> {
    match (whole, key) {
        (Value::List(items) | Value::Tuple(items), &Value::Int(index)) => items.at(index).cloned(),
        _ => other_item(whole, key),
    }
}

#[inline(never)]
fn other_item(whole: &Value, key: &Value) -> Option<Value> {
    match (whole, key) {
        (_, Value::Unset) => None,
        (Value::Map(map), _) => map.get(key).ok()?.cloned(),
        (Value::Pair(pair), &Value::Int(index)) => pair.get(index).map(Value::Int),
        (Value::Text(text), &Value::Int(index)) => {
            let index = usize::try_from(index).ok().filter(|&index| index < text.characters())?;
            Some(text.slice(index..index + 1).into())
        }
        _ => None,
    }
}

#[inline(always)]
pub fn field(owner: &Value, name: Identifier, axis: u8) -> Option<Value> {
    match owner {
        Value::Record(record) => record.get(name).cloned(),
        Value::Pair(pair) => pair.get(axis.into()).map(Value::Int),
        _ => None,
    }
}

#[inline(always)]
pub fn length(value: &Value) -> Option<usize> {
    match value {
        Value::List(items) => Some(items.len()),
        Value::Text(text) => Some(text.characters()),
        Value::Map(map) => Some(map.len()),
        _ => None,
    }
}

#[inline(never)]
pub fn query(query: Query, value: &Value) -> Option<Value> {
    match (query, value) {
        (Query::IsEmpty, _) => Some((length(value)? == 0).into()),
        (Query::First, Value::List(items)) => Some(items.first().into()),
        (Query::Last, Value::List(items)) => Some(items.last().into()),
        (Query::Abs, Value::Int(number)) => number.checked_abs().map(Value::Int),
        _ => None,
    }
}

#[inline(never)]
pub fn get(mut memory: Memory, map: Source, key: Source, default: Option<Source>) -> Option<Value> {
    let otherwise = default.map_or(&Value::Empty, |default| memory.read(default));
    let found = match (memory.read(map), memory.read(key), otherwise) {
        (_, Value::Unset, _) | (.., Value::Unset) => return None,
        (Value::Map(map), key, _) => map.get(key).ok()?.unwrap_or(otherwise).clone(),
        _ => return None,
    };
    memory.discard(map);
    memory.discard(key);
    default.inspect(|&default| memory.discard(default));
    Some(found)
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
        (Operator::In | Operator::NotIn, key, Value::Map(map)) => {
            map.get(key).ok()?.is_some() == (operator == Operator::In)
        }
        (Operator::In | Operator::NotIn, ..) => return None,
        (Operator::Equal, left, right) => left.equals_at_once(right)?,
        (Operator::NotEqual, left, right) => !left.equals_at_once(right)?,
        (_, left, right) => operators::holds_for(operator, left.order_at_once(right)?),
    };
    memory.discard(left);
    memory.discard(right);
    Some(holds)
}

/// `left += right`, for plain values, and for a short string after one that nothing shares.
#[inline(always)]
pub fn update(operator: Operator, left: &mut Value, right: &Value) -> Option<()> {
    match (&mut *left, right) {
        (Value::Int(left), &Value::Int(right)) => {
            *left = operators::on_numbers(operator, *left, right)?
        }
        (Value::Text(text), Value::Text(more)) if operator == Operator::Add => {
            let is_free = more.len() < BYTES_PER_ITEM && text.len() + more.len() <= MAX_VALUE_BYTES;
            Rc::get_mut(text).filter(|_| is_free)?.push(more);
        }
        _ => left.set(operators::on_plain(operator, left, right)?),
    }
    Some(())
}

/// The parts of a new value. Lowering has made sure that none is a global, so each has a value.
#[inline(always)]
pub fn part(memory: &mut Memory, source: Source) -> Value {
    memory.fetch(source).unwrap_or_default()
}

#[inline(never)]
pub fn new_list(mut memory: Memory, items: &[Source]) -> Value {
    Value::list(items.iter().map(|&item| part(&mut memory, item)))
}

#[inline(never)]
pub fn new_tuple(mut memory: Memory, items: &[Source]) -> Value {
    Value::tuple(items.iter().map(|&item| part(&mut memory, item)))
}

#[inline(never)]
pub fn new_record(mut memory: Memory, fields: &[(Identifier, Source)]) -> Value {
    let fields = fields.iter().map(|&(name, value)| (name, part(&mut memory, value)));
    Value::Record(Rc::new(fields.collect()))
}

#[inline(never)]
pub fn unpack(mut memory: Memory, from: Source, first: u8, count: u8) -> Option<()> {
    memory.read(from).items().filter(|items| items.len() == usize::from(count))?;
    let whole = memory.fetch(from)?;
    for (register, item) in memory.registers[usize::from(first)..].iter_mut().zip(&*whole.items()?)
    {
        register.set(item.clone());
    }
    Some(())
}
