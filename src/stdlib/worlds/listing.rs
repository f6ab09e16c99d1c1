//! Fields that list a part of a world, such as `rovers` and `plateau.obstacles`.

use crate::persistent::Vector;
use crate::vm::prelude::*;
use crate::vm::worlds::lists::{Field, ListCache};

/// A list of up to this many items is quicker to build than to update.
const SHORT_LIST: usize = 32;

/// Where a list of that many items is kept, if it is. A bot's lists are not, so that the fuel that it
/// uses does not depend on the duels that its thread has played before.
pub fn cache_for<'c>(call: &'c Call, items: u128) -> Option<&'c ListCache> {
    (items > SHORT_LIST as u128 && !call.machine.in_bot).then_some(&call.machine.state.lists)
}

/// The list of what `make` gives for each item and its position.
pub fn list_of<T: Clone + PartialEq + Send + Sync + 'static>(
    call: &Call,
    field: Field,
    items: &Vector<T>,
    make: impl Fn(usize, &T) -> Value,
) -> Result<Value> {
    let count = items.len() as u128;
    let Some(cache) = cache_for(call, count) else {
        limits::reserve_list(count)?;
        return Ok(Value::list(items.iter().enumerate().map(|(index, item)| make(index, item))));
    };
    limits::check_size(Bounded::List, count)?;
    let update = |old: &Vector<T>, list: &mut Vec<Value>| {
        let mut made = 0;
        items.update(old, list, |index, item| {
            made += 1;
            make(index, item)
        });
        limits::use_fuel(made)
    };
    cache.read(field, items, |old| old == items, update)
}
