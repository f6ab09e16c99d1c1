//! Bots, duels and tournaments.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::FIELD;
use super::metered::Metered;
use super::players::{ScriptBots, classics_warning, draw_seed};
use crate::diagnostic::{Diagnostic, Severity};
use crate::engines::rockets::{
    self, Arena, Forfeit, Players, Side, Standing, Standings, Tournament, TournamentError,
};
use crate::language::ToMessage;
use crate::progress::Stopped;
use crate::text::shortened;
use crate::vm::bytecode::Bot;
use crate::vm::host::Progress;
use crate::vm::machine::Machine;
use crate::vm::prelude::*;
use crate::vm::value::{Count, Map};

pub const BUILTINS: &[Builtin] = &[
    Builtin {
        usage: "bot NAME { … }\nbot NAME \"DISPLAY NAME\" { … }",
        about: key!(about_bot),
        example: "bot Sweeper \"Clean Sweep\" {\n  let shots = 0\n  on volley {\n    \
                  fire \"0\" * 11 from slot shots % 3\n    shots += 1\n  }\n}\nprint Sweeper  # Clean Sweep",
        kind: Syntax,
    },
    Builtin {
        usage: "on volley { … }",
        about: key!(about_on_volley),
        example: "bot Late {\n  on volley {\n    if arena.volley < 5 { return }\n    \
                  fire \"0\" * 11 from slot 1\n  }\n}",
        kind: Syntax,
    },
    Builtin {
        usage: "bot.name",
        about: key!(about_bot_name),
        example: "import classics\nprint WallE.name  # Wall-E",
        kind: Pure(|call| Ok(call.get::<&Bot>(0)?.title.as_str().into())),
    },
    Builtin {
        usage: "duel BOTTOM vs TOP",
        about: key!(about_duel),
        example: "import classics\nset rules contest\nduel Simple vs Terminator\n\
                  print arena.score, arena.turn  # (0, 6) 20",
        kind: Command(Rule::duel, &[], duel),
    },
    Builtin {
        usage: "tournament(bots, rounds?)",
        about: key!(about_tournament),
        example: "import classics\nset rules contest\n\
                  print tournament([Simple, Terminator], 10)  # Terminator 60, Simple 0",
        kind: Impure(tournament),
    },
    Builtin {
        usage: "tournament.winner",
        about: key!(about_tournament_winner),
        example: "import classics\nset rules contest\nprint tournament([Simple, Sniper]).winner  # Sniper",
        kind: Pure(|call| Ok(standings(call)?.table().swap_remove(0).name.into())),
    },
    Builtin {
        usage: "tournament.points",
        about: key!(about_tournament_points),
        example: "import classics\nset rules contest\n\
                  print tournament([Simple, Sniper]).points[\"Sniper\"]  # 5",
        kind: Pure(|call| column(call, |line| line.points)),
    },
    Builtin {
        usage: "tournament.margins",
        about: key!(about_tournament_margins),
        example: "import classics\nset rules contest\n\
                  print tournament([Simple, Sniper], 5).margins[\"Sniper\"]  # 0",
        kind: Pure(|call| column(call, |line| line.margin)),
    },
    Builtin {
        usage: "tournament.forfeits",
        about: key!(about_tournament_forfeits),
        example: "import classics\nset rules contest\n\
                  print tournament([Simple, Sniper]).forfeits[\"Sniper\"]  # 0",
        kind: Pure(|call| column(call, |line| line.forfeits)),
    },
    Builtin {
        usage: "tournament.rounds",
        about: key!(about_tournament_rounds),
        example: "import classics\nset rules contest\nprint tournament([Simple, WallE]).rounds  # 1000",
        kind: Pure(|call| Ok((standings(call)?.rounds() as i64).into())),
    },
];

fn duel(call: &mut Call) -> Result<()> {
    let values = [0, 1].map(|seat| call.value(seat).clone());
    let bot = |seat: usize| values[seat].to::<&Bot>().map_err(|fault| not_a_bot(fault, seat));
    let bots = [bot(0)?, bot(1)?];
    let seed = prepare(call, &bots)?;

    let Machine { program, state, host, muted, .. } = &mut *call.machine;
    let mut machine = Machine::new(program, state.clone(), &mut **host);
    machine.muted = *muted;
    let mut players = ScriptBots::new(machine, &bots);
    let faults = rockets::duel(&mut players, [0, 1], seed);
    let mut arena = std::mem::take(players.arena());
    drop(players);

    for (seat, fault) in Side::BOTH.map(|seat| seat as usize).into_iter().zip(faults) {
        if let Some(fault) = fault {
            return Err(
                fault.also(call.span(seat), message!(in_its_volley, volley = arena.volley()))
            );
        }
    }
    arena.set_names(bots.map(|bot| bot.title.as_str()));
    call.worlds_mut().replace(arena);
    Ok(())
}

fn tournament(call: &mut Call) -> Result<Value> {
    call.machine.refuse_bots("`tournament`")?;
    let Value::List(items) = call.value(0).clone() else {
        let fault = call.value(0).is_not(key!(a_list_of_bots)).blame(0);
        return Err(fault.help(message!(a_list_of_bots.help)));
    };
    let bots = items.iter().map(Value::to).collect::<Result<Vec<&Bot>>>();
    let bots = bots.map_err(|fault| not_a_bot(fault, 0))?;
    let names = bots.iter().take(Tournament::MAX_BOTS + 1).map(|bot| bot.title.clone());
    let mut tournament = Tournament::new(names.collect(), call.world::<Arena>().rules());
    tournament.rounds = call.optional(1)?.map(|Count(rounds)| rounds);
    tournament.seed = prepare(call, &bots)?;
    tournament.stack_size = Some(limits::STACK_BYTES);

    let (Machine { program, state, host, .. }, unpaid) = (&mut *call.machine, AtomicU64::new(0));
    let state = state.freeze();
    let players = || Metered::new(ScriptBots::silent(program, &state, &bots), &unpaid);
    let played = tournament.play_with_reasons(players, forfeit_reason, &mut |done| {
        host.progress(Some(Progress {
            done,
            total: Some(tournament.most_duels()),
            unit: key!(progress_unit.duels),
        }));
        let operations = unpaid.swap(0, Relaxed).try_into().unwrap_or(usize::MAX);
        limits::use_fuel(operations).map_err(|_| Stopped)
    });
    host.progress(None);
    let results = played.map_err(|error| match error {
        TournamentError::Bots(_) => refusal(TournamentError::Bots(bots.len())).blame(0),
        TournamentError::Rounds => refusal(error).blame(1),
        _ => refusal(error),
    })?;
    for (entry, first) in results.forfeits.into_iter().enumerate() {
        if let Some(first) = first {
            call.warn(&forfeit_warning(&results.standings, entry, first));
        }
    }
    Ok(results.standings.into())
}

/// Warns once if the classics meet the wrong rules, and gives the seed to play with.
fn prepare(call: &mut Call, bots: &[&Bot]) -> Result<u64> {
    let (rules, span) = (call.world::<Arena>().rules(), call.site.span);
    if let Some(warning) = classics_warning(bots, rules, &call.machine.program.sources) {
        let help = message!(classics_rules.help);
        call.warn_once(&warning.label(span, message!(classics_rules.label)).help(help));
    }
    draw_seed(&mut call.machine.state.random, span)
}

fn not_a_bot(fault: Fault, argument: usize) -> Fault {
    fault.blame(argument).help(message!(not_a_bot.help))
}

/// Why a tournament has no result.
pub fn refusal(error: TournamentError) -> Fault {
    let help = match error {
        TournamentError::Stopped(stopped) => return stopped.into(),
        TournamentError::Bots(0 | 1) => {
            key!(tournament_bots.too_few)
        }
        TournamentError::Bots(_) => key!(tournament_bots.too_many),
        TournamentError::Rounds => key!(tournament_rounds.help),
        _ => key!(tournament_thread.help),
    };
    Fault::new(FIELD, error.to_message()).help(help)
}

/// What a tournament's page says of the fault that ended a duel.
pub fn forfeit_reason(fault: &Fault) -> Message {
    // Many reasons are kept at once, and a bot's own words can be of any length.
    const LONGEST_KEPT: usize = 2000;
    let reason = Diagnostic::from(fault.clone()).message;
    let words = reason.in_english();
    if words.len() > LONGEST_KEPT { shortened(&words, LONGEST_KEPT).into() } else { reason }
}

/// A bot's first fault, as a warning that counts all its forfeits.
pub fn forfeit_warning(
    standings: &Standings,
    entry: usize,
    first: Forfeit<impl Into<Diagnostic>>,
) -> Diagnostic {
    let [name, opponent] =
        [entry, first.opponent].map(|bot| shortened(&standings.names()[bot], 60));
    let line = standings.table().into_iter().find(|line| line.entry == entry);
    let duels = line.map_or(0, |line| line.forfeits);
    let mut warning: Diagnostic = first.fault.into();
    warning.severity = Severity::Warning;
    warning.message = message!(bot_forfeits, name, duels, reason = warning.message);
    warning.note(message!(bot_forfeits.first, volley = first.volley, opponent))
}

fn standings<'c>(call: &'c Call) -> Result<&'c Standings> {
    call.get(0)
}

fn column(call: &Call, figure: fn(&Standing) -> u64) -> Result<Value> {
    let standings = standings(call)?;
    limits::use_fuel(standings.pairings().len())?;
    let mut map = Map::default();
    for line in standings.table() {
        map.insert(line.name.as_str().into(), (figure(&line) as i64).into())?;
    }
    Ok(map.into())
}
