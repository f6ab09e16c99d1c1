//! A log of the changes to a grid since its ants first stepped, from which its past is replayed.

use std::fmt;

use triomphe::Arc;

use super::Ant;
use super::highway::OutlookCache;
use super::universe::{Movers, Universe};
use crate::engines::Point;

/// The most events that a grid logs. Steps in a row by the same ants are one event.
pub const MAX_REMEMBERED_EVENTS: usize = 100_000;

#[derive(Clone)]
pub(super) enum Event {
    Paint(Point, u8),
    Place(usize, Ant),
    Run(Movers, u64),
}

/// A persistent linked list, so that snapshots share the events that they have in common.
struct Link {
    event: Event,
    previous: Option<Arc<Link>>,
}

impl Drop for Link {
    /// Dropping a long list by recursion would overflow the stack.
    fn drop(&mut self) {
        while let Some(mut link) = self.previous.take().and_then(Arc::into_unique) {
            self.previous = link.previous.take();
        }
    }
}

/// The default is empty, and starts logging at the next step.
#[derive(Clone, Default)]
pub(super) struct EventLog {
    origin: Option<Arc<Universe>>,
    latest: Option<Arc<Link>>,
    length: usize,
    /// The run that may yet go on, and its rounds so far.
    run: (Movers, u64),
    /// What is known of that run's future. Any other event ends the run, and this with it.
    outlook: OutlookCache,
}

impl EventLog {
    /// Notes a change that is not a run.
    #[inline]
    pub fn note(&mut self, event: impl FnOnce() -> Event) {
        if self.origin.is_some() {
            self.end_run();
            self.push(event());
            self.forget_if_full();
        }
    }

    /// Notes that the movers are about to run in that universe.
    #[inline]
    pub fn start_run(&mut self, movers: Movers, universe: &Universe) {
        if self.run.0 != movers {
            self.end_run();
            self.forget_if_full();
            self.origin.get_or_insert_with(|| Arc::new(universe.clone()));
            self.run = (movers, 0);
        }
    }

    #[inline]
    pub fn add_rounds(&mut self, rounds: u64) {
        self.run.1 += rounds;
    }

    /// The earliest universe in the log, and the events that lead from there to the present.
    pub fn past(&self) -> Option<(Universe, Vec<Event>)> {
        let links = std::iter::successors(self.latest.as_deref(), |link| link.previous.as_deref());
        let mut events = vec![Event::Run(self.run.0.clone(), self.run.1)];
        events.extend(links.map(|link| link.event.clone()));
        events.reverse();
        Some((self.origin.as_deref()?.clone(), events))
    }

    /// Where an ant's outlook is kept, if the latest event is a run of that ant alone.
    pub fn outlook(&self, ant: usize) -> Option<&OutlookCache> {
        (self.run.0 == (ant..ant + 1)).then_some(&self.outlook)
    }

    fn end_run(&mut self) {
        self.outlook = OutlookCache::default();
        if let (movers, rounds @ 1..) = std::mem::take(&mut self.run) {
            self.push(Event::Run(movers, rounds));
        }
    }

    fn push(&mut self, event: Event) {
        self.latest = Some(Arc::new(Link { event, previous: self.latest.take() }));
        self.length += 1;
    }

    fn forget_if_full(&mut self) {
        if self.length > MAX_REMEMBERED_EVENTS {
            *self = EventLog::default();
        }
    }
}

impl fmt::Debug for EventLog {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("EventLog").field("length", &self.length).finish_non_exhaustive()
    }
}
