//! Answers about a highway that hold for many steps, so that a loop may ask after each one.
//!
//! An ant that is on a highway stays on it while nothing else changes the grid. So one that is on none
//! after some more steps is on none at any step until then.

use std::ops::Range;
use std::sync::{Mutex, MutexGuard};

use super::{Highway, MAX_HIGHWAY_PERIOD, SHORT_PERIOD, STEPS_PER_PERIOD, find, longest_period};
use crate::engines::ant::universe::Universe;
use crate::engines::{ProgressCallback, Stopped};

/// The answer for each of these numbers of steps, as long as the ant moves alone.
#[derive(Clone)]
pub(in crate::engines::ant) struct Outlook {
    pub steps: Range<u64>,
    pub highway: Option<Highway>,
}

/// The latest outlook. Asking about a highway changes no grid, so it is kept behind a lock.
#[derive(Default)]
pub(in crate::engines::ant) struct OutlookCache(Mutex<Option<Outlook>>);

impl OutlookCache {
    pub fn lock(&self) -> MutexGuard<'_, Option<Outlook>> {
        self.0.lock().expect("nothing panics while it holds the lock")
    }
}

impl Clone for OutlookCache {
    fn clone(&self) -> OutlookCache {
        OutlookCache(Mutex::new(self.lock().clone()))
    }
}

impl Outlook {
    /// How far an answer that has just been found will hold. Looking ahead costs more than the answer
    /// did, so it is only done if the `previous` one ran out a short while ago.
    pub fn new(
        universe: &Universe,
        ant: usize,
        highway: Option<Highway>,
        previous: Option<Outlook>,
        progress: ProgressCallback<'_>,
    ) -> Result<Outlook, Stopped> {
        let now = universe.ants[ant].steps();
        let is_recent = |previous: Outlook| now - previous.steps.end < longest_period(now) / 2;
        let end = match highway {
            // At the edge of the plane a search is cut short, and the answers follow no rule.
            _ if universe.room(ant) < 4 * MAX_HIGHWAY_PERIOD => now,
            Some(_) => now + (universe.room(ant) - 4 * MAX_HIGHWAY_PERIOD),
            None if previous.is_some_and(is_recent) => first_chance(universe, ant, progress)?,
            None => now,
        };
        Ok(Outlook { steps: now..end.max(now + 1), highway })
    }
}

/// A number of steps before which no highway will be found.
fn first_chance(
    universe: &Universe,
    ant: usize,
    progress: ProgressCallback<'_>,
) -> Result<u64, Stopped> {
    let now = universe.ants[ant].steps();
    let (mut future, mut seen) = (universe.clone(), Vec::new());
    let walked = future.walk(ant, longest_period(now), |observation| seen.push(observation));
    walked.expect("the ant is far from the edge");
    let then = future.ants[ant].steps();
    let Some((lap, _)) = find(&future, ant, longest_period(then), progress)? else {
        return Ok(then + 1);
    };
    let laps_backwards = lap.iter().rev().cycle();
    let on_highway = seen.iter().rev().zip(laps_backwards).take_while(|(a, b)| a == b).count();
    let period = lap.len() as u64;
    let in_reach = if period > SHORT_PERIOD { period * STEPS_PER_PERIOD } else { 0 };
    Ok(in_reach.max(then - on_highway as u64))
}
