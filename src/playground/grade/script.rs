//! A solution in kata, which runs within the exam's own run.

use std::time::Duration;

use crate::compiler::Mode;
use crate::diagnostic::{Diagnostic, Source, Sources, Style};
use crate::grading::launch::{Inlet, SourceFile};
use crate::grading::{Ending, Question, Reply, Solution, Trouble};
use crate::language::Language;
use crate::playground::channel::Channel;
use crate::playground::files::{Files, TextFile};
use crate::playground::limits::for_a_browser;
use crate::script::{Session, Settings};
use crate::stdlib::exam::MAX_OUTPUT_BYTES;
use crate::vm::fault;
use crate::vm::host::Host;
use crate::vm::limits::Interrupt;

pub struct Script {
    name: String,
    text: String,
    inlet: Inlet,
    time_limit: Duration,
}

impl Script {
    pub fn new(file: &SourceFile, inlet: Inlet, time_limit: Duration) -> Script {
        Script { name: file.path.display().to_string(), text: file.text.clone(), inlet, time_limit }
    }
}

impl Solution for Script {
    fn run(&self, Question { input, .. }: &Question) -> Result<Reply, Trouble> {
        let mut host = Transcript::default();
        match &self.inlet {
            Inlet::File(name) => {
                host.files.push(TextFile { name: name.clone(), text: input.clone() })
            }
            _ => host.input = input,
        }
        let (outcome, interrupt) = Channel::current().within(self.time_limit.as_secs_f64(), || {
            let mut session = Session::new(&Settings::default(), Mode::Script);
            (session.run(Source::new(&self.name, &self.text), &mut host), Interrupt::pending())
        });
        // The interrupt was for the solution, and the exam goes on.
        Interrupt::reset();
        let ending = match interrupt {
            Some(Interrupt::Time { .. }) => Ending::TimedOut(self.time_limit),
            Some(Interrupt::CtrlC) => Ending::Flooded,
            Some(Interrupt::Memory { .. }) | None => Ending::Exited(outcome as i32),
        };
        Ok(Reply { stdout: host.stdout, stderr: host.stderr, ending, ..Reply::default() })
    }
}

/// Keeps what `kata run` would write.
#[derive(Default)]
pub struct Transcript<'a> {
    input: &'a str,
    files: Vec<TextFile>,
    stdout: String,
    pub stderr: String,
}

impl Transcript<'_> {
    /// A fault would end only the test that it came in, so too much output interrupts the script.
    fn stop_a_flood(&self) {
        if self.stdout.len().max(self.stderr.len()) > MAX_OUTPUT_BYTES {
            Interrupt::CtrlC.raise();
        }
    }
}

impl Host for Transcript<'_> {
    fn print(&mut self, text: &str) -> fault::Result<()> {
        self.stdout += &text[..text.floor_char_boundary(MAX_OUTPUT_BYTES + char::MAX.len_utf8())];
        self.stop_a_flood();
        Ok(())
    }

    fn report(&mut self, diagnostic: &Diagnostic, sources: &Sources) {
        // A process that is stopped from outside has no last words.
        if !matches!(Interrupt::pending(), Some(Interrupt::Time { .. } | Interrupt::CtrlC)) {
            self.stderr +=
                &for_a_browser(diagnostic).render(sources, Style::Plain, Language::of_reader());
            self.stop_a_flood();
        }
    }

    fn input(&mut self) -> fault::Result<String> {
        Ok(Source::new("<stdin>", self.input).text)
    }

    fn load(&mut self, name: &str, _from: &Source) -> fault::Result<Source> {
        Files(&self.files).read(name)
    }

    /// Nobody looks at what a solution saves.
    fn save(&mut self, _name: &str, _bytes: &[u8]) -> fault::Result<()> {
        Ok(())
    }
}
