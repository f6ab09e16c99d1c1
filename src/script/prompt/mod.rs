//! A session that takes one entry at a time, can take entries back, and can be written out as a script.

mod checkpoint;
mod commands;
mod declarations;
mod transcript;

use std::collections::VecDeque;

use super::{Outcome, Session, Settings};
use crate::compiler::{Compiled, Mode};
use crate::diagnostic::{Source, Span};
use crate::vm::host::Host;
use crate::vm::limits::Interrupt;
use crate::vm::state::State;
use checkpoint::Checkpoint;
use transcript::Transcript;

/// How many entries can be undone. Each keeps the values and worlds of its time in memory.
const MAX_UNDO_STEPS: usize = 100;

pub struct Prompt {
    session: Session,
    /// The entries that worked.
    entries: Vec<Entry>,
    /// For each of the latest entries, the state before it and how many entries had worked by then.
    undo_steps: VecDeque<(Checkpoint, usize)>,
}

struct Entry {
    compiled: Compiled,
    /// The bare expressions whose values were shown, which a script would have to `print`.
    echoes: Vec<Span>,
    /// The names that were known before it, and that it declares again.
    redeclared: Vec<String>,
}

impl Prompt {
    pub fn new(settings: &Settings) -> Prompt {
        Prompt {
            session: Session::new(settings, Mode::Prompt),
            entries: Vec::new(),
            undo_steps: VecDeque::new(),
        }
    }

    /// Runs an entry. One that fails changes nothing, unless Ctrl-C stopped it: then the worlds stay as
    /// far as it got.
    pub fn enter(&mut self, source: Source, host: &mut dyn Host) -> Outcome {
        let mut before = self.session.checkpoint();
        let compiled = self.session.compile(source, host);
        if !compiled.has_errors() {
            self.session.save_globals(&compiled, &mut before);
        }
        let outcome = self.session.report_and_execute(&compiled, host);
        let echoes = std::mem::take(&mut self.session.state.echoed);
        let interrupted = !compiled.has_errors() && Interrupt::pending() == Some(Interrupt::CtrlC);
        if outcome != Outcome::Success && !interrupted {
            self.session.go_back(before);
            return outcome;
        }
        let worked = self.entries.len();
        match outcome {
            Outcome::Success => {
                let known: foldhash::HashSet<&str> =
                    self.session.names.redeclared_since(before.names).collect();
                let declared = declarations::of(&compiled, &self.session.program.sources);
                let redeclared = declared.into_iter().map(|each| each.name.text);
                let redeclared = redeclared.filter(|name| known.contains(name.as_str()));
                self.entries.push(Entry { redeclared: redeclared.collect(), compiled, echoes });
            }
            // Its `let`s may not have run, so its names are forgotten.
            _ => {
                self.session.names.go_back(before.names, &mut self.session.program);
                if std::mem::take(&mut self.session.state.has_lost_a_value) {
                    self.session.state.restore(&before.globals);
                }
            }
        }
        if self.undo_steps.len() == MAX_UNDO_STEPS {
            self.forget_oldest_undo_step();
        }
        self.undo_steps.push_back((before, worked));
        outcome
    }

    /// Takes the latest entry back, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        let Some((before, worked)) = self.undo_steps.pop_back() else { return false };
        self.session.go_back(before);
        self.entries.truncate(worked);
        true
    }

    /// Frees the memory of the oldest undo step, and says whether there was one.
    pub fn forget_oldest_undo_step(&mut self) -> bool {
        self.undo_steps.pop_front().is_some()
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.session.names.all()
    }

    pub fn state(&self) -> &State {
        &self.session.state
    }

    /// The entries that worked, as one script.
    pub fn transcript(&self) -> Transcript {
        Transcript::of(&self.entries, &self.session.program.sources)
    }
}
