//! Equality and order.

use std::cmp::Ordering;
use std::rc::Rc;

use triomphe::Arc;

use super::walk::Walk;
use super::{Misuse, Value};
use crate::language::{Message, key, message};
use crate::text::closest;
use crate::vm::fault::{self, Fault, Result};
use crate::vm::limits;

/// How a comparison for equality ends.
enum Equality {
    Same,
    Different,
    /// These two, which are the values or parts of them, are of different types.
    Unrelated(Value, Value),
}

use Equality::{Different, Same, Unrelated};

impl Value {
    /// A number that tells a value of a small type from the others of its type.
    #[inline(always)]
    pub fn ordinal(&self) -> Option<i64> {
        Some(match *self {
            Value::Empty | Value::False => 0,
            Value::True => 1,
            Value::Int(number) => number,
            Value::Enum(variant) => variant.ordinal.into(),
            _ => return None,
        })
    }

    /// Whether two values are equal, where that takes no fuel and cannot fail.
    #[inline(always)]
    pub fn equals_at_once(&self, other: &Value) -> Option<bool> {
        use Value::*;
        match (self, other) {
            (Int(left), Int(right)) => Some(left == right),
            (Text(left), Text(right)) => left.is_quick_beside(right).then(|| left == right),
            (Enum(left), Enum(right)) => left.equals(right),
            (SmallTuple(left), SmallTuple(right)) => Some(left == right),
            (Unset, _) | (_, Unset) => None,
            (Empty, other) | (other, Empty) => Some(matches!(other, Empty)),
            _ => Some(self.as_bool()? == other.as_bool()?),
        }
    }

    /// The order of two values, where finding it takes no fuel and cannot fail.
    #[inline(always)]
    pub fn order_at_once(&self, other: &Value) -> Option<Ordering> {
        use Value::*;
        match (self, other) {
            (Int(left), Int(right)) => Some(left.cmp(right)),
            (Text(left), Text(right)) => left.is_quick_beside(right).then(|| left.cmp(right)),
            (SmallTuple(left), SmallTuple(right)) => Some(left.numbers().cmp(right.numbers())),
            _ => None,
        }
    }

    /// Whether it is `empty` or the like, which merely differs from a value of another type.
    pub fn compares_with_anything(&self) -> bool {
        match self {
            Value::Enum(variant) => variant.owner.compares_with_anything,
            _ => matches!(self, Value::Empty),
        }
    }

    /// `==`, for which different types are an error.
    pub fn equals(&self, other: &Value) -> Result<bool> {
        match equality(self, other, &mut Walk::default())? {
            Same => Ok(true),
            Different => Ok(false),
            Unrelated(left, right) => Err(unrelated(&left, &right)),
        }
    }

    /// Where this value first stands among the items, and how often, up to a limit. Items of other types
    /// are skipped, unless there are no others, which is surely a mistake.
    pub fn occurrences_in(&self, items: &[Value], limit: usize) -> Result<(Option<usize>, usize)> {
        let walk = &mut Walk::default();
        let (mut first, mut count, mut related, mut mismatch) = (None, 0, false, None);
        let mut searched = 0;
        while searched < items.len() && count < limit {
            match equality(self, &items[searched], walk)? {
                Same => (first, count) = (first.or(Some(searched)), count + 1),
                Different => related = related || !items[searched].compares_with_anything(),
                Unrelated(left, right) => mismatch = Some((left, right)),
            }
            searched += 1;
        }
        limits::use_fuel(searched)?;
        match mismatch {
            Some((left, right)) if !related && count == 0 => Err(unrelated(&left, &right)),
            _ => Ok((first, count)),
        }
    }

    /// The order that `<` and `sort` use.
    pub fn order(&self, other: &Value) -> Result<Ordering> {
        order(self, other, &mut Walk::default())
    }
}

#[inline(always)]
fn equality(left: &Value, right: &Value, walk: &mut Walk) -> Result<Equality> {
    match left.equals_at_once(right) {
        Some(same) => Ok(if same { Same } else { Different }),
        None => deep_equality(left, right, walk),
    }
}

fn deep_equality(left: &Value, right: &Value, walk: &mut Walk) -> Result<Equality> {
    let same = match (left, right) {
        (Value::List(left), Value::List(right)) | (Value::Tuple(left), Value::Tuple(right))
            if Rc::ptr_eq(left, right) =>
        {
            true
        }
        (Value::Record(left), Value::Record(right)) if Rc::ptr_eq(left, right) => true,
        (Value::Map(left), Value::Map(right)) if Rc::ptr_eq(left, right) => true,
        _ if let Some((left, right)) = left.items_beside(right) => {
            let pairs = left.iter().zip(right.iter()).map(|(left, right)| Ok((left, Some(right))));
            return all_equal([left.len(), right.len()], pairs, walk);
        }
        (Value::Record(left), Value::Record(right)) => {
            let pairs = left.fields().map(|(name, value)| Ok((value, right.get(name))));
            return all_equal([left.len(), right.len()], pairs, walk);
        }
        (Value::Map(left), Value::Map(right)) => {
            let pairs = left.entries().map(|(key, value)| Ok((value, right.get(key)?)));
            return all_equal([left.len(), right.len()], pairs, walk);
        }
        (Value::Text(left), Value::Text(right)) => {
            walk.pass_text(left.len().min(right.len()))?;
            left == right
        }
        (Value::Object(ours), Value::Object(theirs)) => {
            walk.pass_text(ours.weight().min(theirs.weight()))?;
            let Some(same) = ours.equals(theirs) else {
                return Ok(Unrelated(left.clone(), right.clone()));
            };
            same
        }
        _ => match scalar_equality(left, right) {
            Some(same) => same,
            None => return Ok(Unrelated(left.clone(), right.clone())),
        },
    };
    Ok(if same { Same } else { Different })
}

/// Compares each part of a value with its counterpart in another, if there is one.
fn all_equal<'v>(
    lengths: [usize; 2],
    pairs: impl Iterator<Item = Result<(&'v Value, Option<&'v Value>)>>,
    walk: &mut Walk,
) -> Result<Equality> {
    if lengths[0] != lengths[1] {
        return Ok(Different);
    }
    walk.inside(lengths[0], |walk| {
        let mut results = pairs.map(|pair| match pair? {
            (part, Some(other)) => equality(part, other, walk),
            (_, None) => Ok(Different),
        });
        results.find(|result| !matches!(result, Ok(Same))).unwrap_or(Ok(Same))
    })
}

/// Whether two values that contain no others are equal, or `None` if their types are unrelated.
pub(super) fn scalar_equality(left: &Value, right: &Value) -> Option<bool> {
    Some(match (left, right) {
        _ if let Some(same) = left.equals_at_once(right) => same,
        _ if left.compares_with_anything() || right.compares_with_anything() => false,
        (Value::Range(left), Value::Range(right)) => left.ends() == right.ends(),
        (Value::Function(left), Value::Function(right)) => left.is(right),
        (Value::Bot(left), Value::Bot(right)) => Arc::ptr_eq(left, right),
        (Value::Object(left), Value::Object(right)) => left.equals(right)?,
        _ => left.as_number()? == right.as_number()?,
    })
}

fn order(left: &Value, right: &Value, walk: &mut Walk) -> Result<Ordering> {
    match (left, right) {
        _ if let Some(order) = left.order_at_once(right) => Ok(order),
        (Value::Text(left), Value::Text(right)) => {
            walk.pass_text(left.len().min(right.len()))?;
            Ok(left.cmp(right))
        }
        _ if let Some((left, right)) = left.items_beside(right) => {
            walk.inside(left.len().min(right.len()), |walk| {
                let mut results = left.iter().zip(right.iter()).map(|(l, r)| order(l, r, walk));
                let decisive = results.find(|result| !matches!(result, Ok(Ordering::Equal)));
                decisive.unwrap_or(Ok(left.len().cmp(&right.len())))
            })
        }
        _ if left.type_of() == right.type_of() && left.is_plain() => {
            Ok(left.ordinal().cmp(&right.ordinal()))
        }
        _ if left.type_of() == right.type_of() => {
            let message = message!(unordered, name = left.type_of().name(), kind = left.kind());
            let help = match left {
                Value::Record(_) => key!(unordered_record),
                _ => key!(unordered_other),
            };
            Err(Fault::new(fault::COMPARISON, message).help(help))
        }
        _ => match (left.as_number(), right.as_number()) {
            (Some(left), Some(right)) => Ok(left.cmp(&right)),
            _ => Err(unrelated(left, right)),
        },
    }
}

fn unrelated(left: &Value, right: &Value) -> Fault {
    let message = message!(incomparable, left = left.kind(), right = right.kind());
    let advice = advice(left, right).or_else(|| advice(right, left));
    Fault::new(fault::COMPARISON, message)
        .label(message!(incomparable.label, left = left.brief(), right = right.brief()))
        .help(advice.unwrap_or_else(|| message!(incomparable.help)))
}

fn advice(value: &Value, other: &Value) -> Option<Message> {
    if let Some(advice) = value.type_of().advice(Misuse::ComparedWith(other.type_of())) {
        return Some(advice.into());
    }
    Some(match (value, other) {
        (Value::Int(_), Value::Text(_)) => message!(string_to_number),
        (Value::False | Value::True, Value::Int(_)) => {
            message!(incomparable.boolean)
        }
        (Value::SmallTuple(_) | Value::Tuple(_), Value::List(_)) => {
            message!(incomparable.tuple)
        }
        (Value::Record(_), Value::SmallTuple(_) | Value::Tuple(_)) => {
            message!(incomparable.record)
        }
        (Value::Empty, _) => message!(incomparable.empty),
        (_, Value::Text(text)) if value.ordinal().is_some() => match constant_like(text, value) {
            Some(name) => message!(incomparable.quoted, name),
            None => message!(incomparable.constant, example = value.brief()),
        },
        (_, Value::Text(_)) => {
            message!(incomparable.string)
        }
        _ => return None,
    })
}

/// The constant of a value's type that a string spells, or nearly spells.
fn constant_like(text: &str, value: &Value) -> Option<String> {
    let Value::Enum(variant) = value else { return None };
    let constants = (variant.owner.constants)();
    let of_type = constants.iter().filter(|(_, constant)| constant.type_of() == value.type_of());
    let names = of_type.map(|(name, _)| name.as_str());
    names.clone().find(|name| *name == text).or_else(|| closest(text, names)).map(String::from)
}
