//! Types with a few values, such as headings and squares.
//!
//! Each value is a pointer into a static table of its type. So it needs no allocation, and two values
//! are equal if their pointers are.

use std::any::TypeId;
use std::ptr;

use super::types::NativeType;
use super::{Misuse, Value};
use crate::language::{Key, Language};

const MAX_VARIANTS: usize = 64;

/// A type of at most 64 values, which are ordered and can be keys. [`enum_type!`] makes its table.
pub trait Enum: HasEnumType + Copy + 'static {
    /// Its name in a builtin's usage: `square`.
    const NAME: &str;
    /// Its name in a sentence: `a square`.
    const NOUN: Key;
    /// Whether a value counts as its ordinal where a number is wanted.
    const IS_NUMERIC: bool = false;
    /// Whether `==` takes it with a value of any other type, as it does `empty`.
    const COMPARES_WITH_ANYTHING: bool = false;

    /// A number below 64 that gives the value its place in the order.
    fn ordinal(self) -> u8;

    fn from_ordinal(ordinal: u8) -> Self;

    /// What `print` shows.
    fn display(self, language: Language) -> String;

    /// The names by which scripts know its values.
    fn constants() -> Vec<(String, Value)>;

    fn advice(_misuse: Misuse) -> Option<Key> {
        None
    }

    #[inline]
    fn to_value(self) -> Value {
        Self::TYPE.value(self.ordinal())
    }
}

/// Implemented by [`enum_type!`], since a generic function cannot have a static of its own.
pub trait HasEnumType {
    const TYPE: &EnumType;
}

/// Makes the table of a type that implements [`Enum`], and its conversion to a value.
macro_rules! enum_type {
    ($type:ty) => {
        impl $crate::vm::value::HasEnumType for $type {
            const TYPE: &$crate::vm::value::EnumType = {
                use $crate::vm::value::EnumType;
                static TYPE: EnumType = EnumType::new::<$type>(&TYPE);
                &TYPE
            };
        }

        impl From<$type> for $crate::vm::value::Value {
            #[inline]
            fn from(value: $type) -> Self {
                $crate::vm::value::Enum::to_value(value)
            }
        }
    };
}
pub(crate) use enum_type;

/// The table of an [`Enum`].
pub struct EnumType {
    pub(super) native: NativeType,
    pub(super) constants: fn() -> Vec<(String, Value)>,
    is_numeric: bool,
    pub(super) compares_with_anything: bool,
    display: fn(u8, Language) -> String,
    variants: [Variant; MAX_VARIANTS],
}

impl EnumType {
    /// `owner` is the static that the result is stored in.
    pub const fn new<T: Enum>(owner: &'static EnumType) -> EnumType {
        let mut variants = [Variant { owner, ordinal: 0 }; MAX_VARIANTS];
        let mut ordinal = 0;
        while ordinal < MAX_VARIANTS {
            variants[ordinal].ordinal = ordinal as u8;
            ordinal += 1;
        }
        EnumType {
            native: NativeType {
                id: TypeId::of::<T>(),
                name: T::NAME,
                noun: T::NOUN,
                advice: T::advice,
            },
            constants: T::constants,
            is_numeric: T::IS_NUMERIC,
            compares_with_anything: T::COMPARES_WITH_ANYTHING,
            display: |ordinal, language| T::from_ordinal(ordinal).display(language),
            variants,
        }
    }

    #[inline]
    pub fn value(&'static self, ordinal: u8) -> Value {
        Value::Enum(&self.variants[usize::from(ordinal)])
    }
}

/// One value of an [`Enum`].
#[derive(Clone, Copy)]
pub struct Variant {
    pub(super) owner: &'static EnumType,
    pub(super) ordinal: u8,
}

impl Variant {
    /// Whether the two are equal, or `None` if their types differ.
    #[inline(always)]
    pub fn equals(&self, other: &Variant) -> Option<bool> {
        ptr::eq(self.owner, other.owner).then(|| ptr::eq(self, other))
    }

    #[inline]
    pub(super) fn as_number(&self) -> Option<i64> {
        self.owner.is_numeric.then_some(self.ordinal.into())
    }

    pub(super) fn display(&self, language: Language) -> String {
        (self.owner.display)(self.ordinal, language)
    }
}

impl Value {
    #[inline]
    pub fn as_enum<T: Enum>(&self) -> Option<T> {
        match self {
            Value::Enum(variant) if ptr::eq(variant.owner, T::TYPE) => {
                Some(T::from_ordinal(variant.ordinal))
            }
            _ => None,
        }
    }
}
