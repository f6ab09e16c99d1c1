//! The four methods that change their variable.

use crate::vm::prelude::*;
use crate::vm::subscript;
use crate::vm::value::{Items, Map};

pub const BUILTINS: &[Builtin] = &[
    Builtin {
        usage: "list.push(item)",
        about: key!(about_list_push),
        example: "let xs = [1]\nxs.push(2)\nprint xs  # [1, 2]",
        kind: Mutator(|list, call| {
            with_room(list)?.push(call.value(1).clone());
            Ok(Value::Empty)
        }),
    },
    Builtin {
        usage: "list.pop()",
        about: key!(about_list_pop),
        example: "let xs = [1, 2]\nprint xs.pop(), xs  # 2 [1]",
        kind: Mutator(|list, _| {
            items(list)?.pop().ok_or_else(|| {
                let fault = Fault::new(fault::INDEX, message!(nothing_to_pop)).blame(0);
                fault.label(message!(nothing_to_pop.label)).help(message!(check_length_first))
            })
        }),
    },
    Builtin {
        usage: "list.insert(index, item)\nmap.insert(key, value)",
        about: key!(about_list_insert),
        example: "let xs = [2]\nxs.insert(0, 1)\nprint xs  # [1, 2]",
        kind: Mutator(|whole, call| {
            let (key, item) = (call.value(1), call.value(2).clone());
            match whole {
                Value::List(list) => {
                    let at =
                        subscript::position(key, list.len() + 1, whole).map_err(|f| f.blame(1))?;
                    let items = with_room(whole)?;
                    limits::use_fuel(items.distance_to_end(at) / MOVED_PER_OPERATION)?;
                    items.insert(at, item);
                }
                _ => subscript::write(whole, key, item)?,
            }
            Ok(Value::Empty)
        }),
    },
    Builtin {
        usage: "list.remove(index)\nmap.remove(key)",
        about: key!(about_list_remove),
        example: "let xs = [5, 6]\nprint xs.remove(0), xs  # 5 [6]",
        kind: Mutator(|whole, call| {
            if let Value::Map(map) = whole {
                return Ok(Map::edit(map)?.remove(call.value(1)).map_err(|f| f.blame(1))?.into());
            }
            let length = items(whole)?.len();
            let at = subscript::position(call.value(1), length, whole).map_err(|f| f.blame(1))?;
            limits::use_fuel(items(whole)?.distance_to_end(at) / MOVED_PER_OPERATION)?;
            Ok(items(whole)?.remove(at))
        }),
    },
];

/// Shifting items along is much quicker than handling each.
const MOVED_PER_OPERATION: usize = 16;

fn items(list: &mut Value) -> Result<&mut Items> {
    match list {
        Value::List(items) => Items::edit(items),
        _ => Err(list.is_not(key!(a_list)).blame(0)),
    }
}

fn with_room(list: &mut Value) -> Result<&mut Items> {
    let items = items(list)?;
    limits::check_size(Bounded::List, items.len() as u128 + 1)?;
    Ok(items)
}
