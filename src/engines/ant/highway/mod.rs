//! Highways: an ant that repeats the same steps for ever, a little further on each time.

mod lane;
mod outlook;
mod proof;
mod ray;
mod start;

use super::Grid;
use super::universe::Universe;
use super::walker::Observation;
use crate::engines::{Point, ProgressCallback, Stopped};

pub(super) use lane::Lane;
use outlook::Outlook;
pub(super) use outlook::OutlookCache;

/// The longest period that [`Grid::highway`] looks for.
pub const MAX_HIGHWAY_PERIOD: u64 = 1 << 20;

/// Periods up to this are looked for however few steps the ant has taken.
const SHORT_PERIOD: u64 = 256;

/// A longer period is looked for once the ant has taken this many times as many steps.
const STEPS_PER_PERIOD: u64 = 4;

/// A course that an ant is proven to keep for ever, unless something else changes the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Highway {
    /// After this many steps it meets the same colours again, in the same heading and state.
    pub period: u64,
    /// How far it moves in one period.
    pub displacement: Point,
    /// How many steps it had taken when it began to repeat itself. That is unknown if it was before
    /// the last change of rule or size, or if the grid has had more than
    /// [`MAX_REMEMBERED_EVENTS`](super::MAX_REMEMBERED_EVENTS) and has forgotten that time.
    pub start: Option<u64>,
}

impl Grid {
    /// The highway that an ant is on. There is none while a coloured cell lies in its way, however
    /// far ahead, and none on a wrapping grid. What other ants may yet do is not foreseen.
    ///
    /// The search is kept in proportion to the run: it covers periods up to 256 or a quarter of the
    /// ant's steps, and never above [`MAX_HIGHWAY_PERIOD`]. The progress callback receives 0.
    ///
    /// # Errors
    /// If the progress callback stops it.
    ///
    /// # Panics
    /// If there is no such ant.
    pub fn highway(
        &self,
        ant: usize,
        progress: ProgressCallback<'_>,
    ) -> Result<Option<Highway>, Stopped> {
        let progress = &mut |_| progress(0);
        if self.size().is_some() || self.check_colours().is_err() {
            return Ok(None);
        }
        let Some(cache) = self.event_log.outlook(ant) else { return self.search(ant, progress) };
        let previous = cache.lock().clone();
        if let Some(known) = &previous
            && known.steps.contains(&self.universe.ants[ant].steps)
        {
            return Ok(known.highway);
        }
        let highway = self.search(ant, progress)?;
        let outlook = Outlook::new(&self.universe, ant, highway, previous, progress)?;
        *cache.lock() = Some(outlook);
        Ok(highway)
    }

    fn search(
        &self,
        ant: usize,
        progress: ProgressCallback<'_>,
    ) -> Result<Option<Highway>, Stopped> {
        let longest = longest_period(self.universe.ants[ant].steps);
        let Some((lap, displacement)) = find(&self.universe, ant, longest, progress)? else {
            return Ok(None);
        };
        let start = start::find(self, ant, &lap, progress)?;
        Ok(Some(Highway { period: lap.len() as u64, displacement, start }))
    }
}

/// The longest period that is looked for after that many steps.
fn longest_period(steps: u64) -> u64 {
    (steps / STEPS_PER_PERIOD).clamp(SHORT_PERIOD, MAX_HIGHWAY_PERIOD)
}

/// What the ant sees in the next period of its highway, and how far that takes it.
fn find(
    universe: &Universe,
    ant: usize,
    longest: u64,
    progress: ProgressCallback<'_>,
) -> Result<Option<(Vec<Observation>, Point)>, Stopped> {
    let longest = longest as usize;
    let (mut future, mut trace, mut refuted) = (universe.clone(), Trace::default(), 0);
    // In twice its period, a highway shows no shorter one.
    while trace.observations.len() < 2 * longest {
        progress(0)?;
        let more = trace
            .observations
            .len()
            .max(SHORT_PERIOD as usize)
            .min(2 * longest - trace.observations.len());
        if future.walk(ant, more as u64, |observation| trace.push(observation)).is_err() {
            break;
        }
        let period = trace.period();
        if period <= trace.observations.len() / 2 && period != refuted {
            let lap = &trace.observations[..period];
            match proof::examine(universe, ant, lap) {
                (proof::FOR_EVER, displacement) => return Ok(Some((lap.to_vec(), displacement))),
                _ => refuted = period,
            }
        }
    }
    Ok(None)
}

/// What an ant sees step by step, with the failure function of Knuth, Morris and Pratt.
#[derive(Default)]
struct Trace {
    observations: Vec<Observation>,
    /// For each prefix, the length of the longest shorter prefix that it ends with.
    borders: Vec<u32>,
}

impl Trace {
    fn push(&mut self, observation: Observation) {
        let shorter = |&length: &u32| Some(self.borders[length.checked_sub(1)? as usize]);
        let mut candidates = std::iter::successors(self.borders.last().copied(), shorter);
        let extended = candidates.find(|&length| self.observations[length as usize] == observation);
        self.borders.push(extended.map_or(0, |length| length + 1));
        self.observations.push(observation);
    }

    /// The shortest period of the whole trace.
    fn period(&self) -> usize {
        self.observations.len() - self.borders.last().map_or(0, |&length| length as usize)
    }
}
