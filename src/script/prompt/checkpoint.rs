//! A moment that a session can go back to. It keeps only what one entry can change, so its cost does not
//! grow with the entries before it.

use std::rc::Rc;

use crate::compiler::{Compiled, NamesMark};
use crate::script::Session;
use crate::vm::bytecode::{GlobalId, Reaches};
use crate::vm::state::State;
use crate::vm::value::Value;

/// Instructions and constants are only ever added, so they need no copy.
pub struct Checkpoint {
    pub names: NamesMark,
    bots: usize,
    /// The state without its globals and constants.
    state: State,
    pub globals: Vec<(GlobalId, Value)>,
}

impl Session {
    pub(super) fn checkpoint(&mut self) -> Checkpoint {
        let (globals, constants) = self.state.take_values();
        let state = self.state.clone();
        (self.state.globals, self.state.constants) = (globals, constants);
        Checkpoint {
            names: self.names.mark(),
            bots: self.program.bots.len(),
            state,
            globals: Vec::new(),
        }
    }

    /// Adds to a checkpoint the globals that an entry may change, before it runs.
    pub(super) fn save_globals(&self, entry: &Compiled, checkpoint: &mut Checkpoint) {
        let top_level = &self.program.functions[entry.entry as usize];
        let reach = Reaches::default().of(top_level.entry..top_level.end, &self.program);
        checkpoint.globals = self.state.save(&reach.globals);
    }

    pub(super) fn go_back(
        &mut self,
        Checkpoint { names, bots, state, globals: saved }: Checkpoint,
    ) {
        self.names.go_back(names, &mut self.program);
        self.program.bots.truncate(bots);
        let (globals, constants) = self.state.take_values();
        self.state = State { globals, constants, ..state };
        self.state.restore(&saved);
    }
}

impl State {
    fn take_values(&mut self) -> (Vec<Value>, Rc<Vec<Value>>) {
        (std::mem::take(&mut self.globals), std::mem::take(&mut self.constants))
    }
}
