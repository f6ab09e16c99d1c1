//! Finds when a highway began, by replaying the log in search of the ant's last deviation from it.

use super::proof;
use crate::engines::ant::event_log::Event;
use crate::engines::ant::run::run_apart;
use crate::engines::ant::universe::{Movers, Universe};
use crate::engines::ant::walker::Observation;
use crate::engines::ant::{Error, Grid};
use crate::engines::{ProgressCallback, Stopped};

/// Runs of up to this many rounds, or of a few periods, are watched step by step.
const WATCHED_ROUNDS: u64 = 1 << 14;

/// The steps after which the ant has seen nothing but laps like its next one, if the grid knows.
pub(super) fn find(
    grid: &Grid,
    ant: usize,
    lap: &[Observation],
    progress: ProgressCallback<'_>,
) -> Result<Option<u64>, Stopped> {
    let (universe, events) =
        grid.event_log.past().unwrap_or_else(|| (grid.universe.clone(), Vec::new()));
    let mut search = Search { ant, lap, now: grid.universe.ants[ant].steps, progress };
    match search.replay(universe, events) {
        Err(Error::Stopped(stopped)) => Err(stopped),
        start => Ok(start.ok().flatten()),
    }
}

struct Search<'a> {
    ant: usize,
    /// What the ant sees from step `now` on.
    lap: &'a [Observation],
    now: u64,
    progress: ProgressCallback<'a>,
}

impl Search<'_> {
    fn replay(&mut self, mut universe: Universe, events: Vec<Event>) -> Result<Option<u64>, Error> {
        let mut start = universe.ants.get(self.ant).filter(|ant| ant.steps == 0).map(|_| 0);
        for event in events {
            match event {
                Event::Paint(point, colour) => universe.paint(point, colour),
                Event::Place(index, ant) => {
                    start = if index == self.ant { Some(0) } else { start };
                    universe.place(index, ant);
                }
                Event::Run(movers, rounds) if movers.contains(&self.ant) => {
                    start = self.after_last_deviation(&mut universe, movers, rounds)?.or(start);
                }
                Event::Run(movers, rounds) => universe.run(movers, rounds, self.progress)?,
            }
        }
        Ok(start)
    }

    /// What an ant on the highway sees when it has taken that many steps.
    fn expected(&self, steps: u64) -> Observation {
        self.lap[(steps as i64 - self.now as i64).rem_euclid(self.lap.len() as i64) as usize]
    }

    /// Takes the rounds, and returns the ant's steps after the last one that was off the highway.
    fn after_last_deviation(
        &mut self,
        universe: &mut Universe,
        movers: Movers,
        rounds: u64,
    ) -> Result<Option<u64>, Error> {
        (self.progress)(0)?;
        if rounds <= WATCHED_ROUNDS.max(4 * self.lap.len() as u64) {
            return self.watch(universe, movers, rounds);
        }
        if self.keeps_to_highway(universe, rounds)
            && let Some(after) = run_apart(universe, movers.clone(), rounds, self.progress)?
        {
            *universe = after;
            return Ok(None);
        }
        let mut earlier = universe.clone();
        universe.run(movers.clone(), rounds / 2, self.progress)?;
        match self.after_last_deviation(universe, movers.clone(), rounds - rounds / 2)? {
            None => self.after_last_deviation(&mut earlier, movers, rounds / 2),
            found => Ok(found),
        }
    }

    fn watch(
        &mut self,
        universe: &mut Universe,
        movers: Movers,
        rounds: u64,
    ) -> Result<Option<u64>, Error> {
        let mut found = None;
        for round in 1..=rounds {
            for index in movers.clone() {
                let steps = universe.ants[index].steps;
                universe.walk(index, 1, |observation| {
                    if index == self.ant && observation != self.expected(steps) {
                        found = Some(steps + 1);
                    }
                })?;
            }
            if round % 1024 == 0 {
                (self.progress)(0)?;
            }
        }
        Ok(found)
    }

    /// Whether the ant, left to itself, is sure to be on the highway for that many steps.
    fn keeps_to_highway(&self, universe: &Universe, steps: u64) -> bool {
        let (period, first) = (self.lap.len() as u64, universe.ants[self.ant].steps);
        // One step more shows that the lap ends in the heading and state in which it began.
        let mut seen = Vec::new();
        universe.clone().walk(self.ant, period + 1, |observation| seen.push(observation)).is_ok()
            && (0..)
                .zip(&seen)
                .all(|(step, &observation)| observation == self.expected(first + step))
            && proof::examine(universe, self.ant, &seen[..self.lap.len()]).0
                >= steps.div_ceil(period)
    }
}
