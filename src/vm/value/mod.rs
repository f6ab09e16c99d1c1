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
mod pair;
mod print;
mod range;
mod record;
mod sequence;
mod text;
mod types;
mod walk;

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
pub use object::{AnyObject, Key, Object, Sequential};
pub use pair::Pair;
pub use range::Range;
pub use record::Record;
pub use sequence::Sequence;
pub use text::Text;
pub use types::{Misuse, Type};

use super::bytecode::Bot;

/// A value is a tag and a payload of one machine word each. Since no payload is narrower, which is why
/// there is no `Bool(bool)`, Rust passes a value in two registers and never copies it through memory.
#[derive(Clone, Default)]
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
    /// A tuple of two small numbers, as most points are. [`Value::items`] reads either kind of tuple.
    Pair(Pair),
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
        match items[..] {
            [Value::Int(x), Value::Int(y)] if let Some(pair) = Pair::new(x, y) => Value::Pair(pair),
            _ => Value::Tuple(Rc::new(items)),
        }
    }

    /// A tuple of two numbers. Unlike [`tuple`](Self::tuple), it allocates nothing if they are small.
    #[inline]
    pub fn point(x: i64, y: i64) -> Value {
        Pair::new(x, y).map_or_else(|| Value::tuple([x, y]), Value::Pair)
    }

    /// Whether it owns no memory, so that dropping it does nothing.
    #[inline(always)]
    pub fn is_plain(&self) -> bool {
        use Value::*;
        matches!(self, Unset | Empty | False | True | Int(_) | Enum(_) | Pair(_))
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

#[test]
fn a_value_is_two_words_wide() {
    assert_eq!(size_of::<Value>(), 16);
}
