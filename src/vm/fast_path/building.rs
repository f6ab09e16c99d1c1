//! How the fast path builds lists, tuples, maps and records.

use std::rc::Rc;

use super::memory::Memory;
use super::op::Source;
use crate::vm::value::{Identifier, Map, SmallTuple, Value};

#[inline(never)]
pub fn list(mut memory: Memory, items: &[Source]) -> Value {
    Value::list(items.iter().map(|&item| part(&mut memory, item)))
}

#[inline(always)]
pub fn pair<'t>(
    memory: Memory,
    x: Source,
    y: Source,
    both: impl FnOnce() -> &'t [Source],
) -> Value {
    match (memory.read(x), memory.read(y)) {
        (&Value::Int(x), &Value::Int(y)) if let Some(pair) = SmallTuple::pair(x, y) => {
            Value::SmallTuple(pair)
        }
        _ => tuple(memory, both()),
    }
}

#[inline(never)]
pub fn tuple(mut memory: Memory, items: &[Source]) -> Value {
    match SmallTuple::new(items.iter().map(|&item| memory.read(item).as_int())) {
        Some(small) => Value::SmallTuple(small),
        None => Value::Tuple(Rc::new(items.iter().map(|&item| part(&mut memory, item)).collect())),
    }
}

#[inline(never)]
pub fn map(mut memory: Memory, items: &[Source]) -> Value {
    let mut map = Map::with_capacity(items.len() / 2);
    for &[key, value] in items.as_chunks().0 {
        map.add(part(&mut memory, key), part(&mut memory, value));
    }
    map.into()
}

#[inline(never)]
pub fn record(mut memory: Memory, fields: &[(Identifier, Source)]) -> Value {
    let fields = fields.iter().map(|&(name, value)| (name, part(&mut memory, value)));
    Value::Record(Rc::new(fields.collect()))
}

/// One part of a new value. Lowering has made sure that none is a global, so each has a value.
#[inline(always)]
fn part(memory: &mut Memory, source: Source) -> Value {
    memory.fetch(source).unwrap_or_default()
}
