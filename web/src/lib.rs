//! kata as a WebAssembly module. `worker/engine.ts` is the other side of these calls.
//!
//! A text leaves as an address and a length. One that comes in is announced by its length, and then
//! [`read`](browser::read) into room that Rust has made for it.

use std::cell::RefCell;

use kata::playground::{self, Browser, MeteredAllocator, Playground};

#[global_allocator]
static ALLOCATOR: MeteredAllocator = MeteredAllocator;

mod browser {
    #[link(wasm_import_module = "browser")]
    unsafe extern "C" {
        pub safe fn now() -> f64;
        /// Writes the text that was announced last.
        pub unsafe fn read(room: *mut u8);
        pub safe fn send(events: *const u8, length: usize);
        /// Announces the answer.
        pub safe fn ask(question: *const u8, length: usize) -> usize;
        pub safe fn reply(reply: *const u8, length: usize);
        /// Throws, which ends the call of `handle`.
        pub safe fn panic(message: *const u8, length: usize) -> !;
        /// The same for a lack of memory.
        pub safe fn out_of_memory() -> !;
    }
}

struct Worker;

impl Browser for Worker {
    fn send(&self, events: &str) {
        browser::send(events.as_ptr(), events.len());
    }

    fn ask(&self, question: &str) -> String {
        receive(browser::ask(question.as_ptr(), question.len()))
    }

    fn now(&self) -> f64 {
        browser::now()
    }
}

thread_local! {
    static PLAYGROUND: RefCell<Playground> = RefCell::new(start());
}

fn start() -> Playground {
    std::panic::set_hook(Box::new(|panic| {
        let message = panic.to_string();
        browser::panic(message.as_ptr(), message.len())
    }));
    playground::limit_memory(|_| browser::out_of_memory());
    Playground::new(Box::new(Worker))
}

/// Handles the request that has been announced.
#[unsafe(no_mangle)]
pub extern "C" fn handle(length: usize) {
    let reply = PLAYGROUND.with_borrow_mut(|playground| playground.handle(&receive(length)));
    let reply = reply.expect("the page follows the protocol");
    browser::reply(reply.as_ptr(), reply.len());
}

fn receive(length: usize) -> String {
    let mut bytes = vec![0; length];
    // SAFETY: there is room for as many bytes as were announced.
    unsafe { browser::read(bytes.as_mut_ptr()) };
    String::from_utf8(bytes).expect("JavaScript encodes text as UTF-8")
}
