//! The bots that play in a tournament, once they are loaded.

use super::players::MixedPlayers;
use super::scripts::Scripts;
use super::{Reporter, Schedule};
use crate::engines::rockets::Standings;
use crate::katas::rockets::{FIELD, ScriptBots};
use crate::language::{Message, message};
use crate::outside_bots::{JavaEntry, OutsideBot};
use crate::text::closest;
use crate::vm::fault::{Fault, Result};
use crate::vm::host::Progress;

#[derive(Clone, Copy)]
pub enum Entrant {
    /// An index into the scripts' bots.
    Script(usize),
    /// An index into the programs.
    Program(usize),
}

pub struct Entrants {
    pub(super) scripts: Scripts,
    /// The order of entry.
    pub(super) order: Vec<Entrant>,
    pub(super) programs: Vec<OutsideBot>,
    /// The files and commands that could not be loaded.
    pub skipped: Vec<String>,
    /// This field is dropped last, because the classes must outlast the programs that run them.
    pub(super) java: Vec<JavaEntry>,
}

impl Entrants {
    pub(super) fn new(scripts: Scripts) -> Entrants {
        let (order, programs, skipped, java) = Default::default();
        Entrants { scripts, order, programs, skipped, java }
    }

    /// Plays the tournament, and reports each bot's first forfeit as a warning.
    pub fn play(
        &self,
        schedule: &Schedule,
        progress: &mut dyn FnMut(Option<Progress>),
        report: Reporter,
    ) -> Result<Standings> {
        let (bots, session) = (self.scripts.bots(), &self.scripts.session);
        let (program, state) = (&session.program, session.state.freeze());
        let scripts = || ScriptBots::silent(program, &state, &bots);
        let (order, outside_bots) = (&self.order, &self.programs);
        let players = || MixedPlayers::new(order, scripts(), outside_bots);
        let (standings, warnings) =
            schedule.play(self.names(), self.scripts.rules, players, progress)?;
        warnings.iter().for_each(|warning| report(warning, self.scripts.sources()));
        Ok(standings)
    }

    pub fn names(&self) -> Vec<String> {
        let bots = self.scripts.bots();
        let name = |entrant: &Entrant| match *entrant {
            Entrant::Script(index) => bots[index].title.clone(),
            Entrant::Program(index) => self.programs[index].name().to_owned(),
        };
        self.order.iter().map(name).collect()
    }

    /// The index of the last entrant with that display name or name, in any letter case.
    pub fn find(&self, wanted: &str) -> Result<usize> {
        let (names, is_it) = (self.names(), |name: &str| name.eq_ignore_ascii_case(wanted));
        let bots = self.scripts.bots();
        let found = self.order.iter().zip(&names).rposition(|(entrant, name)| {
            is_it(name) || matches!(*entrant, Entrant::Script(index) if is_it(&bots[index].name))
        });
        found.ok_or_else(|| {
            let help = match closest(wanted, names.iter().map(String::as_str)) {
                Some(near) => message!(did_you_mean, word = near),
                None => message!(no_such_bot.help, names = Message::all_of(&names)),
            };
            Fault::new(FIELD, message!(no_such_bot, wanted)).help(help)
        })
    }
}
