//! The methods that read lists, tuples, ranges and strings.

use crate::vm::prelude::*;
use crate::vm::value::{Map, Sequence};
use crate::vm::{operators, subscript};

pub const BUILTINS: &[Builtin] = &[
    Builtin {
        usage: "list|tuple|range|string|map|path.len()\nlen(items)",
        about: key!(about_list_len),
        example: r#"print [3, 1, 2].len(), "peón".len(), "peón"[1..3]  # 3 4 eó"#,
        kind: Pure(|call| {
            let whole = call.value(0);
            let length = whole
                .length()
                .ok_or_else(|| whole.is_not(message!(a_list_or_a_string)).blame(0))?;
            Ok(i64::try_from(length).map_err(|_| operators::overflow())?.into())
        }),
    },
    Builtin {
        usage: "list|range|string|map|path.is_empty()",
        about: key!(about_list_is_empty),
        example: "print [:].is_empty()  # true",
        kind: Pure(|call| Ok((call.value(0).length() == Some(0)).into())),
    },
    Builtin {
        usage: "tuple.x",
        about: key!(about_tuple_x),
        example: "print ((1, 2) + (3, 4) * 2).x  # 7",
        kind: Pure(|call| subscript::read(call.value(0), &Value::Int(0))),
    },
    Builtin {
        usage: "tuple.y",
        about: key!(about_tuple_y),
        example: "print (1, 2).y  # 2",
        kind: Pure(|call| subscript::read(call.value(0), &Value::Int(1))),
    },
    Builtin {
        usage: "list|tuple|range|string|path.first()",
        about: key!(about_list_first),
        example: "print [3, 1].first(), [].first()  # 3 empty",
        kind: Pure(|call| end(call.value(0), |_| 0)),
    },
    Builtin {
        usage: "list|tuple|range|string|path.last()",
        about: key!(about_list_last),
        example: "print [3, 1].last()  # 1",
        kind: Pure(|call| end(call.value(0), |length| length - 1)),
    },
    Builtin {
        usage: "list|tuple|range|string|map.contains(part)",
        about: key!(about_list_contains),
        example: r#"print [1, 2].contains(2), "M" not in "LR"  # true true"#,
        kind: Pure(|call| {
            Ok(operators::contains(call.value(0), call.value(1)).map_err(|f| f.blame(1))?.into())
        }),
    },
    Builtin {
        usage: "list|tuple|string.index_of(part)",
        about: key!(about_list_index_of),
        example: r#"print "NESW".index_of("S"), [5].index_of(6)  # 2 empty"#,
        kind: Pure(|call| match call.value(0) {
            whole if let Some(items) = whole.items() => {
                Ok(call.value(1).occurrences_in(&items, 1)?.0.into())
            }
            _ => {
                let before = call.get::<&str>(0)?.split_once(call.get::<&str>(1)?);
                Ok(before.map(|(before, _)| before.chars().count()).into())
            }
        }),
    },
    Builtin {
        usage: "list|tuple|string.count(part)",
        about: key!(about_list_count),
        example: r#"print "LMLMM".count("M"), [true, false].count(true)  # 3 1"#,
        kind: Pure(|call| match call.value(0) {
            whole if let Some(items) = whole.items() => {
                Ok(call.value(1).occurrences_in(&items, usize::MAX)?.1.into())
            }
            _ => Ok(call.get::<&str>(0)?.matches(call.get::<&str>(1)?).count().into()),
        }),
    },
    Builtin {
        usage: "list|tuple|range|string|map|path.list()",
        about: key!(about_list_list),
        example: "print (0..3).list()  # [0, 1, 2]",
        kind: Pure(|call| Ok(Value::list(call.get::<Sequence>(0)?.into_vec()))),
    },
    Builtin {
        usage: "list|range|string.reverse()",
        about: key!(about_list_reverse),
        example: r#"print (1..4).reverse(), "LMR".reverse()  # [3, 2, 1] RML"#,
        kind: Pure(|call| match call.value(0) {
            Value::Text(_) => Ok(call.get::<&str>(0)?.chars().rev().collect::<String>().into()),
            _ => Ok(Value::list(call.get::<Sequence>(0)?.iter().rev())),
        }),
    },
    Builtin {
        usage: "list.unique()",
        about: key!(about_list_unique),
        example: "print [2, 1, 2].unique()  # [2, 1]",
        kind: Pure(|call| {
            let mut seen = Map::default();
            for item in call.get::<Sequence>(0)?.iter() {
                seen.insert(item.clone(), Value::Empty).map_err(|fault| fault.blame(0))?;
            }
            Ok(Value::list(seen.entries().map(|(item, _)| item)))
        }),
    },
    Builtin {
        usage: "list|tuple|range|string.enumerate()",
        about: key!(about_list_enumerate),
        example: r#"print "ab".enumerate()  # [(0, "a"), (1, "b")]"#,
        kind: Pure(|call| {
            let pair = |(index, item): (usize, &Value)| Value::tuple([index.into(), item.clone()]);
            Ok(Value::list(call.get::<Sequence>(0)?.iter().enumerate().map(pair)))
        }),
    },
    Builtin {
        usage: "list|tuple|range|string.zip(others)",
        about: key!(about_list_zip),
        example: "print [1, 2].zip([N, S, E])  # [(1, N), (2, S)]",
        kind: Pure(|call| {
            let (ours, theirs): (Sequence, Sequence) = (call.get(0)?, call.get(1)?);
            Ok(Value::list(ours.iter().zip(theirs.iter()).map(|(a, b)| Value::tuple([a, b]))))
        }),
    },
    Builtin {
        usage: "list.flatten()",
        about: key!(about_list_flatten),
        example: "print [[1, 0], [1]].flatten()  # [1, 0, 1]",
        kind: Pure(|call| {
            let rows: Sequence = call.get(0)?;
            limits::reserve_list(rows.iter().filter_map(Value::length).sum())?;
            let rows: Result<Vec<Sequence>> = rows.iter().map(Value::to).collect();
            Ok(Value::list(rows.map_err(|fault| fault.blame(0))?.iter().flat_map(|row| row.iter())))
        }),
    },
];

fn end(whole: &Value, position: fn(i64) -> i64) -> Result<Value> {
    match whole.length().unwrap_or(0).try_into().map_err(|_| operators::overflow())? {
        0 => Ok(Value::Empty),
        length => subscript::read(whole, &position(length).into()),
    }
}
