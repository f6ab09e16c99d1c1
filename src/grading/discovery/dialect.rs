//! The languages that have a runner, and how each spells the few things that a call is made of.

use Dialect::{Java, JavaScript, Python, Ruby};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    Python,
    /// TypeScript too, whose calls are written without types.
    JavaScript,
    Java,
    Ruby,
}

/// Keys with their values, which are code.
pub type Pairs<'a> = &'a [(&'a str, String)];

fn joined(pairs: Pairs, write: impl Fn(&str, &str) -> String) -> String {
    pairs.iter().map(|(key, value)| write(key, value)).collect::<Vec<_>>().join(", ")
}

impl Dialect {
    pub fn call(self, callee: &str, arguments: &str) -> String {
        match self {
            Ruby if arguments.is_empty() => callee.to_owned(),
            _ => format!("{callee}({arguments})"),
        }
    }

    pub fn construct(self, class: &str, arguments: &str) -> String {
        match self {
            Python => self.call(class, arguments),
            JavaScript | Java => self.call(&format!("new {class}"), arguments),
            Ruby => self.call(&format!("{class}.new"), arguments),
        }
    }

    /// An argument that is given by name, where the language has those.
    pub fn keyword(self, name: &str, value: &str) -> Option<String> {
        match self {
            Python => Some(format!("{name}={value}")),
            Ruby => Some(format!("{name}: {value}")),
            JavaScript | Java => None,
        }
    }

    pub fn constant(self, class: &str, name: &str) -> String {
        format!("{class}{}{name}", if self == Ruby { "::" } else { "." })
    }

    pub fn assign(self, name: &str, value: &str) -> String {
        match self {
            Python | Ruby => format!("{name} = {value}"),
            JavaScript => format!("const {name} = {value}"),
            Java => format!("var {name} = {value}"),
        }
    }

    /// A list of values of any types.
    pub fn list(self, items: &[&str]) -> String {
        match self {
            Java => format!("new Object[] {{{}}}", items.join(", ")),
            _ => format!("[{}]", items.join(", ")),
        }
    }

    /// One field of a record.
    pub fn field(self, key: &str, value: &str) -> String {
        if self == Python { format!("\"{key}\": {value}") } else { format!("{key}: {value}") }
    }

    /// A value with named fields, where the language has one that needs no class.
    pub fn record(self, fields: Pairs) -> Option<String> {
        (self != Java)
            .then(|| format!("{{{}}}", joined(fields, |key, value| self.field(key, value))))
    }

    /// The value that a table has for a string.
    pub fn lookup(self, table: Pairs, key: &str) -> String {
        let entries = |between| joined(table, |key, value| format!("\"{key}\"{between}{value}"));
        match self {
            Python => format!("{{{}}}[{key}]", entries(": ")),
            JavaScript => format!("({{{}}})[{key}]", entries(": ")),
            Java => format!("Map.of({}).get({key})", entries(", ")),
            Ruby => format!("{{{}}}[{key}]", entries(" => ")),
        }
    }

    /// The values as one string, with a separator between them.
    pub fn text(self, values: &[&str], separator: &str) -> String {
        let each = |open: &str, close: &str| -> Vec<String> {
            values.iter().map(|value| format!("{open}{value}{close}")).collect()
        };
        match self {
            Python => format!("f\"{}\"", each("{", "}").join(separator)),
            JavaScript => format!("`{}`", each("${", "}").join(separator)),
            Java => values.join(&format!(" + \"{separator}\" + ")),
            Ruby => format!("\"{}\"", each("#{", "}").join(separator)),
        }
    }

    pub fn lower_case(self, text: &str) -> String {
        let method = match self {
            Python => "lower()",
            JavaScript | Java => "toLowerCase()",
            Ruby => "downcase",
        };
        format!("{text}.{method}")
    }

    pub fn upper_case(self, text: &str) -> String {
        let method = match self {
            Python => "upper()",
            JavaScript | Java => "toUpperCase()",
            Ruby => "upcase",
        };
        format!("{text}.{method}")
    }

    /// A string's letters, as strings in a list, or in Java in an array.
    pub fn letters(self, text: &str) -> String {
        match self {
            Python => format!("list({text})"),
            JavaScript => format!("[...{text}]"),
            Java => format!("{text}.split(\"\")"),
            Ruby => format!("{text}.chars"),
        }
    }

    /// A string's lines, in a list, or in Java in an array.
    pub fn lines(self, text: &str) -> String {
        match self {
            Python => format!("{text}.splitlines()"),
            JavaScript => format!("{text}.trimEnd().split(\"\\n\")"),
            Java | Ruby => format!("{text}.split(\"\\n\")"),
        }
    }

    /// The list of `body` for each `item`. In Java it is a stream, made from an array.
    pub fn map(self, list: &str, item: &str, body: &str) -> String {
        match self {
            Python => format!("[{body} for {item} in {list}]"),
            JavaScript if body.starts_with('{') => format!("{list}.map({item} => ({body}))"),
            JavaScript => format!("{list}.map({item} => {body})"),
            Java => format!("Arrays.stream({list}).map({item} -> {body})"),
            Ruby => format!("{list}.map {{ |{item}| {body} }}"),
        }
    }

    /// A statement that runs `body` with each letter of a string as `c`.
    pub fn for_each_letter(self, text: &str, body: &str) -> String {
        match self {
            Python => format!("for c in {text}: {body}"),
            JavaScript => format!("for (const c of {text}) {body}"),
            Java => format!("for (var c : {}) {body}", self.letters(text)),
            Ruby => format!("{text}.each_char {{ |c| {body} }}"),
        }
    }

    /// A statement that runs the table's one for the string `c`, or else the last.
    pub fn dispatch(self, table: Pairs) -> String {
        let Some(((_, last), rest)) = table.split_last() else { return String::new() };
        let choice = |(key, statement): &(&str, String)| match self {
            Python => format!("{statement} if c == \"{key}\" else "),
            JavaScript | Ruby => format!("c == \"{key}\" ? {statement} : "),
            Java => format!("if (c.equals(\"{key}\")) {statement}; else "),
        };
        let choices: String = rest.iter().map(choice).collect();
        if self == Java { format!("{{ {choices}{last}; }}") } else { choices + last }
    }
}
