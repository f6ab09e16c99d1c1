//! How the fast path reads parts of values. `None` means that it has to leave.

use super::memory::Memory;
use super::op::{Query, Source};
use crate::vm::value::{Identifier, Map, Range, Value};
use crate::vm::{operators, subscript};

/// Storing the item drops `whole` if that is a temporary, since it is then `to` as well.
#[inline(always)]
pub fn index_register(mut memory: Memory, to: u8, whole: Source, key: Source) -> Option<()> {
    match (memory.at(whole.register()), memory.at(key.register())) {
        (Value::List(items), &Value::Int(index)) => memory.set(to, items.at(index)?.clone()),
        (whole, at) => memory.finish(to, other_item(whole, at)?, [key]),
    }
    Some(())
}

#[inline(always)]
pub fn index_twice(
    mut memory: Memory,
    to: u8,
    whole: Source,
    first: Source,
    second: Source,
) -> Option<()> {
    let item = match (memory.read(whole), memory.read(first), memory.read(second)) {
        (Value::List(rows), &Value::Int(y), &Value::Int(x))
            if let Value::List(row) = rows.at(y)? =>
        {
            row.at(x)?.clone()
        }
        _ => item_of_item(memory.reborrow(), whole, first, second)?,
    };
    memory.finish(to, item, [whole]);
    Some(())
}

#[inline(always)]
pub fn item(whole: &Value, key: &Value) -> Option<Value> {
    match (whole, key) {
        (Value::List(items), &Value::Int(index)) => items.at(index).cloned(),
        _ => other_item(whole, key),
    }
}

/// What a map holds under a key, if anything.
#[inline(always)]
fn entry<'v>(map: &'v Map, key: &Value) -> Option<Option<&'v Value>> {
    if matches!(key, Value::Unset) { None } else { map.get(key).ok() }
}

/// An item that is stored as a value, so that it need not be copied.
#[inline(always)]
pub fn stored_item<'v>(whole: &'v Value, key: &Value) -> Option<&'v Value> {
    match (whole, key) {
        (Value::List(items) | Value::Tuple(items), &Value::Int(index)) => items.at(index),
        (Value::Map(map), key) => entry(map, key)?,
        _ => None,
    }
}

/// It discards the two keys.
#[inline(never)]
fn item_of_item(mut memory: Memory, whole: Source, first: Source, second: Source) -> Option<Value> {
    let found = item(stored_item(memory.read(whole), memory.read(first))?, memory.read(second))?;
    memory.discard_all([first, second]);
    Some(found)
}

#[inline(never)]
fn other_item(whole: &Value, key: &Value) -> Option<Value> {
    match (whole, key) {
        (Value::Map(_), _) => stored_item(whole, key).cloned(),
        (Value::Tuple(items), &Value::Int(index)) => items.at(index).cloned(),
        (Value::SmallTuple(small), &Value::Int(index)) => small.get(index).map(Value::Int),
        (Value::Text(text), &Value::Int(index)) => {
            text.letter(index.try_into().ok()?).map(Value::from)
        }
        _ => None,
    }
}

#[inline(always)]
pub fn field(owner: &Value, name: Identifier, axis: u8) -> Option<Value> {
    match owner {
        Value::Record(record) => record.get(name).cloned(),
        Value::SmallTuple(small) => small.get(axis.into()).map(Value::Int),
        _ => None,
    }
}

#[inline(never)]
pub fn slice(whole: &Value, range: Range) -> Option<Value> {
    let length = length(whole).filter(|_| !matches!(whole, Value::Map(_)))?;
    subscript::slice(whole, length as u64, range).ok()
}

#[inline(always)]
pub fn contains(whole: &Value, part: &Value) -> Option<bool> {
    match (whole, part) {
        (_, Value::Unset) => None,
        (Value::Map(map), key) => Some(entry(map, key)?.is_some()),
        (Value::List(_) | Value::Text(_) | Value::Range(_), _) => {
            operators::contains(whole, part).ok()
        }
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
        (.., Value::Unset) => return None,
        (Value::Map(map), key, _) => entry(map, key)?.unwrap_or(otherwise).clone(),
        _ => return None,
    };
    memory.discard_all([map, key]);
    default.inspect(|&default| memory.discard(default));
    Some(found)
}

#[inline(never)]
pub fn unpack(mut memory: Memory, from: Source, first: u8, count: u8) -> Option<()> {
    let (first, count) = (usize::from(first), usize::from(count));
    match memory.read(from) {
        &Value::SmallTuple(small) if small.len() == count => {
            for (register, number) in memory.registers[first..].iter_mut().zip(small.numbers()) {
                register.set(Value::Int(number));
            }
        }
        Value::Tuple(items) | Value::List(items) if items.len() == count => {
            let items = items.clone();
            memory.discard(from);
            for (register, item) in memory.registers[first..].iter_mut().zip(items.iter()) {
                register.set(item.clone());
            }
        }
        _ => return None,
    }
    Some(())
}
