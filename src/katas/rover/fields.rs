//! The names of rovers, and their fields.

use super::MISSING;
use super::commands::refusal;
use crate::engines::rover::{Plateau, Rover};
use crate::stdlib::worlds::{Entity, list_of, pick_entities};
use crate::vm::prelude::*;

pub const BUILTINS: &[Builtin] = &[
    Builtin {
        usage: "plateau",
        about: "The rovers' world, on which y grows north. It is endless until it is set.",
        example: "set plateau 6 by 4\nprint plateau  # plateau 6 by 4 walled, 0 rovers",
        kind: World(Plateau::ID),
    },
    Builtin {
        usage: "rover",
        about: "The rover that was last placed without a name.",
        example: "place rover at (1, 2) facing E\nprint rover  # (1, 2) E",
        kind: Pure(|call| find(call, None)),
    },
    Builtin {
        usage: "a rover's NAME",
        about: "The rover that was placed under this name. The whole script can use it.",
        example: "place rover spirit at (5, 5) facing E\nprint spirit  # (5, 5) E",
        kind: Named(Rule::place_rover, |call| find(call, Some(call.get(0)?))),
    },
    Builtin {
        usage: "rovers",
        about: "The list of all rovers, in the order placed.",
        example: "for x in 0..2 { place another rover at (x, 0) facing N }\nprint rovers  # [(0, 0) N, (1, 0) N]",
        kind: Pure(all),
    },
    Builtin {
        usage: "rover.x",
        about: "Its column.",
        example: "place rover at (1, 2) facing N\nprint rover.x  # 1",
        kind: Pure(|call| Ok(rover(call)?.position().x.into())),
    },
    Builtin {
        usage: "rover.y",
        about: "Its row.",
        example: "place rover at (1, 2) facing N\nprint rover.y  # 2",
        kind: Pure(|call| Ok(rover(call)?.position().y.into())),
    },
    Builtin {
        usage: "rover.position",
        about: "Its cell, or the one that it fell from.",
        example: "place rover at (1, 2) facing N\nprint rover.position  # (1, 2)",
        kind: Pure(|call| Ok(rover(call)?.position().into())),
    },
    Builtin {
        usage: "rover.heading",
        about: "Where it faces.",
        example: "place rover at (1, 2) facing N\nprint rover.heading  # N",
        kind: Pure(|call| Ok(rover(call)?.heading().into())),
    },
    Builtin {
        usage: "rover.ahead",
        about: "The cell in front of it. That is across a wrapping edge, and outside the plateau at any other.",
        example: "place obstacle at (1, 3)\nplace rover at (1, 2) facing N\n\
                  print rover.ahead, plateau[rover.ahead]  # (1, 3) obstacle",
        kind: Pure(|call| {
            Ok(call.world::<Plateau>().ahead_of(rover(call)?).map_err(refusal)?.into())
        }),
    },
    Builtin {
        usage: "rover.blocked",
        about: "Whether an obstacle or another rover cut its last drive short.",
        example: "place rover at (1, 2) facing N\nprint rover.blocked  # false",
        kind: Pure(|call| Ok(rover(call)?.blocked_by().is_some().into())),
    },
    Builtin {
        usage: "rover.lost",
        about: "Whether it fell off a cliff. The cell that it fell from keeps a scent, where later \
                rovers skip any move that would lose them.",
        example: "set plateau 1 by 1 cliffs\nplace rover at (0, 0) facing N\ndrive rover \"M\"\n\
                  print rover.lost  # true",
        kind: Pure(|call| Ok(rover(call)?.is_lost().into())),
    },
    Builtin {
        usage: "rover.trail",
        about: "The cell that it was placed on, and the cell after each move.",
        example: "place rover at (0, 0) facing N\ndrive rover \"MRM\"\nprint rover.trail  # [(0, 0), (0, 1), (1, 1)]",
        kind: Pure(|call| {
            let rover = rover(call)?;
            list_of(call, ("trail", rover.index), rover.trail_vector(), |_, &cell| cell.into())
        }),
    },
    Builtin {
        usage: "rovers[index]",
        about: "One rover, however many there are.",
        example: "place rover at (0, 0) facing N\ndrive rovers[0] \"M\"\nprint rovers[0]  # (0, 1) N",
        kind: Pure(|call| {
            let plateau: &Plateau = call.world();
            let (count, one) = (plateau.rover_vector().len(), |index| entity(plateau, index));
            pick_entities(call, (MISSING, "rover", "plateau"), count, one, || all(call))
        }),
    },
    Builtin {
        usage: "rovers.len()",
        about: "How many rovers there are.",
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
            Some(other) if name.is_none() => format!("call a named rover by its name: `{other}`"),
            _ => format!("first write `{placing} at (0, 0) facing N`; a test begins with none"),
        };
        let message = match name {
            Some(name) => format!("the rover `{name}` is not on the plateau"),
            None if plateau.rover_vector().is_empty() => "there is no rover on the plateau".into(),
            None => "every rover on the plateau has a name".into(),
        };
        Fault::new(MISSING, message).label("not placed").help(help)
    })
}
