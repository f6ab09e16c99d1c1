//! All input and output of a script goes through its host.

use super::examiner::Examiner;
use super::fault::{self, Fault, Result};
use super::testing::TestResult;
use crate::diagnostic::{Diagnostic, Source, Sources, Style};
use crate::language::{Key, Language, message};
use crate::picture::{Medium, Replay, Scene};

/// Every method has a default that does nothing or refuses, so a host offers only what it means to.
pub trait Host {
    /// Writes to standard output. The text brings its own line ends.
    fn print(&mut self, _text: &str) -> Result<()> {
        Ok(())
    }

    /// Writes a picture that kata drew, whose colours a terminal may obey. Whoever draws one makes any
    /// user's text in it printable.
    fn show(&mut self, picture: &str) -> Result<()> {
        self.print(picture)
    }

    /// Is offered the picture that it is about to be shown, to draw for another medium than text.
    fn illustrate(&mut self, _draw: &dyn Fn(Medium) -> Option<Scene>) {}

    /// Is offered what the script watches, for a player of its own. `world` is `None` for a list.
    fn watch(&mut self, _world: Option<&str>, _replay: Replay, _language: Language) -> Result<()> {
        Ok(())
    }

    /// The columns and lines that the field of a replay may take up, if one can be played.
    fn screen(&self) -> Option<[usize; 2]> {
        None
    }

    /// Plays the pictures of a replay until the reader has seen enough.
    fn play(&mut self, _frames: &[String], _language: Language) -> Result<()> {
        Ok(())
    }

    /// Reports a warning, an error or a failure. The run may go on afterwards.
    fn report(&mut self, _diagnostic: &Diagnostic, _sources: &Sources) {}

    /// All of standard input.
    fn input(&mut self) -> Result<String> {
        Ok(String::new())
    }

    /// Reads a module that the script `from` imports.
    fn import(&mut self, name: &str, _from: &Source) -> Result<Source> {
        Err(no_files(name))
    }

    /// Reads a file that the script `from` loads.
    fn load(&mut self, name: &str, _from: &Source) -> Result<Source> {
        Err(no_files(name))
    }

    /// Writes a file below the output folder, whole or not at all.
    fn save(&mut self, name: &str, _bytes: &[u8]) -> Result<()> {
        Err(no_files(name))
    }

    /// Is told how far a long statement has got, and gets `None` when it is over.
    fn progress(&mut self, _progress: Option<Progress>) {}

    /// Whether what is printed may be in colour.
    fn style(&self) -> Style {
        Style::Plain
    }

    /// Whether a test that the script has reached is to run.
    fn wants_test(&mut self, _name: &str) -> bool {
        true
    }

    /// Who puts the running test's questions to a solution, if anyone does.
    fn examiner(&mut self) -> Option<&mut dyn Examiner> {
        None
    }

    /// Is told how a test ended.
    fn tested(&mut self, result: &TestResult, sources: &Sources) {
        if let Some(failure) = result.diagnostic() {
            self.report(&failure, sources);
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Progress {
    pub done: u64,
    /// How much there is to do, if that is known.
    pub total: Option<u64>,
    /// What is counted, in the plural: `steps`.
    pub unit: Key,
}

/// A host that discards all output, and has no files.
pub struct NullHost;

impl Host for NullHost {}

fn no_files(name: &str) -> Fault {
    Fault::new(fault::FILE, message!(file_unreachable, name)).help(message!(run_has_no_files))
}
