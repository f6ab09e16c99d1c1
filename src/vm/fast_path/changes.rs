//! How the fast path changes a part of a variable, where nothing on the way to it is shared.

use std::rc::Rc;

use super::access::update;
use super::memory::Memory;
use super::op::{Edit, Source, Step};
use crate::vm::limits::{MAX_LIST_ITEMS, MAX_MAP_ENTRIES};
use crate::vm::operators::on_numbers;
use crate::vm::value::{Pair, Value};

/// Gives the result of a method, and otherwise `empty`.
#[inline(always)]
pub fn change(
    mut memory: Memory,
    edit: Edit,
    whole: Source,
    steps: &[Step],
    value: Source,
) -> Option<Value> {
    // The variable is moved out meanwhile, so that the keys can be read in place.
    let mut variable = std::mem::take(memory.variable(whole)?);
    let result = change_within(&mut variable, edit, steps, memory.read(value), &memory);
    std::mem::forget(std::mem::replace(memory.variable(whole)?, variable));
    let result = result?;
    for step in steps {
        if let Step::Index(key) = *step {
            memory.discard(key);
        }
    }
    memory.discard(value);
    Some(result)
}

#[inline(never)]
pub fn change_any(
    memory: Memory,
    edit: Edit,
    whole: Source,
    steps: &[Step],
    value: Source,
) -> Option<Value> {
    change(memory, edit, whole, steps, value)
}

#[inline(never)]
pub fn set_item(memory: Memory, whole: Source, key: Source, value: Source) -> Option<()> {
    change(memory, Edit::Assign, whole, &[Step::Index(key)], value).map(Value::discard)
}

#[inline(always)]
fn change_within(
    mut place: &mut Value,
    edit: Edit,
    mut steps: &[Step],
    value: &Value,
    memory: &Memory,
) -> Option<Value> {
    if matches!(value, Value::Unset) {
        return None;
    }
    while let [step, rest @ ..] = steps {
        place = match (*step, place) {
            (step, Value::Pair(pair)) if rest.is_empty() => {
                *pair = changed_pair(*pair, edit, step, value, memory)?;
                return Some(Value::Empty);
            }
            (Step::Field(name), whole) => whole.own_field(name)?,
            (Step::Index(key), whole) => match (memory.read(key), whole) {
                (Value::Unset, _) => return None,
                (key, Value::Map(map)) if rest.is_empty() && edit == Edit::Assign => {
                    let map = Rc::get_mut(map).filter(|map| map.len() < MAX_MAP_ENTRIES)?;
                    return map.insert(key.clone(), value.clone()).ok().map(|()| Value::Empty);
                }
                (key, whole) => whole.own_item(key)?,
            },
        };
        steps = rest;
    }
    match (edit, place) {
        (Edit::Assign, place) => place.set(value.clone()),
        (Edit::Update(operator), place) => update(operator, place, value)?,
        (Edit::Push, Value::List(items)) => {
            Rc::get_mut(items).filter(|items| items.len() < MAX_LIST_ITEMS)?.push(value.clone());
        }
        (Edit::Pop, Value::List(items)) => return Rc::get_mut(items)?.pop(),
        (Edit::Remove, Value::List(items)) if matches!(value, Value::Int(0)) => {
            return Some(Rc::get_mut(items).filter(|items| !items.is_empty())?.remove(0));
        }
        (Edit::Remove, Value::Map(map)) => {
            return Some(Rc::get_mut(map)?.remove(value).ok()?.into());
        }
        _ => return None,
    }
    Some(Value::Empty)
}

/// A pair's items have no place of their own, so the pair is made anew.
#[inline(never)]
fn changed_pair(
    pair: Pair,
    edit: Edit,
    step: Step,
    value: &Value,
    memory: &Memory,
) -> Option<Pair> {
    let position = match step {
        Step::Field(name) => name.axis()?,
        Step::Index(key) => memory.read(key).as_number()?,
    };
    let item = match (edit, value) {
        (Edit::Assign, &Value::Int(number)) => number,
        (Edit::Update(operator), &Value::Int(by)) => on_numbers(operator, pair.get(position)?, by)?,
        _ => return None,
    };
    pair.with(position, item)
}
