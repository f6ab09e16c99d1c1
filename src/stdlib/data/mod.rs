//! Results for other programs and for people: JSON, percentages and tables.

pub mod json;
mod percent;
mod table;

use crate::diagnostic::codes;
use crate::vm::builtin::Package;
use crate::vm::prelude::*;
use crate::vm::value::{Map, Record};

codes! {
    JSON = "data::json": code_data_json,
    TABLE = "data::table": code_data_table,
}

pub const PACKAGE: Package = Package {
    title: key!(chapter_json),
    builtins: &[BUILTINS],
    codes: &[CODES],
    types: &[Type::of_object::<table::Table>()],
    ..Package::EMPTY
};

const BUILTINS: &[Builtin] = &[
    Builtin {
        usage: "to_json(value)",
        about: key!(about_to_json),
        example: r#"print to_json(["año": 1, "pose": (0, 2, N)])  # {"año":1,"pose":[0,2,"N"]}"#,
        kind: Pure(|call| Ok(json::to_text(call.value(0)).map_err(|it| it.blame(0))?.into())),
    },
    Builtin {
        usage: "from_json(text)",
        about: key!(about_from_json),
        example: r#"print from_json('{"at": [1, 2], "by": null}')  # ["at": [1, 2], "by": empty]"#,
        kind: Pure(|call| {
            json::from_text(call.get(0)?, call.is_literal(0)).map_err(|it| it.blame(0))
        }),
    },
    Builtin {
        usage: "percent(part, whole, decimals?)",
        about: key!(about_percent),
        example: "print percent(1, 3), percent(1, 3, 1), percent(1, 8)  # 33% 33.3% 13%",
        kind: Pure(percent::percent),
    },
    Builtin {
        usage: "table(rows)",
        about: key!(about_table),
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
