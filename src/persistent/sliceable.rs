//! A persistent vector that can also be read as one slice, as the public API gives rovers and ants.

use std::fmt;
use std::ops::{Deref, DerefMut};
use std::sync::{Mutex, OnceLock};

use super::Vector;

/// The slice is a copy, which is made when it is first asked for. After a change it is updated and not
/// made again, so a caller may read it after every move. A clone starts without one.
pub struct Sliceable<T> {
    items: Vector<T>,
    current: OnceLock<FlatCopy<T>>,
    outdated: Mutex<Option<FlatCopy<T>>>,
}

/// A vector, and its items side by side.
type FlatCopy<T> = Box<(Vector<T>, Vec<T>)>;

impl<T: Clone + PartialEq> Sliceable<T> {
    pub fn as_slice(&self) -> &[T] {
        let updated = || {
            let outdated = self.outdated.lock().ok().and_then(|mut outdated| outdated.take());
            let (old, mut flat) = *outdated.unwrap_or_default();
            self.items.update(&old, &mut flat, |_, item| item.clone());
            Box::new((self.items.clone(), flat))
        };
        self.items.as_one_leaf().unwrap_or_else(|| &self.current.get_or_init(updated).1)
    }
}

impl<T> From<Vector<T>> for Sliceable<T> {
    fn from(items: Vector<T>) -> Self {
        Sliceable { items, current: OnceLock::new(), outdated: Mutex::new(None) }
    }
}

impl<T> Default for Sliceable<T> {
    fn default() -> Self {
        Vector::default().into()
    }
}

impl<T: Clone> Clone for Sliceable<T> {
    fn clone(&self) -> Self {
        self.items.clone().into()
    }
}

impl<T> Deref for Sliceable<T> {
    type Target = Vector<T>;

    fn deref(&self) -> &Vector<T> {
        &self.items
    }
}

impl<T> DerefMut for Sliceable<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Vector<T> {
        if let Some(copy) = self.current.take() {
            self.outdated = Mutex::new(Some(copy));
        }
        &mut self.items
    }
}

impl<T: PartialEq> PartialEq for Sliceable<T> {
    fn eq(&self, other: &Self) -> bool {
        self.items == other.items
    }
}

impl<T: fmt::Debug> fmt::Debug for Sliceable<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.items.fmt(f)
    }
}
