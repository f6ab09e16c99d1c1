//! The limits that a browser adds, and their diagnostics.

use serde::Deserialize;

use super::diagnostic::{Edited, Report};
use super::script::Reader;
use crate::diagnostic::{Diagnostic, Sources, codes};
use crate::language::message;
use crate::memory::{self, Shortage};
use crate::vm::fault::Fault;
use crate::vm::limits::{self, Interrupt};

codes! {
    OUTPUT = "limit::output": code_limit_output,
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

fn too_much_output() -> Fault {
    Fault::new(OUTPUT, message!(browser_too_much_output, megabytes = MAX_OUTPUT_BYTES >> 20))
        .help(message!(browser_too_much_output.help))
}

pub fn too_much_saved() -> Fault {
    let (files, megabytes) = (MAX_SAVED_FILES, MAX_SAVED_BYTES >> 20);
    Fault::new(OUTPUT, message!(browser_too_much_saved, files, megabytes))
        .help(message!(browser_too_much_saved.help))
}

/// The diagnostic without any advice that only the command can follow.
pub fn for_a_browser(diagnostic: &Diagnostic) -> Diagnostic {
    match diagnostic.code {
        limits::MEMORY => diagnostic.clone().help(message!(browser_memory_help)),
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
            Resource::Stack => Fault::new(limits::CALL_DEPTH, message!(browser_stack_full))
                .help(message!(calls_too_deep.help)),
        };
        let nowhere = Edited::new("", "", self.reader.language);
        nowhere.report(&for_a_browser(&fault.into()), &Sources::default())
    }
}
