//! Running scripts from Rust. This is public API, which later releases keep.

mod diagnostic;
mod host;

pub use diagnostic::{Diagnostic, Label};
pub use host::Host;

use crate::compiler::Mode;
use crate::diagnostic::Source;
use crate::script::{Outcome, Session, Settings};
use crate::vm::limits::{self, Budget};
use host::Adapter;

/// The result of running a script.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Run {
    /// How it ended.
    pub outcome: Outcome,
    /// What it printed.
    pub output: String,
    /// Its errors, warnings and failures, as a terminal without colour shows them.
    pub diagnostics: String,
    /// The same errors, warnings and failures, as data.
    pub reported: Vec<Diagnostic>,
}

/// Runs a script to its end, with seed 0 and with no files, no input and no limit on operations.
///
/// ```
/// let run = kata::run("place rover at (1, 2) facing N; drive rover \"LMLMLMLMM\"; print rover");
/// assert_eq!(run.outcome, kata::Outcome::Success);
/// assert_eq!(run.output, "(1, 3) N\n");
/// ```
pub fn run(script: &str) -> Run {
    Runner::new().run(script)
}

/// Runs scripts with settings of your choice, on the calling thread.
///
/// The limits on time and on total memory belong to the `kata` command. Here, [`fuel`](Self::fuel) is
/// what stops a script that never ends.
///
/// ```
/// let mut runner = kata::Runner::new().option("turns", "3").input("RM").fuel(100_000);
///
/// let run = runner.run("print input() * option(\"turns\", 1)");
/// assert_eq!(run.output, "RMRMRM\n");
///
/// let run = runner.run("let turns = option(\"turns\", 1)\nwhile true { turns += 1 }");
/// assert_eq!(run.reported[0].code, "limit::fuel");
/// assert_eq!(run.reported[0].labels[0].line, 2);
/// ```
#[derive(Default)]
#[must_use]
pub struct Runner<'h> {
    settings: Settings,
    input: String,
    fuel: Option<u64>,
    host: Option<&'h mut dyn Host>,
}

impl<'h> Runner<'h> {
    /// A runner with the settings of [`run`].
    pub fn new() -> Self {
        Runner::default()
    }

    /// Sets the seed of random numbers, as `--seed` does.
    pub fn seed(mut self, seed: u64) -> Self {
        self.settings.seed = seed;
        self
    }

    /// Sets a value for `option(name, default)`, as `--set` does. It is an error if the script has no
    /// such option.
    pub fn option(mut self, name: impl Into<String>, value: impl Into<String>) -> Self {
        self.settings.options.insert(name.into(), value.into());
        self
    }

    /// Sets the text that `input()` gives.
    pub fn input(mut self, text: impl Into<String>) -> Self {
        self.input = Source::new("<input>", text).text;
        self
    }

    /// Stops each run with the error `limit::fuel` after about that many operations.
    ///
    /// An operation is a turn of a loop, a call, or an item that a builtin handles. The long computations
    /// of an engine, such as an ant's steps or a tournament, count 4,096 for every few milliseconds.
    pub fn fuel(mut self, operations: u64) -> Self {
        self.fuel = Some(operations);
        self
    }

    /// Gives scripts files to use, and lets you see their output while they run.
    pub fn host(mut self, host: &'h mut dyn Host) -> Self {
        self.host = Some(host);
        self
    }

    /// Runs a script to its end. Each run starts afresh.
    pub fn run(&mut self, script: &str) -> Run {
        let mut adapter = Adapter {
            run: Run::default(),
            input: &self.input,
            host: self.host.as_deref_mut().map(|host| host as _),
        };
        let mut run = || {
            Session::new(&self.settings, Mode::Script)
                .run(Source::new("<script>", script), &mut adapter)
        };
        // The caller's stack may be too small for a script's deepest calls.
        let outcome = stacker::grow(limits::STACK_BYTES, || match self.fuel {
            Some(operations) => limits::within_budget(Budget::Operations(operations), run),
            None => run(),
        });
        Run { outcome, ..adapter.run }
    }
}
