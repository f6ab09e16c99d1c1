//! The items of a list or a tuple.

use std::ops::Deref;

use triomphe::Arc;

use super::Value;
use crate::vm::fault::Result;
use crate::vm::limits;

#[derive(Clone, Default)]
pub struct Items(pub Vec<Value>);

impl Items {
    /// The items for writing. If they are shared they are copied first, which uses fuel.
    #[inline]
    pub fn edit(items: &mut Arc<Items>) -> Result<&mut Vec<Value>> {
        if !items.is_unique() {
            limits::use_fuel(items.len())?;
        }
        Ok(&mut Arc::make_mut(items).0)
    }
}

impl Deref for Items {
    type Target = [Value];

    #[inline]
    fn deref(&self) -> &[Value] {
        &self.0
    }
}

impl Drop for Items {
    fn drop(&mut self) {
        drop_iteratively(std::mem::take(&mut self.0));
    }
}

/// Drops values without recursion, since a script can nest them a million deep.
pub(super) fn drop_iteratively(mut pending: Vec<Value>) {
    while let Some(value) = pending.pop() {
        match value {
            _ if value.is_plain() => std::mem::forget(value),
            Value::List(items) | Value::Tuple(items) => {
                if let Ok(mut items) = Arc::try_unwrap(items) {
                    pending.extend(items.0.drain(..).filter(|item| !item.is_plain()));
                }
            }
            Value::Map(map) => {
                if let Ok(mut map) = Arc::try_unwrap(map) {
                    pending.extend(map.drain_owners());
                }
            }
            _ => {}
        }
    }
}
