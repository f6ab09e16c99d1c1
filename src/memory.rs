//! Counts the memory in use, so that a script is stopped before the system stops kata.

// An allocator cannot be written without `unsafe`. This one passes each call on unchanged.
#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicIsize, AtomicUsize, Ordering::Relaxed};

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
static LAST_RESORT: OnceLock<fn(Shortage) -> !> = OnceLock::new();

thread_local! {
    static UNREPORTED: Cell<isize> = const { Cell::new(0) };
}

/// Why the allocator cannot go on.
pub struct Shortage {
    /// The script needs more than this.
    pub bytes: usize,
    /// Whether the system would give no more, although the limit allows it.
    pub is_refused: bool,
}

/// Says how to end when a script cannot be stopped in time. `exit` may find no memory left.
pub fn set_last_resort(exit: fn(Shortage) -> !) {
    _ = LAST_RESORT.set(exit);
}

pub fn set_limit(bytes: usize) {
    LIMIT.store(bytes, Relaxed);
}

/// Whether more than half of the limit is in use.
pub fn is_half_used() -> bool {
    IN_USE.load(Relaxed).max(0) as usize > LIMIT.load(Relaxed) / 2
}

/// The system's allocator, under the limit on memory.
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
    if cfg!(target_family = "wasm") {
        grow_ahead(in_use);
    }
    let limit = LIMIT.load(Relaxed);
    if bytes > 0 && in_use > limit {
        Interrupt::Memory { bytes: limit }.raise();
        if in_use - limit > GRACE {
            give_up(limit);
        }
    }
}

/// The allocator of WebAssembly asks for no more memory than each block needs and never gives any back,
/// and a browser may collect garbage at every such request. So a large block is taken and freed.
fn grow_ahead(in_use: usize) {
    static GROWN_TO: AtomicUsize = AtomicUsize::new(0);
    let step = (in_use / 4).clamp(4 << 20, 64 << 20);
    if in_use <= GROWN_TO.load(Relaxed) {
        return;
    }
    GROWN_TO.store(in_use.saturating_add(step), Relaxed);
    let layout = Layout::from_size_align(step, 1).expect("a step is small");
    // SAFETY: the layout is not empty, and the block is freed with the one that it was made with.
    unsafe {
        let block = std::hint::black_box(System.alloc(layout));
        if !block.is_null() {
            System.dealloc(block, layout);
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

#[cold]
fn give_up(bytes: usize) -> ! {
    let limit = LIMIT.swap(usize::MAX, Relaxed);
    match LAST_RESORT.get() {
        Some(exit) => exit(Shortage { bytes: bytes.min(limit), is_refused: bytes < limit }),
        None => std::process::abort(),
    }
}
