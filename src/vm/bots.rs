//! Runs a bot's code: with state of its own, on a budget, and unable to change anything else.

use super::bytecode::{Bot, FunctionId};
use super::fault::{Fault, Result};
use super::limits::{self, Budget};
use super::machine::Machine;
use super::random::Random;
use super::value::Value;
use crate::diagnostic::{Span, codes};
use crate::language::{ToMessage, key, message};
use crate::syntax::Rule;

codes! {
    OVERREACH = "bot::overreach": code_bot_overreach,
}

/// How many operations of a bot's budget a picture or an explanation takes.
const PICTURE_COST: usize = 10_000;

/// What one bot keeps between the volleys of one duel. A bot that meets itself has two.
pub struct BotState {
    variables: Vec<Value>,
    random: Random,
}

impl BotState {
    pub fn used_random(&self) -> bool {
        self.random.was_used()
    }
}

impl Machine<'_> {
    /// Runs a bot's `let`s for a new duel.
    pub fn start_bot(&mut self, bot: &Bot, seed: u64) -> Result<BotState> {
        let variables = vec![Value::Unset; bot.variables.len()];
        let mut own = BotState { variables, random: Random::seeded(seed) };
        self.run_as(bot, &mut own, bot.start).map(|()| own)
    }

    /// Runs a bot's `on volley`, in which it sees this machine's arena.
    #[inline]
    pub fn run_volley(&mut self, bot: &Bot, own: &mut BotState) -> Result<()> {
        self.run_as(bot, own, bot.volley)
    }

    /// The machine runs nothing but bots from now on.
    #[inline(always)]
    fn run_as(&mut self, bot: &Bot, own: &mut BotState, function: FunctionId) -> Result<()> {
        self.in_bot = true;
        self.writable = bot.variables.clone();
        self.swap_state(bot, own);
        let result = limits::within_budget(Budget::Volley, || self.run(function));
        self.swap_state(bot, own);
        result
    }

    #[inline(always)]
    fn swap_state(&mut self, bot: &Bot, own: &mut BotState) {
        let variables = bot.variables.start as usize..bot.variables.end as usize;
        self.state.globals[variables].swap_with_slice(&mut own.variables);
        std::mem::swap(&mut self.state.random, &mut own.random);
    }

    /// Fails if a bot is running and this statement is not for bots.
    #[inline]
    pub(super) fn permit(&self, rule: Rule) -> Result<()> {
        use Rule::{expect, expect_pose, explain, fail, fire, print, show};
        match rule {
            _ if !self.in_bot => Ok(()),
            show | explain => limits::use_fuel(PICTURE_COST),
            fire | print | expect | expect_pose | fail => Ok(()),
            _ => self.refuse_bots(key!(this_statement)),
        }
    }

    /// Fails if a bot is running.
    #[inline]
    pub fn refuse_bots(&self, what: impl ToMessage) -> Result<()> {
        if !self.in_bot {
            return Ok(());
        }
        Err(Fault::new(OVERREACH, message!(bot_cannot_use, what))
            .help(message!(bot_cannot_use.help)))
    }

    #[cold]
    pub(super) fn not_the_bots_own(&self, declared: Span) -> Fault {
        let name = self.program.sources.text(declared);
        Fault::new(OVERREACH, message!(bot_cannot_change, name))
            .label(message!(bot_cannot_change.label))
            .also(declared, message!(bot_cannot_change.declared))
            .help(message!(bot_cannot_change.help))
    }
}
