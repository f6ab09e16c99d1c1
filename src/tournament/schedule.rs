//! Playing a tournament, whoever its players are.

use std::num::NonZero;

use crate::diagnostic::Diagnostic;
use crate::engines::rockets::{Players, Rules, Standings, Tournament};
use crate::katas::rockets::{draw_seed, forfeit_reason, forfeit_warning, refusal};
use crate::language::key;
use crate::vm::fault::{Fault, Result};
use crate::vm::host::Progress;
use crate::vm::limits;
use crate::vm::random::Random;

/// More threads than this for each core would only wait, and make outside bots late.
const MAX_JOBS_PER_CORE: NonZero<usize> = NonZero::new(4).unwrap();

/// How much to play, and how.
pub struct Schedule {
    pub seed: u64,
    /// The number of round robins, unless it is to depend on whether a bot uses chance.
    pub rounds: Option<u64>,
    /// The number of threads, unless it is to be one for each core.
    pub jobs: Option<NonZero<usize>>,
}

impl Schedule {
    /// Gives the standings, and each bot's first forfeit as a warning. `progress` gets `None` when the
    /// last duel is over.
    pub fn play<P: Players<Fault = Fault>>(
        &self,
        names: Vec<String>,
        rules: Rules,
        players: impl Fn() -> P + Sync,
        progress: &mut dyn FnMut(Option<Progress>),
    ) -> Result<(Standings, Vec<Diagnostic>)> {
        let mut tournament = Tournament::new(names, rules);
        let max_jobs = tournament.jobs.saturating_mul(MAX_JOBS_PER_CORE);
        tournament.jobs = self.jobs.map_or(tournament.jobs, |jobs| jobs.min(max_jobs));
        tournament.rounds = self.rounds;
        tournament.seed = draw_seed(&mut Random::seeded(self.seed), Default::default())?;
        tournament.stack_size = Some(limits::STACK_BYTES);

        let total = Some(tournament.most_duels());
        let played = tournament.play_with_reasons(players, forfeit_reason, &mut |done| {
            progress(Some(Progress { done, total, unit: key!(progress_unit.duels) }));
            limits::poll(done)
        });
        progress(None);
        let results = played.map_err(refusal)?;
        let warning = |(entry, first): (usize, Option<_>)| {
            Some(forfeit_warning(&results.standings, entry, first?))
        };
        let warnings = results.forfeits.into_iter().enumerate().filter_map(warning).collect();
        Ok((results.standings, warnings))
    }
}
