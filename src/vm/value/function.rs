//! Functions as values.

use std::ptr;

use super::dropping::drop_nested;
use super::{Identifier, Value};
use crate::vm::bytecode::FunctionId;
use crate::vm::library::Signature;

pub struct Callable {
    /// Its name. One that has none is called by its head, such as `fn(a, b)`.
    pub name: Identifier,
    pub callee: Callee,
    /// A closure's copies of the variables around it. A call puts them in the registers after the
    /// arguments.
    pub captures: Box<[Value]>,
}

#[derive(Clone, Copy)]
pub enum Callee {
    Script(FunctionId),
    Builtin(&'static Signature),
}

impl Callable {
    pub fn new(name: &str, callee: Callee) -> Callable {
        Callable { name: Identifier::new(name), callee, captures: Box::default() }
    }

    pub fn is_anonymous(&self) -> bool {
        self.name.ends_with(')')
    }

    /// Whether the two are one function. A closure is a new one each time that it copies variables.
    pub(super) fn is(&self, other: &Callable) -> bool {
        match (self.callee, other.callee) {
            _ if !self.captures.is_empty() => ptr::eq(self, other),
            (Callee::Script(ours), Callee::Script(theirs)) => ours == theirs,
            (Callee::Builtin(ours), Callee::Builtin(theirs)) => ptr::eq(ours, theirs),
            _ => false,
        }
    }
}

impl Drop for Callable {
    fn drop(&mut self) {
        drop_nested(std::mem::take(&mut self.captures));
    }
}
