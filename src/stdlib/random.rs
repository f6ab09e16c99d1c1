//! Random numbers and choices.

use crate::vm::prelude::*;
use crate::vm::random::number_of_rank;
use crate::vm::value::Sequence;

pub const BUILTINS: &[Builtin] = &[
    Builtin {
        usage: "random(items)",
        about: key!(about_random),
        example: "print random(0..6) < 6, random([7])  # true 7",
        kind: Impure(|call| {
            let (value, site) = (random(call)?, call.site.span);
            Ok(call.machine.state.random.gave(value, site))
        }),
    },
    Builtin {
        usage: "chance(percent)",
        about: key!(about_chance),
        example: "print chance(100), chance(0)  # true false",
        kind: Impure(|call| {
            let percent = call.get::<i64>(0)?;
            if !(0..=100).contains(&percent) {
                let fault = Fault::new(fault::VALUE, message!(chance_range)).blame(0);
                return Err(fault
                    .label(message!(this_is, value = percent))
                    .help(message!(chance_range.help)));
            }
            let (site, random) = (call.site.span, &mut call.machine.state.random);
            let answer = random.decide(percent as u64, site)?;
            Ok(random.gave(answer.into(), site))
        }),
    },
    Builtin {
        usage: "list|range.shuffle()",
        about: key!(about_list_shuffle),
        example: "print (1..4).shuffle().sort()  # [1, 2, 3]",
        kind: Impure(|call| {
            let mut items = call.get::<Sequence>(0)?.into_vec();
            let (site, random) = (call.site.span, &mut call.machine.state.random);
            for first in 0..items.len().saturating_sub(1) {
                let ahead = random.draw((items.len() - 1 - first) as u64, site)?;
                items.swap(first, first + ahead as usize);
            }
            Ok(random.gave(Value::list(items), site))
        }),
    },
    Builtin {
        usage: "set seed NUMBER",
        about: key!(about_set_seed),
        example: "set seed 7\nlet first = random(0..10^9)\nset seed 7\nprint random(0..10^9) == first  # true",
        kind: Command(Rule::set_seed, &[literal::<i64>(Rule::number)], |call| {
            let seed: i64 = call.get(Rule::number)?;
            call.machine.state.random.reseed(seed as u64);
            Ok(())
        }),
    },
];

fn random(call: &mut Call) -> Result<Value> {
    let site = call.site.span;
    let count = match call.value(0) {
        Value::List(items) => items.len() as u128,
        Value::Range(range) => range.count(),
        _ => call.get::<Sequence>(0)?.len() as u128,
    };
    let Some(highest) = count.checked_sub(1) else {
        let fault = Fault::new(fault::VALUE, message!(nothing_to_pick)).blame(0);
        let label = message!(this_is, value = call.value(0).brief());
        return Err(fault.label(label).help(message!(nothing_to_pick.help)));
    };
    let rank = call.machine.state.random.draw(highest as u64, site)?;
    Ok(match call.value(0) {
        Value::List(items) => items[rank as usize].clone(),
        Value::Range(range) => range.ends().map(|ends| number_of_rank(rank, ends.0, ends.1)).into(),
        _ => call.get::<Sequence>(0)?[rank as usize].clone(),
    })
}
