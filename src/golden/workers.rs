//! Gives each job a worker process, so that a script that takes all its time or memory fails alone.

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, MutexGuard, PoisonError, mpsc};
use std::time::Instant;

use super::job::{Job, JobReport};
use super::json_diagnostic::JsonDiagnostic;
use super::recorder;
use crate::files::Temporary;
use crate::language::message;
use crate::parallel::{self, Pool, Tasks};
use crate::process::Process;
use crate::text::printable;
use crate::vm::limits::{Interrupt, STACK_BYTES};

/// Does the jobs on all cores, and passes their reports to `take` in order until it returns `false`.
pub fn in_parallel(jobs: &[Job], mut take: impl FnMut(&Job, JobReport) -> bool) {
    let workers = Workers { jobs, running: Mutex::new(Some(BTreeMap::new())) };
    let (sender, receiver) = mpsc::channel();
    let work = |tasks: &mut Tasks| {
        for index in tasks.take_while(|_| Interrupt::pending().is_none()) {
            _ = sender.send((index as usize, workers.report_on(index as usize)));
        }
    };
    let (mut finished, mut next) = (BTreeMap::new(), 0);
    let deliver = |_| {
        finished.extend(receiver.try_iter());
        while let Some(report) = finished.remove(&next) {
            if !take(&jobs[next], report) {
                drop(workers.running().take());
                return Err(());
            }
            next += 1;
        }
        Ok(())
    };
    // A check of standard input runs on one of these threads, and not in a worker.
    let pool = Pool { threads: parallel::cores().get(), stack_size: Some(STACK_BYTES) };
    _ = pool.run(0..jobs.len() as u64, work, deliver);
}

struct Workers<'a> {
    jobs: &'a [Job],
    /// Each job's process, which is killed when dropped. It is `None` once no reports are wanted.
    running: Mutex<Option<BTreeMap<usize, Process>>>,
}

impl Workers<'_> {
    fn running(&self) -> MutexGuard<'_, Option<BTreeMap<usize, Process>>> {
        self.running.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn report_on(&self, index: usize) -> JobReport {
        let (job, began) = (&self.jobs[index], Instant::now());
        if job.is_piped() {
            return recorder::perform(job);
        }
        let answer = self.delegate(index);
        let answer = answer
            .unwrap_or_else(|error| Err(format!("{}\n", message!(worker_not_started, error))));
        let report = answer.unwrap_or_else(|stderr| JobReport {
            diagnostics: format!(
                "{stderr}  {}\n",
                message!(worker_ended_in, script = printable(&job.name))
            ),
            json_diagnostics: vec![JsonDiagnostic::from_crash(&stderr, &job.name)],
            cut_short: true,
            ..JobReport::failed()
        });
        JobReport { seconds: began.elapsed().as_secs_f64(), ..report }
    }

    /// Gives the worker's report, or its standard error if it ended without one.
    fn delegate(&self, index: usize) -> io::Result<Result<JobReport, String>> {
        let mut job = self.jobs[index].clone();
        // Unless the user names a folder, what the script saves is thrown away.
        let scratch = Temporary::folder()?;
        job.scratch = Some(scratch.path().to_owned());
        let stem = job.path.with_extension("");
        let own: PathBuf =
            stem.components().filter(|part| matches!(part, Component::Normal(_))).collect();
        job.options.out =
            Some(job.options.out.map_or(scratch.path().to_owned(), |out| out.join(own)));

        let mut command = Command::new(std::env::current_exe()?);
        command.args(["worker", "--", &serde_json::to_string(&job)?]).arg(&job.path);
        let (process, mut pipes) = Process::start(&mut command)?;
        self.running().as_mut().ok_or(io::ErrorKind::Interrupted)?.insert(index, process);
        let (mut answer, mut stderr) = (Vec::new(), String::new());
        pipes.stdout.read_to_end(&mut answer)?;
        pipes.stderr.read_to_string(&mut stderr)?;
        let finished = self.running().as_mut().and_then(|running| running.remove(&index));
        drop(finished);

        let mut report: Result<JobReport, _> = serde_json::from_slice(&answer);
        // A file that the script saved and loaded again is not one of its inputs.
        if let (Ok(report), Some(Ok(out))) =
            (&mut report, job.options.out.map(|out| out.canonicalize()))
        {
            report.files_read.retain(|file| !Path::new(file).starts_with(&out));
        }
        Ok(report.map_err(|_| stderr))
    }
}
