//! The way out to the browser, which sends events in batches.
//!
//! A worker has one thread, so no timer can send a batch or end a script. The machine does both, between
//! two batches of fuel.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::event::Event;
use super::json;
use crate::vm::limits::{self, Interrupt};

/// In milliseconds. An event waits no longer than this for others to join it.
const BATCH_INTERVAL: f64 = 30.0;

/// What the playground needs from the worker that it runs in.
pub trait Browser {
    /// Passes a JSON list of events on to the page.
    fn send(&self, events: &str);

    /// Puts a question to the worker's JavaScript, and waits for the answer. Both are JSON.
    fn ask(&self, question: &str) -> String;

    /// The milliseconds since any fixed time.
    fn now(&self) -> f64;
}

pub struct Channel {
    browser: Box<dyn Browser>,
    /// The events that wait, as JSON.
    events: RefCell<Vec<String>>,
    /// What has been printed since the last of them.
    output: RefCell<String>,
    next_batch: Cell<f64>,
    deadline: Cell<Option<Deadline>>,
}

#[derive(Clone, Copy)]
struct Deadline {
    at: f64,
    seconds: f64,
}

thread_local! {
    static OPEN: RefCell<Weak<Channel>> = const { RefCell::new(Weak::new()) };
}

impl Channel {
    pub fn open(browser: Box<dyn Browser>) -> Rc<Channel> {
        let (events, output, next_batch, deadline) = Default::default();
        let channel = Rc::new(Channel { browser, events, output, next_batch, deadline });
        OPEN.set(Rc::downgrade(&channel));
        limits::set_watcher(|| _ = OPEN.with_borrow(Weak::upgrade).inspect(|open| open.watch()));
        channel
    }

    /// The channel of this thread's playground, for code that can hold no reference to it.
    pub fn current() -> Rc<Channel> {
        OPEN.with_borrow(Weak::upgrade).expect("a request is being handled")
    }

    pub fn print(&self, text: &str) {
        self.output.borrow_mut().push_str(text);
        self.flush_if_due();
    }

    pub fn send(&self, event: &impl Serialize) {
        self.end_output();
        self.events.borrow_mut().push(json(event));
        self.flush_if_due();
    }

    /// Sends all that waits.
    pub fn flush(&self) {
        self.end_output();
        let events = self.events.take();
        if !events.is_empty() {
            self.browser.send(&format!("[{}]", events.join(",")));
            self.next_batch.set(self.now() + BATCH_INTERVAL);
        }
    }

    pub fn ask<T: DeserializeOwned>(&self, question: &impl Serialize) -> serde_json::Result<T> {
        // The answer may never come.
        self.flush();
        serde_json::from_str(&self.browser.ask(&json(question)))
    }

    /// In milliseconds.
    pub fn now(&self) -> f64 {
        self.browser.now()
    }

    /// Interrupts any script that is still running after so many seconds of this work.
    pub fn within<T>(&self, seconds: f64, work: impl FnOnce() -> T) -> T {
        let outer =
            self.deadline.replace(Some(Deadline { at: self.now() + 1e3 * seconds, seconds }));
        let result = work();
        self.deadline.set(outer);
        if Interrupt::pending() == Some(Interrupt::Time { seconds }) {
            Interrupt::reset();
        }
        result
    }

    fn watch(&self) {
        if !self.output.borrow().is_empty() || !self.events.borrow().is_empty() {
            self.flush_if_due();
        }
        if let Some(Deadline { at, seconds }) = self.deadline.get()
            && self.now() > at
        {
            Interrupt::Time { seconds }.raise();
        }
    }

    fn flush_if_due(&self) {
        if self.now() >= self.next_batch.get() {
            self.flush();
        }
    }

    fn end_output(&self) {
        let text = self.output.take();
        if !text.is_empty() {
            self.events.borrow_mut().push(json(Event::Output { text: &text }));
        }
    }
}
