//! Declarations, control flow, and a script's dealings with the outside.

use crate::language::Language;
use crate::vm::prelude::*;

pub const SYNTAX: &[Builtin] = &[
    Builtin {
        usage: "let NAME = VALUE\nlet (NAME, NAME) = TUPLE",
        about: "Declares a variable, which lasts to the end of its block. `=` assigns to it again, and \
                so do `+=`, `-=`, `*=`, `/=`, `%=` and `^=`. Every value is a copy.",
        example: "let (x, y) = (1, 2)\nx += 10\nprint x, y  # 11 2",
        kind: Syntax,
    },
    Builtin {
        usage: "fn NAME(PARAMETERS) { … }\nreturn VALUE",
        about: "Declares a function, which may stand below its use. It sees its parameters and the top \
                level's names. Without `return` it gives `empty`.",
        example: "print double(21)  # 42\nfn double(n) { return n * 2 }",
        kind: Syntax,
    },
    Builtin {
        usage: "fn(PARAMETERS) => VALUE\nfn(PARAMETERS) { … }",
        about: "A function as a value. It copies the variables of the blocks around it when it is made, \
                and cannot change those copies. It sees the top level's names as any function does.",
        example: "fn adder(n) { return fn(a) => a + n }\nprint [1, 2].map(adder(10))  # [11, 12]",
        kind: Syntax,
    },
    Builtin {
        usage: "record\n(NAME: VALUE, NAME: VALUE)",
        about: "A few values under fixed names. A field is read and changed as `r.name`. Two records are \
                equal if they have the same fields and values, in any order, and a record can be a key.",
        example: "let ball = (x: 1, speed: 2)\nball.x += ball.speed\nprint ball  # (x: 3, speed: 2)",
        kind: Syntax,
    },
    Builtin {
        usage: "if CONDITION { … } else if CONDITION { … } else { … }",
        about: "Runs the first block whose condition is true. Conditions are booleans, which `and`, \
                `or` and `not` combine. With an `else` and one value in each block, it is a value itself.",
        example: "if 1 > 2 { fail \"never\" } else {\n  print if 7 % 2 == 0 { \"even\" } else { \"odd\" }  # odd\n}",
        kind: Syntax,
    },
    Builtin {
        usage: "while CONDITION { … }\nbreak\ncontinue",
        about: "Repeats a block. `break` leaves the innermost loop, and `continue` goes on to its next turn.",
        example: "let n = 1\nwhile n < 100 { n *= 2 }\nprint n  # 128",
        kind: Syntax,
    },
    Builtin {
        usage: "for NAME in ITEMS { … }",
        about: "Goes through a range, a list, a tuple, a string's characters, a path's moves or a map's \
                keys. `0..3` leaves its end out, and `0..=3` includes it.",
        example: "let total = 0\nfor i in 1..=4 { total += i }\nprint total  # 10",
        kind: Syntax,
    },
    Builtin {
        usage: "import \"FILE\"\nimport MODULE",
        about: "Runs another script once, without its tests, and takes in its top-level names. A file is \
                found relative to this one. `classics` is a bundled module.",
        example: "import classics\nprint classics.len()  # 12",
        kind: Syntax,
    },
];

pub const BUILTINS: &[Builtin] = &[
    Builtin {
        usage: "print VALUE, VALUE…",
        about: "Prints values on one line, with a space between them.",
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
        about: "What a place with nothing on it holds. Anything may be compared with it.",
        example: "print [1, 2].index_of(3) == empty  # true",
        kind: Constants(|| named([("empty", Value::Empty)])),
    },
    Builtin {
        usage: "str(value)\nvalue.str()",
        about: "The value as `print` would show it.",
        example: "print str(12) + [3].str()  # 12[3]",
        kind: Pure(|call| Ok(call.value(0).printed(call.language())?.into())),
    },
    Builtin {
        usage: "set language english\nset language spanish",
        about: "Chooses the language in which values print, as `--language` does. Nothing is read \
                differently: the Spanish names of values always work.",
        example: "set language spanish\nprint west, checkmate  # O jaque mate",
        kind: Command(Rule::set_language, &[literal::<Language>(Rule::language)], |call| {
            call.machine.state.language = call.get(Rule::language)?;
            Ok(())
        }),
    },
    Builtin {
        usage: "option(name, default)",
        about: "The default, unless the command line says `--set name=VALUE`. The default is a number, \
                a boolean or a string, and decides which of them the value is read as.",
        example: "print option(\"size\", 10)  # 10",
        kind: Pure(option),
    },
    Builtin {
        usage: "input()",
        about: "All of standard input, as text with `\\n` line ends.",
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
            Fault::new(fault::VALUE, format!("{} is not a language of kata's", value.brief()))
                .help("write `english` or `spanish`")
        })
    }
}

fn option(call: &Call) -> Result<Value> {
    let (name, default) = (call.get::<&str>(0)?, call.value(1));
    let given = call.machine.state.options.get(name);
    let (parsed, wanted) = match default {
        Value::Int(_) => {
            (given.map(|text| super::numbers::parse(text).map(Value::Int)), "a number")
        }
        Value::False | Value::True => {
            (given.map(|text| text.to_lowercase().parse().ok().map(bool::into)), "true or false")
        }
        Value::Text(_) => (given.map(|text| Some(text.as_str().into())), "a string"),
        _ => return Err(default.is_not("a number, a boolean or a string").blame(1)),
    };
    parsed.unwrap_or(Some(default.clone())).ok_or_else(|| {
        let given = Value::from(given.map(String::as_str)).brief();
        Fault::new(
            fault::VALUE,
            format!("the option `{name}` needs {wanted}, and is set to {given}"),
        )
        .help(format!("write it like its default: `--set {name}={}`", default.brief()))
    })
}
