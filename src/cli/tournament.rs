//! `kata tournament`.

use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::console::Console;
use super::{Options, options, output, signals};
use crate::engines::rockets::Rules;
use crate::files;
use crate::katas::rockets::standings;
use crate::outside_bots::ANSWER_SECONDS;
use crate::script::Outcome;
use crate::tournament::{Entries, Schedule, results};
use crate::vm::fault::Result;
use crate::vm::host::Host;
use crate::vm::limits;

#[derive(clap::Args)]
pub struct Arguments {
    /// Scripts with bots, folders of them, or `.java` entries of the original contest
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,

    /// Enter the twelve classic bots first, and play by `contest` rules unless told otherwise
    #[arg(long)]
    classics: bool,

    /// Enter a program that speaks the bot protocol, such as 'python3 mybot.py'
    #[arg(long = "bot", value_name = "COMMAND")]
    programs: Vec<String>,

    /// The rules [default: standard, or contest with --classics]
    #[arg(long, ignore_case = true, value_parser = rules())]
    rules: Option<Rules>,

    /// How many round robins to play [default: 1000 if a bot uses chance, else 1]
    #[arg(long, value_name = "N")]
    rounds: Option<u64>,

    /// How many duels to play at once. It never changes the result [default: one for each core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZero<usize>>,

    /// How long a program may take to answer
    #[arg(long, value_name = "SECONDS", default_value_t = ANSWER_SECONDS, value_parser = options::seconds)]
    bot_timeout: f64,

    /// How long the top level of each script may run
    #[arg(long, value_name = "SECONDS", default_value_t = 20.0, value_parser = options::seconds)]
    load_timeout: f64,

    /// Play without the entries that have an error, and name them in a warning
    #[arg(long)]
    skip_broken: bool,

    /// How to print the standings
    #[arg(long, default_value = "text")]
    format: Format,

    /// After the table, tell the story of this bot's first duel against each opponent
    #[arg(long, value_name = "NAME", conflicts_with = "format")]
    explain: Option<String>,

    /// Also write the standings as a web page, with a replay of a typical duel of each pair
    #[arg(long, value_name = "FILE.html", value_parser = page)]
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
fn page(name: &str) -> Result<PathBuf, &'static str> {
    let path = PathBuf::from(name);
    let is_page = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("html"));
    is_page.then_some(path).ok_or("write a name that ends in .html")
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
        Format::Text => standings::table(&standings, language),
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
