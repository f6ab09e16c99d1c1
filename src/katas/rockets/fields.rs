//! What a script or a bot can read of the arena.

use crate::engines::rockets::{Arena, Side, Tile};
use crate::geometry::Point;
use crate::vm::prelude::*;
use crate::vm::value::Enum;

pub const BUILTINS: &[Builtin] = &[
    Builtin {
        usage: "arena",
        about: key!(about_arena),
        example: "step arena 4\nprint arena  # arena after turn 4, 3 to 3",
        kind: World(Arena::ID),
    },
    Builtin {
        usage: "arena[point]",
        about: key!(about_arena_at),
        example: "fire up from slot 0\nstep arena 2\nprint arena[(6, 0)], arena[(6, 1)]  # explosion empty",
        kind: Index(|arena, point| Ok(arena.to::<&Arena>()?.tile(point.to()?).into())),
    },
    Builtin {
        usage: "own_rocket enemy_rocket explosion\ncohete_propio cohete_enemigo explosión",
        about: key!(about_tiles),
        example: "print arena[(7, 0)] == explosion  # false",
        kind: Constants(Tile::constants),
    },
    Builtin {
        usage: "arena.find(tile)",
        about: key!(about_arena_find),
        example: "fire \"000\" from enemy slot 0\nstep arena 2\nprint arena.find(enemy_rocket)  # [(8, 8)]",
        kind: Pure(|call| {
            let (arena, wanted) = (arena(call)?, call.get::<Tile>(1)?);
            limits::use_fuel(usize::from(Arena::COLUMNS * arena.rules().rows()))?;
            let row = |y: u8| (0..Arena::COLUMNS).map(move |x| Point::new(x.into(), y.into()));
            let tiles = (0..arena.rules().rows()).flat_map(row);
            Ok(Value::list(tiles.filter(|&at| arena.tile(at) == Some(wanted))))
        }),
    },
    Builtin {
        usage: "arena.slots",
        about: key!(about_arena_slots),
        example: "fire right from slot 0\nstep arena\nprint arena.slots  # [true, false, true]",
        kind: Getter(|arena| slots(as_arena(arena), Side::Bottom)),
    },
    Builtin {
        usage: "arena.enemy_slots",
        about: key!(about_arena_enemy_slots),
        example: "fire \"0\" * 11 from slot 0\nstep arena 11\nprint arena.enemy_slots  # [true, true, false]",
        kind: Getter(|arena| slots(as_arena(arena), Side::Top)),
    },
    Builtin {
        usage: "arena.live_slots",
        about: key!(about_arena_live_slots),
        example: "fire right from slot 0\nstep arena\nprint arena.live_slots  # [0, 2]",
        kind: Pure(|call| {
            let slots = arena(call)?.slots(Side::Bottom);
            Ok(Value::list((0..slots.len()).filter(|&slot| slots[slot])))
        }),
    },
    Builtin {
        usage: "arena.targets",
        about: key!(about_arena_targets),
        example: "fire \"0\" * 11 from slot 0\nstep arena 11\nprint arena.targets  # [7, 8]",
        kind: Pure(|call| Ok(Value::list(arena(call)?.targets(Side::Top)))),
    },
    Builtin {
        usage: "arena.score",
        about: key!(about_arena_score),
        example: "print arena.score  # (3, 3)",
        kind: Pure(|call| Ok(Value::tuple(<[u8; 2]>::from(arena(call)?.score())))),
    },
    Builtin {
        usage: "arena.turn",
        about: key!(about_arena_turn),
        example: "step arena 5\nprint arena.turn  # 5",
        kind: Getter(|arena| as_arena(arena).turn().into()),
    },
    Builtin {
        usage: "arena.volley",
        about: key!(about_arena_volley),
        example: "step arena 4\nprint arena.volley  # 2",
        kind: Getter(|arena| as_arena(arena).volley().into()),
    },
    Builtin {
        usage: "arena.over",
        about: key!(about_arena_over),
        example: "step arena 1000\nprint arena.over, arena.turn  # true 200",
        kind: Getter(|arena| as_arena(arena).is_over().into()),
    },
    Builtin {
        usage: "arena.height",
        about: key!(about_arena_height),
        example: "print arena.height  # 10",
        kind: Getter(|arena| as_arena(arena).rules().rows().into()),
    },
    Builtin {
        usage: "arena.rules",
        about: key!(about_arena_rules),
        example: "print arena.rules  # standard",
        kind: Pure(|call| Ok(arena(call)?.rules().name().into())),
    },
];

#[inline]
fn arena<'c>(call: &'c Call) -> Result<&'c Arena> {
    call.get(0)
}

/// A getter is only given values of its own type.
#[inline]
fn as_arena(value: &Value) -> &Arena {
    value.as_object().expect("it is an arena")
}

fn slots(arena: &Arena, side: Side) -> Value {
    thread_local! {
        /// Most bots ask in every volley, so each of the eight answers is made once.
        static LISTS: [Value; 8] =
            std::array::from_fn(|bits| Value::list([1, 2, 4].map(|bit| bits & bit != 0)));
    }
    let [left, middle, right] = arena.slots(side).map(usize::from);
    LISTS.with(|lists| lists[left + 2 * middle + 4 * right].clone())
}
