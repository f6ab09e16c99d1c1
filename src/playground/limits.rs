//! The limits that a browser adds, and their diagnostics.

use serde::Deserialize;

use super::diagnostic::{Edited, Report};
use super::script::Reader;
use crate::diagnostic::{Diagnostic, Sources, codes};
use crate::memory::{self, Shortage};
use crate::vm::fault::Fault;
use crate::vm::limits::{self, Interrupt};

codes! {
    OUTPUT = "limit::output": "In a browser a run prints at most 1 MiB, and saves at most 100 files of 64 MiB in all.",
}

/// A school's laptop has 4 GiB, and a script may take twice this before it is stopped.
const MAX_MEMORY_BYTES: usize = 512 << 20;
pub const MAX_OUTPUT_BYTES: usize = 1 << 20;
pub const MAX_SAVED_FILES: usize = 100;
pub const MAX_SAVED_BYTES: usize = 64 << 20;

/// Puts the [`MeteredAllocator`](super::MeteredAllocator) under the playground's limit. `exit` is called
/// if a script cannot be stopped in time.
pub fn limit_memory(exit: fn(Shortage) -> !) {
    memory::set_last_resort(exit);
    memory::set_limit(MAX_MEMORY_BYTES);
}

pub fn too_much_output() -> Fault {
    Fault::new(OUTPUT, format!("the script prints more than {} MiB", MAX_OUTPUT_BYTES >> 20))
        .help("look for a loop that never ends, or print less")
}

pub fn too_much_saved() -> Fault {
    let megabytes = MAX_SAVED_BYTES >> 20;
    let message = format!("the script saves more than {MAX_SAVED_FILES} files or {megabytes} MiB");
    Fault::new(OUTPUT, message).help("save less, or run it with the `kata` command")
}

/// The diagnostic without any advice that only the command can follow.
pub fn for_a_browser(diagnostic: &Diagnostic) -> Diagnostic {
    match diagnostic.code {
        limits::MEMORY => diagnostic.clone().help("look for a list or a world that grows for ever"),
        // Nothing else interrupts a script here, since Stop ends the whole worker.
        limits::INTERRUPTED => {
            Diagnostic { labels: diagnostic.labels.clone(), ..too_much_output().into() }
        }
        _ => diagnostic.clone(),
    }
}

/// An instance has run out of something before kata noticed, and its successor is to say so.
#[derive(Deserialize)]
pub struct Exhausted {
    #[serde(flatten)]
    reader: Reader,
    resource: Resource,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Resource {
    Memory,
    Stack,
}

impl Exhausted {
    pub fn diagnostic(&self) -> Report {
        let fault = match self.resource {
            Resource::Memory => Interrupt::Memory { bytes: MAX_MEMORY_BYTES }.fault(),
            Resource::Stack => {
                Fault::new(limits::CALL_DEPTH, "this nests too deep for the browser")
                    .help("check that the recursion has a case that ends it, or write it as a loop")
            }
        };
        let nowhere = Edited::new("", "", self.reader.language);
        nowhere.report(&for_a_browser(&fault.into()), &Sources::default())
    }
}
