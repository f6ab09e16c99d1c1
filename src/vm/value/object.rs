//! The katas' larger types, such as rovers and boards, which the machine knows only by a trait.

use std::any::Any;
use std::hash::{Hash, Hasher};
use std::ops::{Deref, Range};

use triomphe::Arc;

use super::types::NativeType;
use super::{Differences, FromValue, Misuse, Value};
use crate::geometry::{Heading, Point};
use crate::language::{Key, Language};
use crate::vm::fault::Result;
use crate::vm::view::View;

/// A type whose values live on the heap. Its fields and methods are builtins, like those of any type.
pub trait Object: Any + Send + Sync {
    /// Its name in a builtin's usage: `ant`.
    const NAME: &str;
    /// Its name in a sentence: `an ant`.
    const NOUN: Key;

    /// What `print` shows.
    fn display(&self, language: Language) -> String;

    /// What `==` says.
    fn equals(&self, other: &Self) -> bool;

    /// What `show`, `watch` and `save` can do with it.
    fn view(&self) -> View<'_>;

    /// Lists where it differs from what an `expect` wanted.
    fn differences(&self, _expected: &Self, _report: &mut Differences) {}

    /// Where it stands and faces, for `expect … at … facing …`.
    fn pose(&self) -> Option<(Point, Heading)> {
        None
    }

    /// What `part in object` says, if it can be asked that.
    fn contains(&self, _part: &Value) -> Option<Result<bool>> {
        None
    }

    /// The object itself, if it can be a map's key.
    fn as_key(&self) -> Option<&dyn MapKey> {
        None
    }

    /// The object itself, if it has items.
    fn as_sequential(&self) -> Option<&dyn Sequential> {
        None
    }

    fn advice(_misuse: Misuse) -> Option<Key> {
        None
    }
}

/// [`Hash`] in a form that a trait object can have.
pub trait MapKey {
    fn hash_into(&self, state: &mut dyn Hasher);
}

impl<T: Hash> MapKey for T {
    fn hash_into(&self, mut state: &mut dyn Hasher) {
        self.hash(&mut state);
    }
}

/// An object that works as a string does, with `len`, `[…]`, `for`, `+` and `*`. An item takes one byte,
/// and is a slice of length one.
pub trait Sequential {
    fn length(&self) -> usize;

    /// The positions are within its length.
    fn slice(&self, positions: Range<usize>) -> Value;

    fn repeat(&self, times: usize) -> Value;

    /// `left + right`, of which one is this object, and the other is of its type or a string.
    fn concatenate(&self, left: &Value, right: &Value) -> Result<Value>;
}

/// An [`Object`] of any type. The box keeps the pointer in a [`Value`] thin.
pub struct AnyObject {
    pub(super) native: &'static NativeType,
    object: Box<dyn DynObject>,
}

impl AnyObject {
    #[inline]
    pub fn downcast<T: Object>(&self) -> Option<&T> {
        <dyn Any>::downcast_ref(&*self.object)
    }

    #[inline]
    pub fn downcast_mut<T: Object>(&mut self) -> Option<&mut T> {
        <dyn Any>::downcast_mut(&mut *self.object)
    }

    /// How many bytes it takes to print, compare or hash, as far as that grows without bound.
    pub(super) fn weight(&self) -> usize {
        self.as_sequential().map_or(0, Sequential::length)
    }
}

impl Deref for AnyObject {
    type Target = dyn DynObject;

    fn deref(&self) -> &Self::Target {
        &*self.object
    }
}

/// The methods of [`Object`], in a form that a trait object can have.
pub trait DynObject: Any + Send + Sync {
    fn display(&self, language: Language) -> String;
    /// `None` if the other is of another type.
    fn equals(&self, other: &AnyObject) -> Option<bool>;
    fn view(&self) -> View<'_>;
    fn differences(&self, expected: &AnyObject, report: &mut Differences);
    fn pose(&self) -> Option<(Point, Heading)>;
    fn contains(&self, part: &Value) -> Option<Result<bool>>;
    fn as_key(&self) -> Option<&dyn MapKey>;
    fn as_sequential(&self) -> Option<&dyn Sequential>;
}

impl<T: Object> DynObject for T {
    fn display(&self, language: Language) -> String {
        Object::display(self, language)
    }

    fn equals(&self, other: &AnyObject) -> Option<bool> {
        other.downcast().map(|other| Object::equals(self, other))
    }

    fn view(&self) -> View<'_> {
        Object::view(self)
    }

    fn differences(&self, expected: &AnyObject, report: &mut Differences) {
        if let Some(expected) = expected.downcast() {
            Object::differences(self, expected, report);
        }
    }

    fn pose(&self) -> Option<(Point, Heading)> {
        Object::pose(self)
    }

    fn contains(&self, part: &Value) -> Option<Result<bool>> {
        Object::contains(self, part)
    }

    fn as_key(&self) -> Option<&dyn MapKey> {
        Object::as_key(self)
    }

    fn as_sequential(&self) -> Option<&dyn Sequential> {
        Object::as_sequential(self)
    }
}

impl<T: Object> From<T> for Value {
    fn from(object: T) -> Value {
        let native = NativeType::of_object::<T>();
        Value::Object(Arc::new(AnyObject { native, object: Box::new(object) }))
    }
}

impl<'v, T: Object> FromValue<'v> for &'v T {
    #[inline]
    fn from_value(value: &'v Value) -> Result<Self> {
        value.as_object().ok_or_else(|| value.is_not(T::NOUN))
    }
}

impl Value {
    #[inline]
    pub fn as_object<T: Object>(&self) -> Option<&T> {
        if let Value::Object(object) = self { object.downcast() } else { None }
    }

    pub fn as_sequential(&self) -> Option<&dyn Sequential> {
        if let Value::Object(object) = self { object.as_sequential() } else { None }
    }

    pub fn view(&self) -> View<'_> {
        if let Value::Object(object) = self { object.view() } else { View::None }
    }
}
