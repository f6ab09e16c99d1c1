//! Running a script from Rust.

use super::{Outcome, Session, Settings};
use crate::compiler::Mode;
use crate::diagnostic::{Diagnostic, Source, Sources, Style};
use crate::vm::fault::Result;
use crate::vm::host::Host;
use crate::vm::limits;

/// What came of [`run`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Run {
    /// How it ended.
    pub outcome: Outcome,
    /// What it printed.
    pub output: String,
    /// Its errors, warnings and failures, as a terminal without colour shows them.
    pub diagnostics: String,
}

/// Runs a script to its end, with seed 0 and with no files and no input.
///
/// The limits on time and on memory in all belong to the `kata` command, so run a stranger's script
/// with that.
///
/// ```
/// let run = kata::run("place rover at (1, 2) facing N; drive rover \"LMLMLMLMM\"; print rover");
/// assert_eq!(run.outcome, kata::Outcome::Success);
/// assert_eq!(run.output, "(1, 3) N\n");
/// ```
///
/// # Panics
///
/// If the system cannot start a thread. The script gets one with room for its deepest calls.
pub fn run(script: &str) -> Run {
    let work = || {
        let mut listener = Listener(Run::default());
        let mut session = Session::new(&Settings::default(), Mode::Script);
        listener.0.outcome = session.run(Source::new("<script>", script), &mut listener);
        listener.0
    };
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(limits::STACK_BYTES);
        let running = thread.spawn_scoped(scope, work).expect("the system starts a thread");
        running.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

struct Listener(Run);

impl Host for Listener {
    fn print(&mut self, text: &str) -> Result<()> {
        let bytes = (self.0.output.len() + text.len()) as u128;
        limits::check_size("output", bytes, "bytes", limits::MAX_VALUE_BYTES)?;
        self.0.output += text;
        Ok(())
    }

    fn report(&mut self, diagnostic: &Diagnostic, sources: &Sources) {
        self.0.diagnostics += &diagnostic.render(sources, Style::Plain);
    }
}
