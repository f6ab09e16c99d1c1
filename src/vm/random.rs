//! Seeded random choices, which a test can record and replay.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::fault::{Fault, Result};
use super::value::Value;
use crate::diagnostic::{Code, Span};
use crate::language::message;

/// Ends a case that a shrinker tries and that turns out longer than the one it has. No user sees it.
const OVERRUN: Code = Code { name: "test::overrun", meaning: None };

/// One draw. The lower its rank, the simpler the value that it stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Choice {
    /// The call of `random` or `chance` that drew it.
    pub site: Span,
    pub rank: u64,
}

#[derive(Clone, Default)]
pub struct Random {
    seed: u64,
    /// It is made at the first draw, which most bots and tests never make.
    stream: Option<Box<ChaCha8Rng>>,
    log: Option<Box<ChoiceLog>>,
}

/// The choices of one case of a test.
#[derive(Clone, Default)]
pub struct ChoiceLog {
    pub choices: Vec<Choice>,
    /// The values that the first few of them gave, for a report.
    pub outcomes: Vec<(Span, Value)>,
    playback: Option<Playback>,
}

#[derive(Clone)]
struct Playback {
    script: Vec<Choice>,
    next: usize,
    max_choices: usize,
}

impl Playback {
    /// Skips to the next choice that the same call made. So when a loop is shortened, the choices after
    /// it keep their meaning.
    fn rank_for(&mut self, site: Span) -> u64 {
        const FURTHEST_SKIP: usize = 10_000;
        let mut ahead = self.script[self.next..].iter().take(FURTHEST_SKIP);
        ahead.position(|choice| choice.site == site).map_or(0, |skipped| {
            self.next += skipped + 1;
            self.script[self.next - 1].rank
        })
    }
}

impl Random {
    pub fn seeded(seed: u64) -> Random {
        Random { seed, ..Random::default() }
    }

    pub fn recording(seed: u64) -> Random {
        Random { log: Some(Box::default()), ..Random::seeded(seed) }
    }

    /// Repeats choices as far as they fit, and fails once it is asked for more than `max_choices`.
    pub fn replaying(script: Vec<Choice>, max_choices: usize) -> Random {
        let playback = Some(Playback { script, next: 0, max_choices });
        Random {
            log: Some(Box::new(ChoiceLog { playback, ..ChoiceLog::default() })),
            ..Random::default()
        }
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn reseed(&mut self, seed: u64) {
        (self.seed, self.stream) = (seed, None);
    }

    pub fn was_used(&self) -> bool {
        self.stream.is_some()
    }

    pub fn into_log(self) -> ChoiceLog {
        self.log.map(|log| *log).unwrap_or_default()
    }

    /// Draws a rank from 0 to `highest`, each as likely as any other.
    pub fn draw(&mut self, highest: u64, site: Span) -> Result<u64> {
        self.choose(highest, site, |random| random.uniform(highest))
    }

    /// Says yes that many times in 100. No is the simpler answer.
    pub fn decide(&mut self, percent: u64, site: Span) -> Result<bool> {
        let rank = self.choose(1, site, |random| u64::from(random.uniform(99) < percent))?;
        Ok(percent == 100 || percent > 0 && rank == 1)
    }

    fn choose(
        &mut self,
        highest: u64,
        site: Span,
        afresh: impl FnOnce(&mut Random) -> u64,
    ) -> Result<u64> {
        let rank = match self.log.as_deref_mut() {
            Some(ChoiceLog { playback: Some(playback), choices, .. }) => {
                if choices.len() == playback.max_choices {
                    return Err(Fault::new(OVERRUN, message!(case_no_simpler)));
                }
                playback.rank_for(site).min(highest)
            }
            _ => afresh(self),
        };
        if let Some(log) = &mut self.log {
            log.choices.push(Choice { site, rank });
        }
        Ok(rank)
    }

    /// Notes the value that a draw stood for, and hands it back.
    pub fn gave(&mut self, value: Value, site: Span) -> Value {
        const MAX_NOTED: usize = 200;
        if let Some(log) = self.log.as_mut().filter(|log| log.outcomes.len() < MAX_NOTED) {
            log.outcomes.push((site, value.clone()));
        }
        value
    }

    /// The sampling is done here because a library may change its own between versions, and scripts
    /// are promised the same numbers for ever.
    fn uniform(&mut self, highest: u64) -> u64 {
        let seed = self.seed;
        let stream = self.stream.get_or_insert_with(|| Box::new(ChaCha8Rng::seed_from_u64(seed)));
        let mask = u64::MAX.checked_shr(highest.leading_zeros()).unwrap_or(0);
        loop {
            let drawn = stream.next_u64() & mask;
            if drawn <= highest {
                return drawn;
            }
        }
    }
}

/// The number of that rank from `first` to `last`, when they are ranked by their distance from zero:
/// 0, 1, -1, 2, -2 and so on.
pub fn number_of_rank(rank: u64, first: i64, last: i64) -> i64 {
    let simplest = i128::from(0.clamp(first, last));
    let (below, above) = (simplest - i128::from(first), i128::from(last) - simplest);
    let (rank, both_ways) = (i128::from(rank), below.min(above));
    let offset = match rank {
        _ if rank > 2 * both_ways => (rank - both_ways) * (above - below).signum(),
        _ if rank % 2 == 1 => (rank + 1) / 2,
        _ => -rank / 2,
    };
    (simplest + offset) as i64
}

#[test]
fn ranks_cover_a_range_from_zero_outward() {
    let ranked = |first, last: i64| -> Vec<i64> {
        (0..=last.abs_diff(first)).map(|rank| number_of_rank(rank, first, last)).collect()
    };
    assert_eq!(ranked(-1, 3), [0, 1, -1, 2, 3]);
    assert_eq!(ranked(-3, 1), [0, 1, -1, -2, -3]);
    assert_eq!(ranked(2, 4), [2, 3, 4]);
    assert_eq!(ranked(-4, -2), [-2, -3, -4]);
    assert_eq!(number_of_rank(u64::MAX, i64::MIN, i64::MAX), i64::MIN);
}
