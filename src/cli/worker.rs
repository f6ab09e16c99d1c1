//! `kata worker`, the hidden subcommand that tests or checks one script and prints a report.

use std::io;
use std::path::PathBuf;
use std::thread;

use super::{output, shutdown, signals};
use crate::files::Temporary;
use crate::golden::{self, Job};
use crate::memory;
use crate::script::Outcome;
use crate::vm::fault::Result;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_parser = |text: &str| serde_json::from_str::<Job>(text).map(Box::new))]
    job: Box<Job>,
    path: PathBuf,
}

pub fn run(Arguments { job, path }: &Arguments) -> Result<Outcome> {
    memory::set_limit(job.options.max_memory);
    signals::start_timeout(job.options.timeout);
    exit_with_parent(job.scratch.clone());
    let report = golden::perform(&Job { path: path.clone(), ..Job::clone(job) });
    memory::set_limit(usize::MAX);
    output::print(&serde_json::to_string(&report).unwrap_or_default());
    Ok(Outcome::Success)
}

/// The parent holds standard input open and never writes to it. So the input ends only when the
/// parent has died, even of SIGKILL, and can no longer remove the scratch folder itself.
fn exit_with_parent(scratch: Option<PathBuf>) {
    thread::spawn(|| {
        _ = io::copy(&mut io::stdin(), &mut io::sink());
        let _removed_at_exit = scratch.map(|folder| Temporary::register(|| Ok(folder)));
        shutdown::abort(Outcome::Error.into(), String::new())
    });
}
