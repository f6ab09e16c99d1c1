//! The registers of a `for`: what it goes through, the position in that, and one or two for each item.

use super::calls::lacks;
use crate::syntax::ast::Operator;
use crate::vm::bytecode::Iteration;
use crate::vm::fault::Result;
use crate::vm::library::Library;
use crate::vm::operators;
use crate::vm::value::{Sequence, Value};

pub(super) fn prepare(
    registers: &mut [Value],
    iteration: Iteration,
    library: &Library,
) -> Result<()> {
    let whole = &mut registers[0];
    if let Some(method) = iteration.method()
        && library.member(method, true).and_then(|member| member.of(whole.type_of())).is_none()
    {
        return Err(lacks(library, whole, method, true));
    }
    match (&*whole, iteration) {
        (Value::List(_) | Value::Map(_), _) | (Value::Text(_), Iteration::Items) => {}
        (Value::Range(_), Iteration::Items) => {
            count_through(registers);
            return Ok(());
        }
        _ => *whole = Value::list(whole.to::<Sequence>()?.into_vec()),
    }
    registers[1].set(Value::Int(0));
    Ok(())
}

/// Goes through a value as a `for` does, without making a list of its items.
pub fn each_item(whole: &Value, library: &Library) -> Result<impl Iterator<Item = Value> + use<>> {
    let mut registers = [whole.clone(), Value::Unset, Value::Unset];
    prepare(&mut registers, Iteration::Items, library)?;
    Ok(std::iter::from_fn(move || {
        advance(&mut registers, Iteration::Items).then(|| std::mem::take(&mut registers[2]))
    }))
}

/// The first two registers hold the ends of a range.
pub(super) fn prepare_range(registers: &mut [Value], operator: Operator) -> Result<()> {
    let end = std::mem::take(&mut registers[1]);
    operators::apply(operator, &mut registers[0], &end)?;
    count_through(registers);
    Ok(())
}

/// Replaces a range with the number to stop at, and puts its first number in the second register. One that
/// ends with the greatest number has none to stop at, so it stays.
fn count_through(registers: &mut [Value]) {
    let Value::Range(range) = &registers[0] else { return };
    let (first, last) = range.ends().unwrap_or((0, -1));
    if let Some(stop) = last.checked_add(1) {
        registers[0].set(Value::Int(stop));
    }
    registers[1].set(Value::Int(first));
}

/// Loads the next item, and says whether there was one.
#[inline(never)]
pub(in crate::vm) fn advance(registers: &mut [Value], iteration: Iteration) -> bool {
    let [whole, Value::Int(position), items @ ..] = registers else { return false };
    let (item, next) = match whole {
        Value::Int(stop) if *position < *stop => (Value::Int(*position), *position + 1),
        Value::Range(_) => {
            if *position == i64::MAX {
                whole.release();
            }
            (Value::Int(*position), position.wrapping_add(1))
        }
        Value::List(list) if let Some(item) = list.at(*position) => {
            if iteration == Iteration::Enumeration {
                items[1].set(item.clone());
                (Value::Int(*position), *position + 1)
            } else {
                (item.clone(), *position + 1)
            }
        }
        Value::Text(text) if let Some(letter) = text[*position as usize..].chars().next() => {
            (letter.into(), *position + letter.len_utf8() as i64)
        }
        Value::Map(map) if let Some(((key, value), next)) = map.entry_from(*position as usize) => {
            if iteration == Iteration::Entries {
                items[1].set(value.clone());
            }
            (key.clone(), next as i64)
        }
        _ => return false,
    };
    *position = next;
    items[0].set(item);
    true
}
