//! Paths, shots and turns: a duel played by hand.

use super::SHOT;
use crate::diagnostic::Span;
use crate::engines::rockets::{Arena, Path, Rules, Shot, Side, Slot};
use crate::vm::prelude::*;
use crate::vm::value::Count;

pub const BUILTINS: &[Builtin] = &[
    Builtin {
        usage: "define path NAME = PATH",
        about: key!(about_define_path),
        example: "define path zigzag = \"000\" + (up_right + up_left) * 2\nprint zigzag  # 0001717",
        kind: Syntax,
    },
    Builtin {
        usage: "path(digits)",
        about: key!(about_path),
        example: "print [\"00\", \"17\"].map(path)  # [00, 17]",
        kind: Pure(|call| Ok(call.get::<Path>(0)?.into())),
    },
    Builtin {
        usage: "up up_right right down_right down down_left left up_left",
        about: key!(about_single_moves),
        example: "print up * 3 + left  # 0006",
        kind: Constants(|| {
            let names =
                ["up", "up_right", "right", "down_right", "down", "down_left", "left", "up_left"];
            named(names.into_iter().zip((0..8).map(|digit| digit.to_string().parse::<Path>().ok())))
        }),
    },
    Builtin {
        usage: "fire PATH from slot NUMBER\nfire PATH from enemy slot NUMBER",
        about: key!(about_fire),
        example: "fire \"0\" * 11 from enemy slot 0\nstep arena 11\nprint arena.slots  # [true, true, false]",
        kind: Command(
            Rule::fire,
            &[literal::<Path>(Rule::item), literal::<Slot>(Rule::number)],
            fire,
        ),
    },
    Builtin {
        usage: "step arena TURNS",
        about: key!(about_step_arena),
        example: "fire \"000\" from slot 1\nstep arena 2\nprint arena[(7, 1)]  # own_rocket",
        kind: Command(Rule::step_arena, &[literal::<Count>(Rule::number)], |call| {
            let Count(turns) = call.optional(Rule::number)?.unwrap_or(Count(1));
            call.world_mut::<Arena>().advance(turns);
            Ok(())
        }),
    },
    Builtin {
        usage: "set rules standard\nset rules contest",
        about: key!(about_set_rules),
        example: "set rules contest\nprint arena.height  # 9",
        kind: Command(Rule::set_rules, &[literal::<Rules>(Rule::rule_set)], set_rules),
    },
];

fn fire(call: &mut Call) -> Result<()> {
    // Every volley of a tournament comes through here, so the parts are found by position.
    let last = call.count() - 1;
    let shot = Shot { path: call.get(0)?, slot: call.get(last)? };
    let mut side = Side::Bottom;
    if call.site.arguments[1].role == Rule::enemy {
        call.machine.refuse_bots(key!(enemy_slots))?;
        side = Side::Top;
    }
    if call.machine.in_bot {
        let span = call.site.span;
        return match call.worlds_mut().context_mut::<Arena>().replace((shot, span)) {
            None => Ok(()),
            Some((_, first)) => Err(second_shot(first, span)),
        };
    }
    let arena = call.world_mut::<Arena>();
    if arena.is_over() {
        // A loop of volleys may run past the end of the duel, as `step arena` may.
        return Ok(());
    }
    if arena.loaded(side).is_some() {
        return Err(Fault::new(SHOT, message!(second_shot))
            .label(message!(second_shot.label))
            .help(message!(second_shot.help)));
    }
    arena.fire(side, shot);
    Ok(())
}

#[cold]
fn second_shot(first: Span, second: Span) -> Fault {
    let fault =
        Fault::new(SHOT, message!(second_shot.by_bot)).help(message!(second_shot.by_bot_help));
    match first == second {
        true => fault.label(message!(second_shot.again)),
        false => fault.label(message!(second_shot.label)).also(first, message!(second_shot.first)),
    }
}

fn set_rules(call: &mut Call) -> Result<()> {
    let (rules, old) = (call.get(Rule::rule_set)?, call.world::<Arena>());
    if rules != old.rules() {
        let mut arena = Arena::new(rules);
        // Shots that are named before the first turn belong to the duel that is about to begin.
        for side in Side::BOTH.into_iter().filter(|_| old.turn() == 0) {
            old.loaded(side).into_iter().for_each(|shot| arena.fire(side, shot.clone()));
        }
        call.worlds_mut().replace(arena);
    }
    Ok(())
}
