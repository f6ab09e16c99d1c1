//! `kata fmt`.

use std::path::{Path, PathBuf};

use super::output;
use super::usage::words;
use crate::diagnostic::Sources;
use crate::golden::diff;
use crate::language::message;
use crate::script::Outcome;
use crate::vm::fault::{self, Fault, Result};
use crate::vm::limits;
use crate::{files, formatter};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(required = true)]
    #[arg(help = words!(cli_fmt.paths), value_name = words!(cli_value.paths))]
    paths: Vec<PathBuf>,

    #[arg(long, help = words!(cli_fmt.check))]
    check: bool,
}

pub fn run(Arguments { paths, check }: &Arguments) -> Result<Outcome> {
    let scripts = files::scripts_in(paths)?;
    if scripts.is_empty() {
        let fault = Fault::new(fault::FILE, message!(nothing_to_format));
        return Err(fault.help(message!(scripts_end_in_kata)));
    }
    let outcomes = scripts.iter().map(|path| {
        format(path, *check).unwrap_or_else(|fault| {
            output::report_error(fault);
            Outcome::Error
        })
    });
    Ok(outcomes.max().unwrap_or_default())
}

fn format(path: &Path, only_checks: bool) -> Result<Outcome> {
    let mut sources = Sources::default();
    let file = sources.add(files::read_named(path)?);
    let (name, text) = (&sources[file].name, &sources[file].text);
    let formatted = match formatter::format(file, text) {
        Ok(formatted) => formatted,
        Err(errors) => {
            errors.iter().for_each(|error| output::report(error, &sources));
            return Ok(Outcome::Error);
        }
    };
    if formatted.len() as u64 > limits::MAX_FILE_BYTES {
        let fault = Fault::new(limits::FILE_SIZE, message!(formatted_too_large, name));
        return Err(fault.help(message!(formatted_too_large.help)));
    }
    match (only_checks, formatted == *text) {
        (true, false) => {
            let new_name = message!(text_diff.formatted, name).to_string();
            output::print_diff(&diff::between((name, text), (&new_name, &formatted)));
            return Ok(Outcome::Failure);
        }
        (false, _) if path == Path::new("-") => output::print(&formatted),
        (false, false) => files::write_atomically(path, formatted.as_bytes())?,
        (_, true) => {}
    }
    Ok(Outcome::Success)
}
