//! Simplifies a failing case by simplifying the record of its choices, so that it works for any
//! generator. Of two records that the [`Order`] does not tell apart, the simpler has lower ranks earlier.
//!
//! A trial may start a process, so the moves that can cut the most come first.

use std::hash::BuildHasher;

use foldhash::HashMap;
use foldhash::fast::FixedState;

use crate::vm::fault::Result;
use crate::vm::random::Choice;

const MAX_TRIALS: usize = 3000;
/// All trials together replay no more choices than this, however long the case.
const MAX_REPLAYED: usize = 5_000_000;

/// What makes one record simpler than another.
#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    /// It has fewer choices. Scripts' stored `.err` files rest on where this order ends up.
    Shortest,
    /// It has fewer choices that are not the plainest, and failing that fewer choices. So a strike in
    /// bowling gives way to two misses, although they take one more draw.
    Plainest,
}

impl Order {
    fn key(self, choices: &[Choice]) -> (usize, usize, Vec<u64>) {
        let stands_out = |choice: &&Choice| self == Order::Plainest && choice.rank > 0;
        let ranks = choices.iter().map(|choice| choice.rank).collect();
        (choices.iter().filter(stands_out).count(), choices.len(), ranks)
    }
}

/// How a proposed record played out.
pub struct Trial {
    pub fails: bool,
    /// The choices that the case really made.
    pub choices: Vec<Choice>,
}

/// `run` plays a record, and may give up on a case that makes more choices than it is told. It
/// gives `None` when it will play no more.
pub fn shrink(
    failing: Vec<Choice>,
    order: Order,
    run: impl FnMut(Vec<Choice>, usize) -> Result<Option<Trial>>,
) -> Result<Vec<Choice>> {
    let trials_left = MAX_TRIALS.min(MAX_REPLAYED / failing.len().max(1));
    let mut shrinker = Shrinker {
        max_length: 4 * failing.len(),
        best: failing,
        order,
        run,
        tried: HashMap::default(),
        trials_left,
    };
    shrinker.cut_the_end()?;
    loop {
        let before = shrinker.best.clone();
        shrinker.for_each_choice(|shrinker, at| {
            shrinker.lower(at)?;
            shrinker.drop_turns(at)
        })?;
        if shrinker.best == before {
            shrinker.for_each_choice(Shrinker::lower_with_another)?;
        }
        if shrinker.best == before {
            return Ok(before);
        }
    }
}

struct Shrinker<F> {
    best: Vec<Choice>,
    order: Order,
    /// How long a record may grow as it gets plainer.
    max_length: usize,
    run: F,
    /// The hashes of the records that were no use, with where each first left the best one's course
    /// if it came out shorter.
    tried: HashMap<u64, Option<usize>>,
    trials_left: usize,
}

enum Effect {
    Simpler,
    /// It passed, and made fewer choices: the one at this place of the best record was not made.
    Skipped(usize),
    NoUse,
}

impl<F: FnMut(Vec<Choice>, usize) -> Result<Option<Trial>>> Shrinker<F> {
    fn for_each_choice(&mut self, step: impl Fn(&mut Self, usize) -> Result<()>) -> Result<()> {
        let mut at = 0;
        while at < self.best.len() && self.trials_left > 0 {
            step(self, at)?;
            at += 1;
        }
        Ok(())
    }

    fn attempt(&mut self, edit: impl FnOnce(&mut Vec<Choice>)) -> Result<Effect> {
        if self.trials_left == 0 {
            return Ok(Effect::NoUse);
        }
        let mut record = self.best.clone();
        edit(&mut record);
        let key = FixedState::default().hash_one(&record);
        if !self.tried.contains_key(&key) {
            self.trials_left -= 1;
            let max = if self.order == Order::Plainest { self.max_length } else { self.best.len() };
            let Some(Trial { fails, choices }) = (self.run)(record, max)? else {
                self.trials_left = 0;
                return Ok(Effect::NoUse);
            };
            if fails && self.order.key(&choices) < self.order.key(&self.best) {
                self.best = choices;
                return Ok(Effect::Simpler);
            }
            let in_step = choices.iter().zip(&self.best).take_while(|(a, b)| a.site == b.site);
            self.tried.insert(key, (choices.len() < self.best.len()).then(|| in_step.count()));
        }
        let skipped = self.tried[&key].filter(|&place| place < self.best.len());
        Ok(skipped.map_or(Effect::NoUse, Effect::Skipped))
    }

    fn improves(&mut self, edit: impl FnOnce(&mut Vec<Choice>)) -> Result<bool> {
        Ok(matches!(self.attempt(edit)?, Effect::Simpler))
    }

    fn rank(&self, at: usize) -> u64 {
        self.best.get(at).map_or(0, |choice| choice.rank)
    }

    /// Finds how early the record can end, with every later choice at its simplest. Most cases have
    /// gone wrong long before their end, and this takes few trials however long they are.
    fn cut_the_end(&mut self) -> Result<()> {
        if self.improves(Vec::clear)? {
            return Ok(());
        }
        let (mut passing, mut failing) = (0, self.best.len());
        while passing + 1 < failing {
            let middle = passing.midpoint(failing);
            let is_simplest = self.best.iter().skip(middle).all(|choice| choice.rank == 0);
            match is_simplest || self.improves(|record| record.truncate(middle))? {
                true => failing = middle,
                false => passing = middle,
            }
        }
        Ok(())
    }

    /// Finds the lowest rank with which one choice still fails. Ranks alternate between positive and
    /// negative numbers, so the search goes in twos.
    fn lower(&mut self, at: usize) -> Result<()> {
        let rank = self.rank(at);
        if rank == 0 || self.improves(|record| record[at].rank = 0)? {
            return Ok(());
        }
        let (mut passing, mut failing) = (0, rank / 2);
        while passing < failing && at < self.best.len() {
            let middle = passing + (failing - passing) / 2;
            match self.improves(|record| record[at].rank = middle * 2 + rank % 2)? {
                true => failing = middle,
                false => passing = middle + 1,
            }
        }
        Ok(())
    }

    /// Lowers a choice by one. If that takes the last turn off a loop, then the choice is its count,
    /// and earlier turns are dropped in place of the last.
    fn drop_turns(&mut self, at: usize) -> Result<()> {
        if self.rank(at) == 0 {
            return Ok(());
        }
        let Effect::Skipped(last) = self.attempt(|record| record[at].rank -= 1)? else {
            return Ok(());
        };
        let site = self.best[at].site;
        if let Some(length) = self.best[at + 1..].iter().position(|choice| choice.site == site)
            && self.improves(|record| _ = record.drain(at..=at + length))?
        {
            // The choice was whether to go round once more, and its own turn is gone.
            return Ok(());
        }
        let head = self.best[last].site;
        let mut starts: Vec<usize> =
            (at + 1..=last).filter(|&i| self.best[i].site == head).collect();
        let mut turns = starts.len().saturating_sub(1);
        while turns > 0 {
            let mut first = 0;
            while first + turns < starts.len() && self.rank(at) >= turns as u64 {
                let gone = starts[first]..starts[first + turns];
                let dropped = gone.end <= self.best.len()
                    && self.improves(|record| {
                        record[at].rank -= turns as u64;
                        record.drain(gone.clone());
                    })?;
                if dropped {
                    starts.drain(first..first + turns);
                    starts[first..].iter_mut().for_each(|start| *start -= gone.len());
                } else {
                    first += turns;
                }
            }
            turns /= 2;
        }
        Ok(())
    }

    /// Lowers two near choices at once, for a failure that needs them equal or a fixed way apart.
    fn lower_with_another(&mut self, at: usize) -> Result<()> {
        const REACH: usize = 4;
        for other in at + 1..=at + REACH {
            let mut by = self.rank(at).min(self.rank(other));
            while by > 0 {
                let lowered = by <= self.rank(at).min(self.rank(other))
                    && self.improves(|record| {
                        [at, other].iter().for_each(|&i| record[i].rank -= by)
                    })?;
                by = if lowered { by } else { by / 4 * 2 };
            }
        }
        Ok(())
    }
}
