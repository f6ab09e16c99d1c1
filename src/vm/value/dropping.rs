//! Drops values in bounded stack space, since a script can nest them a million deep.

use std::any::Any;
use std::cell::{Cell, RefCell};

const MAX_DEPTH: usize = 64;

thread_local! {
    /// How many containers are being dropped, one inside the other.
    static DEPTH: Cell<usize> = const { Cell::new(0) };
    static HAS_DEFERRED: Cell<bool> = const { Cell::new(false) };
    /// The contents that lay too deep, which the outermost container drops when it is done.
    static DEFERRED: RefCell<Vec<Box<dyn Any>>> = const { RefCell::new(Vec::new()) };
}

/// Drops what a list, a map, a record or a closure holds.
#[inline]
pub(super) fn drop_nested(contents: impl Any) {
    DEPTH.with(|depth| {
        let outer = depth.replace(depth.get() + 1);
        if outer < MAX_DEPTH {
            drop(contents)
        } else {
            defer(Box::new(contents))
        }
        if outer == 0 && HAS_DEFERRED.get() {
            drop_deferred();
        }
        depth.set(outer);
    });
}

#[cold]
fn defer(contents: Box<dyn Any>) {
    HAS_DEFERRED.set(true);
    DEFERRED.with_borrow_mut(|deferred| deferred.push(contents));
}

#[cold]
fn drop_deferred() {
    while let Some(contents) = DEFERRED.with_borrow_mut(Vec::pop) {
        drop(contents);
    }
    HAS_DEFERRED.set(false);
}
