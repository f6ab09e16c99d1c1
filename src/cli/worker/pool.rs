//! Starts the workers, and gathers their reports.

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::path::{Component, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;
use std::time::Instant;

use super::{Finding, Job, Report, recorder};
use crate::process::Process;
use crate::text::printable;
use crate::vm::limits::Interrupt;

/// Does jobs on all cores, and hands over their reports in order for as long as `take` wants more.
pub fn in_parallel(jobs: &[Job], mut take: impl FnMut(&Job, Report) -> bool) {
    let pool = Pool { jobs, next: AtomicUsize::new(0), running: Mutex::new(Some(BTreeMap::new())) };
    let (sender, receiver) = mpsc::sync_channel(0);
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from).min(jobs.len()) {
            let (pool, sender) = (&pool, sender.clone());
            scope.spawn(move || {
                while let index = pool.next.fetch_add(1, Relaxed)
                    && index < jobs.len()
                    && Interrupt::pending().is_none()
                    && sender.send((index, pool.report_on(index))).is_ok()
                {}
            });
        }
        drop(sender);
        let (mut early, mut due) = (BTreeMap::new(), 0);
        for (index, report) in receiver {
            early.insert(index, report);
            while let Some(report) = early.remove(&due) {
                if !take(&jobs[due], report) {
                    return drop(pool.running().take());
                }
                due += 1;
            }
        }
    });
}

struct Pool<'a> {
    jobs: &'a [Job],
    next: AtomicUsize,
    /// The workers by their jobs, or `None` once no more reports are wanted. Dropping one kills it.
    running: Mutex<Option<BTreeMap<usize, Process>>>,
}

impl Pool<'_> {
    fn running(&self) -> MutexGuard<'_, Option<BTreeMap<usize, Process>>> {
        self.running.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn report_on(&self, index: usize) -> Report {
        let (job, began) = (&self.jobs[index], Instant::now());
        if job.is_piped() {
            return recorder::perform(job);
        }
        let answer = self.delegate(index);
        let answer =
            answer.unwrap_or_else(|error| Err(format!("kata cannot start itself: {error}\n")));
        let report = answer.unwrap_or_else(|last_words| Report {
            diagnostics: format!("{last_words}  in {}\n", printable(&job.name)),
            findings: vec![Finding::from_last_words(&last_words, &job.name)],
            cut_short: true,
            ..Report::failed()
        });
        Report { seconds: began.elapsed().as_secs_f64(), ..report }
    }

    /// A worker's report, or else its last words.
    fn delegate(&self, index: usize) -> io::Result<Result<Report, String>> {
        let mut job = self.jobs[index].clone();
        // Unless the user names a folder, what the script saves is thrown away.
        let scratch = tempfile::tempdir()?;
        let stem = job.path.with_extension("");
        let own: PathBuf =
            stem.components().filter(|part| matches!(part, Component::Normal(_))).collect();
        job.options.out =
            Some(job.options.out.map_or(scratch.path().to_owned(), |out| out.join(own)));

        let mut command = Command::new(std::env::current_exe()?);
        command.args(["worker", "--", &serde_json::to_string(&job)?]).arg(&job.path);
        let (process, mut pipes) = Process::start(&mut command)?;
        self.running().as_mut().ok_or(io::ErrorKind::Interrupted)?.insert(index, process);
        let (mut answer, mut last_words) = (Vec::new(), String::new());
        pipes.stdout.read_to_end(&mut answer)?;
        pipes.stderr.read_to_string(&mut last_words)?;
        let finished = self.running().as_mut().and_then(|running| running.remove(&index));
        drop(finished);

        let mut report: Result<Report, _> = serde_json::from_slice(&answer);
        // What a script saves and loads again is no input of its own.
        if let (Ok(report), Some(Ok(out))) =
            (&mut report, job.options.out.map(|out| out.canonicalize()))
        {
            report.files_read.retain(|file| !std::path::Path::new(file).starts_with(&out));
        }
        Ok(report.map_err(|_| last_words))
    }
}
