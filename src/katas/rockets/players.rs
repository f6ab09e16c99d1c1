//! Connects a script's bots to the engine's duels.

use super::{RULES, SHOT};
use crate::diagnostic::{Diagnostic, Sources, Span};
use crate::engines::rockets::{Arena, Players, Rules, Shot, Side};
use crate::language::message;
use crate::vm::bots::BotState;
use crate::vm::bytecode::{Bot, Program};
use crate::vm::fault::{Fault, Result};
use crate::vm::host::NullHost;
use crate::vm::machine::Machine;
use crate::vm::random::Random;
use crate::vm::state::FrozenState;

/// Bots that are written in kata, and a machine of their own to run them on.
pub struct ScriptBots<'a> {
    machine: Machine<'a>,
    entries: &'a [&'a Bot],
    seated: [Option<(&'a Bot, BotState)>; 2],
    used_chance: bool,
}

impl<'a> ScriptBots<'a> {
    pub fn new(machine: Machine<'a>, entries: &'a [&'a Bot]) -> Self {
        ScriptBots { machine, entries, seated: [None, None], used_chance: false }
    }

    /// For one thread of a tournament, which discards what bots print.
    pub fn silent(program: &'a Program, state: &FrozenState, entries: &'a [&'a Bot]) -> Self {
        // The host holds nothing, so nothing is lost by leaking it.
        let mut machine = Machine::new(program, state.thaw(), Box::leak(Box::new(NullHost)));
        machine.muted = true;
        ScriptBots::new(machine, entries)
    }

    #[inline]
    fn take_shot(&mut self) -> Option<(Shot, Span)> {
        self.machine.state.worlds.context_mut::<Arena>().take()
    }
}

impl Players for ScriptBots<'_> {
    type Fault = Fault;

    #[inline]
    fn arena(&mut self) -> &mut Arena {
        self.machine.state.worlds.edit()
    }

    fn seat(&mut self, seat: Side, entry: usize, seed: u64) -> Result<()> {
        self.used_chance = self.used_chance();
        let bot = self.entries[entry];
        let (state, shot) = (self.machine.start_bot(bot, seed), self.take_shot());
        self.seated[seat as usize] = Some((bot, state?));
        match shot {
            None => Ok(()),
            Some((_, fired)) => Err(Fault::new(SHOT, message!(early_shot))
                .label(message!(early_shot.label))
                .help(message!(early_shot.help))
                .placed(fired, |_| None)),
        }
    }

    #[inline]
    fn volley(&mut self, seat: Side) -> Result<Option<Shot>> {
        let Some((bot, state)) = &mut self.seated[seat as usize] else { return Ok(None) };
        let (result, shot) = (self.machine.run_volley(bot, state), self.take_shot());
        result.map(|()| shot.map(|(shot, _)| shot))
    }

    fn used_chance(&self) -> bool {
        self.used_chance || self.seated.iter().flatten().any(|(_, state)| state.used_random())
    }
}

/// The seed of a duel or a tournament. It is drawn, so that playing again may end differently.
pub fn draw_seed(random: &mut Random, site: Span) -> Result<u64> {
    random.draw(u64::MAX, site)
}

/// What to say if one of the bundled classics is to play under rules that it was not made for.
pub fn classics_warning(bots: &[&Bot], rules: Rules, sources: &Sources) -> Option<Diagnostic> {
    let is_classic = |bot: &&Bot| sources[bot.span.file].name == "<classics>";
    let message = message!(classics_rules);
    (rules == Rules::Standard && bots.iter().any(is_classic))
        .then(|| Diagnostic::warning(RULES, message))
}
