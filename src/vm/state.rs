//! All that a script can change, and the copy of it that other threads start from.

use std::collections::BTreeMap;
use std::rc::Rc;

use foldhash::HashSet;

use super::bytecode::GlobalId;
use super::random::Random;
use super::value::{Frozen, Value};
use super::worlds::lists::ListCache;
use super::worlds::{FrozenWorlds, Worlds};
use crate::diagnostic::{Code, Span};
use crate::language::Language;

/// A clone is a snapshot.
#[derive(Clone, Default)]
pub struct State {
    pub globals: Vec<Value>,
    /// This thread's copy of the program's constants.
    pub constants: Rc<Vec<Value>>,
    pub worlds: Worlds,
    pub lists: ListCache,
    pub random: Random,
    pub language: Language,
    /// What `--set` says.
    pub options: BTreeMap<String, String>,
    pub failed_tests: usize,
    /// The warnings that are given once a run, and have been.
    pub warned: Vec<Code>,
    /// The bare expressions whose values the running entry at the prompt has shown.
    pub echoed: Vec<Span>,
    /// Whether a fault came while a variable was [vacant](super::bytecode::Vacancy).
    pub has_lost_a_value: bool,
}

pub struct FrozenState {
    values: Frozen,
    /// Their positions among the values.
    globals: Vec<u32>,
    worlds: FrozenWorlds,
    seed: u64,
    language: Language,
    pub options: BTreeMap<String, String>,
}

impl State {
    /// The values of some globals, to [`restore`](Self::restore) later.
    pub fn save(&self, globals: &HashSet<GlobalId>) -> Vec<(GlobalId, Value)> {
        let value =
            |global: GlobalId| self.globals.get(global as usize).cloned().unwrap_or_default();
        globals.iter().map(|&global| (global, value(global))).collect()
    }

    pub fn restore(&mut self, saved: &[(GlobalId, Value)]) {
        for (global, value) in saved {
            self.globals[*global as usize] = value.clone();
        }
    }

    /// The copy's random numbers start again from the seed.
    pub fn freeze(&self) -> FrozenState {
        let mut values = Frozen::default();
        FrozenState {
            globals: values.add_all(&self.globals),
            values,
            worlds: self.worlds.clone().freeze(),
            seed: self.random.seed(),
            language: self.language,
            options: self.options.clone(),
        }
    }
}

impl FrozenState {
    pub fn thaw(&self) -> State {
        let mut values = Vec::new();
        self.values.thaw_into(&mut values);
        State {
            globals: self
                .globals
                .iter()
                .map(|&position| values[position as usize].clone())
                .collect(),
            worlds: self.worlds.thaw(),
            random: Random::seeded(self.seed),
            language: self.language,
            options: self.options.clone(),
            ..State::default()
        }
    }
}
