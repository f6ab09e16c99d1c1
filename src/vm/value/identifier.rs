//! The names of fields and functions, interned so that two compare in one instruction.

use crate::language::{Message, ToMessage};
use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::sync::{Mutex, PoisonError};

/// Only names that are written in a script are interned, so there are few, and they are never freed.
static INTERNED: Mutex<BTreeMap<&str, Identifier>> = Mutex::new(BTreeMap::new());

/// The second reference keeps it one word wide.
#[derive(Clone, Copy, Eq)]
pub struct Identifier(&'static &'static str);

impl Identifier {
    pub fn new(name: &str) -> Identifier {
        let mut interned = INTERNED.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&known) = interned.get(name) {
            return known;
        }
        let name: &'static str = name.to_owned().leak();
        *interned.entry(name).or_insert(Identifier(Box::leak(Box::new(name))))
    }

    pub fn as_str(self) -> &'static str {
        self.0
    }

    /// The position in a tuple that `x` and `y` stand for.
    #[inline]
    pub fn axis(self) -> Option<i64> {
        match self.as_str() {
            "x" => Some(0),
            "y" => Some(1),
            _ => None,
        }
    }
}

impl PartialEq for Identifier {
    #[inline(always)]
    fn eq(&self, other: &Identifier) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Hash for Identifier {
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::ptr::hash(self.0, state);
    }
}

impl Deref for Identifier {
    type Target = str;

    fn deref(&self) -> &str {
        self.0
    }
}

impl ToMessage for Identifier {
    fn to_message(&self) -> Message {
        self.as_str().into()
    }
}

impl Display for Identifier {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self)
    }
}
