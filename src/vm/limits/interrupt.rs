//! Stopping every running script from outside: at Ctrl-C, a time-out or the limit on memory.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use super::{INTERRUPTED, MEMORY, TIME};
use crate::language::message;
use crate::vm::fault::Fault;

/// Why the whole process must stop running scripts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Interrupt {
    CtrlC,
    Time { seconds: f64 },
    Memory { bytes: usize },
}

static PENDING: AtomicBool = AtomicBool::new(false);
static REASON: Mutex<Option<Interrupt>> = Mutex::new(None);

#[cfg(feature = "playground")]
static WATCHER: std::sync::OnceLock<fn()> = std::sync::OnceLock::new();

/// Has the machine call a function between batches of fuel, where no other thread can watch a clock.
#[cfg(feature = "playground")]
pub fn set_watcher(watcher: fn()) {
    _ = WATCHER.set(watcher);
}

#[cfg(feature = "playground")]
pub(super) fn call_watcher() {
    WATCHER.get().inspect(|watcher| watcher());
}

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

    /// As [`pending`](Self::pending), but only one load.
    #[inline]
    pub(super) fn is_pending() -> bool {
        PENDING.load(Relaxed)
    }

    pub fn pending() -> Option<Interrupt> {
        PENDING.load(Relaxed).then(|| *REASON.lock().unwrap_or_else(PoisonError::into_inner))?
    }

    pub fn fault(self) -> Fault {
        let fault = match self {
            Interrupt::CtrlC => Fault::new(INTERRUPTED, message!(run_interrupted)),
            Interrupt::Time { seconds } => {
                Fault::new(TIME, message!(out_of_time, seconds)).help(message!(out_of_time.help))
            }
            Interrupt::Memory { bytes } => {
                let message = message!(out_of_memory, mebibytes = bytes >> 20);
                Fault::new(MEMORY, message).help(message!(out_of_memory.help))
            }
        };
        fault.label(message!(stopped_here))
    }
}
