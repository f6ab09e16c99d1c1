//! Compiles and runs scripts: one alone, or many in turn as a prompt does.

pub mod arguments;
#[cfg(test)]
mod fuzz;
mod prompt;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

pub use prompt::Prompt;

use crate::compiler::{self, Compiled, Mode, Names};
use crate::diagnostic::{Diagnostic, Source, codes};
use crate::katas::LIBRARY;
use crate::language::{Language, Message, message};
use crate::text::closest;
use crate::vm::bytecode::Program;
use crate::vm::fault::Result;
use crate::vm::host::Host;
use crate::vm::machine::Machine;
use crate::vm::random::Random;
use crate::vm::state::State;
use crate::vm::worlds::Recording;
use crate::vm::{limits, testing};

codes! {
    OPTION = "command::option": code_command_option,
}

/// What the command line decides about a run.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Settings {
    pub seed: u64,
    pub language: Language,
    pub options: BTreeMap<String, String>,
}

/// How a run ended, from best to worst. Each one's number is its exit status.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Outcome {
    /// It ran to its end, and every test passed.
    #[default]
    Success,
    /// An `expect` or a test failed.
    Failure,
    /// The script has an error.
    Error,
}

/// A program, its names and its state, which grow with each script that is added.
pub struct Session {
    pub program: Program,
    pub names: Names,
    pub state: State,
    mode: Mode,
}

impl Session {
    pub fn new(settings: &Settings, mode: Mode) -> Session {
        let Settings { seed, language, options } = settings.clone();
        let mut state = State {
            random: Random::seeded(seed),
            language,
            options,
            worlds: LIBRARY.worlds.thaw(),
            ..State::default()
        };
        if mode == Mode::Prompt {
            state.worlds.recording = Recording::Bounded;
        }
        Session { program: Program::new(&LIBRARY), names: Names::default(), state, mode }
    }

    /// Adds a script without running it, and reports nothing.
    pub fn compile(&mut self, source: Source, host: &mut dyn Host) -> Compiled {
        compiler::compile(source, self.mode, &mut self.program, &mut self.names, host)
    }

    /// Adds a script and runs it. Every diagnostic goes to the host.
    pub fn run(&mut self, source: Source, host: &mut dyn Host) -> Outcome {
        let compiled = self.compile_with_options(source, host);
        self.report_and_execute(&compiled, host)
    }

    /// Adds a script, and prints the program's bytecode instead of running it.
    pub fn disassemble(&mut self, source: Source, host: &mut dyn Host) -> Result<Outcome> {
        let compiled = self.compile(source, host);
        if !self.report(&compiled, host) {
            return Ok(Outcome::Error);
        }
        host.print(&self.program.disassemble()).map(|()| Outcome::Success)
    }

    /// As [`compile`](Self::compile), and an option that the script does not ask for is an error.
    pub fn compile_with_options(&mut self, source: Source, host: &mut dyn Host) -> Compiled {
        let mut compiled = self.compile(source, host);
        if let (Mode::Script, false, Some(asked)) =
            (self.mode, compiled.has_errors(), &compiled.options)
        {
            let strays = self.state.options.keys().filter(|name| !asked.contains(*name));
            compiled.diagnostics.extend(strays.map(|name| stray_option(name, asked)));
        }
        compiled
    }

    /// Passes the compiler's diagnostics to the host, and says whether the script can run.
    fn report(&self, compiled: &Compiled, host: &mut dyn Host) -> bool {
        for diagnostic in &compiled.diagnostics {
            host.report(diagnostic, &self.program.sources);
        }
        !compiled.has_errors()
    }

    /// Reports the diagnostics of a compiled script, and runs it unless it has errors.
    pub fn report_and_execute(&mut self, compiled: &Compiled, host: &mut dyn Host) -> Outcome {
        if self.report(compiled, host) { self.execute(compiled, host) } else { Outcome::Error }
    }

    /// Runs a script that has been compiled without errors.
    pub fn execute(&mut self, compiled: &Compiled, host: &mut dyn Host) -> Outcome {
        if self.mode == Mode::Script && self.program.replays {
            self.state.worlds.recording = Recording::Complete;
        }
        self.state.failed_tests = 0;
        self.program.lower();
        let mut machine = Machine::new(&self.program, std::mem::take(&mut self.state), host);
        // The last instruction may have been the one that took too much memory.
        let result = machine.run(compiled.entry).and_then(|()| limits::use_fuel(0));
        self.state = machine.state;
        match result.map_err(Diagnostic::from) {
            Ok(()) if self.state.failed_tests == 0 => Outcome::Success,
            Ok(()) => Outcome::Failure,
            Err(diagnostic) => {
                host.report(&diagnostic, &self.program.sources);
                if diagnostic.code == testing::FAILED { Outcome::Failure } else { Outcome::Error }
            }
        }
    }
}

fn stray_option(name: &str, asked: &BTreeSet<String>) -> Diagnostic {
    let help = match closest(name, asked.iter().map(String::as_str)) {
        Some(word) => message!(did_you_mean, word),
        None if asked.is_empty() => {
            message!(stray_option.help, name)
        }
        None => {
            message!(it_has, names = Message::all_of(asked.iter().map(|name| format!("`{name}`"))))
        }
    };
    Diagnostic::error(OPTION, message!(stray_option, name)).help(help)
}
