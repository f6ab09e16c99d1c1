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
use crate::language::message;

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
    check_size(Bounded::String, bytes)?;
    use_fuel(bytes as usize / BYTES_PER_ITEM)
}

/// Uses the fuel for a list that is about to be made, or refuses it as too big.
pub fn reserve_list(items: u128) -> Result<()> {
    check_size(Bounded::List, items)?;
    use_fuel(items as usize)
}

/// Something whose size has a limit.
#[derive(Clone, Copy)]
pub enum Bounded {
    String,
    List,
    Map,
    Table,
    Picture,
    Pattern,
    Output,
}

impl Bounded {
    /// How many bytes, items, entries or cells it may hold.
    #[inline]
    fn limit(self) -> usize {
        match self {
            Self::String | Self::Table | Self::Pattern | Self::Output => MAX_VALUE_BYTES,
            Self::List | Self::Picture => MAX_LIST_ITEMS,
            Self::Map => MAX_MAP_ENTRIES,
        }
    }
}

#[inline]
pub fn check_size(kind: Bounded, size: u128) -> Result<()> {
    if size <= kind.limit() as u128 { Ok(()) } else { Err(too_big(kind, size)) }
}

#[cold]
fn too_big(kind: Bounded, size: u128) -> Fault {
    let limit = kind.limit();
    let kind = match kind {
        Bounded::String => "string",
        Bounded::List => "list",
        Bounded::Map => "map",
        Bounded::Table => "table",
        Bounded::Picture => "picture",
        Bounded::Pattern => "pattern",
        Bounded::Output => "output",
    };
    Fault::new(VALUE_SIZE, message!(value_too_big, kind, size))
        .label(message!(value_too_big.label))
        .help(message!(value_too_big.help, kind, limit))
}
