//! Declarations, control flow, and a script's dealings with the outside.

use crate::language::Language;
use crate::vm::prelude::*;

pub const SYNTAX: &[Builtin] = &[
    Builtin {
        usage: "let NAME = VALUE\nlet (NAME, NAME) = TUPLE",
        about: key!(about_let),
        example: "let (x, y) = (1, 2)\nx += 10\nprint x, y  # 11 2",
        kind: Syntax,
    },
    Builtin {
        usage: "fn NAME(PARAMETERS) { … }\nreturn VALUE",
        about: key!(about_fn),
        example: "print double(21)  # 42\nfn double(n) { return n * 2 }",
        kind: Syntax,
    },
    Builtin {
        usage: "fn(PARAMETERS) => VALUE\nfn(PARAMETERS) { … }",
        about: key!(about_closure),
        example: "fn adder(n) { return fn(a) => a + n }\nprint [1, 2].map(adder(10))  # [11, 12]",
        kind: Syntax,
    },
    Builtin {
        usage: "record\n(NAME: VALUE, NAME: VALUE)",
        about: key!(about_record),
        example: "let ball = (x: 1, speed: 2)\nball.x += ball.speed\nprint ball  # (x: 3, speed: 2)",
        kind: Syntax,
    },
    Builtin {
        usage: "if CONDITION { … } else if CONDITION { … } else { … }",
        about: key!(about_if),
        example: "if 1 > 2 { fail \"never\" } else {\n  print if 7 % 2 == 0 { \"even\" } else { \"odd\" }  # odd\n}",
        kind: Syntax,
    },
    Builtin {
        usage: "while CONDITION { … }\nbreak\ncontinue",
        about: key!(about_while),
        example: "let n = 1\nwhile n < 100 { n *= 2 }\nprint n  # 128",
        kind: Syntax,
    },
    Builtin {
        usage: "for NAME in ITEMS { … }",
        about: key!(about_for),
        example: "let total = 0\nfor i in 1..=4 { total += i }\nprint total  # 10",
        kind: Syntax,
    },
    Builtin {
        usage: "import \"FILE\"\nimport MODULE",
        about: key!(about_import),
        example: "import classics\nprint classics.len()  # 12",
        kind: Syntax,
    },
];

pub const BUILTINS: &[Builtin] = &[
    Builtin {
        usage: "print VALUE, VALUE…",
        about: key!(about_print),
        example: "print \"two is {1 + 1}\", [3, \"four\"]  # two is 2 [3, \"four\"]",
        kind: Command(Rule::print, &[], |call| {
            let mut line = String::new();
            for position in 0..call.count() {
                line.push_str(if position == 0 { "" } else { " " });
                let printed = call.value(position).print(&mut line, call.language());
                printed.map_err(|fault| fault.blame(position))?;
            }
            call.print(&(line + "\n"))
        }),
    },
    Builtin {
        usage: "empty",
        about: key!(about_empty),
        example: "print [1, 2].index_of(3) == empty  # true",
        kind: Constants(|| named([("empty", Value::Empty)])),
    },
    Builtin {
        usage: "str(value)\nvalue.str()",
        about: key!(about_str),
        example: "print str(12) + [3].str()  # 12[3]",
        kind: Pure(|call| Ok(call.value(0).printed(call.language())?.into())),
    },
    Builtin {
        usage: "set language english\nset language spanish",
        about: key!(about_set_language),
        example: "set language spanish\nprint west, checkmate  # O jaque mate",
        kind: Command(Rule::set_language, &[literal::<Language>(Rule::language)], |call| {
            call.machine.state.language = call.get(Rule::language)?;
            Ok(())
        }),
    },
    Builtin {
        usage: "option(name, default)",
        about: key!(about_option),
        example: "print option(\"size\", 10)  # 10",
        kind: Pure(option),
    },
    Builtin {
        usage: "input()",
        about: key!(about_input),
        example: "for line in input().lines() { print line.upper() }",
        kind: Impure(|call| {
            call.machine.refuse_bots("`input`")?;
            Ok(call.host().input()?.into())
        }),
    },
];

impl FromValue<'_> for Language {
    fn from_value(value: &Value) -> Result<Language> {
        Language::from_name(value.to()?).ok_or_else(|| {
            Fault::new(fault::VALUE, message!(unknown_language, value = value.brief()))
                .help(message!(unknown_language.help))
        })
    }
}

fn option(call: &Call) -> Result<Value> {
    let (name, default) = (call.get::<&str>(0)?, call.value(1));
    let given = call.machine.state.options.get(name);
    let (parsed, wanted) = match default {
        Value::Int(_) => {
            (given.map(|text| super::numbers::parse(text).map(Value::Int)), key!(a_number))
        }
        Value::False | Value::True => (
            given.map(|text| text.to_lowercase().parse().ok().map(bool::into)),
            key!(true_or_false),
        ),
        Value::Text(_) => (given.map(|text| Some(text.as_str().into())), key!(a_string)),
        _ => return Err(default.is_not(message!(an_option_default)).blame(1)),
    };
    parsed.unwrap_or(Some(default.clone())).ok_or_else(|| {
        let given = Value::from(given.map(String::as_str)).brief();
        Fault::new(fault::VALUE, message!(option_value, name, wanted, given)).help(message!(
            option_value.help,
            name,
            default = default.brief()
        ))
    })
}
