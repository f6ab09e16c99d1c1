//! What a script can read of the grid, its ants and their highways.

use super::MISSING;
use super::rows::rows;
use crate::engines::ant::{Ant, Grid, Highway};
use crate::stdlib::worlds::{Entity, list_of, pick_entities};
use crate::vm::prelude::*;

pub const GRID: &[Builtin] = &[
    Builtin {
        usage: "grid",
        about: key!(about_grid),
        example: "paint black at (0, 0)\nprint grid  # grid endless, rule RL, 1 coloured, 0 ants",
        kind: World(Grid::ID),
    },
    Builtin {
        usage: "grid[point]",
        about: key!(about_grid_at),
        example: "paint black at (2, 1)\nprint grid[(2, 1)], grid[(0, 0)] == white  # 1 true",
        kind: Index(|grid, point| Ok(grid.to::<&Grid>()?.colour(point.to()?).into())),
    },
    Builtin {
        usage: "grid.count",
        about: key!(about_grid_count),
        example: "paint grid [[1, 0, 2]]\nprint grid.count  # 2",
        kind: Pure(|call| {
            let count = grid(call)?.count();
            i64::try_from(count).map(Value::from).map_err(|_| {
                Fault::new(fault::ARITHMETIC, message!(grid_count_too_large, count))
                    .help(message!(grid_count_too_large.help))
            })
        }),
    },
    Builtin {
        usage: "grid.rows",
        about: key!(about_grid_rows),
        example: "place ant at (0, 0) facing N\nstep ant 2\nprint grid.rows  # [[1, 1], [0, 0]]",
        kind: Pure(rows),
    },
    Builtin {
        usage: "grid.origin",
        about: key!(about_grid_origin),
        example: "paint black at (-3, 4), (2, 1)\nprint grid.origin  # (-3, 1)",
        kind: Pure(|call| Ok(grid(call)?.bounds().map(|it| it.min).unwrap_or_default().into())),
    },
    Builtin {
        usage: "grid.extent",
        about: key!(about_grid_extent),
        example: "paint black at (-3, 4), (2, 1)\nprint grid.extent  # (6, 4)",
        kind: Pure(|call| {
            let size = grid(call)?.bounds().map(|bounds| bounds.size());
            Ok(Value::tuple(size.map_or([0, 0], |size| [size.width as i64, size.height as i64])))
        }),
    },
    Builtin {
        usage: "grid.rule",
        about: key!(about_grid_rule),
        example: "set rule \"llrr\"\nprint grid.rule  # LLRR",
        kind: Pure(|call| {
            let rule = grid(call)?.rule().to_string();
            limits::reserve_text(rule.len() as u128).map(|()| rule.into())
        }),
    },
];

pub const ANTS: &[Builtin] = &[
    Builtin {
        usage: "ant",
        about: key!(about_ant),
        example: "place ant at (1, 2) facing E\nprint ant  # (1, 2) E",
        kind: Pure(|call| find(call.world(), None)),
    },
    Builtin {
        usage: "an ant's NAME",
        about: key!(about_named_ant),
        example: "place ant ada at (5, 5) facing E\nprint ada  # (5, 5) E",
        kind: Named(Rule::place_ant, |call| find(call.world(), Some(call.get(0)?))),
    },
    Builtin {
        usage: "ants",
        about: key!(about_ants),
        example: "for x in 0..2 { place another ant at (x, 0) facing N }\nprint ants  # [(0, 0) N, (1, 0) N]",
        kind: Pure(all),
    },
    Builtin {
        usage: "ants[index]",
        about: key!(about_ants_at),
        example: "place ant at (0, 0) facing N\nstep ants[0]\nprint ants[0]  # (1, 0) E",
        kind: Pure(|call| {
            let grid: &Grid = call.world();
            let (count, one) = (grid.ant_vector().len(), |index| entity(grid, index));
            pick_entities(call, (MISSING, "ant"), count, one, || all(call))
        }),
    },
    Builtin {
        usage: "ants.len()",
        about: key!(about_ants_len),
        example: "print ants.len()  # 0",
        kind: Pure(|call| Ok(call.world::<Grid>().ant_vector().len().into())),
    },
    Builtin {
        usage: "ant.x",
        about: key!(about_ant_x),
        example: "place ant at (1, 2) facing N\nprint ant.x  # 1",
        kind: Pure(|call| Ok(ant(call)?.position().x.into())),
    },
    Builtin {
        usage: "ant.y",
        about: key!(about_ant_y),
        example: "place ant at (1, 2) facing N\nprint ant.y  # 2",
        kind: Pure(|call| Ok(ant(call)?.position().y.into())),
    },
    Builtin {
        usage: "ant.position",
        about: key!(about_ant_position),
        example: "place ant at (1, 2) facing N\nprint ant.position  # (1, 2)",
        kind: Pure(|call| Ok(ant(call)?.position().into())),
    },
    Builtin {
        usage: "ant.heading",
        about: key!(about_ant_heading),
        example: "place ant at (1, 2) facing N\nprint ant.heading  # N",
        kind: Pure(|call| Ok(ant(call)?.heading().into())),
    },
    Builtin {
        usage: "ant.ahead",
        about: key!(about_ant_ahead),
        example: "place ant at (1, 2) facing N\nprint ant.ahead  # (1, 1)",
        kind: Pure(|call| Ok(call.world::<Grid>().ahead_of(ant(call)?).into())),
    },
    Builtin {
        usage: "ant.steps",
        about: key!(about_ant_steps),
        example: "place ant at (1, 2) facing N\nstep ant 7\nprint ant.steps  # 7",
        kind: Pure(|call| Ok((ant(call)?.steps() as i64).into())),
    },
    Builtin {
        usage: "ant.state",
        about: key!(about_ant_state),
        example: "set rule '{{{1,8,1},{1,8,1}},{{1,2,1},{0,1,0}}}'\nplace ant at (0, 0) facing N\n\
                  step ant\nprint ant.state  # 1",
        kind: Pure(|call| Ok(ant(call)?.state().into())),
    },
    Builtin {
        usage: "ant.highway",
        about: key!(about_ant_highway),
        example: "place ant at (0, 0) facing N\nstep ant 11_000\n\
                  print ant.highway  # period 104, moves (-2, 2), from step 9977",
        kind: Impure(find_highway),
    },
    Builtin {
        usage: "highway.period",
        about: key!(about_highway_period),
        example: "place ant at (0, 0) facing N\nstep ant 11_000\nprint ant.highway.period  # 104",
        kind: Pure(|call| Ok((highway(call)?.period as i64).into())),
    },
    Builtin {
        usage: "highway.displacement",
        about: key!(about_highway_displacement),
        example: "place ant at (0, 0) facing N\nstep ant 11_000\nprint ant.highway.displacement  # (-2, 2)",
        kind: Pure(|call| Ok(highway(call)?.displacement.into())),
    },
    Builtin {
        usage: "highway.start",
        about: key!(about_highway_start),
        example: "place ant at (0, 0) facing N\nstep ant 11_000\nprint ant.highway.start  # 9977",
        kind: Pure(|call| Ok(highway(call)?.start.map(|start| start as i64).into())),
    },
];

fn grid<'c>(call: &'c Call) -> Result<&'c Grid> {
    call.get(0)
}

fn ant<'c>(call: &'c Call) -> Result<&'c Entity<Ant>> {
    call.get(0)
}

fn highway<'c>(call: &'c Call) -> Result<&'c Highway> {
    call.get(0)
}

fn entity(grid: &Grid, index: usize) -> Value {
    Entity { index, snapshot: grid.ant_vector()[index].clone() }.into()
}

fn all(call: &Call) -> Result<Value> {
    let ants = call.world::<Grid>().ant_vector();
    list_of(call, ("ants", 0), ants, |index, ant| Entity { index, snapshot: ant.clone() }.into())
}

fn find(grid: &Grid, name: Option<&str>) -> Result<Value> {
    grid.find_ant(name).map(|index| entity(grid, index)).ok_or_else(|| {
        let placing = name.map_or("place ant".to_owned(), |name| format!("place ant {name}"));
        let help = match grid.ant_vector().iter().find_map(Ant::name) {
            Some(other) if name.is_none() => message!(no_ant.use_its_name, other),
            _ => message!(no_ant.help, placing),
        };
        let message = match name {
            Some(name) => message!(no_ant.named, name),
            None if grid.ant_vector().is_empty() => message!(no_ant.none),
            None => message!(no_ant.all_named),
        };
        Fault::new(MISSING, message).label(message!(no_ant.label)).help(help)
    })
}

/// Where among the grid's ants this one is.
#[inline]
pub fn index_on(grid: &Grid, ant: &Value) -> Result<usize> {
    let ant: &Entity<Ant> = ant.to().map_err(|fault: Fault| match ant {
        _ if ant.type_of().name() == "rover" => fault.help(message!(not_an_ant.rover)),
        _ => fault.help(message!(not_an_ant.help)),
    })?;
    match grid.ant_vector().get(ant.index) {
        Some(present) if present.name() == ant.name() => Ok(ant.index),
        _ => Err(Fault::new(MISSING, message!(ant_gone)).help(message!(ant_gone.help))),
    }
}

fn find_highway(call: &mut Call) -> Result<Value> {
    call.machine.refuse_bots("`highway`")?;
    let index = index_on(call.world(), call.value(0)).map_err(|fault| fault.blame(0))?;
    // An ant's value does not hold its cells, so only the present can answer.
    if call.world::<Grid>().ant_vector()[index] != ant(call)?.snapshot {
        return Err(Fault::new(MISSING, message!(ant_moved))
            .blame(0)
            .label(message!(ant_moved.label))
            .help(message!(ant_moved.help)));
    }
    Ok(call.world::<Grid>().highway(index, &mut limits::poll)?.into())
}
