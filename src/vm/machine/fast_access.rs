//! How the fast path reads and writes registers and items. `None` means that it has to give up.

use std::mem::ManuallyDrop;

use triomphe::Arc;

use crate::syntax::ast::Operator;
use crate::vm::bytecode::{Action, Change, Operand, Reg};
use crate::vm::operators::on_numbers;
use crate::vm::value::Value::{self, Int};

#[inline(never)]
pub(super) fn transfer(window: &mut [Value], from: Reg, to: usize) {
    let source = &mut window[usize::from(from.index)];
    let value = if from.is_temporary { std::mem::take(source) } else { source.clone() };
    window[to].set(value);
}

/// Stores an item that was read from `whole`.
#[inline(never)]
pub(super) fn replace(item: Value, window: &mut [Value], whole: Reg, to: Reg) {
    if whole.is_temporary {
        window[usize::from(whole.index)].release();
    }
    window[usize::from(to.index)].receive(item);
}

#[inline(always)]
pub(super) fn release(registers: &mut [Value]) {
    registers.iter_mut().for_each(Value::release);
}

#[inline(always)]
pub(super) fn item<'v>(whole: &'v Value, key: &Value, last_found: &mut usize) -> Option<&'v Value> {
    match (whole, key) {
        (Value::List(items) | Value::Tuple(items), &Int(position)) => {
            items.get(usize::try_from(position).ok()?)
        }
        (Value::Map(map), &Int(key)) => Some(map.at(map.find_number(key, last_found)?)),
        _ => None,
    }
}

/// Where to write in a list or a map that nobody shares. A map gets the key if it lacks it.
#[inline(always)]
pub(super) fn place_for<'v>(
    whole: &'v mut Value,
    key: i64,
    last_found: &mut usize,
) -> Option<&'v mut Value> {
    match whole {
        Value::List(items) => Arc::get_mut(items)?.0.get_mut(usize::try_from(key).ok()?),
        Value::Map(map) => {
            let map = Arc::get_mut(map)?;
            let place = map.find_number(key, last_found).or_else(|| map.add_number(key))?;
            Some(map.at_mut(place))
        }
        _ => None,
    }
}

/// `tally[key] += 1`, in a small map at the top level.
#[inline(never)]
pub(super) fn add_to_tally(
    change: &Change,
    window: &[Value],
    globals: &mut [Value],
    constants: &[Value],
) -> Option<()> {
    if let Action::Update { before: None, steps } = &change.action
        && let ([(Operator::Add, amount)], [key]) = (&steps[..], &change.keys[..])
        && let (Operand::Global(tally), Operand::Register(key), Operand::Constant(amount)) =
            (change.variable, key.operand, amount.operand)
        && let (Value::Map(tally), &Int(amount)) =
            (&mut globals[tally as usize], &constants[amount as usize])
        && let place = tally.find_among_few(&window[usize::from(key.index)])?
        && let Int(count) = Arc::get_mut(tally)?.at_mut(place)
    {
        *count = count.checked_add(amount)?;
        return Some(());
    }
    None
}

/// `counts[key] += 1` and `rows[y][x] = 0`, with plain keys and a plain value.
#[inline(never)]
pub(super) fn change_item(
    change: &Change,
    window: &mut [Value],
    globals: &mut [Value],
    constants: &[Value],
) -> Option<()> {
    let (operator, operand) = match &change.action {
        Action::Assign(value) => (None, value),
        Action::Update { before: None, steps } if let [(operator, value)] = &steps[..] => {
            (Some(*operator), value)
        }
        _ => return None,
    };
    // They are copied out, so that the variable can be borrowed for writing.
    let mut plain = [const { ManuallyDrop::new(Int(0)) }; 3];
    let [value, keys @ ..] = &mut plain;
    let keys = keys.get_mut(..change.keys.len())?;
    for (copy, argument) in keys.iter_mut().zip(&change.keys).chain([(&mut *value, operand)]) {
        let original = match argument.operand {
            Operand::Register(register) => &window[usize::from(register.index)],
            Operand::Global(global) => &globals[global as usize],
            Operand::Constant(constant) => &constants[constant as usize],
            Operand::World(_) => return None,
        };
        copy.copy_from(original.is_plain().then_some(original)?);
    }
    let variable = match change.variable {
        Operand::Register(register) => &mut window[usize::from(register.index)],
        Operand::Global(global) => &mut globals[global as usize],
        _ => return None,
    };
    let place = keys.iter().try_fold(variable, |whole, key| match (whole, &**key) {
        (whole @ Value::List(_), &Int(position)) => place_for(whole, position, &mut 0),
        (Value::Map(map), key) => Arc::get_mut(map)?.get_mut(key).ok()?,
        _ => None,
    })?;
    match (operator, place, &**value) {
        (None, place, value) => place.copy_from(value),
        (Some(operator), Int(left), &Int(right)) => *left = on_numbers(operator, *left, right)?,
        _ => return None,
    }
    Some(())
}

/// Puts a function's result into its first register, and empties the rest of its variables.
#[inline(always)]
pub(super) fn return_value(window: &mut [Value], from: Reg, live: u16) {
    match window[usize::from(from.index)] {
        Int(number) => window[0].set_int(number),
        Value::Empty => window[0].set(const { Value::Empty }),
        _ => transfer(window, Reg { is_temporary: true, ..from }, 0),
    }
    if live > 1 {
        release(&mut window[1..usize::from(live)]);
    }
}
