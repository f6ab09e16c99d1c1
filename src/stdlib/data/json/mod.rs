//! JSON, which serde_json reads and writes. Its own tree sorts an object's keys, so values go to and
//! from the text directly.

mod read;
mod write;

pub use read::from_text;
pub use write::{to_text, to_tree};

use super::JSON;
use crate::vm::prelude::*;

/// serde_json stops at 128, and a runner's request wraps a value in a few levels more.
const MAX_DEPTH: usize = 100;

fn too_deep() -> Fault {
    Fault::new(JSON, message!(json_too_deep, max_depth = MAX_DEPTH))
}

/// The fault that stopped a conversion. serde's own errors hold only a message.
#[derive(Default)]
struct Failure(std::cell::Cell<Option<Fault>>);

impl Failure {
    /// Keeps a fault, and gives serde an error to stop with.
    fn keep<T, E>(&self, result: Result<T>, error: fn(&'static str) -> E) -> Result<T, E> {
        result.map_err(|fault| {
            self.0.set(Some(fault));
            error("stopped")
        })
    }
}
