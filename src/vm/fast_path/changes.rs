//! How the fast path changes a part of a variable, where nothing on the way to it is shared.

use std::mem::ManuallyDrop;
use std::rc::Rc;

use super::arithmetic::update;
use super::memory::Memory;
use super::op::{Edit, Source, Step};
use crate::syntax::ast::Operator;
use crate::vm::limits::{MAX_LIST_ITEMS, MAX_MAP_ENTRIES};
use crate::vm::operators::on_numbers;
use crate::vm::value::{Items, SmallTuple, Value};

#[inline(always)]
pub fn own_list(value: &mut Value) -> Option<&mut Items> {
    if let Value::List(items) = value { Rc::get_mut(items) } else { None }
}

#[inline(always)]
pub fn push(mut memory: Memory, list: Source, item: Source) -> Option<()> {
    // The item is taken only once the list is known to accept it.
    own_list(memory.variable(list)?).filter(|items| items.len() < MAX_LIST_ITEMS)?;
    let item = memory.fetch(item)?;
    own_list(memory.variable(list)?)?.push(item);
    Some(())
}

/// Assigns or updates a number at a place that numbers and fields lead to, and else tries [`change`].
/// It is inlined for each shape of place, so that the loop over the steps is unrolled.
#[inline(always)]
pub fn assign<const N: usize>(
    mut memory: Memory,
    edit: Edit,
    whole: Source,
    steps: [Step; N],
    value: Source,
) -> Option<()> {
    assign_plain(memory.reborrow(), edit, whole, steps, value)
        .or_else(|| assign_any(memory, edit, whole, steps, value))
}

#[inline(never)]
fn assign_any<const N: usize>(
    memory: Memory,
    edit: Edit,
    whole: Source,
    steps: [Step; N],
    value: Source,
) -> Option<()> {
    change_inline(memory, edit, whole, &steps, value).map(Value::discard)
}

#[inline(always)]
fn assign_plain<const N: usize>(
    mut memory: Memory,
    edit: Edit,
    whole: Source,
    steps: [Step; N],
    value: Source,
) -> Option<()> {
    // The operands are copied out first, so that the variable can be borrowed for writing.
    let mut indexes = [0; N];
    for position in 0..N {
        if let Step::Index(key) = steps[position] {
            indexes[position] = memory.read(key).as_int()?;
        }
    }
    let value = memory.read(value).plain_copy()?;
    let mut place = memory.variable(whole)?;
    for position in 0..N {
        place = match (steps[position], place) {
            (Step::Index(_), Value::List(items)) => {
                Rc::get_mut(items)?.at_mut(indexes[position])?
            }
            (Step::Index(_), Value::Map(map)) => {
                Rc::get_mut(map)?.get_number_mut(indexes[position])?
            }
            (Step::Field(name), whole) => whole.own_field(name)?,
            _ => return None,
        };
    }
    match (edit, place) {
        (Edit::Update(Operator::Add), Value::Int(old)) => {
            *old = old.checked_add(value.as_int()?)?
        }
        (Edit::Update(operator), Value::Int(old)) => {
            *old = on_numbers(operator, *old, value.as_int()?)?
        }
        (Edit::Assign, place) => place.set(ManuallyDrop::into_inner(value)),
        _ => return None,
    }
    Some(())
}

/// Gives the result of a method, and otherwise `empty`.
#[inline(never)]
pub fn change(
    memory: Memory,
    edit: Edit,
    whole: Source,
    steps: &[Step],
    value: Source,
) -> Option<Value> {
    change_inline(memory, edit, whole, steps, value)
}

#[inline(always)]
fn change_inline(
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
            (step, Value::SmallTuple(small)) if rest.is_empty() => {
                *small = changed_tuple(*small, edit, step, value, memory)?;
                return Some(Value::Empty);
            }
            (Step::Field(name), whole) => whole.own_field(name)?,
            (Step::Index(key), whole) => match (memory.read(key), whole) {
                (Value::Unset, _) => return None,
                (key, Value::Map(map)) if rest.is_empty() && edit == Edit::Assign => {
                    let map = Rc::get_mut(map).filter(|map| map.len() < MAX_MAP_ENTRIES)?;
                    match map.get_mut(key).ok()? {
                        Some(place) => place.set(value.clone()),
                        None => map.add(key.clone(), value.clone()),
                    }
                    return Some(Value::Empty);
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

/// A small tuple's items have no place of their own, so the tuple is made anew.
#[inline(never)]
fn changed_tuple(
    small: SmallTuple,
    edit: Edit,
    step: Step,
    value: &Value,
    memory: &Memory,
) -> Option<SmallTuple> {
    let position = match step {
        Step::Field(name) => name.axis()?,
        Step::Index(key) => memory.read(key).as_number()?,
    };
    let item = match (edit, value) {
        (Edit::Assign, &Value::Int(number)) => number,
        (Edit::Update(operator), &Value::Int(by)) => {
            on_numbers(operator, small.get(position)?, by)?
        }
        _ => return None,
    };
    small.with(position, item)
}
