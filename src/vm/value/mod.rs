//! The values of scripts.
//!
//! Every value behaves as a copy. Large ones are shared by reference counting, and copied on write.
//! The katas add their own types through two traits: [`Enum`] for small ones, such as squares, and
//! [`Object`] for the rest, such as boards.

mod compare;
mod convert;
mod differences;
mod enums;
mod list;
mod map;
mod object;
mod print;
mod range;
mod sequence;
mod text;
mod types;
mod walk;

use triomphe::Arc;

pub use convert::{Count, FromValue};
pub use differences::{Differences, differences};
pub(crate) use enums::enum_type;
pub use enums::{Enum, EnumType, HasEnumType, Variant};
pub use list::Items;
pub use map::Map;
pub use object::{AnyObject, Key, Object, Sequential};
pub use range::Range;
pub use sequence::Sequence;
pub use text::Text;
pub use types::{Misuse, Type};

use super::bytecode::{Bot, Callable};

/// A value is two machine words wide. The tag has a word to itself, so that no payload is copied byte
/// by byte.
#[derive(Clone, Default)]
#[repr(u64)]
pub enum Value {
    /// What a variable holds before its `let` has run. No script ever sees it.
    #[default]
    Unset,
    /// `empty`: the absence of a value.
    Empty,
    /// `true` or `false`.
    Bool(bool),
    /// A whole number.
    Int(i64),
    /// One of the few values of a kata's small type, such as `north` or `E4`.
    Enum(&'static Variant),
    /// A string.
    Text(Arc<Text>),
    /// `[1, 2]`.
    List(Arc<Items>),
    /// `(1, 2)`.
    Tuple(Arc<Items>),
    /// `["a": 1]`.
    Map(Arc<Map>),
    /// `0..3` or `0..=3`.
    Range(Arc<Range>),
    /// A script's function or a builtin one.
    Function(Arc<Callable>),
    /// What a `bot` declaration names.
    Bot(Arc<Bot>),
    /// A value of a kata's larger type, such as a rover or a board.
    Object(Arc<AnyObject>),
}

impl Value {
    pub fn list(items: impl IntoIterator<Item = impl Into<Value>>) -> Value {
        Value::List(Arc::new(Items(items.into_iter().map(Into::into).collect())))
    }

    pub fn tuple(items: impl IntoIterator<Item = impl Into<Value>>) -> Value {
        Value::Tuple(Arc::new(Items(items.into_iter().map(Into::into).collect())))
    }

    /// Whether it owns no memory, so that dropping it does nothing.
    #[inline(always)]
    pub fn is_plain(&self) -> bool {
        matches!(
            self,
            Value::Unset | Value::Empty | Value::Bool(_) | Value::Int(_) | Value::Enum(_)
        )
    }

    /// Assigns a value. Unlike `=`, it calls no destructor if the old one was plain.
    #[inline(always)]
    pub fn set(&mut self, value: Value) {
        self.release();
        std::mem::forget(std::mem::replace(self, value));
    }

    /// As [`set`](Self::set), for a result that has just been computed and is probably plain.
    #[inline(always)]
    pub fn receive(&mut self, value: Value) {
        match value {
            Value::Int(number) => self.set_int(number),
            Value::Bool(truth) => self.set_bool(truth),
            Value::Enum(variant) if let Value::Enum(old) = self => *old = variant,
            _ => return self.set(value),
        }
        std::mem::forget(value);
    }

    /// Assigns a number, and leaves the tag alone if it can. Building a whole value and then copying it
    /// stalls the processor, which would double the time of arithmetic.
    #[inline(always)]
    pub fn set_int(&mut self, number: i64) {
        match self {
            Value::Int(old) => *old = number,
            _ => self.become_int(number),
        }
    }

    #[inline(always)]
    pub fn set_bool(&mut self, truth: bool) {
        match self {
            Value::Bool(old) => *old = truth,
            _ => self.become_bool(truth),
        }
    }

    #[inline(never)]
    fn become_int(&mut self, number: i64) {
        self.set(const { Value::Int(0) });
        self.set_int(number);
    }

    #[inline(never)]
    fn become_bool(&mut self, truth: bool) {
        self.set(const { Value::Bool(false) });
        self.set_bool(truth);
    }

    /// Makes this a copy of another value.
    #[inline(always)]
    pub fn copy_from(&mut self, other: &Value) {
        match (&mut *self, other) {
            (_, &Value::Int(number)) => self.set_int(number),
            (_, &Value::Bool(truth)) => self.set_bool(truth),
            (Value::Enum(old), Value::Enum(variant)) => *old = variant,
            (_, Value::Empty) => self.set(const { Value::Empty }),
            _ => self.become_copy(other),
        }
    }

    #[inline(never)]
    fn become_copy(&mut self, other: &Value) {
        self.set(other.clone());
    }

    /// Frees any memory that it owns. It must not be read afterwards.
    #[inline(always)]
    pub fn release(&mut self) {
        #[inline(never)]
        fn unset(value: &mut Value) {
            *value = Value::Unset;
        }
        if !self.is_plain() {
            unset(self);
        }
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

    /// A deep copy, as far as the value is small. Threads that update the same reference count slow
    /// each other down.
    pub fn for_another_thread(&self) -> Value {
        fn copy(value: &Value, allowance: &mut usize) -> Value {
            let size = match value {
                Value::List(items) | Value::Tuple(items) => items.len(),
                Value::Text(text) => text.len(),
                Value::Object(object) => object.weight(),
                _ => 0,
            };
            let Some(left) = allowance.checked_sub(size) else { return value.clone() };
            *allowance = left;
            match value {
                Value::List(items) => Value::list(items.iter().map(|item| copy(item, allowance))),
                Value::Tuple(items) => Value::tuple(items.iter().map(|item| copy(item, allowance))),
                Value::Text(text) => text.as_str().into(),
                Value::Object(object) if let Some(items) = object.as_sequential() => {
                    items.repeat(1)
                }
                Value::Range(range) => (**range).into(),
                _ => value.clone(),
            }
        }
        copy(self, &mut 2000)
    }
}

#[test]
fn a_value_is_two_words_wide() {
    assert_eq!(size_of::<Value>(), 16);
}
