//! The items of any value that has some.

use std::borrow::Cow;
use std::ops::Deref;

use super::{FromValue, Value};
use crate::vm::fault::Result;
use crate::vm::limits;

/// The items that a `for` would go through. Asking for them uses fuel for each.
pub struct Sequence<'v>(Cow<'v, [Value]>);

impl Sequence<'_> {
    pub fn into_vec(self) -> Vec<Value> {
        self.0.into_owned()
    }
}

impl Deref for Sequence<'_> {
    type Target = [Value];

    fn deref(&self) -> &[Value] {
        &self.0
    }
}

impl<'v> FromValue<'v> for Sequence<'v> {
    fn from_value(value: &'v Value) -> Result<Self> {
        let Some(length) = value.length() else {
            let fault = value.is_not("a list, a range, a string or a map");
            return Err(match value {
                Value::Int(number) => fault.help(format!("to count, write `0..{number}`")),
                _ => fault,
            });
        };
        limits::reserve_list(length)?;
        Ok(Sequence(match value {
            Value::List(items) | Value::Tuple(items) => Cow::Borrowed(items),
            Value::Range(range) => range.numbers().map(Value::from).collect(),
            Value::Map(map) => map.entries().map(|(key, _)| key.clone()).collect(),
            Value::Text(text) => text.chars().map(Value::from).collect(),
            _ if let Some(items) = value.as_sequential() => {
                (0..items.length()).map(|at| items.slice(at..at + 1)).collect()
            }
            _ => Cow::Borrowed(&[]),
        }))
    }
}

impl Value {
    /// How many items, characters, entries or moves it has.
    pub fn length(&self) -> Option<u128> {
        Some(match self {
            Value::List(items) | Value::Tuple(items) => items.len() as u128,
            Value::Text(text) => text.characters() as u128,
            Value::Map(map) => map.len() as u128,
            Value::Range(range) => range.count(),
            _ => self.as_sequential()?.length() as u128,
        })
    }
}
