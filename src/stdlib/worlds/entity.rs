//! Rovers and ants as values.

use std::ops::Deref;

use crate::diagnostic::Code;
use crate::geometry::Heading;
use crate::vm::prelude::*;
use crate::vm::value::Misuse;

/// A rover or an ant as it was when it was read, and its position among those of its world.
#[derive(Clone)]
pub struct Entity<T> {
    pub index: usize,
    pub snapshot: T,
}

impl<T> Deref for Entity<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.snapshot
    }
}

impl<T> Entity<T> {
    /// Advice for comparing one with a position or a heading.
    pub fn comparison_advice(misuse: Misuse) -> Option<Key> {
        match misuse {
            Misuse::ComparedWith(Type::Tuple) => Some(key!(compare_position)),
            Misuse::ComparedWith(other) if other == Type::of_enum::<Heading>() => {
                Some(key!(compare_heading))
            }
            _ => None,
        }
    }
}

/// `rovers[key]` or `ants[key]`. Only a slice needs the list of them all.
pub fn pick_entities(
    call: &Call,
    (missing, kind): (Code, &str),
    count: usize,
    one: impl FnOnce(usize) -> Value,
    all: impl FnOnce() -> Result<Value>,
) -> Result<Value> {
    let key = call.value(0);
    if let Value::Range(_) = key {
        return crate::vm::subscript::read(&all()?, key);
    }
    let index = usize::try_from(call.get::<i64>(0)?).ok().filter(|&index| index < count);
    index.map(one).ok_or_else(|| {
        Fault::new(missing, message!(no_such_entity, kind, index = key.brief()))
            .blame(0)
            .label(message!(no_such_entity.label, kind, count))
            .help(message!(no_such_entity.help, kind))
    })
}
