//! Equality and order.

use std::cmp::Ordering;

use triomphe::Arc;

use super::walk::Walk;
use super::{Map, Type, Value};
use crate::engines::ant::Ant;
use crate::engines::rover::Rover;
use crate::text::closest;
use crate::vm::fault::{self, Fault, Result};
use crate::vm::library::{LIBRARY, Predefined};
use crate::vm::limits;

/// How a comparison for equality ends.
enum Likeness<'a> {
    Same,
    Different,
    /// These two, which are the values or parts of them, are of different types.
    Unrelated(&'a Value, &'a Value),
}

use Likeness::{Different, Same, Unrelated};

impl Value {
    /// A number that tells a plain value from the others of its type.
    #[inline(always)]
    pub fn ordinal(&self) -> Option<i64> {
        Some(match *self {
            Value::Empty => 0,
            Value::Bool(truth) => truth.into(),
            Value::Int(number) => number,
            Value::Colour(colour) => colour as i64,
            Value::Heading(heading) => heading as i64,
            Value::Square(square) => i64::from(square.rank() * 8 + square.file()),
            Value::Role(role) => role as i64,
            Value::Piece(piece) => piece.colour as i64 * 8 + piece.role as i64,
            Value::Status(status) => status as i64,
            Value::Tile(tile) => tile as i64,
            _ => return None,
        })
    }

    /// `==`, for which different types are an error.
    pub fn equals(&self, other: &Value) -> Result<bool> {
        match likeness(self, other, &mut Walk::default())? {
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
            (Value::Path(left), Value::Path(right)) => left == right,
            _ => flat_likeness(self, other) == Some(true),
        }
    }

    /// The places at which this value stands among the items. Items of other types are passed over,
    /// unless there are no others, which is surely a slip.
    pub fn places_among(&self, items: &[Value], most: usize) -> Result<Vec<usize>> {
        let walk = &mut Walk::default();
        let (mut places, mut related, mut stranger) = (Vec::new(), false, None);
        for (place, item) in items.iter().enumerate() {
            limits::use_fuel(1)?;
            match likeness(self, item, walk)? {
                Same => places.push(place),
                Different => related |= !matches!(item, Value::Empty),
                Unrelated(left, right) => stranger = Some((left, right)),
            }
            if places.len() == most {
                break;
            }
        }
        match stranger {
            Some((left, right)) if !related && places.is_empty() => Err(unrelated(left, right)),
            _ => Ok(places),
        }
    }

    /// `<` and its kin, and the order of `sort`.
    pub fn order(&self, other: &Value) -> Result<Ordering> {
        order(self, other, &mut Walk::default())
    }
}

fn likeness<'a>(left: &'a Value, right: &'a Value, walk: &mut Walk) -> Result<Likeness<'a>> {
    let same = match (left, right) {
        (Value::List(left), Value::List(right)) | (Value::Tuple(left), Value::Tuple(right)) => {
            if left.len() != right.len() || Arc::ptr_eq(left, right) {
                left.len() == right.len()
            } else {
                return walk.inside(left.len(), |walk| {
                    let pairs = left.iter().zip(right.iter());
                    let mut results = pairs.map(|(left, right)| likeness(left, right, walk));
                    results.find(|result| !matches!(result, Ok(Same))).unwrap_or(Ok(Same))
                });
            }
        }
        (Value::Map(left), Value::Map(right)) if Arc::ptr_eq(left, right) => true,
        (Value::Map(left), Value::Map(right)) => return maps_likeness(left, right, walk),
        (Value::Text(left), Value::Text(right)) => {
            walk.pass_text(left.len().min(right.len()))?;
            left == right
        }
        (Value::Path(left), Value::Path(right)) => {
            walk.pass_text(left.len().min(right.len()))?;
            left == right
        }
        _ => match flat_likeness(left, right) {
            Some(same) => same,
            None => return Ok(Unrelated(left, right)),
        },
    };
    Ok(if same { Same } else { Different })
}

fn maps_likeness<'a>(left: &'a Map, right: &'a Map, walk: &mut Walk) -> Result<Likeness<'a>> {
    if left.len() != right.len() {
        return Ok(Different);
    }
    walk.inside(left.len(), |walk| {
        let mut results = left.entries().map(|(key, value)| match right.get(key)? {
            Some(other) => likeness(value, other, walk),
            None => Ok(Different),
        });
        results.find(|result| !matches!(result, Ok(Same))).unwrap_or(Ok(Same))
    })
}

/// Whether two values that hold no others are equal, or `None` if they are unrelated.
fn flat_likeness(left: &Value, right: &Value) -> Option<bool> {
    // A rover or an ant that has come back equals its former self, whatever way it took.
    let rover_pose = |rover: &Rover| (rover.position(), rover.heading(), rover.is_lost());
    let ant_pose = |ant: &Ant| (ant.position(), ant.heading(), ant.state());
    Some(match (left, right) {
        _ if left.is_plain() && left.type_of() == right.type_of() => {
            left.ordinal() == right.ordinal()
        }
        (Value::Empty, _) | (_, Value::Empty) => false,
        (Value::Range(left), Value::Range(right)) => left.ends() == right.ends(),
        (Value::Function(left), Value::Function(right)) => left.name == right.name,
        (Value::Bot(left), Value::Bot(right)) => Arc::ptr_eq(left, right),
        (Value::Rover(left), Value::Rover(right)) => rover_pose(left) == rover_pose(right),
        (Value::Ant(left), Value::Ant(right)) => ant_pose(left) == ant_pose(right),
        (Value::Highway(left), Value::Highway(right)) => left == right,
        (Value::Plateau(left), Value::Plateau(right)) => left == right,
        (Value::Grid(left), Value::Grid(right)) => left == right,
        (Value::Board(left), Value::Board(right)) => left == right,
        (Value::Arena(left), Value::Arena(right)) => left == right,
        (Value::Standings(left), Value::Standings(right)) => left == right,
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
    Some(match (value.type_of(), other) {
        (Type::Int, Value::Text(_)) => "turn the string into a number with `.int()`".into(),
        (Type::Bool, Value::Int(_)) => "a boolean is `true` or `false`, never 1 or 0".into(),
        (Type::Piece, Value::Role(_)) => "compare the piece's `.kind`, or add a colour".into(),
        (Type::Piece, Value::Colour(_)) => "compare the piece's `.colour`".into(),
        (Type::Tuple, Value::List(_)) => "a tuple stands in `(…)`, and a list in `[…]`".into(),
        (Type::Rover | Type::Ant, Value::Tuple(_)) => "compare its `.position`".into(),
        (Type::Rover | Type::Ant, Value::Heading(_)) => "compare its `.heading`".into(),
        (Type::Grid, Value::List(_)) => "compare `grid.rows`".into(),
        (Type::Empty, _) => "check for `empty` first, with `==`".into(),
        (kind, Value::Text(text)) if value.is_plain() => {
            let of_kind = LIBRARY.names.iter().filter_map(|(name, known)| match known {
                Predefined::Constant(constant, _) if constant.type_of() == kind => {
                    Some(name.as_str())
                }
                _ => None,
            });
            let spelled = of_kind.clone().find(|name| *name == text.as_str());
            match spelled.or_else(|| closest(text, of_kind)) {
                Some(name) => format!("drop the quotes: write {name}"),
                None => format!(
                    "compare it with a name such as {}, or as text with `.str()`",
                    value.brief()
                ),
            }
        }
        (_, Value::Text(_)) => {
            "to compare it with text, turn it into a string with `.str()`".into()
        }
        _ => return None,
    })
}
