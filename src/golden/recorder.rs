//! The host of a script under test, which records what the script does.

use std::path::Path;
use std::time::Instant;

use super::job::{Job, JobReport, Task, TestReport};
use super::json_diagnostic::JsonDiagnostic;
use crate::compiler::Mode;
use crate::diagnostic::{Diagnostic, Source, Sources, Style};
use crate::files::{self, Sandbox};
use crate::language::{Language, message};
use crate::script::{Outcome, Session};
use crate::syntax::Rule;
use crate::vm::bytecode::Target;
use crate::vm::fault::{Fault, Result};
use crate::vm::host::Host;
use crate::vm::limits::{self, Interrupt};
use crate::vm::testing::TestResult;

/// Does the job in this process.
pub fn perform(job: &Job) -> JobReport {
    let out = job.options.out.as_deref().unwrap_or(Path::new("."));
    let (sandbox, report) = (Sandbox::new(&job.options.allow_read, out), JobReport::failed());
    let mut recorder = Recorder { job, sandbox, report, test_began: Instant::now() };
    let source = match job.is_piped() {
        true => files::read_named(&job.path),
        false => files::read(&job.path, &job.name),
    };
    match source {
        Ok(source) => recorder.report.outcome = recorder.run(source),
        Err(fault) => recorder.report(&fault.into(), &Sources::default()),
    }
    recorder.report.cut_short |= Interrupt::pending().is_some();
    recorder.report
}

struct Recorder<'a> {
    job: &'a Job,
    sandbox: Sandbox,
    report: JobReport,
    test_began: Instant,
}

impl Recorder<'_> {
    fn run(&mut self, source: Source) -> Outcome {
        self.sandbox.include(&source);
        let mut session =
            std::mem::ManuallyDrop::new(Session::new(&self.job.options.settings, Mode::Script));
        let compiled = session.compile(source, self);
        compiled
            .diagnostics
            .iter()
            .for_each(|diagnostic| self.report(diagnostic, &session.program.sources));
        self.report.expects = session.program.sites.iter().any(|site| {
            matches!(site.target, Target::Command(Rule::expect | Rule::expect_pose, _))
        });
        match self.job.task {
            _ if compiled.has_errors() => Outcome::Error,
            Task::Check => Outcome::Success,
            Task::Test { .. } => session.execute(&compiled, self),
        }
    }

    fn record_read(&mut self, source: Source) -> Source {
        self.report
            .files_read
            .extend(source.path.as_ref().map(|path| path.to_string_lossy().into()));
        source
    }
}

impl Host for Recorder<'_> {
    fn print(&mut self, text: &str) -> Result<()> {
        if (self.report.output.len() + text.len()) as u64 > limits::MAX_FILE_BYTES {
            self.report.cut_short = true;
            let fault = Fault::new(limits::FILE_SIZE, message!(golden_too_large));
            return Err(fault.help(message!(golden_too_large.help)));
        }
        self.report.output += text;
        Ok(())
    }

    fn report(&mut self, diagnostic: &Diagnostic, sources: &Sources) {
        let Job { name, task, style, options, .. } = self.job;
        // A test is cut short by its English text, which is the same for every reader.
        let so_far =
            if let Task::Check = task { &self.report.diagnostics } else { &self.report.err_text };
        if so_far.len() as u64 >= limits::MAX_FILE_BYTES / 2 {
            return;
        }
        self.report.diagnostics += &diagnostic.render(sources, *style, options.reader);
        match task {
            Task::Check => {
                let json = JsonDiagnostic::new(diagnostic, sources, name, options.reader);
                self.report.json_diagnostics.push(json);
            }
            Task::Test { .. } => {
                self.report.err_text += &diagnostic.render(sources, *style, Language::English);
            }
        }
    }

    fn input(&mut self) -> Result<String> {
        let file = self.job.path.with_extension("in");
        match file.is_file() {
            true => Ok(files::read(&file, &file.to_string_lossy())?.text),
            false => Ok(String::new()),
        }
    }

    fn import(&mut self, name: &str, from: &Source) -> Result<Source> {
        self.sandbox.import(name, from).map(|source| self.record_read(source))
    }

    fn load(&mut self, name: &str, from: &Source) -> Result<Source> {
        self.sandbox.load(name, from).map(|source| self.record_read(source))
    }

    fn save(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        self.sandbox.save(name, bytes)
    }

    fn wants_test(&mut self, name: &str) -> bool {
        let Task::Test { filter, fail_fast } = &self.job.task else { return false };
        let has_failed = self.report.tests.last().is_some_and(|test| test.failure.is_some());
        let is_wanted = filter.as_ref().is_none_or(|filter| filter.matches(name));
        let runs = is_wanted && !(*fail_fast && has_failed);
        self.report.skipped_tests |= !runs;
        self.test_began = Instant::now();
        runs
    }

    fn tested(&mut self, result: &TestResult, sources: &Sources) {
        let failure = result.diagnostic();
        failure.iter().for_each(|failure| self.report(failure, sources));
        self.report.tests.push(TestReport {
            name: result.name.clone(),
            seconds: self.test_began.elapsed().as_secs_f64(),
            failure: failure
                .map(|failure| failure.render(sources, Style::Plain, self.job.options.reader)),
        });
    }
}
