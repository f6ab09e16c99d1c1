//! Counts the fuel that a tournament's threads use, so that the script which started it can pay.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use crate::engines::rockets::{Arena, Players, Shot, Side};
use crate::vm::limits;

/// One thread's players. Their operations go into the total between duels, because threads that update
/// one counter at every volley slow each other down.
pub struct Metered<'a, P> {
    players: P,
    operations: u64,
    total: &'a AtomicU64,
}

impl<'a, P> Metered<'a, P> {
    pub fn new(players: P, total: &'a AtomicU64) -> Self {
        Metered { players, operations: 0, total }
    }

    #[inline(always)]
    fn count<T>(&mut self, work: impl FnOnce(&mut P) -> T) -> T {
        let (result, operations) = limits::metered(|| work(&mut self.players));
        // The call counts too, so that even idle bots use fuel.
        self.operations += operations + 1;
        result
    }

    fn flush(&mut self) {
        self.total.fetch_add(std::mem::take(&mut self.operations), Relaxed);
    }
}

impl<P: Players> Players for Metered<'_, P> {
    type Fault = P::Fault;

    #[inline]
    fn arena(&mut self) -> &mut Arena {
        self.players.arena()
    }

    fn seat(&mut self, seat: Side, entry: usize, seed: u64) -> Result<(), P::Fault> {
        self.flush();
        self.count(|players| players.seat(seat, entry, seed))
    }

    #[inline]
    fn volley(&mut self, seat: Side) -> Result<Option<Shot>, P::Fault> {
        self.count(|players| players.volley(seat))
    }

    fn leave(&mut self, seat: Side) -> Result<(), P::Fault> {
        self.players.leave(seat)
    }

    fn used_chance(&self) -> bool {
        self.players.used_chance()
    }
}

impl<P> Drop for Metered<'_, P> {
    fn drop(&mut self) {
        self.flush();
    }
}
