//! The duels that a tournament keeps: for each pair of bots, the earliest with each outcome.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use super::Arena;
use crate::language::Message;

/// The points of a duel, which all go to the opponent of a bot that forfeits.
const POINTS: u8 = 6;

/// Among more than 128 bots only the first round is kept, because a duel takes several kilobytes and
/// a pair has up to ten outcomes.
pub(crate) const MAX_SAMPLED_BOTS: u64 = 128;
const MAX_SAMPLED_PAIRS: u64 = MAX_SAMPLED_BOTS * (MAX_SAMPLED_BOTS - 1) / 2;

/// How a duel ended. Each pair of figures has the bottom bot's first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Outcome {
    /// The points that were awarded.
    pub score: [u8; 2],
    pub forfeited: [bool; 2],
}

impl Outcome {
    pub(super) fn new(arena: &Arena, forfeited: [bool; 2]) -> Outcome {
        let score = match forfeited {
            [false, false] => arena.score().into(),
            _ => forfeited.map(|lost| if lost { 0 } else { POINTS }),
        };
        Outcome { score, forfeited }
    }
}

pub(super) struct Sample {
    /// Its number in the tournament.
    pub duel: u64,
    pub arena: Arena,
    /// Why each bot forfeited, if it did.
    pub reasons: [Option<Message>; 2],
}

/// The threads share these, so that more threads need no more memory.
pub(super) struct Samples<F> {
    kept: Vec<Mutex<BTreeMap<Outcome, Sample>>>,
    reason: fn(&F) -> Message,
}

impl<F> Samples<F> {
    /// `reason` puts a fault into words.
    pub fn new(pairs: usize, reason: fn(&F) -> Message) -> Self {
        Samples { kept: (0..pairs).map(|_| Mutex::default()).collect(), reason }
    }

    /// Keeps a duel, unless an earlier one of its pair ended alike.
    pub fn offer(&self, duel: u64, outcome: Outcome, arena: &Arena, faults: &[Option<F>; 2]) {
        let pairs = self.kept.len() as u64;
        if pairs > MAX_SAMPLED_PAIRS && duel >= pairs {
            return;
        }
        let mut kept =
            self.kept[(duel % pairs) as usize].lock().unwrap_or_else(PoisonError::into_inner);
        if kept.get(&outcome).is_none_or(|known| known.duel > duel) {
            let reasons = faults.each_ref().map(|fault| fault.as_ref().map(self.reason));
            kept.insert(outcome, Sample { duel, arena: arena.clone(), reasons });
        }
    }

    pub fn into_pairs(self) -> impl Iterator<Item = BTreeMap<Outcome, Sample>> {
        self.kept.into_iter().map(|kept| kept.into_inner().unwrap_or_else(PoisonError::into_inner))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The duels kept of the first pair, when those of its rounds are offered with these scores.
    fn kept(pairs: u64, offers: &[(u64, u8)]) -> Vec<u64> {
        let samples = Samples::new(pairs as usize, |(): &()| Message::EMPTY);
        for &(round, points) in offers {
            let outcome = Outcome { score: [points, POINTS - points], forfeited: [false; 2] };
            samples.offer(round * pairs, outcome, &Arena::default(), &[None, None]);
        }
        samples.into_pairs().next().unwrap().values().map(|sample| sample.duel / pairs).collect()
    }

    #[test]
    fn the_earliest_duel_of_each_outcome_is_kept_in_whatever_order_they_come() {
        assert_eq!(kept(3, &[(5, 4), (2, 4), (7, 4), (0, 6), (3, 1)]), [3, 2, 0]);
    }

    #[test]
    fn a_tournament_of_over_128_bots_keeps_only_its_first_round() {
        let offers = [(0, 3), (1, 4)];
        assert_eq!([128, 129].map(|bots| kept(bots * (bots - 1) / 2, &offers).len()), [2, 1]);
    }
}
