//! A persistent set that keeps the order in which its items came.

use std::fmt;
use std::hash::Hash;

use super::{Map, Vector};

#[derive(Clone, Default)]
pub struct OrderedSet<T> {
    items: Vector<T>,
    members: Map<T, ()>,
}

impl<T: Clone + Eq + Hash> OrderedSet<T> {
    pub fn items(&self) -> &Vector<T> {
        &self.items
    }

    #[inline]
    pub fn contains(&self, item: &T) -> bool {
        self.members.get(item).is_some()
    }

    /// Adds an item, and says whether it is new.
    pub fn insert(&mut self, item: T) -> bool {
        let is_new = !self.contains(&item);
        if is_new {
            self.members.insert(item.clone(), ());
            self.items.push(item);
        }
        is_new
    }
}

/// The order does not count.
impl<T: Clone + Eq + Hash> PartialEq for OrderedSet<T> {
    fn eq(&self, other: &Self) -> bool {
        // Snapshots of one set are found equal by the first test, without a look at their items.
        self.items == other.items
            || self.items.len() == other.items.len()
                && self.items.iter().all(|item| other.contains(item))
    }
}

impl<T: Clone + Eq + Hash> Eq for OrderedSet<T> {}

impl<T: fmt::Debug> fmt::Debug for OrderedSet<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.items.iter()).finish()
    }
}
