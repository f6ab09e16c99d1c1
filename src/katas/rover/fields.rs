//! The names of rovers, and their fields.

use super::MISSING;
use super::commands::refusal;
use crate::engines::rover::{Plateau, Rover};
use crate::stdlib::worlds::{Entity, list_of, pick_entities};
use crate::vm::prelude::*;

pub const BUILTINS: &[Builtin] = &[
    Builtin {
        usage: "plateau",
        about: key!(about_plateau),
        example: "set plateau 6 by 4\nprint plateau  # plateau 6 by 4 walled, 0 rovers",
        kind: World(Plateau::ID),
    },
    Builtin {
        usage: "rover",
        about: key!(about_rover),
        example: "place rover at (1, 2) facing E\nprint rover  # (1, 2) E",
        kind: Pure(|call| find(call, None)),
    },
    Builtin {
        usage: "a rover's NAME",
        about: key!(about_named_rover),
        example: "place rover spirit at (5, 5) facing E\nprint spirit  # (5, 5) E",
        kind: Named(Rule::place_rover, |call| find(call, Some(call.get(0)?))),
    },
    Builtin {
        usage: "rovers",
        about: key!(about_rovers),
        example: "for x in 0..2 { place another rover at (x, 0) facing N }\nprint rovers  # [(0, 0) N, (1, 0) N]",
        kind: Pure(all),
    },
    Builtin {
        usage: "rover.x",
        about: key!(about_rover_x),
        example: "place rover at (1, 2) facing N\nprint rover.x  # 1",
        kind: Pure(|call| Ok(rover(call)?.position().x.into())),
    },
    Builtin {
        usage: "rover.y",
        about: key!(about_rover_y),
        example: "place rover at (1, 2) facing N\nprint rover.y  # 2",
        kind: Pure(|call| Ok(rover(call)?.position().y.into())),
    },
    Builtin {
        usage: "rover.position",
        about: key!(about_rover_position),
        example: "place rover at (1, 2) facing N\nprint rover.position  # (1, 2)",
        kind: Pure(|call| Ok(rover(call)?.position().into())),
    },
    Builtin {
        usage: "rover.heading",
        about: key!(about_rover_heading),
        example: "place rover at (1, 2) facing N\nprint rover.heading  # N",
        kind: Pure(|call| Ok(rover(call)?.heading().into())),
    },
    Builtin {
        usage: "rover.ahead",
        about: key!(about_rover_ahead),
        example: "place obstacle at (1, 3)\nplace rover at (1, 2) facing N\n\
                  print rover.ahead, plateau[rover.ahead]  # (1, 3) obstacle",
        kind: Pure(|call| {
            Ok(call.world::<Plateau>().ahead_of(rover(call)?).map_err(refusal)?.into())
        }),
    },
    Builtin {
        usage: "rover.blocked",
        about: key!(about_rover_blocked),
        example: "place rover at (1, 2) facing N\nprint rover.blocked  # false",
        kind: Pure(|call| Ok(rover(call)?.blocked_by().is_some().into())),
    },
    Builtin {
        usage: "rover.lost",
        about: key!(about_rover_lost),
        example: "set plateau 1 by 1 cliffs\nplace rover at (0, 0) facing N\ndrive rover \"M\"\n\
                  print rover.lost  # true",
        kind: Pure(|call| Ok(rover(call)?.is_lost().into())),
    },
    Builtin {
        usage: "rover.trail",
        about: key!(about_rover_trail),
        example: "place rover at (0, 0) facing N\ndrive rover \"MRM\"\nprint rover.trail  # [(0, 0), (0, 1), (1, 1)]",
        kind: Pure(|call| {
            let rover = rover(call)?;
            list_of(call, ("trail", rover.index), rover.trail_vector(), |_, &cell| cell.into())
        }),
    },
    Builtin {
        usage: "rovers[index]",
        about: key!(about_rovers_at),
        example: "place rover at (0, 0) facing N\ndrive rovers[0] \"M\"\nprint rovers[0]  # (0, 1) N",
        kind: Pure(|call| {
            let plateau: &Plateau = call.world();
            let (count, one) = (plateau.rover_vector().len(), |index| entity(plateau, index));
            pick_entities(call, (MISSING, "rover"), count, one, || all(call))
        }),
    },
    Builtin {
        usage: "rovers.len()",
        about: key!(about_rovers_len),
        example: "print rovers.len()  # 0",
        kind: Pure(|call| Ok(call.world::<Plateau>().rover_vector().len().into())),
    },
];

fn rover<'c>(call: &'c Call) -> Result<&'c Entity<Rover>> {
    call.get(0)
}

fn all(call: &Call) -> Result<Value> {
    let rovers = call.world::<Plateau>().rover_vector();
    list_of(call, ("rovers", 0), rovers, |index, it| Entity { index, snapshot: it.clone() }.into())
}

pub fn entity(plateau: &Plateau, index: usize) -> Value {
    Entity { index, snapshot: plateau.rover_vector()[index].clone() }.into()
}

fn find(call: &Call, name: Option<&str>) -> Result<Value> {
    let plateau: &Plateau = call.world();
    plateau.find(name).map(|index| entity(plateau, index)).ok_or_else(|| {
        let placing = name.map_or("place rover".to_owned(), |name| format!("place rover {name}"));
        let help = match plateau.rover_vector().iter().find_map(Rover::name) {
            Some(other) if name.is_none() => message!(no_rover.use_its_name, other),
            _ => message!(no_rover.help, placing),
        };
        let message = match name {
            Some(name) => message!(no_rover.named, name),
            None if plateau.rover_vector().is_empty() => message!(no_rover.none),
            None => message!(no_rover.all_named),
        };
        Fault::new(MISSING, message).label(message!(no_rover.label)).help(help)
    })
}
