//! What the operators do. Their faults blame the left operand as 0 and the right one as 1.

use std::cmp::Ordering;
use std::rc::Rc;

use super::fault::{self, Fault, Result};
use super::limits::{self, Bounded};
use super::value::{Count, Items, Misuse, Range, Sequence, SmallTuple, Type, Value};
use crate::language::{key, message};
use crate::syntax::ast::Operator::{self, *};

/// Arithmetic on two numbers. It gives `None` on overflow and on division by zero.
#[inline(always)]
pub fn on_numbers(operator: Operator, left: i64, right: i64) -> Option<i64> {
    match operator {
        Add => left.checked_add(right),
        Subtract => left.checked_sub(right),
        // WebAssembly has no multiplication that tells of an overflow, and its substitute is slow.
        Multiply if cfg!(target_family = "wasm") && is_small(left) && is_small(right) => {
            Some(left * right)
        }
        Multiply => left.checked_mul(right),
        Divide if right > 0 => Some(left.div_euclid(right)),
        Remainder if right > 0 => Some(left.rem_euclid(right)),
        _ => on_numbers_otherwise(operator, left, right),
    }
}

/// Powers, and division by what is not positive. Division rounds down.
#[inline(never)]
fn on_numbers_otherwise(operator: Operator, left: i64, right: i64) -> Option<i64> {
    match operator {
        Divide => Some(left.checked_div(right)? - i64::from(left > 0 && left % right != 0)),
        Remainder if right == 0 => None,
        Remainder => {
            let rest = left.wrapping_rem(right);
            Some(if rest > 0 { rest + right } else { rest })
        }
        Power => power(left, right),
        _ => None,
    }
}

/// Arithmetic on numbers and small tuples. It uses no fuel, and gives `None` for all else.
#[inline(always)]
pub fn on_plain(operator: Operator, left: &Value, right: &Value) -> Option<Value> {
    match (left, right) {
        (&Value::Int(left), &Value::Int(right)) => {
            on_numbers(operator, left, right).map(Value::Int)
        }
        (&Value::SmallTuple(left), right) => on_tuple(operator, left, right).map(Value::SmallTuple),
        _ => None,
    }
}

#[inline(never)]
fn on_tuple(operator: Operator, left: SmallTuple, right: &Value) -> Option<SmallTuple> {
    match (operator, right) {
        (Add, Value::SmallTuple(right))
            if let (Some((x, y)), Some((dx, dy))) = (left.as_pair(), right.as_pair()) =>
        {
            SmallTuple::pair(x + dx, y + dy)
        }
        (Add | Subtract, Value::SmallTuple(right)) if left.len() == right.len() => SmallTuple::new(
            left.numbers().zip(right.numbers()).map(|(l, r)| on_numbers(operator, l, r)),
        ),
        (Multiply | Divide | Remainder, &Value::Int(factor)) => {
            SmallTuple::new(left.numbers().map(|item| on_numbers(operator, item, factor)))
        }
        _ => None,
    }
}

fn power(base: i64, exponent: i64) -> Option<i64> {
    // Beyond 64 only the exponent's parity matters: any base but -1, 0 and 1 has overflowed.
    let exponent = if exponent > 64 { 64 + exponent % 2 } else { exponent };
    base.checked_pow(exponent.try_into().ok()?)
}

fn arithmetic(operator: Operator, left: i64, right: i64) -> Result<i64> {
    on_numbers(operator, left, right).ok_or_else(|| match operator {
        Divide | Remainder if right == 0 => {
            Fault::new(fault::ARITHMETIC, message!(division_by_zero))
                .blame(1)
                .label(message!(this_is, value = 0))
                .help(message!(division_by_zero.help))
        }
        Power if right < 0 => Fault::new(fault::ARITHMETIC, message!(negative_power))
            .blame(1)
            .label(message!(this_is, value = right))
            .help(message!(negative_power.help)),
        _ => overflow().label(format!("{left} {} {right}", operator.symbol())),
    })
}

pub fn overflow() -> Fault {
    Fault::new(fault::ARITHMETIC, message!(number_overflow)).help(message!(
        number_overflow.help,
        min = i64::MIN,
        max = i64::MAX
    ))
}

/// Replaces `left` with the result, or leaves it as it was and fails. A string or a list that nobody
/// shares grows in place, so that appending in a loop takes linear time.
pub fn apply(operator: Operator, left: &mut Value, right: &Value) -> Result<()> {
    let result = match (operator, &mut *left, right) {
        _ if operator.is_comparison() => compare(operator, left, right)?.into(),
        (_, left, _) if let Some(result) = on_plain(operator, left, right) => result,
        (Add, Value::Text(text), Value::Text(more)) => {
            let bytes = (text.len() + more.len()) as u128;
            limits::check_size(Bounded::String, bytes)?;
            limits::reserve_text(if Rc::strong_count(text) == 1 {
                more.len() as u128
            } else {
                bytes
            })?;
            Rc::make_mut(text).push(more);
            return Ok(());
        }
        (Add, Value::List(items), Value::List(more)) => {
            let count = (items.len() + more.len()) as u128;
            limits::check_size(Bounded::List, count)?;
            limits::use_fuel(more.len())?;
            Items::edit(items)?.extend_from_slice(more);
            return Ok(());
        }
        _ => combine(operator, left, right)?,
    };
    left.set(result);
    Ok(())
}

fn combine(operator: Operator, left: &Value, right: &Value) -> Result<Value> {
    if let (Some(left), Some(right)) = (left.as_number(), right.as_number()) {
        return Ok(match operator {
            Until | Through => {
                Range { start: left, end: right, includes_end: operator == Through }.into()
            }
            _ => arithmetic(operator, left, right)?.into(),
        });
    }
    match (operator, left, right) {
        (Add, object, other) | (Add, other, object)
            if let Some(items) = object.as_sequential()
                && [object.type_of(), Type::Text].contains(&other.type_of()) =>
        {
            items.concatenate(left, right)
        }
        (Add | Subtract, ..)
            if let (Some(ours), Some(theirs)) = (tuple_items(left), tuple_items(right))
                && ours.len() == theirs.len() =>
        {
            let pairs = ours.iter().zip(theirs.iter());
            numbers(pairs.map(|(left, right)| arithmetic(operator, left.to()?, right.to()?)))
        }
        (Multiply | Divide | Remainder, tuple, &Value::Int(factor))
        | (Multiply, &Value::Int(factor), tuple)
            if let Some(items) = tuple_items(tuple) =>
        {
            numbers(items.iter().map(|item| arithmetic(operator, item.to()?, factor)))
        }
        (Multiply, _, Value::Int(_)) if is_repeatable(left) => {
            repeat(left, right.to().map_err(|fault| fault.blame(1))?)
        }
        (Multiply, Value::Int(_), _) if is_repeatable(right) => {
            repeat(right, left.to().map_err(|fault| fault.blame(0))?)
        }
        _ => Err(type_mismatch(operator, left, right)),
    }
}

fn numbers(results: impl ExactSizeIterator<Item = Result<i64>>) -> Result<Value> {
    limits::use_fuel(results.len())?;
    Ok(Value::tuple(results.map(|number| number.map(Value::Int)).collect::<Result<Vec<_>>>()?))
}

#[inline(always)]
fn is_small(number: i64) -> bool {
    i32::try_from(number).is_ok()
}

fn tuple_items(value: &Value) -> Option<Sequence<'_>> {
    value.items().filter(|_| value.type_of() == Type::Tuple)
}

fn is_repeatable(value: &Value) -> bool {
    matches!(value, Value::Text(_) | Value::List(_)) || value.as_sequential().is_some()
}

fn repeat(value: &Value, Count(times): Count) -> Result<Value> {
    let total = |length: usize| length as u128 * u128::from(times);
    Ok(match value {
        Value::Text(text) => {
            limits::reserve_text(total(text.len()))?;
            text.repeat(times as usize).into()
        }
        _ if let Some(items) = value.as_sequential() => {
            limits::reserve_text(total(items.length()))?;
            items.repeat(times as usize)
        }
        Value::List(items) => {
            limits::reserve_list(total(items.len()))?;
            let count = total(items.len()) as usize;
            match &items[..] {
                [only] => Value::list(std::iter::repeat_n(only, count)),
                _ => Value::list((0..count).map(|at| &items[at % items.len()])),
            }
        }
        _ => value.clone(),
    })
}

fn type_mismatch(operator: Operator, left: &Value, right: &Value) -> Fault {
    let symbol = operator.symbol();
    let help = match (operator, left.type_of(), right.type_of()) {
        (_, Type::Empty, _) | (_, _, Type::Empty) => {
            key!(check_for_empty)
        }
        (Add, Type::Text, _) | (Add, _, Type::Text) => {
            key!(operand_types.string)
        }
        (Add, Type::List, _) => key!(operand_types.list),
        (Add | Subtract, Type::Tuple, Type::Tuple) => key!(operand_types.tuples),
        (Add | Subtract, left, _) if let Some(advice) = left.advice(Misuse::Arithmetic) => advice,
        (_, Type::Record, _) | (_, _, Type::Record) => {
            key!(operand_types.record)
        }
        (Until | Through, ..) => key!(operand_types.range),
        _ => key!(operand_types.help),
    };
    let message = message!(operand_types, symbol, left = left.kind(), right = right.kind());
    let label = format!("{} {symbol} {}", left.brief(), right.brief());
    Fault::new(fault::TYPE, message).label(label).help(help)
}

pub fn compare(operator: Operator, left: &Value, right: &Value) -> Result<bool> {
    Ok(match operator {
        Equal => left.equals(right)?,
        NotEqual => !left.equals(right)?,
        In => contains(right, left)?,
        NotIn => !contains(right, left)?,
        _ => holds_for(operator, left.order(right)?),
    })
}

/// The result of `<`, `<=`, `>` or `>=`.
#[inline(always)]
pub fn holds_for(operator: Operator, order: Ordering) -> bool {
    match operator {
        Less => order.is_lt(),
        LessOrEqual => order.is_le(),
        Greater => order.is_gt(),
        _ => order.is_ge(),
    }
}

pub fn contains(whole: &Value, part: &Value) -> Result<bool> {
    let of_part = |fault: Fault| fault.blame(0);
    match whole {
        Value::Map(map) => Ok(map.get(part).map_err(of_part)?.is_some()),
        _ if let Some(items) = whole.items() => Ok(part.occurrences_in(&items, 1)?.1 > 0),
        Value::Text(_) => Ok(whole.to::<&str>()?.contains(part.to::<&str>().map_err(of_part)?)),
        Value::Range(_) if part.compares_with_anything() => Ok(false),
        Value::Range(range) => Ok(range.contains(part.to().map_err(of_part)?)),
        Value::Object(object) if let Some(found) = object.contains(part) => found.map_err(of_part),
        _ => Err(whole.is_not(key!(a_collection)).blame(1)),
    }
}

pub fn negate(value: &Value) -> Result<Value> {
    let negated = |number: &Value| number.to::<i64>()?.checked_neg().ok_or_else(overflow);
    match value {
        _ if let Some(items) = tuple_items(value) => numbers(items.iter().map(negated)),
        _ => negated(value).map(Value::Int),
    }
}
