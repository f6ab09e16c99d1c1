//! Bounds on going through a value. One that shares its parts can be far bigger than its memory.

use crate::language::{Message, message};
use crate::vm::fault::{Fault, Result};
use crate::vm::limits::{self, MAX_VALUE_DEPTH, MAX_WALKED_ITEMS, VALUE_SHAPE};

#[derive(Default)]
pub(super) struct Walk {
    depth: usize,
    items: usize,
}

impl Walk {
    /// Visits the items of a list, a tuple, a record or a map.
    pub fn inside<T>(
        &mut self,
        items: usize,
        visit: impl FnOnce(&mut Walk) -> Result<T>,
    ) -> Result<T> {
        if self.depth == MAX_VALUE_DEPTH {
            return Err(refusal(message!(value_shape.deep, max_value_depth = MAX_VALUE_DEPTH)));
        }
        self.pass(items)?;
        self.depth += 1;
        let result = visit(self);
        self.depth -= 1;
        result
    }

    pub fn pass_text(&mut self, bytes: usize) -> Result<()> {
        self.pass(bytes / limits::BYTES_PER_ITEM)
    }

    fn pass(&mut self, items: usize) -> Result<()> {
        self.items += items;
        if self.items > MAX_WALKED_ITEMS {
            return Err(refusal(message!(value_shape.large, max_walked_items = MAX_WALKED_ITEMS)));
        }
        limits::use_fuel(items)
    }
}

fn refusal(reason: Message) -> Fault {
    Fault::new(VALUE_SHAPE, reason).help(message!(value_shape.help))
}
