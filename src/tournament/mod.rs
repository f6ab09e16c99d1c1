//! What `kata tournament` does: load bots from scripts and programs, and play each against each.
//! Nothing here prints.

mod entrants;
mod entries;
mod loader;
mod players;
pub mod results;
mod top_level;

use std::num::NonZero;

pub use entrants::Entrants;
pub use entries::Entries;
use players::MixedPlayers;
use top_level::Reporter;

use crate::engines::rockets::{Standings, Tournament};
use crate::katas::rockets::{ScriptBots, draw_seed, forfeit_reason, forfeit_warning, refusal};
use crate::vm::fault::Result;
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

impl Entrants {
    /// Plays the tournament, and reports each bot's first forfeit as a warning. `progress` gets
    /// `None` when the last duel is over.
    pub fn play(
        &self,
        schedule: &Schedule,
        progress: &mut dyn FnMut(Option<Progress>),
        report: Reporter,
    ) -> Result<Standings> {
        let mut tournament = Tournament::new(self.names(), self.rules);
        let max_jobs = tournament.jobs.saturating_mul(MAX_JOBS_PER_CORE);
        tournament.jobs = schedule.jobs.map_or(tournament.jobs, |jobs| jobs.min(max_jobs));
        tournament.rounds = schedule.rounds;
        tournament.seed = draw_seed(&mut Random::seeded(schedule.seed), Default::default())?;
        tournament.stack_size = Some(limits::STACK_BYTES);

        let (bots, total) = (self.script_bots(), Some(tournament.most_duels()));
        let (program, state) = (&self.session.program, self.session.state.freeze());
        let scripts = || ScriptBots::silent(program, &state, &bots);
        let (order, outside_bots) = (&self.order, &self.programs);
        let players = || MixedPlayers::new(order, scripts(), outside_bots);
        let played = tournament.play_with_reasons(players, forfeit_reason, &mut |done| {
            progress(Some(Progress { done, total, unit: "duels" }));
            limits::poll(done)
        });
        progress(None);
        let results = played.map_err(refusal)?;
        for (entry, first) in results.forfeits.into_iter().enumerate() {
            if let Some(first) = first {
                report(&forfeit_warning(&results.standings, entry, first), self.sources());
            }
        }
        Ok(results.standings)
    }
}
