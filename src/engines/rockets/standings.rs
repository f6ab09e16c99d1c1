//! The result of a tournament.

use super::samples::Outcome;
use super::{Arena, Rules};
use crate::language::Message;

/// How far a normal variable strays from its mean 95 times in 100, in standard deviations.
const CONFIDENCE: f64 = 1.96;

/// The result of a tournament. Bots are known by their place in the order of entry.
#[derive(Clone, Debug, PartialEq)]
pub struct Standings {
    pub(super) rules: Rules,
    pub(super) rounds: u64,
    pub(super) names: Vec<String>,
    pub(super) pairings: Vec<Pairing>,
}

/// One bot's line in the table.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    /// Its place in the order of entry, from 0.
    pub entry: usize,
    /// Its place in the table, from 1. Bots with equal points share one.
    pub rank: usize,
    /// Its name.
    pub name: String,
    /// Its total.
    pub points: u64,
    /// The total is this close to its long-run mean 95 times in 100. It is 0 if all rounds went
    /// alike, and after a single round, which cannot tell.
    pub margin: u64,
    /// How many duels it forfeited.
    pub forfeits: u64,
}

/// All duels between two bots. Each pair of figures has the bottom bot's first.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Pairing {
    /// The two bots. The one entered earlier sits at the bottom.
    pub entries: [usize; 2],
    /// Their points.
    pub points: [u64; 2],
    /// How many duels each forfeited.
    pub forfeits: [u64; 2],
    /// Their first duel, as it ended.
    pub first_duel: Arena,
    /// Who forfeited that duel, in which case it stops short.
    pub first_forfeited: [bool; 2],
    /// The sums of the squares of their scores, for the margins of error.
    pub(super) squares: [u64; 2],
    pub(crate) typical: TypicalDuel,
}

/// Of a pair's duels, the earliest whose score is nearest to their mean.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TypicalDuel {
    /// How it ended, unless it is the first duel, which the pairing has already.
    pub(super) later: Option<Box<Arena>>,
    pub outcome: Outcome,
    /// How many of the pair's duels had that outcome.
    pub count: u64,
    /// Why each bot forfeited it, if it did.
    pub reasons: [Option<Message>; 2],
}

impl Pairing {
    /// The typical duel, as it ended.
    pub(crate) fn typical_duel(&self) -> &Arena {
        self.typical.later.as_deref().unwrap_or(&self.first_duel)
    }
}

impl Standings {
    /// The rules that were played.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The number of round robins, and so of duels in each pairing.
    pub fn rounds(&self) -> u64 {
        self.rounds
    }

    /// The bots' names, in the order of entry.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// Every pair of bots once, in the order of entry.
    pub fn pairings(&self) -> &[Pairing] {
        &self.pairings
    }

    /// The duels between two different bots, named in either order.
    pub fn pairing(&self, one: usize, other: usize) -> Option<&Pairing> {
        let entries = [one.min(other), one.max(other)];
        let found = self.pairings.binary_search_by_key(&entries, |pairing| pairing.entries);
        found.ok().map(|index| &self.pairings[index])
    }

    /// The points that a bot took from an opponent: one cell of the who-beats-whom matrix.
    pub fn points_against(&self, entry: usize, opponent: usize) -> Option<u64> {
        Some(self.pairing(entry, opponent)?.points[usize::from(entry > opponent)])
    }

    /// A line for each bot, best first, and in the order of entry among equals.
    pub fn table(&self) -> Vec<Standing> {
        let mut table: Vec<_> = (0..self.names.len()).map(|entry| self.standing(entry)).collect();
        table.sort_by_key(|line| std::cmp::Reverse(line.points));
        for index in 0..table.len() {
            table[index].rank = 1 + table.partition_point(|line| line.points > table[index].points);
        }
        table
    }

    fn standing(&self, entry: usize) -> Standing {
        let (mut points, mut forfeits, mut variance) = (0, 0, 0.0);
        for opponent in 0..self.names.len() {
            let Some(pairing) = self.pairing(entry, opponent) else { continue };
            let seat = usize::from(entry > opponent);
            points += pairing.points[seat];
            forfeits += pairing.forfeits[seat];
            variance += self.variance(pairing.points[seat], pairing.squares[seat]);
        }
        let margin = (CONFIDENCE * variance.sqrt()).ceil() as u64;
        Standing { entry, rank: 0, name: self.names[entry].clone(), points, margin, forfeits }
    }

    /// Estimates the variance of a sum of scores. Duels are independent, so these add up.
    fn variance(&self, sum: u64, squares: u64) -> f64 {
        let spread = u128::from(self.rounds) * u128::from(squares) - u128::from(sum).pow(2);
        spread as f64 / (self.rounds.max(2) - 1) as f64
    }
}
