//! `kata test`.

use std::path::PathBuf;
use std::time::Duration;

use anstyle::AnsiColor;

use super::shutdown::Exit;
use super::usage::words;
use super::{Options, output};
use crate::diagnostic::Style;
use crate::golden::{
    self, GoldenPolicy, JobOptions, ScriptResult, ScriptStatus, Suite, SuiteResult, Watched,
};
use crate::language::{Message, message};
use crate::script::Outcome;
use crate::text::printable;
use crate::vm::fault::Result;
use crate::vm::limits::Interrupt;

const DEFAULT_TIMEOUT_SECONDS: f64 = 60.0;
const POLL_INTERVAL: Duration = Duration::from_millis(150);

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(default_value = ".")]
    #[arg(help = words!(cli_test.paths), value_name = words!(cli_value.paths))]
    paths: Vec<PathBuf>,

    #[arg(long, help = words!(cli_test.bless))]
    bless: bool,

    #[arg(long, help = words!(cli_test.exact))]
    exact: bool,

    #[arg(long, help = words!(cli_test.filter), value_name = words!(cli_value.text))]
    filter: Option<String>,

    #[arg(long, help = words!(cli_test.fail_fast))]
    fail_fast: bool,

    #[arg(long, conflicts_with = "bless", help = words!(cli_test.watch))]
    watch: bool,

    #[arg(long, default_value = "text")]
    #[arg(help = words!(cli_test.format), value_name = words!(cli_value.format))]
    format: Format,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    Junit,
}

pub fn run(arguments: &Arguments, options: &Options) -> Result<Outcome> {
    let timeout = options.timeout.or(Some(DEFAULT_TIMEOUT_SECONDS));
    let suite = Suite {
        paths: &arguments.paths,
        filter: arguments.filter.as_deref(),
        fail_fast: arguments.fail_fast,
        policy: GoldenPolicy { bless: arguments.bless, exact: arguments.exact },
        options: JobOptions { timeout, ..options.for_jobs() },
    };
    if arguments.watch {
        return Ok(watch(&suite, arguments.format));
    }
    Ok(run_once(&suite, arguments.format)?.outcome())
}

fn run_once(suite: &Suite, format: Format) -> Result<SuiteResult> {
    let summary = suite.run(|result| {
        if format == Format::Text {
            print_result(result);
        }
    })?;
    output::print(&match format {
        Format::Text if summary.outcome() == Outcome::Success => {
            bold_line(&summary.line(), AnsiColor::Green)
        }
        Format::Text => bold_line(&summary.line(), AnsiColor::Red),
        Format::Json => summary.json(),
        Format::Junit => golden::junit(&summary.results),
    });
    Ok(summary)
}

/// Returns only at Ctrl-C.
fn watch(suite: &Suite, format: Format) -> Outcome {
    output::exit_on_closed_pipe(Exit::BROKEN_PIPE);
    let mut watched = Watched::new(suite.paths);
    while Interrupt::pending().is_none() {
        watched.mark_seen();
        output::clear_screen();
        match run_once(suite, format) {
            Ok(summary) => watched.add_dependencies(&summary.results),
            Err(fault) => output::report_error(fault),
        }
        output::flush();
        output::eprint_line(message!(suite_waiting));
        while Interrupt::pending().is_none() && !watched.has_changed() {
            std::thread::sleep(POLL_INTERVAL);
        }
        // An editor may save in several steps.
        std::thread::sleep(POLL_INTERVAL / 3);
    }
    Outcome::Success
}

fn print_result(result: &ScriptResult) {
    result.blessed.iter().for_each(|line| output::print(&(printable(line) + "\n")));
    if matches!(result.status, ScriptStatus::Failed | ScriptStatus::Error) {
        let heading = message!(suite_failed, path = printable(&result.path));
        output::print(&bold_line(&heading, AnsiColor::Red));
        output::print(&printable(&result.diagnostics));
        output::print_diff(&result.diff);
        output::print("\n");
    }
    for note in &result.notes {
        output::print(&format!("{}\n", message!(suite_note, note = printable(note))));
    }
    output::flush();
}

fn bold_line(line: &Message, colour: AnsiColor) -> String {
    let style = match output::style(std::io::stdout()) {
        Style::Coloured => colour.on_default().bold(),
        Style::Plain => anstyle::Style::new(),
    };
    format!("{style}{line}{style:#}\n")
}
