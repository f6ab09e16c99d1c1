//! `kata check`.

use std::path::PathBuf;

use serde_json::json;

use super::usage::words;
use super::{Options, output};
use crate::files;
use crate::golden::{self, Job, Task};
use crate::language::message;
use crate::script::Outcome;
use crate::vm::fault::{self, Fault, Result};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(default_value = ".")]
    #[arg(help = words!(cli_check.paths), value_name = words!(cli_value.paths))]
    paths: Vec<PathBuf>,

    #[arg(long, default_value = "text")]
    #[arg(help = words!(cli_check.format), value_name = words!(cli_value.format))]
    format: Format,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

pub fn run(Arguments { paths, format }: &Arguments, options: &Options) -> Result<Outcome> {
    let style = output::style(std::io::stderr());
    let job = |path: PathBuf| {
        let name = path.to_string_lossy().into_owned();
        Job { path, name, task: Task::Check, style, options: options.for_jobs(), scratch: None }
    };
    let jobs: Vec<Job> = files::scripts_in(paths)?.into_iter().map(job).collect();
    if jobs.is_empty() {
        let fault = Fault::new(fault::FILE, message!(nothing_to_check));
        return Err(fault.help(message!(scripts_end_in_kata)));
    }
    let (mut worst, mut json_diagnostics) = (Outcome::Success, Vec::new());
    golden::in_parallel(&jobs, |_, report| {
        match format {
            Format::Text => output::eprint(&report.diagnostics),
            Format::Json => json_diagnostics.extend(report.json_diagnostics),
        }
        worst = worst.max(report.outcome);
        true
    });
    if *format == Format::Json {
        output::print(&format!("{:#}\n", json!(json_diagnostics)));
    }
    Ok(worst)
}
