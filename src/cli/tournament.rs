//! `kata tournament`.

use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::console::Console;
use super::usage::words;
use super::{Options, output, signals};
use crate::engines::rockets::Rules;
use crate::files;
use crate::katas::rockets::names::rules_in_words;
use crate::katas::rockets::standings;
use crate::language::{Message, message};
use crate::outside_bots::ANSWER_SECONDS;
use crate::script::Outcome;
use crate::script::arguments::seconds;
use crate::tournament::{Entries, Schedule, results};
use crate::vm::fault::Result;
use crate::vm::host::Host;
use crate::vm::limits;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(help = words!(cli_tournament.files), value_name = words!(cli_value.file))]
    files: Vec<PathBuf>,

    #[arg(long, help = words!(cli_tournament.classics))]
    classics: bool,

    #[arg(long = "bot")]
    #[arg(help = words!(cli_tournament.programs), value_name = words!(cli_value.command))]
    programs: Vec<String>,

    #[arg(long, ignore_case = true, value_parser = rules())]
    #[arg(help = words!(cli_tournament.rules), value_name = words!(cli_value.rules))]
    rules: Option<Rules>,

    #[arg(long, value_name = "N", help = words!(cli_tournament.rounds))]
    rounds: Option<u64>,

    #[arg(long, short, value_name = "N", help = words!(cli_tournament.jobs))]
    jobs: Option<NonZero<usize>>,

    #[arg(long, default_value_t = ANSWER_SECONDS, value_parser = seconds)]
    #[arg(help = words!(cli_tournament.bot_timeout), value_name = words!(cli_value.seconds))]
    bot_timeout: f64,

    #[arg(long, default_value_t = 20.0, value_parser = seconds)]
    #[arg(help = words!(cli_tournament.load_timeout), value_name = words!(cli_value.seconds))]
    load_timeout: f64,

    #[arg(long, help = words!(cli_tournament.skip_broken))]
    skip_broken: bool,

    #[arg(long, default_value = "text")]
    #[arg(help = words!(cli_tournament.format), value_name = words!(cli_value.format))]
    format: Format,

    #[arg(long, conflicts_with = "format")]
    #[arg(help = words!(cli_tournament.explain), value_name = words!(cli_value.name))]
    explain: Option<String>,

    #[arg(long, value_parser = page)]
    #[arg(help = words!(cli_tournament.report), value_name = words!(cli_value.page))]
    report: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Json,
}

fn rules() -> impl TypedValueParser<Value = Rules> {
    let named =
        |name: String| Rules::ALL.into_iter().find(|r| r.name().eq_ignore_ascii_case(&name));
    PossibleValuesParser::new(Rules::ALL.map(Rules::name))
        .map(move |name| named(name).unwrap_or_default())
}

/// Insisting on the ending keeps `--report mine.kata` from overwriting a bot.
fn page(name: &str) -> Result<PathBuf, Message> {
    let path = PathBuf::from(name);
    let is_page = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("html"));
    is_page.then_some(path).ok_or_else(|| message!(report_not_html))
}

pub fn run(arguments: &Arguments, options: &Options) -> Result<Outcome> {
    signals::start_timeout(options.timeout);
    let usual = if arguments.classics { Rules::Contest } else { Rules::Standard };
    let entries = Entries {
        classics: arguments.classics,
        files: &arguments.files,
        programs: &arguments.programs,
        rules: arguments.rules.unwrap_or(usual),
        answer_time: Duration::from_secs_f64(arguments.bot_timeout),
        load_time: Duration::from_secs_f64(arguments.load_timeout),
        skip_broken: arguments.skip_broken,
        settings: options.settings(),
        allow_read: &options.allow_read,
    };
    let Some(entrants) = entries.load(&output::report)? else { return Ok(Outcome::Error) };
    let explained = arguments.explain.as_ref().map(|name| entrants.find(name)).transpose()?;

    let schedule = Schedule { seed: options.seed, rounds: arguments.rounds, jobs: arguments.jobs };
    let (mut console, language) = (Console::new(options), options.language);
    let standings =
        entrants.play(&schedule, &mut |done| console.progress(done), &output::report)?;
    let skipped = arguments.skip_broken.then_some(&entrants.skipped[..]);
    output::print(&match arguments.format {
        Format::Text => standings::table(&standings, rules_in_words(standings.rules()), language),
        Format::Json => results::json(&standings, options.seed, skipped),
    });
    if let Some(entry) = explained {
        output::print(&results::stories(&standings, entry, language));
    }
    if let Some(file) = &arguments.report {
        let page = standings::tournament_page(&standings, None, language, &mut limits::poll)?;
        files::write_atomically(file, page.as_bytes())?;
    }
    Ok(Outcome::Success)
}
