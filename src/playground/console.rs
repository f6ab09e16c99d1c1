//! The host of a script in a browser, which turns all that the script does into events.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::channel::Channel;
use super::diagnostic::{Edited, Report};
use super::event::{self, Event};
use super::files::{self, Saved};
use super::limits::{self, MAX_OUTPUT_BYTES, MAX_SAVED_BYTES, MAX_SAVED_FILES};
use super::replay::Replay;
use super::script::Script;
use crate::diagnostic::{Diagnostic, Source, Sources};
use crate::language::Language;
use crate::picture::{self, Medium, Scene};
use crate::progress::Stopped;
use crate::script::Outcome;
use crate::vm::fault::Result;
use crate::vm::host::{Host, Progress};
use crate::vm::limits::Interrupt;
use crate::vm::testing::TestResult;

/// Once its SVG pictures and the replays of `watch` weigh this much, a run shows only text.
const MAX_DRAWN_BYTES: usize = 4 << 20;

/// A test's result counts as at least this much output.
const BYTES_PER_TEST: usize = 100;

/// In milliseconds. Work that ends sooner shows no progress.
const PROGRESS_INTERVAL: f64 = 100.0;

pub struct Console<'a> {
    script: &'a Script,
    channel: &'a Channel,
    edited: Edited<'a>,
    /// Whether the page wants more than text.
    pub draws: bool,
    pub runs_tests: bool,
    pub saved: Saved,
    output_bytes: usize,
    drawn_bytes: usize,
    saved_bytes: usize,
    saved_files: usize,
    /// The SVG of the picture that is about to be shown.
    illustration: Option<String>,
    /// When the long statement that is running is to tell its progress next.
    next_progress: Option<f64>,
    shows_progress: bool,
}

impl<'a> Console<'a> {
    pub fn new(script: &'a Script, channel: &'a Channel) -> Self {
        Console {
            script,
            channel,
            edited: script.edited(),
            draws: true,
            runs_tests: true,
            saved: Saved::new(),
            output_bytes: 0,
            drawn_bytes: 0,
            saved_bytes: 0,
            saved_files: 0,
            illustration: None,
            next_progress: None,
            shows_progress: false,
        }
    }

    /// Reports an error that points into no script.
    pub fn refuse(&mut self, error: impl Into<Diagnostic>) -> Outcome {
        self.report(&error.into(), &Sources::default());
        Outcome::Error
    }

    /// A fault would end only the test that it came in, so too much output interrupts the script.
    fn count_output(&mut self, bytes: usize) -> Result<(), Stopped> {
        self.output_bytes = self.output_bytes.saturating_add(bytes);
        if self.output_bytes <= MAX_OUTPUT_BYTES {
            return Ok(());
        }
        Interrupt::CtrlC.raise();
        Err(Stopped)
    }

    fn describe(&mut self, diagnostic: &Diagnostic, sources: &Sources) -> Report {
        let report = self.edited.report(&limits::for_a_browser(diagnostic), sources);
        _ = self.count_output(report.rendered.len());
        report
    }

    fn may_draw(&self) -> bool {
        self.draws && self.drawn_bytes < MAX_DRAWN_BYTES
    }
}

impl Host for Console<'_> {
    fn print(&mut self, text: &str) -> Result<()> {
        let room = MAX_OUTPUT_BYTES.saturating_sub(self.output_bytes);
        self.channel.print(&text[..text.floor_char_boundary(room)]);
        Ok(self.count_output(text.len())?)
    }

    fn show(&mut self, text: &str) -> Result<()> {
        if text.len() > MAX_OUTPUT_BYTES.saturating_sub(self.output_bytes) {
            return self.print(text);
        }
        self.channel.send(&Event::Picture { text, svg: self.illustration.take() });
        Ok(self.count_output(text.len())?)
    }

    fn illustrate(&mut self, draw: &dyn Fn(Medium) -> Option<Scene>) {
        let scene = self.may_draw().then(|| draw(picture::PAGE)).flatten();
        self.illustration = scene.as_ref().map(picture::scene_svg);
        self.drawn_bytes += self.illustration.as_ref().map_or(0, String::len);
    }

    fn watch(
        &mut self,
        world: Option<&str>,
        frames: picture::Replay,
        language: Language,
    ) -> Result<()> {
        if self.may_draw() {
            let replay = Replay::of(world, frames, language)?;
            self.drawn_bytes += replay.bytes();
            self.channel.send(&Event::Replay { replay });
        }
        Ok(())
    }

    fn report(&mut self, diagnostic: &Diagnostic, sources: &Sources) {
        let diagnostic = self.describe(diagnostic, sources);
        self.channel.send(&Event::Diagnostic { diagnostic });
    }

    fn input(&mut self) -> Result<String> {
        Ok(files::source("<input>", &self.script.input)?.text)
    }

    fn import(&mut self, name: &str, _from: &Source) -> Result<Source> {
        self.script.document.files().read(name)
    }

    fn load(&mut self, name: &str, _from: &Source) -> Result<Source> {
        match self.saved.get(name) {
            Some(bytes) => files::source(name, &String::from_utf8_lossy(bytes)),
            None => self.script.document.files().read(name),
        }
    }

    fn save(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        if self.saved_files == MAX_SAVED_FILES || self.saved_bytes + bytes.len() > MAX_SAVED_BYTES {
            return Err(limits::too_much_saved());
        }
        (self.saved_files, self.saved_bytes) =
            (self.saved_files + 1, self.saved_bytes + bytes.len());
        self.channel.send(&Event::File { name, base64: BASE64_STANDARD.encode(bytes) });
        self.saved.insert(name.to_owned(), bytes.to_owned());
        Ok(())
    }

    fn progress(&mut self, progress: Option<Progress>) {
        let Some(Progress { done, total, .. }) = progress else {
            self.next_progress = None;
            if std::mem::take(&mut self.shows_progress) {
                self.channel.send(&Event::Progress { progress: None });
            }
            return;
        };
        let now = self.channel.now();
        if now >= *self.next_progress.get_or_insert(now + PROGRESS_INTERVAL) {
            (self.next_progress, self.shows_progress) = (Some(now + PROGRESS_INTERVAL), true);
            self.channel.send(&Event::Progress { progress: Some(event::Progress { done, total }) });
        }
    }

    fn wants_test(&mut self, _name: &str) -> bool {
        self.runs_tests
    }

    fn tested(&mut self, result: &TestResult, sources: &Sources) {
        let failure = result.diagnostic().map(|failure| self.describe(&failure, sources));
        self.channel.send(&Event::Test { name: &result.name, failure });
        _ = self.count_output(result.name.len().max(BYTES_PER_TEST));
    }
}
