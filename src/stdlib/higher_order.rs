//! The methods that take a function.

use crate::vm::machine::each_item;
use crate::vm::prelude::*;
use crate::vm::value::{Callable, Callee, Sequence};

pub const BUILTINS: &[Builtin] = &[
    Builtin {
        usage: "list|tuple.sort(key?)",
        about: key!(about_list_sort),
        example: "print [3, -4, 1].sort(), [3, -4, 1].sort(abs)  # [-4, 1, 3] [1, 3, -4]",
        kind: Impure(|call| {
            let keys = if call.has(1) { Some(results(call)?) } else { None };
            let items: Sequence = call.get(0)?;
            let order = sorted_positions(keys.as_deref().unwrap_or(&items))?;
            Ok(Value::list(order.into_iter().map(|position| &items[position as usize])))
        }),
    },
    Builtin {
        usage: "list|tuple|range|string.map(function)",
        about: key!(about_list_map),
        example: r#"print "1 2".split().map(int)  # [1, 2]"#,
        kind: Impure(|call| Ok(Value::list(results(call)?))),
    },
    Builtin {
        usage: "list|tuple|range|string.filter(function)",
        about: key!(about_list_filter),
        example: "print (0..6).filter(fn(n) => n % 2 == 1)  # [1, 3, 5]",
        kind: Impure(filter),
    },
    Builtin {
        usage: "list|tuple|range|string.any(function?)",
        about: key!(about_list_any),
        example: "print [false, true].any()  # true",
        kind: Impure(|call| Ok(finds(call, true)?.into())),
    },
    Builtin {
        usage: "list|tuple|range|string.all(function?)",
        about: key!(about_list_all),
        example: "print [false, true].all()  # false",
        kind: Impure(|call| Ok((!finds(call, false)?).into())),
    },
];

/// What the function in argument 1 gives for each item.
fn results(call: &mut Call) -> Result<Vec<Value>> {
    let function = function(call)?;
    let items = all_items(call)?;
    let mut results = Vec::with_capacity(call.value(0).length().unwrap_or(0) as usize);
    for item in items {
        results.push(call.invoke(&function, [item])?);
    }
    Ok(results)
}

fn filter(call: &mut Call) -> Result<Value> {
    let (function, mut kept) = (function(call)?, Vec::new());
    for item in all_items(call)? {
        if call.invoke(&function, [item.clone()])?.to().map_err(|fault| fault.blame(1))? {
            kept.push(item);
        }
    }
    Ok(Value::list(kept))
}

/// Whether any item is `wanted`, or makes the function give that. The search stops there, unless the
/// function has effects, which every item then gets.
fn finds(call: &mut Call, wanted: bool) -> Result<bool> {
    let function = call.has(1).then(|| function(call)).transpose()?;
    let goes_on = function.as_ref().is_none_or(|it| it.to().is_ok_and(|it| call.has_effects(it)));
    let mut found = false;
    for item in each_item(call.value(0), call.machine.program.library)? {
        limits::use_fuel(1)?;
        let verdict =
            if let Some(function) = &function { call.invoke(function, [item])? } else { item };
        found |= verdict.to::<bool>().map_err(|fault| fault.blame(call.count() - 1))? == wanted;
        if found && !goes_on {
            break;
        }
    }
    Ok(found)
}

fn function(call: &Call) -> Result<Value> {
    let function: &Callable = call.get(1)?;
    match function.callee {
        Callee::Script(id)
            if call.value(0).length() != Some(0)
                && let count @ (0 | 2..) =
                    call.machine.program.functions[id as usize].parameters.len() =>
        {
            let wanted = message!(arity.exactly, count);
            Err(Fault::new(
                fault::ARGUMENTS,
                message!(argument_count, name = function.name, wanted),
            )
            .blame(1)
            .label(message!(one_item_at_a_time.label))
            .help(message!(one_item_at_a_time.help)))
        }
        _ => Ok(call.value(1).clone()),
    }
}

/// The items for a method that makes a list of as many, which must be within the limit.
fn all_items(call: &Call) -> Result<impl Iterator<Item = Value> + use<>> {
    limits::reserve_list(call.value(0).length().unwrap_or(0)).map_err(|fault| fault.blame(0))?;
    each_item(call.value(0), call.machine.program.library)
}

/// A merge sort, because the standard one cannot be stopped by a comparison that fails.
fn sorted_positions(keys: &[Value]) -> Result<Vec<u32>> {
    // Numbers always have an order, so the standard sort serves for them.
    if let Some(mut numbers) = keys
        .iter()
        .zip(0..)
        .map(|(key, position)| Some((key.as_int()?, position)))
        .collect::<Option<Vec<_>>>()
    {
        limits::use_fuel(keys.len() * keys.len().max(1).ilog2() as usize / 2)?;
        numbers.sort_unstable();
        return Ok(numbers.into_iter().map(|(_, position)| position).collect());
    }
    let mut order: Vec<u32> = (0..keys.len() as u32).collect();
    let mut merged = Vec::with_capacity(order.len());
    let mut run = 1;
    while run < order.len() {
        for pair in order.chunks(2 * run) {
            let (mut left, mut right) = pair.split_at(run.min(pair.len()));
            while let ([first, ..], [second, ..]) = (left, right) {
                limits::use_fuel(1)?;
                let in_order = keys[*first as usize].order(&keys[*second as usize])?.is_le();
                merged.extend(if in_order { &mut left } else { &mut right }.split_off_first());
            }
            merged.extend(left.iter().chain(right));
        }
        std::mem::swap(&mut order, &mut merged);
        merged.clear();
        run *= 2;
    }
    Ok(order)
}
