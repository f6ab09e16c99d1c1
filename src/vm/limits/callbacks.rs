//! How deep builtins such as `map` may call functions that call them again.
//!
//! Only these calls nest on the native stack. A thread of kata's own has room for as many of them as
//! [`MAX_CALLS`](super::MAX_CALLS) allows, but a page cannot choose the stack of its workers.

use std::cell::Cell;

use super::CALL_DEPTH;
use crate::language::message;
use crate::vm::fault::{Fault, Result};

const IS_LIMITED: bool = cfg!(all(feature = "playground", target_family = "wasm"));

/// This leaves room to print the deepest value from the innermost call, in the smallest stack that a
/// browser gives a worker.
const MAX_CALLBACKS: usize = 200;

thread_local! {
    static DEPTH: Cell<usize> = const { Cell::new(0) };
}

/// A call from a builtin, which lasts until this is dropped.
pub struct Callback(());

impl Callback {
    #[inline(always)]
    pub fn begin() -> Result<Callback> {
        if IS_LIMITED {
            if DEPTH.get() == MAX_CALLBACKS {
                return Err(too_deep());
            }
            DEPTH.set(DEPTH.get() + 1);
        }
        Ok(Callback(()))
    }
}

impl Drop for Callback {
    #[inline(always)]
    fn drop(&mut self) {
        if IS_LIMITED {
            DEPTH.set(DEPTH.get() - 1);
        }
    }
}

#[cold]
fn too_deep() -> Fault {
    Fault::new(CALL_DEPTH, message!(browser_too_deep, limit = MAX_CALLBACKS))
        .label(message!(calls_too_deep.label))
        .note(message!(browser_too_deep.note))
        .help(message!(calls_too_deep.help))
}
