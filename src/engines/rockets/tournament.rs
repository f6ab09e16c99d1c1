//! Round robins, on as many threads as the caller allows.

use std::io;
use std::num::NonZero;
use std::ops::Range;

use super::duel::{derive, duel_while};
use super::samples::Samples;
use super::tally::Tally;
use super::{Arena, Players, Rules, Standings};
use crate::engines::{ProgressCallback, Stopped};
use crate::language::{Message, ToMessage, message};
use crate::parallel::{self, Pool, Tasks};

/// The settings of a tournament. Its result depends on the seed, and never on the threads.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Tournament {
    /// The bots' names in the order of entry. Of any two, the earlier sits at the bottom.
    pub names: Vec<String>,
    /// The rules of every duel.
    pub rules: Rules,
    /// How many round robins to play. `None` means one, or [`Self::ROUNDS_WITH_CHANCE`] if a bot
    /// uses chance in that one.
    pub rounds: Option<u64>,
    /// The seed from which each duel gets its own.
    pub seed: u64,
    /// The most threads to play on.
    pub jobs: NonZero<usize>,
    /// The size of each thread's stack in bytes, if the players need more than Rust's default.
    pub stack_size: Option<usize>,
}

/// What a tournament found.
#[derive(Debug)]
#[non_exhaustive]
pub struct Results<F> {
    /// The points.
    pub standings: Standings,
    /// Each bot's first forfeit, in the order of entry. The standings count them all.
    pub forfeits: Vec<Option<Forfeit<F>>>,
}

/// A duel that a bot lost through a fault.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Forfeit<F> {
    /// What went wrong.
    pub fault: F,
    /// The other bot's place in the order of entry.
    pub opponent: usize,
    /// The volley at which the duel stopped.
    pub volley: u8,
}

/// Why a tournament has no result.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.to_message().in_english())]
#[non_exhaustive]
pub enum TournamentError {
    /// There are fewer than two bots, or more than [`Tournament::MAX_BOTS`].
    Bots(usize),
    /// There are no rounds, or more than [`Tournament::MAX_ROUNDS`].
    Rounds,
    /// This no longer occurs: when no thread can be started, the calling thread plays.
    #[doc(hidden)]
    Thread(io::Error),
    /// The progress callback asked to stop.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

impl ToMessage for TournamentError {
    fn to_message(&self) -> Message {
        match self {
            TournamentError::Bots(count) => {
                message!(tournament_bots, most = Tournament::MAX_BOTS, count)
            }
            TournamentError::Rounds => message!(tournament_rounds, most = Tournament::MAX_ROUNDS),
            TournamentError::Thread(error) => message!(tournament_thread, error),
            TournamentError::Stopped(stopped) => stopped.to_string().into(),
        }
    }
}

impl Tournament {
    /// The most bots in one tournament. The standings keep a duel for each pair of them.
    pub const MAX_BOTS: usize = 256;
    /// The most round robins in one tournament.
    pub const MAX_ROUNDS: u64 = 10_000_000;
    /// The number of round robins when chance plays a part and no number is given.
    pub const ROUNDS_WITH_CHANCE: u64 = 1000;

    /// A tournament of these bots with seed 0, on every core.
    pub fn new(names: Vec<String>, rules: Rules) -> Tournament {
        let jobs = parallel::cores();
        Tournament { names, rules, rounds: None, seed: 0, jobs, stack_size: None }
    }

    /// The number of duels that it takes, if chance plays a part.
    pub fn most_duels(&self) -> u64 {
        let pairs = (self.names.len() * self.names.len().saturating_sub(1) / 2) as u64;
        pairs.saturating_mul(self.rounds.unwrap_or(Self::ROUNDS_WITH_CHANCE))
    }

    /// Plays the tournament. Each thread calls `players` for bots of its own, and the progress
    /// callback receives how many duels have been played.
    ///
    /// A bot with a fault forfeits that duel: it scores 0, and its opponent 6 unless that has a
    /// fault in the same volley.
    pub fn play<P: Players<Fault: Send>>(
        &self,
        players: impl Fn() -> P + Sync,
        progress: ProgressCallback,
    ) -> Result<Results<P::Fault>, TournamentError> {
        self.play_with_reasons(players, |_| Message::EMPTY, progress)
    }

    /// As [`play`](Self::play), where `reason` words a fault for the replay of a forfeited duel.
    pub(crate) fn play_with_reasons<P: Players<Fault: Send>>(
        &self,
        players: impl Fn() -> P + Sync,
        reason: fn(&P::Fault) -> Message,
        progress: ProgressCallback,
    ) -> Result<Results<P::Fault>, TournamentError> {
        let bots = self.names.len();
        if !(2..=Self::MAX_BOTS).contains(&bots) {
            return Err(TournamentError::Bots(bots));
        }
        let mut rounds = self.rounds.unwrap_or(1);
        if !(1..=Self::MAX_ROUNDS).contains(&rounds) {
            return Err(TournamentError::Rounds);
        }
        let pairs: Vec<_> =
            (0..bots).flat_map(|bottom| (bottom + 1..bots).map(move |top| [bottom, top])).collect();
        let samples = Samples::new(pairs.len(), reason);
        let mut tally = self.play_rounds(0..rounds, &pairs, &samples, &players, progress)?;
        if self.rounds.is_none() && tally.used_chance {
            rounds = Self::ROUNDS_WITH_CHANCE;
            tally.absorb(self.play_rounds(1..rounds, &pairs, &samples, &players, progress)?);
        }
        Ok(tally.finish(samples, self.rules, rounds, self.distinct_names()))
    }

    fn play_rounds<'a, P: Players<Fault: Send>>(
        &self,
        rounds: Range<u64>,
        pairs: &'a [[usize; 2]],
        samples: &Samples<P::Fault>,
        players: &(impl Fn() -> P + Sync),
        progress: ProgressCallback,
    ) -> Result<Tally<'a, P::Fault>, TournamentError> {
        let duels = rounds.start * pairs.len() as u64..rounds.end * pairs.len() as u64;
        let pool = Pool { threads: self.jobs.get(), stack_size: self.stack_size };
        let mut tally = Tally::new(self.names.len(), pairs);
        for share in
            pool.run(duels, |duels| self.play_duels(duels, pairs, samples, players()), progress)?
        {
            tally.absorb(share);
        }
        Ok(tally)
    }

    /// One thread's share of the work.
    fn play_duels<'a, P: Players>(
        &self,
        duels: &mut Tasks,
        pairs: &'a [[usize; 2]],
        samples: &Samples<P::Fault>,
        mut players: P,
    ) -> Tally<'a, P::Fault> {
        let mut tally = Tally::new(self.names.len(), pairs);
        *players.arena() = Arena::new(self.rules);
        while let Some(duel) = duels.next() {
            let (round, pair) = (duel / pairs.len() as u64, duel % pairs.len() as u64);
            let entries = pairs[pair as usize];
            // The seed ignores the size of the field, so a bot added last changes no other duel.
            let seed =
                [round, entries[0] as u64, entries[1] as u64].into_iter().fold(self.seed, derive);
            let faults = duel_while(|| !duels.is_cancelled(), &mut players, entries, seed);
            tally.record(duel, players.arena(), faults, samples);
        }
        tally.used_chance = players.used_chance();
        tally
    }

    /// Numbers the bots that share a name, so that every line of the table can be told from the
    /// others.
    fn distinct_names(&self) -> Vec<String> {
        let mut distinct = Vec::new();
        for name in &self.names {
            let numbered = (2..).map(|number| format!("{name} ({number})"));
            let mut choices = std::iter::once(name.clone()).chain(numbered);
            distinct.extend(choices.find(|choice| !distinct.contains(choice)));
        }
        distinct
    }
}
