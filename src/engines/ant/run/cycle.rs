//! Cycle detection: the ants come back to where they were, with every cell as it was.

use super::STEPS_PER_REPORT;
use crate::engines::ant::universe::{Movers, Universe};
use crate::engines::ant::{Error, Rect, Size};
use crate::engines::{Point, ProgressCallback};

/// A wrapping grid of up to this many cells has a fair chance to repeat itself within reach.
const SMALL_GRID_CELLS: u64 = 256;

/// Detects that a state repeats, by Brent's algorithm: it keeps one earlier state, and
/// replaces it at ever longer intervals.
pub(super) struct CycleDetector<State> {
    kept: State,
    kept_at: u64,
    states_seen: u64,
}

impl<State: Clone + PartialEq> CycleDetector<State> {
    pub fn new(state: State, now: u64) -> Self {
        CycleDetector { kept: state, kept_at: now, states_seen: 0 }
    }

    /// The last time up to `end` at which the state is known to be as it is `now`.
    #[inline]
    pub fn skip_cycles(&mut self, state: &State, now: u64, end: u64) -> u64 {
        if *state == self.kept && now > self.kept_at {
            return end - (end - now) % (now - self.kept_at);
        }
        self.states_seen += 1;
        if self.states_seen.is_power_of_two() {
            (self.kept, self.kept_at) = (state.clone(), now);
        }
        now
    }
}

pub(super) fn is_small(size: Size) -> bool {
    size.width.saturating_mul(size.height) <= SMALL_GRID_CELLS
}

/// Runs any number of ants on a small wrapping grid, and skips whole cycles once it repeats.
pub(super) fn run(
    universe: &mut Universe,
    size: Size,
    movers: Movers,
    rounds: u64,
    progress: ProgressCallback<'_>,
) -> Result<(), Error> {
    let (width, height) = (size.width as i64, size.height as i64);
    let points = || (0..height).flat_map(|y| (0..width).map(move |x| Point::new(x, y)));
    let ants: Vec<_> = movers.clone().map(|ant| &universe.ants[ant]).collect();
    let poses: Vec<_> = ants.iter().map(|ant| ant.pose).collect();
    let cells: Vec<_> = points().map(|point| universe.cells.colour(point)).collect();
    let mut visited = Rect::cell(ants[0].position());

    let mut state = (poses, cells);
    let mut cycles = CycleDetector::new(state.clone(), 0);
    let (mut done, mut since_report, mut outcome) = (0, 0, Ok(()));
    while done < rounds && outcome.is_ok() {
        for pose in &mut state.0 {
            let cell = &mut state.1[(pose.position.y * width + pose.position.x) as usize];
            *cell = pose.step(&universe.rule, *cell);
            pose.position = size.wrap(pose.position);
            visited = visited.union(Rect::cell(pose.position));
        }
        done = cycles.skip_cycles(&state, done + 1, rounds);
        since_report += ants.len() as u64;
        if since_report >= STEPS_PER_REPORT {
            (since_report, outcome) = (0, progress(ants[0].steps + done));
        }
    }

    points().zip(state.1).for_each(|(point, colour)| universe.cells.paint(point, colour, 0));
    universe.include(visited);
    for (ant, pose) in movers.zip(state.0) {
        let ant = &mut universe.ants[ant];
        (ant.pose, ant.steps) = (pose, ant.steps + done);
    }
    Ok(outcome?)
}
