//! The host of a script that a user runs directly.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use super::{Options, output, watch};
use crate::diagnostic::{Diagnostic, Source, Sources, Style};
use crate::files::{self, Sandbox};
use crate::language::{Language, message};
use crate::text::printable;
use crate::vm::fault::Result;
use crate::vm::host::{Host, Progress};
use crate::vm::limits::Interrupt;

/// How long a statement runs before its progress is shown.
const PROGRESS_DELAY: Duration = Duration::from_secs(1);

pub struct Console {
    pub sandbox: Sandbox,
    /// Standard input, once it has been read, or empty if the prompt is using it.
    pub input: Option<String>,
    busy_since: Option<Instant>,
    bar: Option<ProgressBar>,
}

impl Console {
    pub fn new(options: &Options) -> Console {
        Console { sandbox: options.sandbox(), input: None, busy_since: None, bar: None }
    }
}

impl Host for Console {
    fn print(&mut self, text: &str) -> Result<()> {
        match output::is_terminal() {
            true => output::print(&printable(text)),
            false => output::print(text),
        }
        Ok(())
    }

    fn show(&mut self, picture: &str) -> Result<()> {
        output::print(picture);
        Ok(())
    }

    fn screen(&self) -> Option<[usize; 2]> {
        watch::room()
    }

    fn play(&mut self, frames: &[String], language: Language) -> Result<()> {
        // A terminal that gives no keys still gets the last frame, as a pipe does.
        _ = watch::play(frames, language);
        Interrupt::pending().map_or(Ok(()), |interrupt| Err(interrupt.fault()))
    }

    fn report(&mut self, diagnostic: &Diagnostic, sources: &Sources) {
        output::report(diagnostic, sources);
    }

    fn input(&mut self) -> Result<String> {
        if self.input.is_none() {
            output::flush();
            self.input = Some(files::read_from(io::stdin().lock(), "<stdin>")?.text);
        }
        Ok(self.input.clone().unwrap_or_default())
    }

    fn import(&mut self, name: &str, from: &Source) -> Result<Source> {
        self.sandbox.import(name, from)
    }

    fn load(&mut self, name: &str, from: &Source) -> Result<Source> {
        self.sandbox.load(name, from)
    }

    fn save(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        self.sandbox.save(name, bytes)
    }

    fn progress(&mut self, progress: Option<Progress>) {
        let Some(Progress { done, total, unit }) = progress else {
            self.busy_since = None;
            return self.bar.take().iter().for_each(ProgressBar::finish_and_clear);
        };
        let waited = self.busy_since.get_or_insert_with(Instant::now).elapsed();
        if waited >= PROGRESS_DELAY && (self.bar.is_some() || io::stderr().is_terminal()) {
            self.bar
                .get_or_insert_with(|| progress_bar(total, unit.for_reader()))
                .set_position(done);
        }
    }

    fn style(&self) -> Style {
        output::style(io::stdout())
    }
}

fn progress_bar(total: Option<u64>, unit: &'static str) -> ProgressBar {
    let (bar, template) = match total {
        Some(total) => {
            let share = message!(progress_of_total, done = "{human_pos}", total = "{human_len}");
            (ProgressBar::new(total), format!("{{bar:30}} {share} {{msg}}"))
        }
        None => (ProgressBar::no_length(), "{human_pos} {msg}".to_owned()),
    };
    let style =
        ProgressStyle::with_template(&template).unwrap_or_else(|_| ProgressStyle::default_bar());
    bar.with_style(style).with_message(unit)
}
