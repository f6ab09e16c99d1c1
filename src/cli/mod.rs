//! The command line: the only part of kata that prints or exits. It is not part of the public API.

mod check;
mod console;
mod fmt;
mod grade;
mod help;
mod language;
mod lsp;
mod memory;
mod new;
mod options;
mod output;
mod repl;
mod run;
mod shutdown;
mod signals;
mod solve;
mod terminal;
mod test;
mod tournament;
mod watch;
mod worker;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use options::Options;
use shutdown::Exit;

use crate::language::message;
pub use crate::memory::MeteredAllocator;
use crate::script::Outcome;
use crate::vm::fault::Result;
use crate::vm::limits::{Interrupt, STACK_BYTES};

/// A small language for four classic katas: Mars Rover, Langton's Ant, Rocket Bots and checkmate.
///
/// `kata FILE` runs a script, and `kata` alone opens a prompt.
#[derive(Parser)]
#[command(name = "kata", version, after_help = EXIT_STATUSES, disable_help_subcommand = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    run: run::Arguments,
    #[command(flatten)]
    options: Options,
}

const EXIT_STATUSES: &str = "Exit status: 0 success; 1 an expect, a test, a golden file, a format \
    check or an exam failed; 2 an error in a script, an input or the command line.";

#[derive(Subcommand)]
enum Command {
    /// Run a script
    Run(run::Arguments),
    /// Open the interactive prompt
    Repl,
    /// Run the tests in scripts, and compare what they print with their golden files
    Test(test::Arguments),
    /// Find the errors in scripts without running them
    Check(check::Arguments),
    /// Give the reference answer to a kata's usual text input
    Solve(Box<solve::Arguments>),
    /// Examine a solution written in any language, and find the smallest input that it gets wrong
    Grade(grade::Arguments),
    /// Play a round robin between rocket bots
    Tournament(tournament::Arguments),
    /// Start a folder in which to practise a kata
    New(new::Arguments),
    /// Format scripts in the standard style
    Fmt(fmt::Arguments),
    /// Run the language server (LSP) for an editor
    Lsp(lsp::Arguments),
    /// Explain a statement, a builtin, a type, a diagnostic's code or a subcommand
    Help(help::Arguments),
    /// Print the completions for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the man page
    Man,
    #[command(hide = true)]
    Worker(worker::Arguments),
}

/// Runs the command, and ends the process.
pub fn main() -> ! {
    // Help and usage errors are printed while the arguments are parsed, so the colour is read first.
    let command = Cli::command().color(options::requested_colour());
    let matches = command.get_matches();
    let mut cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    output::choose_colour(cli.options.color);
    if let Err(fault) = cli.options.settle_language(&matches) {
        output::report_error(fault);
        shutdown::exit(Outcome::Error.into())
    }
    crate::memory::set_last_resort(memory::give_up);
    crate::memory::set_limit(cli.options.max_memory);
    signals::listen();
    let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
        let outcome = dispatch(cli).unwrap_or_else(|fault| {
            output::report_error(fault);
            Outcome::Error
        });
        let interrupted = Interrupt::pending() == Some(Interrupt::CtrlC);
        output::flush_if_open();
        shutdown::exit(if interrupted { Exit::CTRL_C } else { outcome.into() })
    });
    if let Err(error) = thread.map(|thread| thread.join()) {
        output::eprint_line(message!(no_thread, error));
    }
    output::flush_if_open();
    shutdown::exit(Outcome::Error.into())
}

fn dispatch(Cli { command, run, options }: Cli) -> Result<Outcome> {
    match command {
        None if run.file.is_some() || run.eval.is_some() => run::run(&run, &options),
        None | Some(Command::Repl) => repl::run(&options),
        Some(Command::Run(arguments)) => run::run(&arguments, &options),
        Some(Command::Test(arguments)) => test::run(&arguments, &options),
        Some(Command::Check(arguments)) => check::run(&arguments, &options),
        Some(Command::Solve(arguments)) => solve::run(*arguments, &options),
        Some(Command::Grade(arguments)) => grade::run(&arguments, &options),
        Some(Command::New(arguments)) => new::run(&arguments, &options),
        Some(Command::Fmt(arguments)) => fmt::run(&arguments),
        Some(Command::Lsp(_)) => lsp::run(&options),
        Some(Command::Help(arguments)) => help::run(&arguments),
        Some(Command::Completions { shell }) => help::completions(shell),
        Some(Command::Tournament(arguments)) => tournament::run(&arguments, &options),
        Some(Command::Man) => help::man_page(),
        Some(Command::Worker(arguments)) => worker::run(&arguments),
    }
}
