//! Setting a grid up, and moving its ants.

use super::GridEdit;
use super::fields::index_on;
use super::{MISSING, PLACE, RLE, RULE, refusal};
use crate::engines::ant::{self, Error, Grid, Size};
use crate::geometry::{Heading, Point};
use crate::stdlib::worlds::restore;
use crate::vm::prelude::*;
use crate::vm::value::Count;

pub const BUILTINS: &[Builtin] = &[
    Builtin {
        usage: "set rule RULE",
        about: key!(about_set_rule),
        example: "set rule \"LLRR\"\nset rule '{{{1,2,0},{0,8,0}}}'\nprint grid.rule  # RL",
        kind: Command(Rule::set_rule, &[literal::<ant::Rule>(Rule::text)], |call| {
            let rule: ant::Rule = call.get(Rule::text)?;
            call.world_mut::<Grid>().set_rule(rule.clone());
            call.record::<Grid>(|_| GridEdit::Rule(rule));
            Ok(())
        }),
    },
    Builtin {
        usage: "set grid WIDTH by HEIGHT wrapping\nset grid endless\nset grid SNAPSHOT",
        about: key!(about_set_grid),
        example: "set grid 3 by 3 wrapping\nplace ant at (2, 0) facing N\nstep ant\nprint ant  # (0, 0) E",
        kind: Command(
            Rule::set_grid,
            &[literal::<Side>(Rule::width), literal::<Side>(Rule::height)],
            set_grid,
        ),
    },
    Builtin {
        usage: "place ant at POSITION facing HEADING\nplace ant NAME at POSITION facing HEADING\n\
                place another ant at POSITION facing HEADING",
        about: key!(about_place_ant),
        example: "place ant at (1, 1) facing north\nprint ant  # (1, 1) N",
        kind: Command(
            Rule::place_ant,
            &[literal::<Point>(Rule::position), literal::<Heading>(Rule::heading)],
            place_ant,
        ),
    },
    Builtin {
        usage: "step ANT STEPS\nstep ants STEPS",
        about: key!(about_step_ant),
        example: "place ant at (0, 0) facing N\nstep ant 10^18\nprint grid.count  # 115384615384614952",
        kind: Command(Rule::step_ants, &[literal::<Count>(Rule::number)], step),
    },
    Builtin {
        usage: "load grid FILE",
        about: key!(about_load_grid),
        example: "fn resume() { load grid \"spiral.rle\" }",
        kind: Command(Rule::load_grid, &[], load_grid),
    },
];

impl FromValue<'_> for ant::Rule {
    fn from_value(value: &Value) -> Result<ant::Rule> {
        let text = value
            .to::<&str>()
            .map_err(|_| value.is_not(key!(a_rule)).help(message!(a_rule.help)))?;
        text.parse().map_err(|error: ant::ReadError| {
            Fault::new(RULE, error.wording.message).within(error.span).help(error.wording.hint)
        })
    }
}

/// The width or the height of a wrapping grid.
struct Side(u64);

impl FromValue<'_> for Side {
    fn from_value(value: &Value) -> Result<Side> {
        match value.to()? {
            cells @ 1..=ant::MAX_COORDINATE => Ok(Side(cells as u64)),
            cells => Err(Fault::new(PLACE, message!(grid_side, cells))
                .help(message!(grid_side.help, most = ant::MAX_COORDINATE))),
        }
    }
}

fn set_grid(call: &mut Call) -> Result<()> {
    if call.has(Rule::width) && !call.has(Rule::height) {
        let help = key!(grid_help.size_or_snapshot);
        return restore::<Grid>(call, help);
    }
    let sides = call.optional(Rule::width)?.zip(call.optional(Rule::height)?);
    let size = sides.map(|(Side(width), Side(height))| Size { width, height });
    call.world_mut::<Grid>().set_size(size).map_err(|error| {
        let fault = refusal(error).label(message!(grid_too_small));
        fault.help(message!(grid_too_small.help))
    })?;
    call.record::<Grid>(|_| GridEdit::Resize(size));
    Ok(())
}

fn place_ant(call: &mut Call) -> Result<()> {
    let (point, heading) = (call.get(Rule::position)?, call.get(Rule::heading)?);
    let (name, another) = (call.optional::<String>(Rule::new_name)?, call.has(Rule::another));
    let grid = call.world_mut::<Grid>();
    let placed = match another {
        true => grid.add_ant(point, heading),
        false => grid.place_ant(name.as_deref(), point, heading),
    };
    placed.map_err(|error| refusal(error).blame(Rule::position))?;
    call.record::<Grid>(|_| match another {
        true => GridEdit::PlaceAnother(point, heading),
        false => GridEdit::Place(name.map(Into::into), point, heading),
    });
    Ok(())
}

fn step(call: &mut Call) -> Result<()> {
    let Count(steps) = call.optional(Rule::number)?.unwrap_or(Count(1));
    let grid: &Grid = call.world();
    let index = |ant: &Value| index_on(grid, ant).map_err(|fault| fault.blame(Rule::subject));
    let Value::List(ants) = call.value(Rule::subject) else {
        let ant = index(call.value(Rule::subject))?;
        return run(call, Some(ant), steps);
    };
    let ants = ants.iter().map(index).collect::<Result<Vec<_>>>()?;
    match ants[..] {
        [] => Err(Fault::new(MISSING, message!(no_ant_to_move))
            .blame(Rule::subject)
            .label(message!(no_ant_to_move.label))
            .help(message!(no_ant.help, placing = "place ant"))),
        [ant] => run(call, Some(ant), steps),
        _ if ants.iter().copied().eq(0..grid.ant_vector().len()) => run(call, None, steps),
        _ => (0..steps).try_for_each(|_| {
            limits::use_fuel(ants.len())?;
            ants.iter().try_for_each(|&ant| run(call, Some(ant), 1))
        }),
    }
}

/// Moves one ant, or all of them. The steps that were taken count, even if the rest fail.
#[inline]
fn run(call: &mut Call, ant: Option<usize>, steps: u64) -> Result<()> {
    let (outcome, taken) =
        call.with_progress(Some(steps), key!(progress_unit.steps), |worlds, progress| {
            let grid = worlds.edit::<Grid>();
            let count = |grid: &Grid| grid.ant_vector()[ant.unwrap_or(0)].steps();
            let before = count(grid);
            let outcome = match ant {
                Some(ant) => grid.step(ant, steps, progress),
                None => grid.step_all(steps, progress),
            };
            (outcome, count(grid) - before)
        });
    if taken > 0 {
        call.record::<Grid>(|_| {
            ant.map_or(GridEdit::StepAll(taken), |ant| GridEdit::Step(ant, taken))
        });
    }
    outcome.map_err(|error| match error {
        Error::Stopped(_) | Error::TooFar(_) => {
            let fault = refusal(error).label(message!(ant_stopped, taken, steps));
            match fault.code() {
                limits::TIME => fault.help(message!(ant_stopped.help)),
                _ => fault,
            }
        }
        _ => refusal(error),
    })
}

fn load_grid(call: &mut Call) -> Result<()> {
    let file = call.load(Rule::file)?;
    let grid = match call.with_progress(None, key!(progress_unit.cells), |_, progress| {
        Grid::from_rle_with_steps(&file.text, progress)
    }) {
        Ok(grid) => grid,
        Err(Error::Unreadable(error)) => {
            let fault = Fault::new(RLE, error.wording.message)
                .blame(Rule::file)
                .label(message!(rle_loaded.statement));
            return Err(fault
                .in_file(file, error.span, message!(rle_loaded.fault))
                .help(error.wording.hint));
        }
        Err(error) => return Err(refusal(error)),
    };
    call.worlds_mut().start_from(grid);
    Ok(())
}
