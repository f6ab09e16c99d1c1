//! Runs a bot's code: with state of its own, on a budget, and unable to change anything else.

use std::ops::Range;

use super::bytecode::{FunctionId, GlobalId, Program};
use super::fault::{Fault, Result};
use super::host::Host;
use super::limits::{self, BOT_BUDGET};
use super::machine::{Machine, State};
use super::random::Random;
use super::value::Value;
use crate::diagnostic::{Span, codes};
use crate::engines::rockets::Shot;
use crate::syntax::Rule;

codes! {
    OVERREACH = "bot::overreach": "A bot tries to change something outside itself.",
    SHOT = "bot::shot": "A side fires twice in one volley, or a bot fires outside `on volley`.",
}

/// How many operations of a bot's budget a picture or an explanation takes.
const PICTURE_COST: usize = 10_000;

#[derive(Debug)]
pub struct Bot {
    pub name: String,
    /// What tables call it: its display name, or else its name.
    pub title: String,
    /// Where its name is declared.
    pub span: Span,
    /// Its variables are top-level ones that no other code can name.
    pub variables: Range<GlobalId>,
    pub start: FunctionId,
    pub volley: FunctionId,
}

/// What one bot keeps between the volleys of one duel. A bot that meets itself has two.
pub struct Memory {
    variables: Vec<Value>,
    random: Random,
}

impl Memory {
    pub fn used_chance(&self) -> bool {
        self.random.was_used()
    }
}

/// What the running bot has done in this volley.
#[derive(Default)]
pub struct Acting {
    /// Its shot, and the statement that fired it.
    pub shot: Option<(Shot, Span)>,
}

impl<'a> Machine<'a> {
    /// A machine for one thread to run bots on, with its own copy of a script's state.
    pub fn for_bots(program: &'a Program, state: &State, host: &'a mut dyn Host) -> Self {
        let globals = state.globals.iter().map(Value::for_another_thread).collect();
        let mut machine = Machine::new(program, State { globals, ..state.clone() }, host);
        machine.constants = program.constants.iter().map(Value::for_another_thread).collect();
        machine
    }

    /// Runs a bot's `let`s for a new duel.
    pub fn start_bot(&mut self, bot: &Bot, seed: u64) -> Result<Memory> {
        let variables = vec![Value::Unset; bot.variables.len()];
        let mut memory = Memory { variables, random: Random::seeded(seed) };
        self.act_as(bot, &mut memory, bot.start)?;
        match self.take_shot() {
            None => Ok(memory),
            Some((_, fired)) => Err(Fault::new(SHOT, "a bot fires before the duel has begun")
                .label("outside `on volley`")
                .help("move it into `on volley`; the rest of a bot only sets up its state")
                .placed(fired, |_| None)),
        }
    }

    /// Runs a bot's `on volley`, in which it sees this machine's arena.
    #[inline]
    pub fn run_volley(&mut self, bot: &Bot, memory: &mut Memory) -> Result<Option<Shot>> {
        self.act_as(bot, memory, bot.volley)?;
        Ok(self.take_shot().map(|(shot, _)| shot))
    }

    #[inline(always)]
    fn take_shot(&mut self) -> Option<(Shot, Span)> {
        self.acting.as_mut()?.shot.take()
    }

    /// The machine runs nothing but bots from now on.
    #[inline(always)]
    fn act_as(&mut self, bot: &Bot, memory: &mut Memory, function: FunctionId) -> Result<()> {
        self.acting = Some(Acting::default());
        self.writable = bot.variables.clone();
        self.swap_memory(bot, memory);
        let result = limits::within_budget(BOT_BUDGET, || self.run(function).map(drop));
        self.swap_memory(bot, memory);
        result
    }

    #[inline(always)]
    fn swap_memory(&mut self, bot: &Bot, memory: &mut Memory) {
        let variables = bot.variables.start as usize..bot.variables.end as usize;
        self.state.globals[variables].swap_with_slice(&mut memory.variables);
        std::mem::swap(&mut self.state.random, &mut memory.random);
    }

    /// Fails if a bot is running and this statement is not for bots.
    #[inline]
    pub(super) fn permit(&self, rule: Rule) -> Result<()> {
        use Rule::{expect, expect_pose, explain, fail, fire, print, show};
        match rule {
            _ if self.acting.is_none() => Ok(()),
            show | explain => limits::use_fuel(PICTURE_COST),
            fire | print | expect | expect_pose | fail => Ok(()),
            _ => self.refuse_bots("this statement"),
        }
    }

    /// Fails if a bot is running.
    #[inline]
    pub fn refuse_bots(&self, what: &str) -> Result<()> {
        if self.acting.is_none() {
            return Ok(());
        }
        Err(Fault::new(OVERREACH, format!("a bot cannot use {what}"))
            .help("a bot reads `arena`, changes its own variables, and fires"))
    }

    #[cold]
    pub(super) fn not_the_bots_own(&self, declared: Span) -> Fault {
        let name = self.program.sources.text(declared);
        Fault::new(OVERREACH, format!("a bot cannot change `{name}`"))
            .label("changed here")
            .also(declared, "declared outside the bot")
            .help("declare it with `let` inside the bot, where it is made anew for each duel")
    }
}
