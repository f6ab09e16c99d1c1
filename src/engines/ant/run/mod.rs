//! The fast paths for long runs. Each gives exactly the result of [`Universe::walk`], and this
//! module chooses among them by their measured cost.

mod cycle;
mod many_ants;
mod memoised;
mod pages;
mod squares;
mod tiles;

use super::universe::{Movers, Universe};
use super::{Error, MAX_COORDINATE};
use crate::engines::ProgressCallback;

pub(super) use many_ants::run_apart;

/// Below this many steps, setting up a fast path costs more than it saves.
const SHORT_RUN: u64 = 1 << 15;

/// About how many plain steps are taken between two progress reports.
const STEPS_PER_REPORT: u64 = 1 << 16;

/// A chaotic run spends one part in this many on trying memoisation again.
const TRIAL_SHARE: u64 = 100;

/// The least credit with which a memoised run starts or goes on.
const MIN_CREDIT: u64 = 1 << 12;

/// Enough credit to memoise a simple highway. A short run may exceed its share to reach this.
const HIGHWAY_CREDIT: u64 = 1 << 18;

/// The most credit that the first memoised run gets. It bounds the memory spent on chaos.
const FIRST_CREDIT: u64 = 1 << 23;

impl Universe {
    /// Takes that many rounds. The progress callback receives the steps of the first mover since it
    /// was placed.
    #[inline]
    pub fn run(
        &mut self,
        movers: Movers,
        rounds: u64,
        progress: ProgressCallback<'_>,
    ) -> Result<(), Error> {
        if rounds < SHORT_RUN {
            self.step_plainly(movers, rounds, progress)
        } else if let Some(size) = self.size.filter(|&size| cycle::is_small(size)) {
            cycle::run(self, size, movers, rounds, progress)
        } else if movers.len() == 1 {
            self.run_alone(movers.start, rounds, progress)
        } else {
            many_ants::run(self, movers, rounds, progress)
        }
    }

    #[inline]
    fn step_plainly(
        &mut self,
        movers: Movers,
        rounds: u64,
        progress: ProgressCallback<'_>,
    ) -> Result<(), Error> {
        let stride = if movers.len() == 1 { STEPS_PER_REPORT } else { 1 };
        let (mut left, mut since_report) = (rounds, 0);
        while left > 0 {
            if since_report >= STEPS_PER_REPORT {
                progress(self.ants[movers.start].steps)?;
                since_report = 0;
            }
            let steps = left.min(stride);
            movers.clone().try_for_each(|ant| self.walk(ant, steps, |_| {}))?;
            left -= steps;
            since_report += steps * movers.len() as u64;
        }
        Ok(())
    }

    /// Memoises for as long as that saves time, uses the tile table for a while, and tries again.
    fn run_alone(
        &mut self,
        ant: usize,
        steps: u64,
        progress: ProgressCallback<'_>,
    ) -> Result<(), Error> {
        let end = self.ants[ant].steps + steps;
        let left = |universe: &Universe| end - universe.ants[ant].steps;
        let mut tiled = 0;
        while left(self) >= SHORT_RUN {
            let share = (left(self) / TRIAL_SHARE).min(FIRST_CREDIT.max(tiled / TRIAL_SHARE));
            let credit = share.max((left(self) / 8).min(HIGHWAY_CREDIT));
            if credit >= MIN_CREDIT {
                memoised::run(self, ant, left(self), credit, progress)?;
            }
            // Batches grow with the run, so that growth that turns regular is soon noticed.
            let batch =
                (tiled + steps.min(FIRST_CREDIT * TRIAL_SHARE) / 16).max(32 * HIGHWAY_CREDIT);
            let batch = batch.min(left(self));
            match batch.min(self.room(ant)) {
                safe @ SHORT_RUN.. => pages::run(self, ant, safe, progress)?,
                _ => self.step_plainly(ant..ant + 1, batch, progress)?,
            }
            tiled += batch;
        }
        self.step_plainly(ant..ant + 1, left(self), progress)
    }

    /// How many steps the ant can take without any risk of leaving the plane.
    pub fn room(&self, ant: usize) -> u64 {
        let at = self.ants[ant].position();
        match self.size {
            Some(_) => u64::MAX,
            None => MAX_COORDINATE.abs_diff(at.x.abs().max(at.y.abs())),
        }
    }
}
