//! `kata run`.

use std::path::{Path, PathBuf};

use clap::CommandFactory;

use super::console::Console;
use super::shutdown::Exit;
use super::usage::words;
use super::{Cli, Options, output, signals};
use crate::compiler::Mode;
use crate::diagnostic::{Source, Sources};
use crate::files;
use crate::language::message;
use crate::script::{Outcome, Session};
use crate::syntax::scan::Scanner;
use crate::text::closest;
use crate::vm::fault::{self, Fault, Result};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(help = words!(cli_run.file), value_name = words!(cli_value.file))]
    pub file: Option<PathBuf>,

    #[arg(short, long = "eval", conflicts_with = "file", allow_hyphen_values = true)]
    #[arg(help = words!(cli_run.eval), value_name = words!(cli_value.code))]
    pub eval: Option<String>,

    #[arg(long, hide = true, help = words!(cli_run.disassemble))]
    pub disassemble: bool,
}

pub fn run(arguments: &Arguments, options: &Options) -> Result<Outcome> {
    signals::start_timeout(options.timeout);
    let source = match (&arguments.file, &arguments.eval) {
        (Some(file), _) => files::read_named(file).map_err(|fault| with_suggestion(fault, file))?,
        (_, Some(code)) => Source::new("<code>", code),
        _ => {
            let fault = Fault::new(fault::FILE, message!(nothing_to_run));
            return Err(fault.help(message!(nothing_to_run.help)));
        }
    };
    let mut console = Console::new(options);
    console.sandbox.include(&source);
    let mut session = Session::new(&options.settings(), Mode::Script);
    if arguments.disassemble {
        return session.disassemble(source, &mut console);
    }
    let compiled = session.compile_with_options(source, &mut console);
    output::exit_on_closed_pipe(match has_checks(&session.program.sources) {
        true => Exit::BROKEN_PIPE,
        false => Outcome::Success.into(),
    });
    let outcome = session.report_and_execute(&compiled, &mut console);
    // The process is about to end, which frees it all much quicker.
    std::mem::forget(session);
    Ok(outcome)
}

/// A script with tests or expectations gives a verdict, so it must not exit with 0 halfway.
fn has_checks(sources: &Sources) -> bool {
    let mut tokens = sources.files().flat_map(|file| Scanner::new(&sources[file].text));
    tokens.any(|token| matches!(token.text, "expect" | "test" | "fail"))
}

/// A file that is not there may be a misspelled subcommand, or a script without its extension.
fn with_suggestion(fault: Fault, file: &Path) -> Fault {
    let command = Cli::command();
    let visible = command.get_subcommands().filter(|subcommand| !subcommand.is_hide_set());
    match closest(&file.to_string_lossy(), visible.map(clap::Command::get_name)) {
        _ if file.exists() => fault,
        _ if file.with_added_extension("kata").is_file() => {
            fault.help(message!(did_you_mean, word = format!("{}.kata", file.display())))
        }
        Some(subcommand) => fault.help(message!(did_you_mean, word = format!("kata {subcommand}"))),
        None => fault,
    }
}
