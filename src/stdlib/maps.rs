//! The methods that read maps.

use crate::vm::prelude::*;
use crate::vm::value::Map;

pub const BUILTINS: &[Builtin] = &[
    Builtin {
        usage: "map.get(key, default?)",
        about: "The value under a key, or else the default, or else `empty`. `map[key]` is an error for \
                a key that is not there.",
        example: r#"print ["a": 1].get("b", 0)  # 0"#,
        kind: Pure(|call| {
            let found = call.get::<&Map>(0)?.get(call.value(1)).map_err(|fault| fault.blame(1))?;
            Ok(found.unwrap_or(call.value(2)).clone())
        }),
    },
    Builtin {
        usage: "map.keys()",
        about: "The keys, in the order in which they came.",
        example: r#"print ["b": 1, "a": 2].keys()  # ["b", "a"]"#,
        kind: Pure(|call| each_entry(call, |key, _| key.clone())),
    },
    Builtin {
        usage: "map.values()",
        about: "The values, in the order of their keys.",
        example: r#"print ["b": 1, "a": 2].values()  # [1, 2]"#,
        kind: Pure(|call| each_entry(call, |_, value| value.clone())),
    },
    Builtin {
        usage: "map.items()",
        about: "Each key in a pair with its value.",
        example: "for (way, steps) in [N: 3].items() {\n  print way, steps  # N 3\n}",
        kind: Pure(|call| each_entry(call, |key, value| Value::tuple([key, value]))),
    },
];

fn each_entry(call: &Call, item: fn(&Value, &Value) -> Value) -> Result<Value> {
    let map: &Map = call.get(0)?;
    limits::use_fuel(map.len())?;
    Ok(Value::list(map.entries().map(|(key, value)| item(key, value))))
}
