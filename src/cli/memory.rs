//! Counts the memory in use, so that a script is stopped before the system stops kata.

// An allocator cannot be written without `unsafe`. This one passes each call on unchanged.
#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::io::Write;
use std::sync::atomic::{AtomicIsize, AtomicUsize, Ordering::Relaxed};

use super::{output, shutdown, terminal};
use crate::script::Outcome;
use crate::vm::limits::{self, Interrupt};

/// How much a thread takes or gives back before it reports it. Threads would slow each other down if they
/// all wrote to one counter all the time.
const UNREPORTED_BYTES: isize = 128 << 10;
/// About what the system's allocator adds to each block.
const OVERHEAD: usize = 16;
/// How far past the limit a script may get while it finishes the instruction under way. Two of the
/// biggest values fit.
const GRACE: usize = 2 * limits::MAX_VALUE_BYTES + (64 << 20);

static LIMIT: AtomicUsize = AtomicUsize::new(usize::MAX);
static IN_USE: AtomicIsize = AtomicIsize::new(0);

thread_local! {
    static UNREPORTED: Cell<isize> = const { Cell::new(0) };
}

pub fn set_limit(bytes: usize) {
    LIMIT.store(bytes, Relaxed);
}

/// Whether more than half of the limit is in use.
pub fn is_half_used() -> bool {
    IN_USE.load(Relaxed).max(0) as usize > LIMIT.load(Relaxed) / 2
}

/// The system's allocator, under `--max-memory`.
pub struct MeteredAllocator;

// SAFETY: every method hands its arguments to `System`, and returns what that returns.
unsafe impl GlobalAlloc for MeteredAllocator {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count((layout.size() + OVERHEAD) as isize);
        granted(unsafe { System.alloc(layout) })
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        count((layout.size() + OVERHEAD) as isize);
        granted(unsafe { System.alloc_zeroed(layout) })
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        count(size as isize - layout.size() as isize);
        granted(unsafe { System.realloc(block, layout, size) })
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        count(-((layout.size() + OVERHEAD) as isize));
        unsafe { System.dealloc(block, layout) }
    }
}

#[inline]
fn count(bytes: isize) {
    let unreported = UNREPORTED.get().saturating_add(bytes);
    UNREPORTED.set(unreported);
    if unreported.unsigned_abs() > UNREPORTED_BYTES as usize {
        report(UNREPORTED.replace(0));
    }
}

#[cold]
fn report(bytes: isize) {
    let in_use = IN_USE.fetch_add(bytes, Relaxed).saturating_add(bytes).max(0) as usize;
    let limit = LIMIT.load(Relaxed);
    if bytes > 0 && in_use > limit {
        Interrupt::Memory { bytes: limit }.raise();
        if in_use - limit > GRACE {
            give_up(limit);
        }
    }
}

#[inline]
fn granted(block: *mut u8) -> *mut u8 {
    if block.is_null() {
        give_up(IN_USE.load(Relaxed).max(0) as usize);
    }
    block
}

/// There may be no memory left to draw a diagnostic with, so this one is written by hand.
#[cold]
fn give_up(bytes: usize) -> ! {
    let limit = LIMIT.swap(usize::MAX, Relaxed);
    terminal::restore();
    output::try_flush();
    let (code, needed) = (limits::MEMORY.name, bytes.min(limit) >> 20);
    let help = match bytes < limit {
        true => "the system would give no more",
        false => "allow more with `--max-memory`, such as `4GiB`",
    };
    _ = writeln!(
        std::io::stderr(),
        "error[{code}]\n  × this needs more than {needed} MiB of memory\n  help: {help}"
    );
    shutdown::exit(Outcome::Error.into())
}
