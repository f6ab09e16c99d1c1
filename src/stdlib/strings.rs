//! The methods of strings.

use crate::vm::prelude::*;
use crate::vm::value::{Count, Sequence, Text};

pub const BUILTINS: &[Builtin] = &[
    Builtin {
        usage: "string.split(separator?)",
        about: key!(about_string_split),
        example: r#"print " 1 2  N".split(), "a,,b".split(",")  # ["1", "2", "N"] ["a", "", "b"]"#,
        kind: Pure(|call| {
            let text: &str = call.get(0)?;
            match call.optional::<&str>(1)? {
                None => pieces(text, text.split_whitespace()),
                Some("") => Ok(Value::list(call.get::<Sequence>(0)?.into_vec())),
                // Searching for one character is several times quicker than for a string.
                Some(separator) if let Ok(letter) = separator.parse::<char>() => {
                    pieces(text, text.split(letter))
                }
                Some(separator) => pieces(text, text.split(separator)),
            }
        }),
    },
    Builtin {
        usage: "string.lines()",
        about: key!(about_string_lines),
        example: r#"print "a\nb\n".lines()  # ["a", "b"]"#,
        kind: Pure(|call| call.get(0).and_then(|text| pieces(text, text.lines()))),
    },
    Builtin {
        usage: "string.chars()",
        about: key!(about_string_chars),
        example: r#"print "día".chars()  # ["d", "í", "a"]"#,
        kind: Pure(|call| Ok(Value::list(call.get::<Sequence>(0)?.into_vec()))),
    },
    Builtin {
        usage: "string.trim()",
        about: key!(about_string_trim),
        example: r#"print " a b ".trim() + "!"  # a b!"#,
        kind: Pure(|call| Ok(call.get::<&str>(0)?.trim().into())),
    },
    Builtin {
        usage: "string.upper()",
        about: key!(about_string_upper),
        example: r#"print "peón".upper()  # PEÓN"#,
        kind: Pure(|call| checked(call.get::<&str>(0)?.to_uppercase())),
    },
    Builtin {
        usage: "string.lower()",
        about: key!(about_string_lower),
        example: r#"print "A1".lower()  # a1"#,
        kind: Pure(|call| checked(call.get::<&str>(0)?.to_lowercase())),
    },
    Builtin {
        usage: "string.starts_with(part)",
        about: key!(about_string_starts_with),
        example: r#"print "jaque mate".starts_with("jaque")  # true"#,
        kind: Pure(|call| Ok(call.get::<&Text>(0)?.starts_with(call.get::<&str>(1)?).into())),
    },
    Builtin {
        usage: "string.ends_with(part)",
        about: key!(about_string_ends_with),
        example: r#"print "3 3 N LOST".ends_with("LOST")  # true"#,
        kind: Pure(|call| Ok(call.get::<&Text>(0)?.ends_with(call.get::<&str>(1)?).into())),
    },
    Builtin {
        usage: "string.replace(old, new)",
        about: key!(about_string_replace),
        example: r#"print "FFRF".replace("F", "M")  # MMRM"#,
        kind: Pure(|call| {
            let (text, old, new): (&str, &str, &str) = (call.get(0)?, call.get(1)?, call.get(2)?);
            let count = text.matches(old).count() as u128;
            limits::reserve_text(
                text.len() as u128 + count * new.len() as u128 - count * old.len() as u128,
            )?;
            Ok(text.replace(old, new).into())
        }),
    },
    Builtin {
        usage: "string|number.pad_left(width, fill?)",
        about: key!(about_string_pad_left),
        example: r#"print "[{7.pad_left(3)}]", 7.pad_left(3, "0")  # [  7] 007"#,
        kind: Pure(|call| padded(call).map(|(text, padding)| (padding + &text).into())),
    },
    Builtin {
        usage: "string|number.pad_right(width, fill?)",
        about: key!(about_string_pad_right),
        example: r#"print "[{"RL".pad_right(4)}]", "RL".pad_right(4, ".")  # [RL  ] RL.."#,
        kind: Pure(|call| padded(call).map(|(text, padding)| (text + &padding).into())),
    },
    Builtin {
        usage: "list|tuple|range.join(separator?)",
        about: key!(about_list_join),
        example: r#"print [1, 3, N].join(" ")  # 1 3 N"#,
        kind: Pure(|call| {
            let separator = call.optional::<&str>(1)?.unwrap_or("");
            let items: Sequence = call.get(0)?;
            limits::reserve_text(items.len().saturating_sub(1) as u128 * separator.len() as u128)?;
            let mut joined = String::new();
            for (position, item) in items.iter().enumerate() {
                joined.push_str(if position == 0 { "" } else { separator });
                item.print(&mut joined, call.language())?;
            }
            Ok(joined.into())
        }),
    },
];

fn pieces<'t>(text: &'t str, pieces: impl Iterator<Item = &'t str> + Clone) -> Result<Value> {
    if text.len() >= limits::MAX_LIST_ITEMS {
        limits::check_size(Bounded::List, pieces.clone().count() as u128)?;
    }
    let pieces = Vec::from_iter(pieces.map(Value::from));
    limits::use_fuel(pieces.len()).map(|()| Value::list(pieces))
}

/// A change of case can make a string a little longer.
fn checked(text: String) -> Result<Value> {
    limits::reserve_text(text.len() as u128).map(|()| text.into())
}

fn padded(call: &Call) -> Result<(String, String)> {
    let text = call.value(0).printed(call.language())?;
    let count = call.get::<Count>(1)?.0.saturating_sub(text.chars().count() as u64);
    let fill = call.optional::<&str>(2)?.unwrap_or(" ");
    if fill.chars().count() != 1 {
        return Err(Fault::new(fault::VALUE, message!(fill_length))
            .blame(2)
            .label(message!(this_is, value = call.value(2).brief()))
            .help(message!(fill_length.help)));
    }
    limits::reserve_text(u128::from(count) * fill.len() as u128 + text.len() as u128)?;
    Ok((text, fill.repeat(count as usize)))
}
