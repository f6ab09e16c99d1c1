//! What the user has entered in a tournament, before it is loaded.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use crate::diagnostic::Source;
use crate::engines::rockets::Rules;
use crate::language::message;
use crate::outside_bots::PROGRAM;
use crate::script::Settings;
use crate::vm::fault::{Fault, Result};

pub struct Entries<'a> {
    /// Whether the bundled classics play.
    pub classics: bool,
    /// Scripts, folders of scripts, and Java files.
    pub files: &'a [PathBuf],
    /// The command line of each outside bot.
    pub programs: &'a [String],
    pub rules: Rules,
    /// How long a program may take over an answer.
    pub answer_time: Duration,
    /// How long a script's top level may run.
    pub load_time: Duration,
    /// Whether to play without the entries that cannot be loaded.
    pub skip_broken: bool,
    pub settings: Settings,
    pub allow_read: &'a [PathBuf],
}

/// Keeps a program that was named as a file from being read as a script full of errors.
pub fn refuse_program(source: Source) -> Result<Source> {
    let runners = [(".py", "python3"), (".js", "node"), (".rb", "ruby"), (".lua", "lua")];
    let name = &source.name;
    match runners.iter().find(|(ending, _)| name.ends_with(ending)) {
        Some((_, runner)) => Err(Fault::new(PROGRAM, message!(entry_is_a_program, name))
            .help(message!(entry_is_a_program.help, runner, name))),
        None => Ok(source),
    }
}

pub fn split_command(command: &str) -> Result<Vec<OsString>> {
    // A backslash is part of a path on Windows, and escapes nothing.
    let escaped = if cfg!(windows) { command.replace('\\', "\\\\") } else { command.to_owned() };
    match shell_words::split(&escaped) {
        Ok(words) => Ok(words.into_iter().map(OsString::from).collect()),
        Err(shell_words::ParseError) => {
            Err(Fault::new(PROGRAM, message!(bot_command, command))
                .help(message!(bot_command.help)))
        }
    }
}
