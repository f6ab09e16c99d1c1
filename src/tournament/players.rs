//! The players of one thread: bots from scripts, and outside programs.

use super::entrants::Entrant;
use crate::diagnostic::Diagnostic;
use crate::engines::rockets::{Arena, Players, Shot, Side};
use crate::katas::rockets::ScriptBots;
use crate::outside_bots::{BotError, OutsideBot, Player};
use crate::vm::fault::{Fault, Result};

pub struct MixedPlayers<'a> {
    order: &'a [Entrant],
    outside_bots: &'a [OutsideBot],
    scripts: ScriptBots<'a>,
    /// The program in each seat, unless a script's bot sits there.
    programs: [Option<Player<'a>>; 2],
}

impl<'a> MixedPlayers<'a> {
    pub fn new(
        order: &'a [Entrant],
        scripts: ScriptBots<'a>,
        outside_bots: &'a [OutsideBot],
    ) -> Self {
        MixedPlayers { order, outside_bots, scripts, programs: [None, None] }
    }
}

impl Players for MixedPlayers<'_> {
    type Fault = Fault;

    #[inline]
    fn arena(&mut self) -> &mut Arena {
        self.scripts.arena()
    }

    fn seat(&mut self, seat: Side, entry: usize, seed: u64) -> Result<()> {
        self.programs[seat as usize] = None;
        match self.order[entry] {
            Entrant::Script(place) => self.scripts.seat(seat, place, seed),
            Entrant::Program(place) => {
                let seated = self.outside_bots[place].seat(seat, self.arena().rules(), seed);
                self.programs[seat as usize] = Some(seated.map_err(to_fault)?);
                Ok(())
            }
        }
    }

    #[inline]
    fn volley(&mut self, seat: Side) -> Result<Option<Shot>> {
        match &mut self.programs[seat as usize] {
            None => self.scripts.volley(seat),
            Some(program) => program.volley(self.scripts.arena()).map_err(to_fault),
        }
    }

    fn leave(&mut self, seat: Side) -> Result<()> {
        let program = self.programs[seat as usize].take();
        program.map_or(Ok(()), |program| program.leave(self.arena()).map_err(to_fault))
    }

    /// kata cannot tell whether a program uses chance.
    fn used_chance(&self) -> bool {
        self.scripts.used_chance() || !self.outside_bots.is_empty()
    }
}

fn to_fault(error: BotError) -> Fault {
    Diagnostic::from(error).into()
}
