//! The user's bots against the classics, as `kata tournament --classics` plays them.

use serde::{Deserialize, Serialize};

use super::channel::Channel;
use super::console::Console;
use super::replay::Replay;
use super::script::{Reader, Script};
use crate::compiler::bundled;
use crate::diagnostic::{Diagnostic, Source};
use crate::engines::rockets::{Rules, Standing, Standings};
use crate::katas::rockets::{FIELD, RULES, ScriptBots, standings};
use crate::language::message;
use crate::script::{Outcome, Session};
use crate::tournament::{Schedule, Scripts};
use crate::vm::fault::{Fault, Result};
use crate::vm::host::Host;

#[derive(Deserialize)]
pub struct Fight {
    #[serde(flatten)]
    script: Script,
    rounds: Option<u64>,
}

#[derive(Deserialize)]
pub struct Duel {
    #[serde(flatten)]
    reader: Reader,
    entries: [usize; 2],
}

#[derive(Serialize)]
pub struct Results {
    rounds: u64,
    table: Vec<Row>,
    points: Vec<Vec<Option<f64>>>,
}

#[derive(Serialize)]
struct Row {
    entry: usize,
    rank: usize,
    name: String,
    points: u64,
    margin: u64,
    forfeits: u64,
    own: bool,
}

#[derive(Default)]
pub struct Fights {
    latest: Option<Standings>,
}

impl Fights {
    pub fn play(&mut self, fight: &Fight, channel: &Channel) -> Option<Results> {
        let mut console = Console::new(&fight.script, channel);
        (console.draws, console.runs_tests) = (false, false);
        let played = fight.play(&mut console).map_err(|fault| console.refuse(fault));
        let (standings, classics) = played.ok()??;
        Some(Results::of(self.latest.insert(standings), classics))
    }

    pub fn replay(&self, Duel { reader, entries: [one, other] }: &Duel) -> Option<Replay> {
        let latest = self.latest.as_ref()?;
        let pairing = latest.pairing(*one, *other)?;
        let title = pairing.entries.map(|entry| latest.names()[entry].as_str()).join(" – ");
        let timeline = standings::timeline(pairing, latest.rounds(), reader.language);
        Some(Replay::new("arena", title, timeline))
    }
}

impl Fight {
    /// Gives the standings and how many of the entries are classics, or `None` after a script's errors.
    fn play(&self, console: &mut Console) -> Result<Option<(Standings, usize)>> {
        let mut scripts = Scripts::new(&self.script.settings(), Rules::Contest);
        add(&mut scripts, bundled("classics").expect("the classics are bundled"), console);
        let classics = scripts.bots().len();
        let Some(rules) = add(&mut scripts, self.script.document.source()?, console) else {
            return Ok(None);
        };
        let bots = scripts.bots();
        if bots.len() == classics {
            let fault = Fault::new(FIELD, message!(browser_no_bot));
            return Err(fault.help(message!(browser_no_bot.help)));
        }
        if rules != scripts.rules {
            let message = message!(browser_other_rules, rules = rules.name());
            console.report(&Diagnostic::warning(RULES, message), scripts.sources());
        }

        let (program, state) = (&scripts.session.program, scripts.session.state.freeze());
        let (standings, warnings) =
            Schedule { seed: self.script.seed, rounds: self.rounds, jobs: None }.play(
                bots.iter().map(|bot| bot.title.clone()).collect(),
                scripts.rules,
                || ScriptBots::silent(program, &state, &bots),
                &mut |progress| console.progress(progress),
            )?;
        warnings.iter().for_each(|warning| console.report(warning, scripts.sources()));
        Ok(Some((standings, classics)))
    }
}

fn add(scripts: &mut Scripts, source: Source, console: &mut Console) -> Option<Rules> {
    scripts.add(|session: &mut Session| {
        let compiled = session.compile(source, console);
        (session.report_and_execute(&compiled, console) == Outcome::Success)
            .then_some(compiled.file)
    })
}

impl Results {
    fn of(standings: &Standings, classics: usize) -> Results {
        let (rounds, entries) = (standings.rounds(), 0..standings.names().len());
        let row = |Standing { entry, rank, name, points, margin, forfeits, .. }| Row {
            entry,
            rank,
            name,
            points,
            margin,
            forfeits,
            own: entry >= classics,
        };
        let average =
            |one, other| Some(standings.points_against(one, other)? as f64 / rounds as f64);
        let against_all = |one| entries.clone().map(|other| average(one, other)).collect();
        Results {
            rounds,
            table: standings.table().into_iter().map(row).collect(),
            points: entries.clone().map(against_all).collect(),
        }
    }
}
