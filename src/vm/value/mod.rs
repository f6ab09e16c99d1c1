//! The values of scripts.
//!
//! Every value behaves as a copy. Large ones are shared by reference counting, and copied on write.
//! The katas add their own types through two traits: [`Enum`] for small ones, such as squares, and
//! [`Object`] for the rest, such as boards.
//!
//! The counts are not atomic, so a value stays on its thread. [`Frozen`] takes a copy to another.

mod compare;
mod convert;
mod differences;
mod dropping;
mod enums;
mod frozen;
mod function;
mod identifier;
mod key;
mod list;
mod map;
mod object;
mod print;
mod range;
mod record;
mod sequence;
mod small_tuple;
mod text;
mod types;
mod walk;

use std::mem::ManuallyDrop;
use std::rc::Rc;

use triomphe::Arc;

pub use convert::{Count, FromValue};
pub use differences::{Differences, differences};
pub(crate) use enums::enum_type;
pub use enums::{Enum, EnumType, HasEnumType, Variant};
pub use frozen::Frozen;
pub use function::{Callable, Callee};
pub use identifier::Identifier;
pub use list::Items;
pub use map::Map;
pub use object::{AnyObject, MapKey, Object, Sequential};
pub use range::Range;
pub use record::{Record, field_list};
pub use sequence::Sequence;
pub use small_tuple::SmallTuple;
pub use text::Text;
pub use types::{Misuse, Type};

use super::bytecode::Bot;

/// A value is a tag and a payload of one machine word each. Since no payload is narrower, which is why
/// there is no `Bool(bool)`, Rust passes a value in two registers and never copies it through memory.
#[derive(Default)]
#[repr(u64)]
pub enum Value {
    /// What a variable holds before its `let` has run. No script ever sees it.
    #[default]
    Unset,
    /// `empty`: the absence of a value.
    Empty,
    /// `false`.
    False,
    /// `true`.
    True,
    /// A whole number.
    Int(i64),
    /// One of the few values of a kata's small type, such as `north` or `E4`.
    Enum(&'static Variant),
    /// A short tuple of small numbers, as most points are. [`Value::items`] reads either kind of tuple.
    SmallTuple(SmallTuple),
    /// A string.
    Text(Rc<Text>),
    /// `[1, 2]`.
    List(Rc<Items>),
    /// Any other tuple, such as `(1, "a")`.
    Tuple(Rc<Items>),
    /// `(x: 1, y: 2)`.
    Record(Rc<Record>),
    /// `["a": 1]`.
    Map(Rc<Map>),
    /// `0..3` or `0..=3`.
    Range(Rc<Range>),
    /// A script's function or a builtin one.
    Function(Rc<Callable>),
    /// What a `bot` declaration names.
    Bot(Arc<Bot>),
    /// A value of a kata's larger type, such as a rover or a board.
    Object(Arc<AnyObject>),
}

impl Value {
    #[inline]
    pub fn list(items: impl IntoIterator<Item = impl Into<Value>>) -> Value {
        Value::List(Rc::new(items.into_iter().map(Into::into).collect()))
    }

    #[inline]
    pub fn tuple(items: impl IntoIterator<Item = impl Into<Value>>) -> Value {
        let items: Items = items.into_iter().map(Into::into).collect();
        match SmallTuple::new(items.iter().map(Value::as_int)) {
            Some(small) => Value::SmallTuple(small),
            None => Value::Tuple(Rc::new(items)),
        }
    }

    /// A tuple of two numbers. Unlike [`tuple`](Self::tuple), it allocates nothing if they are small.
    #[inline]
    pub fn point(x: i64, y: i64) -> Value {
        SmallTuple::pair(x, y).map_or_else(|| Value::tuple([x, y]), Value::SmallTuple)
    }

    /// Whether it owns no memory, so that dropping it does nothing.
    #[inline(always)]
    pub fn is_plain(&self) -> bool {
        use Value::*;
        matches!(self, Unset | Empty | False | True | Int(_) | Enum(_) | SmallTuple(_))
    }

    /// A copy of a number, a boolean or the like, which has no destructor to run.
    #[inline(always)]
    pub fn plain_copy(&self) -> Option<ManuallyDrop<Value>> {
        match *self {
            Value::Int(number) => Some(Value::Int(number)),
            _ if let Some(truth) = self.as_bool() => Some(truth.into()),
            Value::Unset => None,
            _ => self.is_plain().then(|| self.clone_any()),
        }
        .map(ManuallyDrop::new)
    }

    #[inline(never)]
    fn clone_any(&self) -> Value {
        match self {
            Value::Unset => Value::Unset,
            Value::Empty => Value::Empty,
            Value::False => Value::False,
            Value::True => Value::True,
            Value::Int(number) => Value::Int(*number),
            Value::Enum(variant) => Value::Enum(variant),
            Value::SmallTuple(small) => Value::SmallTuple(*small),
            Value::Text(text) => Value::Text(text.clone()),
            Value::List(items) => Value::List(items.clone()),
            Value::Tuple(items) => Value::Tuple(items.clone()),
            Value::Record(record) => Value::Record(record.clone()),
            Value::Map(map) => Value::Map(map.clone()),
            Value::Range(range) => Value::Range(range.clone()),
            Value::Function(function) => Value::Function(function.clone()),
            Value::Bot(bot) => Value::Bot(bot.clone()),
            Value::Object(object) => Value::Object(object.clone()),
        }
    }

    /// Assigns a value. Unlike `=`, it calls no destructor if the old one was plain.
    #[inline(always)]
    pub fn set(&mut self, value: Value) {
        std::mem::replace(self, value).discard();
    }

    /// Frees any memory that it owns. It must not be read afterwards.
    #[inline(always)]
    pub fn release(&mut self) {
        if !self.is_plain() {
            std::mem::take(self).discard();
        }
    }

    /// Drops it, with a test in place of a call where there is nothing to free.
    #[inline(always)]
    pub fn discard(self) {
        #[inline(never)]
        fn free(value: Value) {
            drop(value);
        }
        if self.is_plain() { std::mem::forget(self) } else { free(self) }
    }

    #[inline(always)]
    pub fn as_bool(&self) -> Option<bool> {
        matches!(self, Value::True | Value::False).then_some(matches!(self, Value::True))
    }

    #[inline(always)]
    pub fn as_int(&self) -> Option<i64> {
        if let Value::Int(number) = *self { Some(number) } else { None }
    }

    /// The number, or the 0 or 1 that a colour counts as.
    #[inline]
    pub fn as_number(&self) -> Option<i64> {
        match *self {
            Value::Int(number) => Some(number),
            Value::Enum(variant) => variant.as_number(),
            _ => None,
        }
    }
}

impl Clone for Value {
    /// A number takes one test, where a derived clone would jump through a table.
    #[inline(always)]
    fn clone(&self) -> Value {
        match self {
            Value::Int(number) => Value::Int(*number),
            Value::List(items) => Value::List(items.clone()),
            _ => self.clone_any(),
        }
    }
}

#[test]
fn a_value_is_two_words_wide() {
    assert_eq!(size_of::<Value>(), 16);
}
