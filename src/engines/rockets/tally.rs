//! The running totals of a tournament. They are whole numbers, so the order of adding them up, and
//! with it the number of threads, cannot show in the result.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::samples::{Outcome, Sample, Samples};
use super::{Arena, Forfeit, Pairing, Results, Rules, Standings, TypicalDuel};

/// How many of a pair's duels had each outcome.
type Counts = BTreeMap<Outcome, u64>;

/// Duels are numbered round by round, and within a round as the pairs are.
pub(super) struct Tally<'a, F> {
    pairs: &'a [[usize; 2]],
    counts: Vec<Counts>,
    /// Each bot's earliest fault, with the number of its duel.
    faults: Vec<Option<(u64, Forfeit<F>)>>,
    pub used_chance: bool,
}

impl<'a, F> Tally<'a, F> {
    pub fn new(bots: usize, pairs: &'a [[usize; 2]]) -> Self {
        let faults = (0..bots).map(|_| None).collect();
        Tally { pairs, counts: vec![Counts::new(); pairs.len()], faults, used_chance: false }
    }

    /// Adds a duel that is later than all those that this tally has.
    pub fn record(
        &mut self,
        duel: u64,
        arena: &Arena,
        faults: [Option<F>; 2],
        samples: &Samples<F>,
    ) {
        let pair = (duel % self.pairs.len() as u64) as usize;
        let outcome = Outcome::new(arena, faults.each_ref().map(Option::is_some));
        let count = self.counts[pair].entry(outcome).or_default();
        *count += 1;
        if *count == 1 {
            samples.offer(duel, outcome, arena, &faults);
        }
        let ([bottom, top], volley) = (self.pairs[pair], arena.volley());
        for ((entry, opponent), fault) in [(bottom, top), (top, bottom)].into_iter().zip(faults) {
            self.keep_earlier(
                entry,
                fault.map(|fault| (duel, Forfeit { fault, opponent, volley })),
            );
        }
    }

    pub fn absorb(&mut self, other: Tally<F>) {
        for (counts, more) in self.counts.iter_mut().zip(other.counts) {
            more.into_iter()
                .for_each(|(outcome, count)| *counts.entry(outcome).or_default() += count);
        }
        for (entry, fault) in other.faults.into_iter().enumerate() {
            self.keep_earlier(entry, fault);
        }
        self.used_chance |= other.used_chance;
    }

    fn keep_earlier(&mut self, entry: usize, fault: Option<(u64, Forfeit<F>)>) {
        let known = &mut self.faults[entry];
        *known = known.take().into_iter().chain(fault).min_by_key(|(duel, _)| *duel);
    }

    pub fn finish(
        self,
        samples: Samples<F>,
        rules: Rules,
        rounds: u64,
        names: Vec<String>,
    ) -> Results<F> {
        let duels = self.counts.iter().zip(samples.into_pairs());
        let pairings = self.pairs.iter().zip(duels);
        let pairings =
            pairings.map(|(&entries, (counts, kept))| pairing(entries, &names, counts, kept));
        let pairings = pairings.collect();
        let forfeits = self.faults.into_iter().map(|first| first.map(|(_, fault)| fault)).collect();
        Results { standings: Standings { rules, rounds, names, pairings }, forfeits }
    }
}

fn pairing(
    entries: [usize; 2],
    names: &[String],
    counts: &Counts,
    mut kept: BTreeMap<Outcome, Sample>,
) -> Pairing {
    const PLAYED: &str = "the first round was played";
    let total = |figure: fn(&Outcome, usize) -> u8| {
        let term = |seat, (outcome, count): (_, &u64)| count * u64::from(figure(outcome, seat));
        [0, 1].map(|seat| counts.iter().map(|entry| term(seat, entry)).sum::<u64>())
    };
    let points = total(|outcome, seat| outcome.score[seat]);
    let squares = total(|outcome, seat| outcome.score[seat].pow(2));
    let forfeits = total(|outcome, seat| outcome.forfeited[seat].into());

    let rounds: u64 = counts.values().sum();
    let distance = |outcome: &Outcome| {
        let apart = |seat: usize| (rounds * u64::from(outcome.score[seat])).abs_diff(points[seat]);
        apart(0) + apart(1)
    };
    let (&first, _) = kept.iter().min_by_key(|(_, sample)| sample.duel).expect(PLAYED);
    let (&outcome, sample) = kept
        .iter()
        .min_by_key(|(outcome, sample)| (distance(outcome), Reverse(counts[outcome]), sample.duel))
        .expect(PLAYED);
    let reasons = sample.reasons.clone();
    let mut take = |outcome| {
        let mut arena = kept.remove(&outcome)?.arena;
        arena.set_names(entries.map(|entry| names[entry].as_str()));
        Some(arena)
    };
    let first_duel = take(first).expect(PLAYED);
    let later = take(outcome).map(Box::new);
    let typical = TypicalDuel { later, outcome, count: counts[&outcome], reasons };
    let first_forfeited = first.forfeited;
    Pairing { entries, points, forfeits, first_duel, first_forfeited, squares, typical }
}
