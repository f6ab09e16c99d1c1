//! The items of any value that has some.

use std::ops::Deref;

use super::{FromValue, SmallTuple, Value};
use crate::language::{key, message};
use crate::vm::fault::Result;
use crate::vm::limits;

/// The items that a `for` would go through. Asking for them uses fuel for each.
pub enum Sequence<'v> {
    Borrowed(&'v [Value]),
    /// The items of a small tuple, and how many they are.
    Small([Value; SmallTuple::MAX_LENGTH], usize),
    Owned(Vec<Value>),
}

impl Sequence<'_> {
    pub fn into_vec(self) -> Vec<Value> {
        if let Sequence::Owned(items) = self { items } else { self.to_vec() }
    }
}

impl Deref for Sequence<'_> {
    type Target = [Value];

    #[inline]
    fn deref(&self) -> &[Value] {
        match self {
            Sequence::Borrowed(items) => items,
            Sequence::Small(items, length) => &items[..*length],
            Sequence::Owned(items) => items,
        }
    }
}

impl<'v> FromValue<'v> for Sequence<'v> {
    fn from_value(value: &'v Value) -> Result<Self> {
        let Some(length) = value.length() else {
            let fault = value.is_not(key!(a_collection));
            return Err(match value {
                Value::Int(number) => fault.help(message!(count_with_range, number)),
                _ => fault,
            });
        };
        limits::reserve_list(length)?;
        Ok(Sequence::Owned(match value {
            _ if let Some(items) = value.items() => return Ok(items),
            Value::Range(range) => range.numbers().map(Value::from).collect(),
            Value::Map(map) => map.entries().map(|(key, _)| key.clone()).collect(),
            Value::Text(text) => text.chars().map(Value::from).collect(),
            _ if let Some(items) = value.as_sequential() => {
                (0..items.length()).map(|at| items.slice(at..at + 1)).collect()
            }
            _ => Vec::new(),
        }))
    }
}

impl Value {
    /// The items of a list or a tuple. This uses no fuel.
    #[inline]
    pub fn items(&self) -> Option<Sequence<'_>> {
        match self {
            Value::List(items) | Value::Tuple(items) => Some(Sequence::Borrowed(items)),
            Value::SmallTuple(small) => Some(Sequence::Small(small.to_array(), small.len())),
            _ => None,
        }
    }

    /// The items of two lists, or of two tuples.
    #[inline]
    pub(super) fn items_beside<'v>(
        &'v self,
        other: &'v Value,
    ) -> Option<(Sequence<'v>, Sequence<'v>)> {
        let is_list = |value: &Value| matches!(value, Value::List(_));
        (is_list(self) == is_list(other)).then_some((self.items()?, other.items()?))
    }

    /// How many items, characters, entries or moves it has.
    #[inline]
    pub fn length(&self) -> Option<u128> {
        Some(match self {
            Value::List(items) | Value::Tuple(items) => items.len() as u128,
            Value::SmallTuple(small) => small.len() as u128,
            Value::Text(text) => text.characters() as u128,
            Value::Map(map) => map.len() as u128,
            Value::Range(range) => range.count(),
            _ => self.as_sequential()?.length() as u128,
        })
    }
}
