//! The types of values, by which fields and methods are dispatched and messages are worded.

use std::any::TypeId;

use super::{Enum, Object, Value};
use crate::language::{Key, key};

/// The type of a [`Value`], with a variant for each of its own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Type {
    Empty,
    Bool,
    Int,
    Text,
    List,
    Tuple,
    Record,
    Map,
    Range,
    Function,
    Bot,
    /// A type that implements [`Enum`] or [`Object`].
    Native(&'static NativeType),
}

/// What the machine knows about a kata's type.
pub struct NativeType {
    pub(super) id: TypeId,
    pub(super) name: &'static str,
    pub(super) noun: Key,
    pub(super) advice: fn(Misuse) -> Option<Key>,
}

impl PartialEq for NativeType {
    #[inline]
    fn eq(&self, other: &NativeType) -> bool {
        self.id == other.id
    }
}

impl Eq for NativeType {}

/// A type error on which a kata's type may have advice of its own.
#[derive(Clone, Copy)]
pub enum Misuse {
    /// The value was compared with one of this other type.
    ComparedWith(Type),
    /// Something was added to the value, or subtracted from it.
    Arithmetic,
}

impl Type {
    /// The types that belong to no kata.
    pub const CORE: &[Type] = {
        use Type::*;
        &[Empty, Bool, Int, Text, List, Tuple, Record, Map, Range, Function, Bot]
    };

    pub const fn of_enum<T: Enum>() -> Type {
        Type::Native(&T::TYPE.native)
    }

    pub const fn of_object<T: Object>() -> Type {
        Type::Native(NativeType::of_object::<T>())
    }

    /// Its name in a builtin's usage and in `kata help`.
    pub fn name(self) -> &'static str {
        match self {
            Type::Empty => "empty",
            Type::Bool => "boolean",
            Type::Int => "number",
            Type::Text => "string",
            Type::List => "list",
            Type::Tuple => "tuple",
            Type::Record => "record",
            Type::Map => "map",
            Type::Range => "range",
            Type::Function => "function",
            Type::Bot => "bot",
            Type::Native(native) => native.name,
        }
    }

    /// Its name in a sentence: `a list`, `an ant`.
    pub fn with_article(self) -> Key {
        match self {
            Type::Empty => key!(an_empty_value),
            Type::Bool => key!(a_boolean),
            Type::Int => key!(a_number),
            Type::Text => key!(a_string),
            Type::List => key!(a_list),
            Type::Tuple => key!(a_tuple),
            Type::Record => key!(a_record),
            Type::Map => key!(a_map),
            Type::Range => key!(a_range),
            Type::Function => key!(a_function),
            Type::Bot => key!(a_bot),
            Type::Native(native) => native.noun,
        }
    }

    pub fn advice(self, misuse: Misuse) -> Option<Key> {
        if let Type::Native(native) = self { (native.advice)(misuse) } else { None }
    }
}

impl NativeType {
    pub(super) const fn of_object<T: Object>() -> &'static NativeType {
        &const { NativeType { id: TypeId::of::<T>(), name: T::NAME, noun: T::NOUN, advice: T::advice } }
    }
}

impl Value {
    #[inline]
    pub fn type_of(&self) -> Type {
        match self {
            Value::Unset | Value::Empty => Type::Empty,
            Value::False | Value::True => Type::Bool,
            Value::Int(_) => Type::Int,
            Value::Enum(variant) => Type::Native(&variant.owner.native),
            Value::Text(_) => Type::Text,
            Value::List(_) => Type::List,
            Value::SmallTuple(_) | Value::Tuple(_) => Type::Tuple,
            Value::Record(_) => Type::Record,
            Value::Map(_) => Type::Map,
            Value::Range(_) => Type::Range,
            Value::Function(_) => Type::Function,
            Value::Bot(_) => Type::Bot,
            Value::Object(object) => Type::Native(object.native),
        }
    }
}
