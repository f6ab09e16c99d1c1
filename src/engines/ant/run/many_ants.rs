//! Several ants at once.
//!
//! Ants that keep to their own parts of the grid cannot tell whether they take turns, so each may
//! take all its steps in one go, by the fast paths. Whether they did keep apart shows afterwards.

use std::collections::hash_map::Entry;

use foldhash::HashMap;

use super::SHORT_RUN;
use crate::engines::ant::highway::Lane;
use crate::engines::ant::universe::{Movers, Universe};
use crate::engines::ant::{Error, Rect};
use crate::engines::{ProgressCallback, Stopped};

/// The most rounds that are taken in turn before the ants are tried apart again.
const LONGEST_WAIT: u64 = 1 << 24;

/// The longest period of a highway that is told apart from its neighbours.
const LONGEST_LANE_PERIOD: u64 = 1 << 14;

pub(super) fn run(
    universe: &mut Universe,
    movers: Movers,
    rounds: u64,
    progress: ProgressCallback<'_>,
) -> Result<(), Error> {
    let end = universe.ants[movers.start].steps + rounds;
    let (mut stretch, mut wait) = (SHORT_RUN, SHORT_RUN);
    loop {
        let left = end - universe.ants[movers.start].steps;
        if left < SHORT_RUN {
            return universe.step_plainly(movers, left, progress);
        }
        if let Some(after) = run_apart(universe, movers.clone(), stretch.min(left), progress)? {
            *universe = after;
            (stretch, wait) = (stretch.min(left) * 2, SHORT_RUN);
        } else if stretch > SHORT_RUN {
            stretch = (stretch / 8).max(SHORT_RUN);
        } else {
            universe.step_plainly(movers.clone(), wait.min(left), progress)?;
            wait = (wait * 2).min(LONGEST_WAIT);
        }
    }
}

/// The universe after that many rounds, unless two of the movers may have met each other's cells.
pub(in crate::engines::ant) fn run_apart(
    universe: &Universe,
    movers: Movers,
    rounds: u64,
    progress: ProgressCallback<'_>,
) -> Result<Option<Universe>, Stopped> {
    let (mut after, steps) = (universe.clone(), universe.ants[movers.start].steps);
    let mut regions: Vec<(usize, Rect)> = Vec::new();
    let mut lanes = HashMap::default();
    let progress = &mut |_| progress(steps);
    for ant in movers {
        progress(0)?;
        // Bounds that start from the ant's own cell grow to hold every cell that it visits.
        after.bounds = Some(Rect::cell(after.ants[ant].position()));
        let region = match (after.run(ant..ant + 1, rounds, progress), after.bounds) {
            (Err(Error::Stopped(stopped)), _) => return Err(stopped),
            (Ok(()), Some(region)) => region,
            _ => return Ok(None),
        };
        // The rectangles around slanting highways overlap, even if the highways never do.
        for &(other, _) in regions.iter().filter(|(_, theirs)| theirs.meets(region)) {
            for ant in [other, ant] {
                if let Entry::Vacant(entry) = lanes.entry(ant) {
                    let longest = (rounds / 16).min(LONGEST_LANE_PERIOD);
                    let Some(lane) = Lane::of(universe, ant, longest, progress)? else {
                        return Ok(None);
                    };
                    entry.insert(lane);
                }
            }
            if !lanes[&ant].is_beside(&lanes[&other]) {
                return Ok(None);
            }
        }
        regions.push((ant, region));
    }
    after.bounds = regions.iter().map(|&(_, rect)| rect).chain(universe.bounds).reduce(Rect::union);
    Ok(Some(after))
}
