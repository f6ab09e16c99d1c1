//! What lies on the plateau: the commands that put it there, and the fields that read it.

use super::commands::refusal;
use super::fields::entity;
use super::values::Obstacle;
use super::{MAP, PlateauEdit};
use crate::diagnostic::Code;
use crate::engines::rover::{Plateau, RoverError, Size};
use crate::geometry::Point;
use crate::persistent::Vector;
use crate::stdlib::worlds::{Cell, Pattern, list_of};
use crate::vm::prelude::*;
use crate::vm::value::Enum;

pub const BUILTINS: &[Builtin] = &[
    Builtin {
        usage: "place obstacle at POSITION, POSITION…",
        about: key!(about_place_obstacle),
        example: "place obstacle at (0, 2)\nplace rover at (0, 0) facing N\ndrive rover \"MMR\"\n\
                  print rover  # (0, 1) N blocked by (0, 2)",
        kind: Command(Rule::place_obstacle, &[literal::<Point>(Rule::position)], |call| {
            place_each(call, Plateau::place_obstacle, PlateauEdit::Obstacle)
        }),
    },
    Builtin {
        usage: "place goal at POSITION, POSITION…",
        about: key!(about_place_goal),
        example: "place goal at (0, 2)\nplace rover at (0, 0) facing N\ndrive rover \"MM\"\n\
                  print rover.position in plateau.goals  # true",
        kind: Command(Rule::place_goal, &[literal::<Point>(Rule::position)], |call| {
            place_each(call, Plateau::place_goal, PlateauEdit::Goal)
        }),
    },
    Builtin {
        usage: "paint plateau MAP",
        about: key!(about_paint_plateau),
        example: "paint plateau \"\"\"\n  .#G\n  ...\n  \"\"\"\n\
                  print plateau.obstacles, plateau.goals  # [(1, 1)] [(2, 1)]",
        kind: Command(Rule::paint_plateau, &[literal::<Pattern<Ground>>(Rule::item)], paint),
    },
    Builtin {
        usage: "plateau[point]",
        about: key!(about_plateau_at),
        example: "paint plateau \".#\"\nplace rover at (0, 0) facing E\n\
                  print plateau[(0, 0)], plateau[(1, 0)], (2, 0) in plateau  # (0, 0) E obstacle false",
        kind: Index(|plateau, point| {
            let (plateau, point): (&Plateau, Point) = (plateau.to()?, point.to()?);
            Ok(match plateau.rover_at(point) {
                Some(index) => entity(plateau, index),
                None => plateau.has_obstacle(point).then_some(Obstacle).into(),
            })
        }),
    },
    Builtin {
        usage: "obstacle\nobstáculo",
        about: key!(about_obstacle),
        example: "place rover at (0, 0) facing N\nprint plateau[(0, 0)] == obstacle  # false",
        kind: Constants(Obstacle::constants),
    },
    Builtin {
        usage: "plateau.obstacles",
        about: key!(about_plateau_obstacles),
        example: "place obstacle at (2, 2), (0, 1)\nprint plateau.obstacles  # [(2, 2), (0, 1)]",
        kind: Pure(|call| cells(call, "obstacles", Plateau::obstacle_vector)),
    },
    Builtin {
        usage: "plateau.goals",
        about: key!(about_plateau_goals),
        example: "place goal at (4, 4)\nprint plateau.goals  # [(4, 4)]",
        kind: Pure(|call| cells(call, "goals", Plateau::goal_vector)),
    },
];

fn cells(call: &Call, field: &'static str, read: fn(&Plateau) -> &Vector<Point>) -> Result<Value> {
    list_of(call, (field, 0), read(call.get(0)?), |_, &cell| cell.into())
}

fn place_each(
    call: &mut Call,
    place: fn(&mut Plateau, Point) -> Result<(), RoverError>,
    edit: fn(Point) -> PlateauEdit,
) -> Result<()> {
    for position in call.all(Rule::position) {
        let point = call.get(position)?;
        place(call.world_mut(), point).map_err(|error| refusal(error).blame(position))?;
        call.record::<Plateau>(|_| edit(point));
    }
    Ok(())
}

/// Paints a copy, so that a map which does not fit leaves the plateau as it was.
fn paint(call: &mut Call) -> Result<()> {
    let Pattern { width, cells } = call.get(Rule::item)?;
    let height = cells.len().checked_div(width).unwrap_or(0) as i64;
    let size = Size::new(width as i64, height)
        .map_err(|error| refusal(error).blame(Rule::item).help(Ground::HOW_TO_WRITE))?;
    let does_not_fit = |error| {
        let help = message!(plateau_map.no_room_help);
        refusal(error).blame(Rule::item).label(message!(plateau_map.no_room)).help(help)
    };
    let mut plateau = call.world::<Plateau>().clone();
    plateau.clear_terrain();
    plateau.resize(size, plateau.edges().unwrap_or_default()).map_err(does_not_fit)?;
    for (index, ground) in cells.into_iter().enumerate() {
        limits::use_fuel(1)?;
        let cell = Point::new((index % width) as i64, height - 1 - (index / width) as i64);
        match ground {
            Ground::Free => {}
            Ground::Obstacle => plateau.place_obstacle(cell).map_err(does_not_fit)?,
            Ground::Goal => plateau.place_goal(cell).map_err(does_not_fit)?,
        }
    }
    call.worlds_mut().start_from(plateau);
    Ok(())
}

/// One cell of a map.
enum Ground {
    Free,
    Obstacle,
    Goal,
}

impl Cell for Ground {
    const CODE: Code = MAP;
    const HOW_TO_WRITE: Key = key!(how_to_map.write);
    const HOW_TO_FILL: Key = key!(how_to_map.fill);
    const LETTERS: Key = key!(how_to_map.letters);

    fn from_letter(letter: char) -> Option<Ground> {
        match letter {
            '.' => Some(Ground::Free),
            '#' => Some(Ground::Obstacle),
            'G' | 'g' => Some(Ground::Goal),
            _ => None,
        }
    }
}

impl FromValue<'_> for Ground {
    fn from_value(value: &Value) -> Result<Ground> {
        let letter = value.to::<&str>().ok().and_then(|text| text.parse().ok());
        letter.and_then(Ground::from_letter).ok_or_else(|| {
            Fault::new(MAP, message!(plateau_map.bad_cell, value = value.brief()))
                .help(Ground::LETTERS)
        })
    }
}
