//! The part of grading that needs an operating system: finding files, building, and processes.

mod advice;
mod build;
mod child;
pub mod class_command;
#[cfg(any(test, fuzzing))]
pub mod fuzz;
pub mod handed_in;
mod pipes;
mod program;
mod starts;
mod toolchain;
mod walk;
mod workspace;

use std::ffi::OsString;

pub use program::Program;
pub use toolchain::Toolchain;
pub use workspace::Workspace;

use crate::grading::Trouble;
use crate::language::message;

/// The command that runs a script, whose path is to follow.
pub fn kata_run() -> Result<[OsString; 2], Trouble> {
    let kata = std::env::current_exe()
        .map_err(|error| Trouble(message!(launch_trouble.no_kata, error).to_string()))?;
    Ok([kata.into(), "run".into()])
}

fn cannot_write(error: std::io::Error) -> Trouble {
    Trouble(
        message!(launch_trouble.unwritable, folder = std::env::temp_dir().display(), error)
            .to_string(),
    )
}
