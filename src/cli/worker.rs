//! `kata worker`, the hidden subcommand that tests or checks one script and prints a report.

use std::path::PathBuf;

use super::{guards, memory, output};
use crate::golden::{self, Job};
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
    guards::start_clock(job.options.timeout);
    let report = golden::perform(&Job { path: path.clone(), ..Job::clone(job) });
    memory::set_limit(usize::MAX);
    output::print(&serde_json::to_string(&report).unwrap_or_default());
    Ok(Outcome::Success)
}
