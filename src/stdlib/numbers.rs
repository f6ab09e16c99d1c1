//! The functions and methods of numbers.

use std::cmp::Ordering;

use crate::syntax::ast::Operator;
use crate::vm::operators::{on_numbers, overflow};
use crate::vm::prelude::*;
use crate::vm::value::Sequence;

pub const BUILTINS: &[Builtin] = &[
    Builtin {
        usage: "int(value)\nstring|number|boolean|colour.int()",
        about: key!(about_int),
        example: "print \" -12\".int() + int(true)  # -11",
        kind: Pure(|call| match call.value(0) {
            value if let Some(truth) = value.as_bool() => Ok(i64::from(truth).into()),
            text @ Value::Text(_) => parse(call.get(0)?).map(Value::Int).ok_or_else(|| {
                Fault::new(fault::VALUE, message!(not_a_whole_number, value = text.brief()))
                    .blame(0)
                    .help(message!(not_a_whole_number.help))
            }),
            _ => Ok(call.get::<i64>(0)?.into()),
        }),
    },
    Builtin {
        usage: "abs(number)\nnumber.abs()",
        about: key!(about_abs),
        example: "print abs(-3), (2 - 7).abs()  # 3 5",
        kind: Pure(|call| Ok(call.get::<i64>(0)?.checked_abs().ok_or_else(overflow)?.into())),
    },
    Builtin {
        usage: "min(first, more…)\nlist|tuple|range.min()\nnumber.min(other)",
        about: key!(about_min),
        example: "print min(3, 1, 2), [4, 5].min()  # 1 4",
        kind: Pure(|call| extreme(call, Ordering::Less)),
    },
    Builtin {
        usage: "max(first, more…)\nlist|tuple|range.max()\nnumber.max(other)",
        about: key!(about_max),
        example: "print max(3, 1, 2), [4, 5].max()  # 3 5",
        kind: Pure(|call| extreme(call, Ordering::Greater)),
    },
    Builtin {
        usage: "sum(items)\nlist|tuple|range.sum()",
        about: key!(about_sum),
        example: "print (1..=100).sum()  # 5050",
        kind: Pure(|call| {
            let items: Sequence = call.get(0)?;
            let add = |sum: i64, item: &Value| sum.checked_add(item.to()?).ok_or_else(overflow);
            Ok(items.iter().try_fold(0, add).map_err(|fault| fault.blame(0))?.into())
        }),
    },
];

/// Reads a number as a script would write it: `-12`, `1_000` or `10^18`.
pub fn parse(text: &str) -> Option<i64> {
    let whole = |text: &str| text.trim().replace('_', "").parse().ok();
    match text.split_once('^') {
        Some((base, exponent)) if !base.contains('-') => {
            on_numbers(Operator::Power, whole(base)?, whole(exponent)?)
        }
        _ => whole(text),
    }
}

fn extreme(call: &Call, side: Ordering) -> Result<Value> {
    fn best<'v>(mut values: impl Iterator<Item = &'v Value>, side: Ordering) -> Result<Value> {
        let first = values.next().ok_or_else(|| {
            let fault = Fault::new(fault::VALUE, message!(nothing_to_choose)).blame(0);
            fault.label(message!(nothing_to_choose.label)).help(message!(check_length_first))
        })?;
        let better = |best: &'v Value, value: &'v Value| {
            value.order(best).map(|order| if order == side { value } else { best })
        };
        values.try_fold(first, better).cloned()
    }
    match call.count() {
        1 => best(call.get::<Sequence>(0)?.iter(), side),
        _ => best(call.values(), side),
    }
}
