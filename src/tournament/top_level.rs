//! Runs the top level of an entered script.

use crate::diagnostic::{Diagnostic, Source, Sources};
use crate::files::Reach;
use crate::vm::fault::Result;
use crate::vm::host::Host;

/// Receives each error and warning.
pub type Reporter<'a> = &'a dyn Fn(&Diagnostic, &Sources);

/// The host of a script that is run only for its bots: it prints, saves and tests nothing.
pub struct TopLevelHost<'a> {
    pub reach: Reach,
    pub report: Reporter<'a>,
}

impl Host for TopLevelHost<'_> {
    fn report(&mut self, diagnostic: &Diagnostic, sources: &Sources) {
        (self.report)(diagnostic, sources);
    }

    fn import(&mut self, name: &str, from: &Source) -> Result<Source> {
        self.reach.import(name, from)
    }

    fn load(&mut self, name: &str, from: &Source) -> Result<Source> {
        self.reach.load(name, from)
    }

    fn save(&mut self, _name: &str, _bytes: &[u8]) -> Result<()> {
        Ok(())
    }

    fn wants_test(&mut self, _name: &str) -> bool {
        false
    }
}
