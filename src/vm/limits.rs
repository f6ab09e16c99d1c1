//! What a script may use, and the meter and the alarm that stop it.

use std::cell::Cell;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use super::fault::{Fault, Result};
use super::value::Value;
use crate::diagnostic::codes;
use crate::engines::Stopped;

codes! {
    FILE_SIZE = "limit::file_size": "A script or an input holds at most 16 MiB.",
    CALL_DEPTH = "limit::call_depth": "Calls nest at most 10,000 deep.",
    VALUE_SIZE = "limit::value_size": "One string, list or map takes at most 256 MiB.",
    VALUE_SHAPE = "limit::value_shape": "A value that is printed, compared or used as a key nests at most 1,000 deep, and holds at most 33,554,432 items in all.",
    MEMORY = "limit::memory": "A run takes at most 2 GiB of memory, unless `--max-memory` says otherwise.",
    TIME = "limit::time": "A run lasts no longer than `--timeout` says. Under `kata test` that is 60 seconds a file.",
    BUDGET = "limit::bot_budget": "A bot has 100,000 operations for each volley. An operation is a turn of a loop, a call, or an item that a builtin handles.",
    INTERRUPTED = "run::interrupted": "Ctrl-C stopped the run.",
}

pub const MAX_FILE_BYTES: u64 = 16 << 20;
pub const MAX_CALLS: usize = 10_000;
pub const MAX_VALUE_BYTES: usize = 256 << 20;
pub const MAX_LIST_ITEMS: usize = MAX_VALUE_BYTES / size_of::<Value>();
pub const MAX_MAP_ENTRIES: usize = MAX_VALUE_BYTES / 64;
pub const MAX_VALUE_DEPTH: usize = 1000;
pub const MAX_WALKED_ITEMS: usize = 1 << 25;
pub const BOT_BUDGET: u64 = 100_000;

/// The stack of any thread that runs scripts. It has room for the deepest calls through builtins.
pub const STACK_BYTES: usize = 64 << 20;

/// How many bytes of text count as one item.
pub const BYTES_PER_ITEM: usize = size_of::<Value>();

/// Pays for a string that is about to be made, or refuses it.
pub fn reserve_text(bytes: u128) -> Result<()> {
    check_size("string", bytes, "bytes", MAX_VALUE_BYTES)?;
    use_fuel(bytes as usize / BYTES_PER_ITEM)
}

/// Pays for a list that is about to be made, or refuses it.
pub fn reserve_list(items: u128) -> Result<()> {
    check_size("list", items, "items", MAX_LIST_ITEMS)?;
    use_fuel(items as usize)
}

#[inline]
pub fn check_size(kind: &str, size: u128, unit: &str, most: usize) -> Result<()> {
    if size <= most as u128 {
        return Ok(());
    }
    let fault = Fault::new(VALUE_SIZE, format!("this {kind} would hold {size} {unit}"));
    Err(fault.label("too big").help(format!("one {kind} takes at most 256 MiB: {most} {unit}")))
}

/// Why the whole process must stop running scripts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Interrupt {
    CtrlC,
    Time { seconds: f64 },
    Memory { bytes: usize },
}

static PENDING: AtomicBool = AtomicBool::new(false);
static REASON: Mutex<Option<Interrupt>> = Mutex::new(None);

impl Interrupt {
    /// Makes every running script fail soon. This allocates nothing, so an allocator may call it.
    pub fn raise(self) {
        REASON.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert(self);
        PENDING.store(true, Relaxed);
    }

    pub fn reset() {
        PENDING.store(false, Relaxed);
        *REASON.lock().unwrap_or_else(PoisonError::into_inner) = None;
    }

    pub fn pending() -> Option<Interrupt> {
        PENDING.load(Relaxed).then(|| *REASON.lock().unwrap_or_else(PoisonError::into_inner))?
    }

    pub fn fault(self) -> Fault {
        let fault = match self {
            Interrupt::CtrlC => Fault::new(INTERRUPTED, "interrupted"),
            Interrupt::Time { seconds } => {
                Fault::new(TIME, format!("the script ran for longer than {seconds} s"))
                    .help("look for a loop that never ends, or allow more with `--timeout SECONDS`")
            }
            Interrupt::Memory { bytes } => {
                let message = format!("the script needs more than {} MiB of memory", bytes >> 20);
                Fault::new(MEMORY, message).help("allow more with `--max-memory`, such as `4GiB`")
            }
        };
        fault.label("stopped here")
    }
}

/// The pulse for an engine's long computation. Each beat counts as a stretch of operations.
pub fn poll(_done: u64) -> Result<(), Stopped> {
    use_fuel(FUEL_BATCH as usize).map_err(|_| Stopped)
}

impl From<Stopped> for Fault {
    fn from(_: Stopped) -> Fault {
        match Interrupt::pending() {
            Some(interrupt) => interrupt.fault(),
            None => over_budget(),
        }
    }
}

/// How many operations pass between two looks at the alarm.
const FUEL_BATCH: i64 = 4096;

thread_local! {
    /// The operations left in this stretch.
    static FUEL: Cell<i64> = const { Cell::new(FUEL_BATCH) };
    /// The operations left after this stretch, if they are counted.
    static RESERVE: Cell<Option<i64>> = const { Cell::new(None) };
}

/// Counts one operation, and says whether it is time to [`refuel`].
#[inline(always)]
pub(super) fn tick() -> bool {
    let left = FUEL.get() - 1;
    FUEL.set(left);
    left < 0
}

/// Counts operations, and fails if they pass a bot's budget or the alarm rings.
#[inline]
pub fn use_fuel(operations: usize) -> Result<()> {
    let left = FUEL.get().saturating_sub_unsigned(operations as u64);
    FUEL.set(left);
    if left < 0 || PENDING.load(Relaxed) { refuel() } else { Ok(()) }
}

#[cold]
pub(super) fn refuel() -> Result<()> {
    let left = RESERVE.get().map(|reserve| reserve.saturating_add(FUEL.get()));
    fill(left.map(|left| left.max(0)));
    match Interrupt::pending() {
        Some(interrupt) => Err(interrupt.fault()),
        None if left.is_some_and(|left| left < 0) => Err(over_budget()),
        None => Ok(()),
    }
}

fn fill(budget: Option<i64>) {
    FUEL.set(budget.map_or(FUEL_BATCH, |budget| budget.min(FUEL_BATCH)));
    RESERVE.set(budget.map(|budget| budget - FUEL.get()));
}

fn over_budget() -> Fault {
    Fault::new(BUDGET, format!("the bot took more than {BOT_BUDGET} operations in one volley"))
        .label("stopped here")
        .help("each turn of a loop, each call and each item that a builtin handles counts as one")
}

/// Does some work in which [`use_fuel`] fails after that many operations.
#[inline]
pub fn within_budget<T>(operations: u64, work: impl FnOnce() -> T) -> T {
    let before = (FUEL.get(), RESERVE.get());
    fill(Some(operations as i64));
    let result = work();
    FUEL.set(before.0);
    RESERVE.set(before.1);
    result
}
