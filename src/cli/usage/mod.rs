//! Parses the command line, and words its help and its errors only when they are to be shown.

mod phrases;

use std::env;
use std::io;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use anstream::stream::RawStream;
use clap::builder::StyledStr;
use clap::error::ErrorKind;
use clap::{Arg, ArgAction, ArgMatches, Command, CommandFactory, FromArgMatches};

use phrases::reworded;
pub use phrases::reworded_man_page;

use super::{Cli, language, output, shutdown};
use crate::diagnostic::Style;
use crate::language::{Key, Language, Message, key};
use crate::script::Outcome;

/// Whether commands are built with their help. A run that shows none starts sooner without it.
static IS_WORDED: AtomicBool = AtomicBool::new(false);

/// A message for an attribute of clap, as in `#[arg(help = words!(cli_test.bless))]`.
macro_rules! words {
    ($($key:tt)*) => {
        $crate::cli::usage::if_worded($crate::language::key!($($key)*))
    };
}
pub(super) use words;

pub fn if_worded(key: Key) -> Option<&'static str> {
    IS_WORDED.load(Relaxed).then(|| key.for_reader())
}

/// Ends the process if the arguments are wrong, or ask for help.
pub(super) fn parse() -> (Cli, ArgMatches) {
    let parse = |command: Command| {
        let matches = command.try_get_matches()?;
        Ok((Cli::from_arg_matches(&matches)?, matches))
    };
    parse(Cli::command()).unwrap_or_else(|bare_error| {
        let flag = value_of(&["--language"]).and_then(|name| Language::from_name(&name));
        language::chosen(flag).unwrap_or_default().0.set_for_reader();
        let colour = value_of(&["--color", "--colour"]).and_then(|choice| choice.parse().ok());
        output::choose_colour(colour.unwrap_or_default());

        let path = env::args_os().next().unwrap_or_default();
        let program = Path::new(&path).file_name().and_then(|name| name.to_str());
        let mut kata = worded();
        kata.set_bin_name(program.unwrap_or("kata"));
        exit(&parse(built(kata)).err().unwrap_or(bare_error))
    })
}

/// What an option says, on a command line that cannot be parsed.
fn value_of(spellings: &[&str]) -> Option<String> {
    let arguments = env::args_os().filter_map(|argument| argument.into_string().ok());
    let arguments: Vec<String> = arguments.take_while(|argument| argument != "--").collect();
    let mut words = arguments.iter().flat_map(|argument| argument.splitn(2, '='));
    words.find(|word| spellings.contains(word));
    words.next().map(str::to_owned)
}

/// The command with its help, in the reader's language.
pub fn worded() -> Command {
    IS_WORDED.store(true, Relaxed);
    Cli::command()
}

/// The command with all that clap adds to it, including `--help` and `--version`.
pub fn built(mut command: Command) -> Command {
    let word = |flag: Arg| match flag.get_action() {
        ArgAction::Help if flag.get_long_help().is_some() => flag
            .help(key!(cli_flag.short_help).for_reader())
            .long_help(key!(cli_flag.long_help).for_reader()),
        ArgAction::Help => flag.help(key!(cli_flag.help).for_reader()),
        ArgAction::Version => flag.help(key!(cli_flag.version).for_reader()),
        _ => flag,
    };
    command.build();
    command.mut_args(word).mut_subcommands(|subcommand| subcommand.mut_args(word))
}

/// Ends the process with a usage error that clap cannot find by itself.
pub fn refuse(reason: impl Into<Message>) -> ! {
    exit(&worded().error(ErrorKind::ArgumentConflict, reason.into()))
}

/// clap's text as that stream should get it.
pub fn rendered(text: &StyledStr, stream: impl RawStream) -> String {
    reworded(&match output::help_style(&stream) {
        Style::Coloured => text.ansi().to_string(),
        Style::Plain => text.to_string(),
    })
}

/// To clap, a request for help or for the version is an error too.
fn exit(error: &clap::Error) -> ! {
    if error.use_stderr() {
        output::eprint(&rendered(&error.render(), io::stderr()));
        shutdown::exit(Outcome::Error.into())
    }
    output::print(&rendered(&error.render(), io::stdout()));
    output::flush_if_open();
    shutdown::exit(Outcome::Success.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_worded_command_has_help_and_then_every_argument_has_some() {
        let bare = Cli::command();
        assert!(bare.get_about().is_none());
        assert!(bare.get_arguments().all(|argument| argument.get_help().is_none()));

        let kata = built(worded());
        for command in kata.get_subcommands().chain([&kata]).filter(|it| !it.is_hide_set()) {
            assert!(command.get_about().is_some(), "{command}");
            for argument in command.get_arguments() {
                // The list of shells says all that there is to say.
                let is_explained = argument.get_help().is_some() || argument.get_id() == "shell";
                assert!(is_explained, "`{}` of `{command}` has no message", argument.get_id());
            }
        }
    }
}
