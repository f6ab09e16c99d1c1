//! What a script may use, and the two things that stop it: running out of fuel, and an interrupt.

mod callbacks;
mod fuel;
mod interrupt;

pub(super) use callbacks::Callback;
pub use fuel::{Budget, metered, poll, use_fuel, within_budget};
pub(super) use fuel::{fuel_at_hand, refuel, spend};
pub use interrupt::Interrupt;
#[cfg(feature = "playground")]
pub use interrupt::set_watcher;

use super::fault::{Fault, Result};
use super::value::Value;
use crate::diagnostic::codes;

codes! {
    FILE_SIZE = "limit::file_size": code_limit_file_size,
    CALL_DEPTH = "limit::call_depth": code_limit_call_depth,
    VALUE_SIZE = "limit::value_size": code_limit_value_size,
    VALUE_SHAPE = "limit::value_shape": code_limit_value_shape,
    MEMORY = "limit::memory": code_limit_memory,
    TIME = "limit::time": code_limit_time,
    BUDGET = "limit::bot_budget": code_limit_bot_budget,
    FUEL = "limit::fuel": code_limit_fuel,
    INTERRUPTED = "run::interrupted": code_run_interrupted,
}

pub const MAX_FILE_BYTES: u64 = 16 << 20;
pub const MAX_CALLS: usize = 10_000;
pub const MAX_VALUE_BYTES: usize = 256 << 20;
pub const MAX_LIST_ITEMS: usize = MAX_VALUE_BYTES / size_of::<Value>();
pub const MAX_MAP_ENTRIES: usize = MAX_VALUE_BYTES / 64;
pub const MAX_VALUE_DEPTH: usize = 1000;
pub const MAX_WALKED_ITEMS: usize = 1 << 25;
pub const BOT_BUDGET: u64 = 100_000;

/// The stack of any thread that runs scripts. It has room for the deepest calls through builtins,
/// whose frames are many times as large in a build without optimisation.
pub const STACK_BYTES: usize = if cfg!(debug_assertions) { 512 << 20 } else { 64 << 20 };

/// How many bytes of text count as one item.
pub const BYTES_PER_ITEM: usize = size_of::<Value>();

/// Uses the fuel for a string that is about to be made, or refuses it as too big.
pub fn reserve_text(bytes: u128) -> Result<()> {
    check_size("string", bytes, "bytes", MAX_VALUE_BYTES)?;
    use_fuel(bytes as usize / BYTES_PER_ITEM)
}

/// Uses the fuel for a list that is about to be made, or refuses it as too big.
pub fn reserve_list(items: u128) -> Result<()> {
    check_size("list", items, "items", MAX_LIST_ITEMS)?;
    use_fuel(items as usize)
}

#[inline]
pub fn check_size(kind: &str, size: u128, unit: &str, limit: usize) -> Result<()> {
    if size <= limit as u128 { Ok(()) } else { Err(too_big(kind, size, unit, limit)) }
}

#[cold]
fn too_big(kind: &str, size: u128, unit: &str, limit: usize) -> Fault {
    let fault = Fault::new(VALUE_SIZE, format!("this {kind} would hold {size} {unit}"));
    fault.label("too big").help(format!("one {kind} takes at most 256 MiB: {limit} {unit}"))
}
