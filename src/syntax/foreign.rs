//! Messages for the syntax of other languages, and for look-alike characters in pasted text.

use super::scan::{Kind, Token};

const AS_VALUE: &str = "write a function as a value like this: `fn(a, b) => a + b`";

/// What to write in place of a word that another language has.
pub fn advice_on_word(word: &str) -> Option<&'static str> {
    Some(match word {
        "def" | "function" | "func" | "fun" => "declare a function with `fn name(a, b) { … }`",
        "var" | "const" | "val" | "local" | "mut" => "declare a variable with `let name = value`",
        "elif" | "elsif" | "elseif" => "write `else if`",
        "null" | "nil" | "None" | "undefined" | "NULL" => {
            "there is no null; a place with nothing on it holds `empty`"
        }
        "True" | "TRUE" => "write `true`",
        "False" | "FALSE" => "write `false`",
        "println" | "puts" | "echo" | "printf" | "console" | "System" => "write `print value`",
        "assert" => "write `expect a == b`",
        "range" => "write a range as `0..10`, or as `0..=10` to include the end",
        "switch" | "match" => "use `if` and `else if`, or look the value up in a map",
        "then" | "do" | "end" | "begin" => "a block stands between `{` and `}`",
        "loop" => "write `while true { … }`",
        "foreach" | "repeat" => "write `for item in items { … }` or `for _ in 0..10 { … }`",
        "lambda" => AS_VALUE,
        "class" | "struct" => {
            "there are no classes; keep things together in a record: `(x: 1, y: 2)`"
        }
        "try" | "catch" | "throw" | "raise" => {
            "there are no exceptions; `fail \"why\"` stops a test"
        }
        "require" | "include" | "use" => "write `import \"file.kata\"`",
        "is" => "compare with `==`",
        _ => return None,
    })
}

/// Another language's syntax, as the cause of a syntax error.
pub(super) struct ForeignSyntax {
    pub range: std::ops::Range<usize>,
    pub message: String,
    pub advice: &'static str,
}

/// Looks for foreign syntax in a statement's tokens, of which the one at `stop` did not fit.
pub(super) fn find(tokens: &[Token], stop: usize) -> Option<ForeignSyntax> {
    let text = |index: usize| tokens.get(index).map_or("", |token| token.text);
    let kind = |index: usize| tokens.get(index).map(|token| token.kind);
    let touches = |index: usize| match (tokens.get(index), tokens.get(index.wrapping_add(1))) {
        (Some(left), Some(right)) => left.range().end == right.start,
        _ => false,
    };
    let explain = |first: usize, last: usize, message: &str, advice| {
        let range = tokens[first].start..tokens[last].range().end;
        Some(ForeignSyntax { range, message: message.to_owned(), advice })
    };
    let before = stop.wrapping_sub(1);

    for at in [stop, before] {
        let next = at.wrapping_add(1);
        let foreign = |advice| explain(at, at, &format!("kata has no `{}`", text(at)), advice);
        return match (text(at), text(next)) {
            ("&&" | "&", _) => foreign("write `and`"),
            ("|", _) if matches!(text(at.wrapping_sub(1)), "(" | "," | "=") => foreign(AS_VALUE),
            ("||" | "|", _) => foreign("write `or`"),
            ("!", _) => foreign("write `not`"),
            ("**", _) => foreign("write `^` for a power"),
            ("++", _) => foreign("write `+= 1`"),
            ("?", _) => foreign("write `if a { b } else { c }`"),
            ("`", _) => foreign("strings stand in double quotes, and take values as \"{name}\""),
            ("//", _) => foreign("a comment starts with `#`, and `/` already rounds down"),
            ("/", "*") => explain(at, next, "kata has no `/*`", "a comment starts with `#`"),
            ("-", "-") if touches(at) => explain(at, next, "kata has no `--`", "write `-= 1`"),
            ("==" | "!=", "=") => explain(at, next, "two signs are enough", "write `==` or `!=`"),
            ("<", ">") | ("~", "=") => explain(at, next, "not an operator", "write `!=`"),
            ("-", ">") if touches(at) => explain(at, next, "kata has no `->`", AS_VALUE),
            ("=>", _)
                if at == stop
                    && text(0) == "fn"
                    && kind(1) == Some(Kind::Word)
                    && !in_brackets(&tokens[..at]) =>
            {
                explain(
                    at,
                    at,
                    "a function with a name has a block",
                    "write `{ return … }`; `=>` is for a function as a value: `fn(a) => a + 1`",
                )
            }
            ("=>", "{") if at == before => explain(
                at,
                next,
                "a block takes no `=>`",
                "write `fn(a) { return … }`, or `fn(a) => …` with one value",
            ),
            ("=>", _)
                if at == stop && text(before) == ")"
                    || at == stop
                        && kind(before) == Some(Kind::Word)
                        && !matches!(text(0), "if" | "while" | "expect") =>
            {
                explain(at, at, "a function as a value begins with `fn`", AS_VALUE)
            }
            ("=>", _) if at == stop => explain(at, at, "not an operator", "write `>=`"),
            (".", _) if kind(next) == Some(Kind::Number) && touches(at) => {
                if kind(at.wrapping_sub(1)) == Some(Kind::Number) {
                    explain(
                        at - 1,
                        next,
                        "kata has no fractions",
                        "numbers are whole; `7 / 2` is 3",
                    )
                } else {
                    explain(at, next, "an item is not a field", "write `pair[0]`, or `pair.x`")
                }
            }
            _ => continue,
        };
    }

    if let Some((message, advice)) = named_argument(tokens, stop) {
        return explain(before, stop, message, advice);
    }

    for at in [0, stop, before] {
        if at <= stop
            && let Some(advice) = advice_on_word(text(at))
        {
            return explain(at, at, &format!("kata has no `{}`", text(at)), advice);
        }
    }

    let here = |message, advice| explain(stop, stop, message, advice);
    let opens_block = matches!(text(0), "if" | "while" | "for" | "fn" | "test");
    match text(stop) {
        "=" if matches!(text(0), "if" | "while" | "expect") => {
            here("`=` assigns, and cannot stand in a condition", "compare with `==`")
        }
        "," if matches!(text(0), "for" | "let") && stop == 2 => {
            here("several names stand in brackets", "write `(a, b)`")
        }
        "." if stop == 0 => {
            here("a line cannot begin with `.`", "keep a chain of methods on one line")
        }
        _ if matches!(text(0), "drive" | "save") && touches(1) && text(2) == "(" => explain(
            2,
            2,
            "this bracket makes a call of the name before it",
            "put a space before it",
        ),
        "=" if text(0) == "for" => {
            here("this loop counts differently", "write `for i in 0..10 { … }`")
        }
        _ if text(0) == "for" && text(1) == "(" && tokens.iter().any(|token| token.text == ";") => {
            explain(0, 1, "this loop counts differently", "write `for i in 0..10 { … }`")
        }
        ":" if kind(stop + 1).is_none_or(|next| next == Kind::Newline) && opens_block => {
            here("a block does not start with `:`", "a block stands between `{` and `}`")
        }
        ":" if matches!(text(0), "let" | "fn") && !tokens[..stop].iter().any(|t| t.text == "=") => {
            here("kata has no type annotations", "leave the type out")
        }
        "{" if matches!(text(before), "=" | "(" | "," | "return" | "print") => here(
            "a map does not stand in braces",
            "write a map as `[\"a\": 1]` or `[:]`, and a record as `(a: 1)`",
        ),
        ":" if kind(before) == Some(Kind::Word) && is_in_call(&tokens[..stop]) => here(
            "kata has no named arguments",
            "give the values alone, or one record in brackets of its own: `f((x: 1))`",
        ),
        _ if text(before) == "fn" && stop > 1 && kind(stop) == Some(Kind::Word) => {
            here("a function as a value has no name", AS_VALUE)
        }
        "if" if stop > 0 && tokens[stop..].iter().any(|token| token.text == "else") => {
            here("the condition comes first", "write `if condition { a } else { b }`")
        }
        "for" if stop > 0 => {
            here("`for` gives no value", "`push` in a loop, or use `items.map(f)`")
        }
        "(" | "[" if kind(before) == Some(Kind::Word) && stop > 0 && !touches(before) => {
            let follows_name =
                super::is_name(text(before)) && !super::keywords().any(|k| k == text(before));
            follows_name.then(|| {
                here(
                    "a space stands before this bracket",
                    "write `f(x)` and `items[0]` without one",
                )
            })?
        }
        quoted if quoted.starts_with('"') && text(before) == "f" && touches(before) => {
            explain(before, before, "strings need no prefix", "every \"…\" takes values as {name}")
        }
        _ => None,
    }
}

/// Recognises the `=` of `print "a", end=""`, `f(size=3)` and `fn f(size=3)`.
fn named_argument(tokens: &[Token], stop: usize) -> Option<(&'static str, &'static str)> {
    let [.., before, name, sign] = tokens.get(..=stop)? else { return None };
    if sign.text != "=" || name.kind != Kind::Word {
        return None;
    }
    let advice = match (tokens[0].text, before.text, name.text) {
        ("print", "," | "(" | "print", "end") => {
            "`print` always ends its line, so collect the text with `line += \"a\"` and print that"
        }
        ("print", ",", "sep") => {
            "`print` puts spaces between values; for other text write `[a, b].join(\", \")`"
        }
        ("fn", "," | "(", _) => {
            return Some(("kata has no default values", "pass every argument in each call"));
        }
        ("print", ",", _) => "`print` takes only the values to print",
        // In `if f(x = 1)` the sign more likely stands for `==`.
        (_, "," | "(", _) if name.range().end == sign.start && is_in_call(&tokens[..stop]) => {
            "give the values alone, in their order"
        }
        _ => return None,
    };
    Some(("kata has no named arguments", advice))
}

fn in_brackets(tokens: &[Token]) -> bool {
    let count = |kind| tokens.iter().filter(|token| token.kind == kind).count();
    count(Kind::Open) > count(Kind::Close)
}

/// Whether the innermost bracket that the tokens leave open is that of a call.
fn is_in_call(tokens: &[Token]) -> bool {
    let mut depth = 0;
    let opener = tokens.iter().rposition(|token| {
        depth += i32::from(token.kind == Kind::Close) - i32::from(token.kind == Kind::Open);
        depth < 0
    });
    matches!(opener.map(|at| &tokens[..=at]), Some([.., callee, bracket])
        if bracket.text == "(" && callee.range().end == bracket.start && super::is_name(callee.text))
}

/// The name of a character that looks like another or like nothing, and what to write for it.
pub(super) fn pasted(letter: char) -> Option<(&'static str, &'static str)> {
    Some(match letter {
        '“' | '”' | '„' | '«' | '»' => ("a curly quote", "write a straight one: \""),
        '‘' | '’' => ("a curly quote", "write a straight one: '"),
        '\u{a0}' | '\u{202f}' => ("a no-break space", "replace it with an ordinary space"),
        '–' | '—' | '−' => ("a dash", "write a plain minus: -"),
        '×' => ("a multiplication sign", "write `*`"),
        '…' => ("an ellipsis", "a range is written with two dots: `0..10`"),
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}' => {
            ("an invisible character", "delete it")
        }
        '\n' | '\t' | ' ' => return None,
        _ if letter.is_control() => ("a control character", "delete it"),
        _ if letter.is_whitespace() => ("an unusual space", "replace it with an ordinary space"),
        _ => return None,
    })
}
