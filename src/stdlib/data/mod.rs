//! Results for other programs and for people: JSON, percentages and tables.

pub mod json;
mod percent;
mod table;

use crate::diagnostic::codes;
use crate::vm::builtin::Package;
use crate::vm::prelude::*;
use crate::vm::value::{Map, Record};

codes! {
    JSON = "data::json": "A text is not JSON that kata can hold, or a value has no form in JSON.",
    TABLE = "data::table": "The rows of a table are not all lists of one length, nor all records or maps.",
}

pub const PACKAGE: Package = Package {
    title: "JSON and tables",
    builtins: &[BUILTINS],
    codes: &[CODES],
    types: &[Type::of_object::<table::Table>()],
    ..Package::EMPTY
};

const BUILTINS: &[Builtin] = &[
    Builtin {
        usage: "to_json(value)",
        about: "The value as compact JSON. Maps and records are objects, tuples and ranges are arrays, \
                and `empty` is `null`. A heading or the like is the string that it prints as in English.",
        example: r#"print to_json(["año": 1, "pose": (0, 2, N)])  # {"año":1,"pose":[0,2,"N"]}"#,
        kind: Pure(|call| Ok(json::to_text(call.value(0)).map_err(|it| it.blame(0))?.into())),
    },
    Builtin {
        usage: "from_json(text)",
        about: "The value that a JSON text spells. Objects are maps, and `null` is `empty`. A fraction \
                is an error, because numbers are whole.",
        example: r#"print from_json('{"at": [1, 2], "by": null}')  # ["at": [1, 2], "by": empty]"#,
        kind: Pure(|call| {
            json::from_text(call.get(0)?, call.is_literal(0)).map_err(|it| it.blame(0))
        }),
    },
    Builtin {
        usage: "percent(part, whole, decimals?)",
        about: "A share as text, with no decimals unless they are asked for. Halves round up.",
        example: "print percent(1, 3), percent(1, 3, 1), percent(1, 8)  # 33% 33.3% 13%",
        kind: Pure(percent::percent),
    },
    Builtin {
        usage: "table(rows)",
        about: "Rows that `show` aligns and `save` writes to a `.csv` file. They are lists, of which the \
                first is the header, or else records or maps.",
        example: "show table([[\"rule\", \"period\"], [\"RL\", 104], [\"RRL\", 18]])",
        kind: Pure(|call| {
            Ok(table::Table::new(call.value(0), call.language()).map_err(|it| it.blame(0))?.into())
        }),
    },
];

/// The fields of a record or the entries of a map, each under a name. `spell` names a key.
fn members(
    value: &Value,
    mut spell: impl FnMut(&Value) -> Result<String>,
) -> Result<Vec<(String, &Value)>> {
    let members: Vec<_> = match value.type_of() {
        Type::Record => {
            let fields = value.to::<&Record>()?.fields();
            fields
                .map(|(name, value)| Ok((spell(&name.as_str().into())?, value)))
                .collect::<Result<_>>()?
        }
        _ => {
            let entries = value.to::<&Map>()?.entries();
            entries.map(|(key, value)| Ok((spell(key)?, value))).collect::<Result<_>>()?
        }
    };
    limits::use_fuel(members.len()).map(|()| members)
}
