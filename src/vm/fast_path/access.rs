//! How the fast path reads and builds values. `None` means that it has to leave.

use std::rc::Rc;

use super::memory::Memory;
use super::op::{Bank, Ends, Query, Source};
use crate::syntax::ast::Operator;
use crate::vm::limits::{BYTES_PER_ITEM, MAX_VALUE_BYTES};
use crate::vm::value::{Identifier, Map, Range, SmallTuple, Value};
use crate::vm::{operators, subscript};

#[inline(always)]
pub fn item(whole: &Value, key: &Value) -> Option<Value> {
    match (whole, key) {
        (Value::List(items), &Value::Int(index)) => items.at(index).cloned(),
        _ => other_item(whole, key),
    }
}

/// What a map holds under a key, if anything.
#[inline(always)]
pub fn entry<'v>(map: &'v Map, key: &Value) -> Option<Option<&'v Value>> {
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
pub fn item_of_item(
    mut memory: Memory,
    whole: Source,
    first: Source,
    second: Source,
) -> Option<Value> {
    let found = item(stored_item(memory.read(whole), memory.read(first))?, memory.read(second))?;
    memory.discard(first);
    memory.discard(second);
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

#[inline(always)]
pub fn range(memory: &Memory, Ends { start, end, includes_end }: Ends) -> Option<Range> {
    Some(Range {
        start: memory.read(start).as_int()?,
        end: memory.read(end).as_int()?,
        includes_end,
    })
}

#[inline(never)]
pub fn slice(whole: &Value, range: Range) -> Option<Value> {
    let length = length(whole).filter(|_| !matches!(whole, Value::Map(_)))?;
    subscript::slice(whole, length, range).ok()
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
        (Operator::In, part, whole) => contains(whole, part)?,
        (Operator::NotIn, part, whole) => !contains(whole, part)?,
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
    match SmallTuple::new(items.iter().map(|&item| memory.read(item).as_int())) {
        Some(small) => Value::SmallTuple(small),
        None => Value::Tuple(Rc::new(items.iter().map(|&item| part(&mut memory, item)).collect())),
    }
}

#[inline(never)]
pub fn new_map(mut memory: Memory, items: &[Source]) -> Value {
    let mut map = Map::with_capacity(items.len() / 2);
    for &[key, value] in items.as_chunks().0 {
        map.add(part(&mut memory, key), part(&mut memory, value));
    }
    map.into()
}

/// Arithmetic on anything but two numbers. A string grows in place where the result replaces it.
#[inline(never)]
pub fn calculate(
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

#[inline(never)]
pub fn new_record(mut memory: Memory, fields: &[(Identifier, Source)]) -> Value {
    let fields = fields.iter().map(|&(name, value)| (name, part(&mut memory, value)));
    Value::Record(Rc::new(fields.collect()))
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

/// `min` or `max`, if all the arguments are numbers.
#[inline(always)]
pub fn extreme(memory: &Memory, greatest: bool, items: &[Source]) -> Option<i64> {
    let mut numbers = items.iter().map(|&item| memory.read(item).as_int());
    let first = numbers.next()??;
    numbers.try_fold(first, |best, number| {
        Some(if greatest { best.max(number?) } else { best.min(number?) })
    })
}
