//! Runs the top level of an entered script, within a time limit.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::Reporter;
use crate::diagnostic::{Diagnostic, FileId, Source, Sources};
use crate::files::Sandbox;
use crate::language::message;
use crate::process::Stopwatch;
use crate::script::{Outcome, Session};
use crate::vm::fault::Result;
use crate::vm::host::Host;
use crate::vm::limits::{self, Interrupt};

/// Adds a script to the session and runs it. It gives the script's file if all went well.
pub fn run(
    session: &mut Session,
    source: Source,
    sandbox: Sandbox,
    limit: Duration,
    report: Reporter,
) -> Option<FileId> {
    let is_late = &AtomicBool::new(false);
    let mut host = TopLevelHost { sandbox, report, limit, is_late };
    let compiled = session.compile(source, &mut host);
    let timeout = Interrupt::Time { seconds: limit.as_secs_f64() };
    let outcome = thread::scope(|scope| {
        // Nothing is ever sent: the channel closes when the script has ended.
        let (_running, ended) = mpsc::channel::<()>();
        _ = thread::Builder::new().spawn_scoped(scope, move || {
            let waited = Stopwatch::start().receive(&ended, limit);
            if waited == Err(RecvTimeoutError::Timeout) && Interrupt::pending().is_none() {
                is_late.store(true, SeqCst);
                timeout.raise();
            }
        });
        session.report_and_execute(&compiled, &mut host)
    });
    if is_late.load(SeqCst) {
        Interrupt::reset();
    }
    (outcome == Outcome::Success).then_some(compiled.file)
}

/// The host of a script that is run only for its bots: it prints, saves and tests nothing.
struct TopLevelHost<'a> {
    sandbox: Sandbox,
    report: Reporter<'a>,
    limit: Duration,
    /// Whether that limit has passed, as opposed to the one of `--timeout`.
    is_late: &'a AtomicBool,
}

impl Host for TopLevelHost<'_> {
    fn report(&mut self, diagnostic: &Diagnostic, sources: &Sources) {
        if diagnostic.code != limits::TIME || !self.is_late.load(SeqCst) {
            return (self.report)(diagnostic, sources);
        }
        let message = message!(entry_too_slow, seconds = self.limit.as_secs_f64());
        let help = message!(entry_too_slow.help);
        (self.report)(&Diagnostic { message, ..diagnostic.clone() }.help(help), sources);
    }

    fn import(&mut self, name: &str, from: &Source) -> Result<Source> {
        self.sandbox.import(name, from)
    }

    fn load(&mut self, name: &str, from: &Source) -> Result<Source> {
        self.sandbox.load(name, from)
    }

    fn save(&mut self, _name: &str, _bytes: &[u8]) -> Result<()> {
        Ok(())
    }

    fn wants_test(&mut self, _name: &str) -> bool {
        false
    }
}
