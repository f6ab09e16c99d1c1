//! Equality and order.

use std::cmp::Ordering;

use triomphe::Arc;

use super::walk::Walk;
use super::{Map, Misuse, Value};
use crate::text::closest;
use crate::vm::fault::{self, Fault, Result};
use crate::vm::limits;

/// How a comparison for equality ends.
enum Equality<'a> {
    Same,
    Different,
    /// These two, which are the values or parts of them, are of different types.
    Unrelated(&'a Value, &'a Value),
}

use Equality::{Different, Same, Unrelated};

impl Value {
    /// A number that tells a plain value from the others of its type.
    #[inline(always)]
    pub fn ordinal(&self) -> Option<i64> {
        Some(match *self {
            Value::Empty => 0,
            Value::Bool(truth) => truth.into(),
            Value::Int(number) => number,
            Value::Enum(variant) => variant.ordinal.into(),
            _ => return None,
        })
    }

    /// Whether two plain values are equal, where that takes no more than a look at both.
    #[inline(always)]
    pub fn plain_equals(&self, other: &Value) -> Option<bool> {
        match (self, other) {
            (Value::Enum(left), Value::Enum(right)) => left.equals(right),
            (Value::Int(left), Value::Int(right)) => Some(left == right),
            (Value::Bool(left), Value::Bool(right)) => Some(left == right),
            (Value::Empty, other) | (other, Value::Empty) if other.is_plain() => {
                Some(matches!(other, Value::Empty))
            }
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
            Unrelated(left, right) => Err(unrelated(left, right)),
        }
    }

    /// Equality for values that have passed as keys, and so are within the limits.
    pub(super) fn is_same_key(&self, other: &Value) -> bool {
        match (self, other) {
            (Value::List(left), Value::List(right)) | (Value::Tuple(left), Value::Tuple(right)) => {
                left.len() == right.len()
                    && left.iter().zip(right.iter()).all(|(left, right)| left.is_same_key(right))
            }
            (Value::Text(left), Value::Text(right)) => left == right,
            _ => scalar_equality(self, other) == Some(true),
        }
    }

    /// The first positions at which this value stands among the items. Items of other types are skipped,
    /// unless there are no others, which is surely a mistake.
    pub fn positions_in(&self, items: &[Value], limit: usize) -> Result<Vec<usize>> {
        let walk = &mut Walk::default();
        let (mut positions, mut related, mut mismatch) = (Vec::new(), false, None);
        for (position, item) in items.iter().enumerate() {
            limits::use_fuel(1)?;
            match equality(self, item, walk)? {
                Same => positions.push(position),
                Different => related |= !item.compares_with_anything(),
                Unrelated(left, right) => mismatch = Some((left, right)),
            }
            if positions.len() == limit {
                break;
            }
        }
        match mismatch {
            Some((left, right)) if !related && positions.is_empty() => Err(unrelated(left, right)),
            _ => Ok(positions),
        }
    }

    /// The order that `<` and `sort` use.
    pub fn order(&self, other: &Value) -> Result<Ordering> {
        order(self, other, &mut Walk::default())
    }
}

fn equality<'a>(left: &'a Value, right: &'a Value, walk: &mut Walk) -> Result<Equality<'a>> {
    let same = match (left, right) {
        (Value::List(left), Value::List(right)) | (Value::Tuple(left), Value::Tuple(right)) => {
            if left.len() != right.len() || Arc::ptr_eq(left, right) {
                left.len() == right.len()
            } else {
                return walk.inside(left.len(), |walk| {
                    let pairs = left.iter().zip(right.iter());
                    let mut results = pairs.map(|(left, right)| equality(left, right, walk));
                    results.find(|result| !matches!(result, Ok(Same))).unwrap_or(Ok(Same))
                });
            }
        }
        (Value::Map(left), Value::Map(right)) if Arc::ptr_eq(left, right) => true,
        (Value::Map(left), Value::Map(right)) => return map_equality(left, right, walk),
        (Value::Text(left), Value::Text(right)) => {
            walk.pass_text(left.len().min(right.len()))?;
            left == right
        }
        (Value::Object(ours), Value::Object(theirs)) => {
            walk.pass_text(ours.weight().min(theirs.weight()))?;
            let Some(same) = ours.equals(theirs) else { return Ok(Unrelated(left, right)) };
            same
        }
        _ => match scalar_equality(left, right) {
            Some(same) => same,
            None => return Ok(Unrelated(left, right)),
        },
    };
    Ok(if same { Same } else { Different })
}

fn map_equality<'a>(left: &'a Map, right: &'a Map, walk: &mut Walk) -> Result<Equality<'a>> {
    if left.len() != right.len() {
        return Ok(Different);
    }
    walk.inside(left.len(), |walk| {
        let mut results = left.entries().map(|(key, value)| match right.get(key)? {
            Some(other) => equality(value, other, walk),
            None => Ok(Different),
        });
        results.find(|result| !matches!(result, Ok(Same))).unwrap_or(Ok(Same))
    })
}

/// Whether two values that contain no others are equal, or `None` if their types are unrelated.
fn scalar_equality(left: &Value, right: &Value) -> Option<bool> {
    Some(match (left, right) {
        _ if let Some(same) = left.plain_equals(right) => same,
        _ if left.compares_with_anything() || right.compares_with_anything() => false,
        (Value::Range(left), Value::Range(right)) => left.ends() == right.ends(),
        (Value::Function(left), Value::Function(right)) => left.name == right.name,
        (Value::Bot(left), Value::Bot(right)) => Arc::ptr_eq(left, right),
        (Value::Object(left), Value::Object(right)) => left.equals(right)?,
        _ => left.as_number()? == right.as_number()?,
    })
}

fn order(left: &Value, right: &Value, walk: &mut Walk) -> Result<Ordering> {
    match (left, right) {
        (Value::Int(left), Value::Int(right)) => Ok(left.cmp(right)),
        (Value::Text(left), Value::Text(right)) => {
            walk.pass_text(left.len().min(right.len()))?;
            Ok(left.as_str().cmp(right))
        }
        (Value::List(left), Value::List(right)) | (Value::Tuple(left), Value::Tuple(right)) => walk
            .inside(left.len().min(right.len()), |walk| {
                let mut results = left.iter().zip(right.iter()).map(|(l, r)| order(l, r, walk));
                let decisive = results.find(|result| !matches!(result, Ok(Ordering::Equal)));
                decisive.unwrap_or(Ok(left.len().cmp(&right.len())))
            }),
        _ if left.type_of() == right.type_of() && left.is_plain() => {
            Ok(left.ordinal().cmp(&right.ordinal()))
        }
        _ if left.type_of() == right.type_of() => {
            let message = format!("one {} is not less than another", left.type_of().name());
            Err(Fault::new(fault::COMPARISON, message).help("compare them with `==` or `!=`"))
        }
        _ => match (left.as_number(), right.as_number()) {
            (Some(left), Some(right)) => Ok(left.cmp(&right)),
            _ => Err(unrelated(left, right)),
        },
    }
}

fn unrelated(left: &Value, right: &Value) -> Fault {
    let message = format!("cannot compare {} with {}", left.kind(), right.kind());
    let advice = advice(left, right).or_else(|| advice(right, left));
    Fault::new(fault::COMPARISON, message)
        .label(format!("{} and {}", left.brief(), right.brief()))
        .help(advice.unwrap_or_else(|| "both sides must be of one type".to_owned()))
}

fn advice(value: &Value, other: &Value) -> Option<String> {
    if let Some(advice) = value.type_of().advice(Misuse::ComparedWith(other.type_of())) {
        return Some(advice.into());
    }
    Some(match (value, other) {
        (Value::Int(_), Value::Text(_)) => "turn the string into a number with `.int()`".into(),
        (Value::Bool(_), Value::Int(_)) => "a boolean is `true` or `false`, never 1 or 0".into(),
        (Value::Tuple(_), Value::List(_)) => "a tuple stands in `(…)`, and a list in `[…]`".into(),
        (Value::Empty, _) => "check for `empty` first, with `==`".into(),
        (_, Value::Text(text)) if value.is_plain() => match constant_like(text, value) {
            Some(name) => format!("drop the quotes: write {name}"),
            None => format!(
                "compare it with a name such as {}, or as text with `.str()`",
                value.brief()
            ),
        },
        (_, Value::Text(_)) => {
            "to compare it with text, turn it into a string with `.str()`".into()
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
