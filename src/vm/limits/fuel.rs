//! Fuel: the count of operations, which each thread keeps for itself.
//!
//! Loops, calls and builtins use fuel. It is handed out in batches, and between two batches the machine
//! checks for an [`Interrupt`] and for the end of a [`Budget`]. So the inner loop only has to
//! decrement one counter.

use std::cell::Cell;

use super::{BOT_BUDGET, BUDGET, FUEL, Interrupt};
use crate::language::message;
use crate::progress::Stopped;
use crate::vm::fault::{Fault, Result};

const BATCH: i64 = 4096;

/// A limit on operations.
#[derive(Clone, Copy)]
pub enum Budget {
    /// A bot's, for one volley.
    Volley,
    /// One for a whole run, or for folding a constant.
    Operations(u64),
}

thread_local! {
    /// The fuel that is left of this batch.
    static TANK: Cell<i64> = const { Cell::new(BATCH) };
    /// The budget in force, and what is left of it after this batch.
    static RESERVE: Cell<Option<(Budget, i64)>> = const { Cell::new(None) };
}

/// The fuel that is left of this batch, for a loop that counts it down by itself.
#[inline]
pub fn fuel_at_hand() -> i64 {
    TANK.get()
}

/// Uses the fuel that such a loop has counted, and says whether it is time to [`refuel`].
#[inline]
pub fn spend(operations: i64) -> bool {
    TANK.with(|tank| {
        tank.update(|left| left - operations);
        tank.get() < 0
    })
}

/// Uses fuel. It fails if the budget is spent or an interrupt is pending.
#[inline]
pub fn use_fuel(operations: usize) -> Result<()> {
    if spend(operations.min(i32::MAX as usize) as i64) || Interrupt::is_pending() {
        refuel()
    } else {
        Ok(())
    }
}

/// The progress callback for an engine that reports after a fixed amount of work, which counts as one
/// batch. Work on other threads is reported by the clock, so it is [`metered`] instead.
pub fn poll(_done: u64) -> Result<(), Stopped> {
    use_fuel(BATCH as usize).map_err(|_| Stopped)
}

/// Starts the next batch.
#[cold]
pub fn refuel() -> Result<()> {
    #[cfg(feature = "playground")]
    super::interrupt::call_watcher();
    let left = RESERVE.get().map(|(budget, reserve)| (budget, reserve.saturating_add(TANK.get())));
    match left {
        Some((budget, left)) => fill(budget, left.max(0)),
        None => TANK.set(BATCH),
    }
    let is_spent = left.is_some_and(|(_, left)| left < 0);
    if is_spent || Interrupt::is_pending() { Err(Stopped.into()) } else { Ok(()) }
}

#[inline]
fn fill(budget: Budget, left: i64) {
    TANK.set(left.min(BATCH));
    RESERVE.set(Some((budget, left - left.min(BATCH))));
}

/// Does some work under a budget. What it uses also counts against any budget around it.
#[inline(always)]
pub fn within_budget<T>(budget: Budget, work: impl FnOnce() -> T) -> T {
    let (outer_tank, outer_reserve) = (TANK.get(), RESERVE.get());
    let given = match budget {
        Budget::Volley => BOT_BUDGET as i64,
        Budget::Operations(operations) => operations.min(i64::MAX as u64) as i64,
    };
    fill(budget, given);
    let result = work();
    let left = RESERVE.replace(outer_reserve).map_or(0, |(_, reserve)| reserve) + TANK.get().max(0);
    TANK.set(outer_tank.saturating_sub(given - left));
    result
}

/// Does some work that no budget of this thread pays for, and gives the operations that it took.
#[inline(always)]
pub fn metered<T>(work: impl FnOnce() -> T) -> (T, u64) {
    let (outer_tank, outer_reserve) = (TANK.get(), RESERVE.get());
    fill(Budget::Operations(u64::MAX), i64::MAX);
    let result = work();
    let reserve = RESERVE.replace(outer_reserve).map_or(0, |(_, reserve)| reserve);
    (result, i64::MAX.abs_diff(reserve + TANK.replace(outer_tank)))
}

impl From<Stopped> for Fault {
    fn from(_: Stopped) -> Fault {
        let fault = match (Interrupt::pending(), RESERVE.get()) {
            (Some(interrupt), _) => return interrupt.fault(),
            (None, Some((Budget::Operations(operations), _))) => {
                Fault::new(FUEL, message!(out_of_fuel, operations))
            }
            (None, _) => Fault::new(BUDGET, message!(out_of_fuel.bot, bot_budget = BOT_BUDGET)),
        };
        fault.label(message!(stopped_here)).help(message!(out_of_fuel.help))
    }
}
