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
mod usage;
mod watch;
mod worker;

use clap::{Parser, Subcommand};

use options::Options;
use shutdown::Exit;
use usage::words;

use crate::language::message;
pub use crate::memory::MeteredAllocator;
use crate::script::Outcome;
use crate::vm::fault::Result;
use crate::vm::limits::{Interrupt, STACK_BYTES};

#[derive(Parser)]
#[command(name = "kata", version, disable_help_subcommand = true)]
#[command(about = words!(cli_kata), long_about = words!(cli_kata.long))]
#[command(after_help = words!(cli_kata.exit_statuses))]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    run: run::Arguments,
    #[command(flatten)]
    options: Options,
}

#[derive(Subcommand)]
enum Command {
    #[command(about = words!(cli_command.run))]
    Run(run::Arguments),
    #[command(about = words!(cli_command.repl))]
    Repl,
    #[command(about = words!(cli_command.test))]
    Test(test::Arguments),
    #[command(about = words!(cli_command.check))]
    Check(check::Arguments),
    #[command(about = words!(cli_command.solve))]
    Solve(Box<solve::Arguments>),
    #[command(about = words!(cli_command.grade))]
    Grade(grade::Arguments),
    #[command(about = words!(cli_command.tournament))]
    Tournament(tournament::Arguments),
    #[command(about = words!(cli_command.new))]
    New(new::Arguments),
    #[command(about = words!(cli_command.fmt))]
    Fmt(fmt::Arguments),
    #[command(about = words!(cli_command.lsp))]
    Lsp(lsp::Arguments),
    #[command(about = words!(cli_command.help))]
    Help(help::Arguments),
    #[command(about = words!(cli_command.completions))]
    Completions { shell: clap_complete::Shell },
    #[command(about = words!(cli_command.man))]
    Man,
    #[command(hide = true)]
    Worker(worker::Arguments),
}

/// Runs the command, and ends the process.
pub fn main() -> ! {
    let (mut cli, matches) = usage::parse();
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
