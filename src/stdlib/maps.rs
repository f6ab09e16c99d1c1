//! The methods that read maps.

use crate::vm::prelude::*;
use crate::vm::value::Map;

pub const BUILTINS: &[Builtin] = &[
    Builtin {
        usage: "map.get(key, default?)",
        about: key!(about_map_get),
        example: r#"print ["a": 1].get("b", 0)  # 0"#,
        kind: Pure(|call| {
            let found = call.get::<&Map>(0)?.get(call.value(1)).map_err(|fault| fault.blame(1))?;
            Ok(found.unwrap_or(call.value(2)).clone())
        }),
    },
    Builtin {
        usage: "map.keys()",
        about: key!(about_map_keys),
        example: r#"print ["b": 1, "a": 2].keys()  # ["b", "a"]"#,
        kind: Pure(|call| each_entry(call, |key, _| key.clone())),
    },
    Builtin {
        usage: "map.values()",
        about: key!(about_map_values),
        example: r#"print ["b": 1, "a": 2].values()  # [1, 2]"#,
        kind: Pure(|call| each_entry(call, |_, value| value.clone())),
    },
    Builtin {
        usage: "map.items()",
        about: key!(about_map_items),
        example: "for (way, steps) in [N: 3].items() {\n  print way, steps  # N 3\n}",
        kind: Pure(|call| each_entry(call, |key, value| Value::tuple([key, value]))),
    },
];

fn each_entry(call: &Call, item: fn(&Value, &Value) -> Value) -> Result<Value> {
    let map: &Map = call.get(0)?;
    limits::use_fuel(map.len())?;
    Ok(Value::list(map.entries().map(|(key, value)| item(key, value))))
}
