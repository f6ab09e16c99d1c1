//! Messages for the syntax of other languages.

use super::near_miss::{is_call, open_bracket};
use super::scan::{Kind, Token};
use crate::language::{Key, Message, key, message};

const AS_VALUE: Key = key!(habit_advice.function_value);

/// What to write in place of a word that another language has.
pub fn advice_on_word(word: &str) -> Option<Message> {
    Some(match word {
        "def" | "function" | "func" | "fun" => message!(habit_advice.function),
        "var" | "const" | "val" | "local" | "mut" => message!(habit_advice.variable),
        "elif" | "elsif" | "elseif" => message!(write_this, code = "else if"),
        "null" | "nil" | "None" | "undefined" | "NULL" => {
            message!(habit_advice.null)
        }
        "True" | "TRUE" => message!(write_this, code = "true"),
        "False" | "FALSE" => message!(write_this, code = "false"),
        "println" | "puts" | "echo" | "printf" | "console" | "System" => {
            message!(habit_advice.print)
        }
        "assert" => message!(write_this, code = "expect a == b"),
        "range" => message!(habit_advice.range),
        "switch" | "match" => message!(habit_advice.switch),
        "then" | "do" | "end" | "begin" => message!(habit_advice.block),
        "loop" => message!(write_this, code = "while true { … }"),
        "foreach" | "repeat" => message!(habit_advice.for_each),
        "lambda" => AS_VALUE.into(),
        "class" | "struct" => {
            message!(habit_advice.class)
        }
        "try" | "catch" | "throw" | "raise" => {
            message!(habit_advice.exception)
        }
        "require" | "include" | "use" => message!(habit_advice.import),
        "is" => message!(habit_advice.equality),
        _ => return None,
    })
}

/// Another language's syntax, as the cause of a syntax error.
pub(super) struct ForeignSyntax {
    pub range: std::ops::Range<usize>,
    pub message: Message,
    pub advice: Message,
}

/// Looks for foreign syntax in a statement's tokens, of which the one at `stop` did not fit.
pub(super) fn find(tokens: &[Token], stop: usize) -> Option<ForeignSyntax> {
    let text = |index: usize| tokens.get(index).map_or("", |token| token.text);
    let kind = |index: usize| tokens.get(index).map(|token| token.kind);
    let touches = |index: usize| match (tokens.get(index), tokens.get(index.wrapping_add(1))) {
        (Some(left), Some(right)) => left.range().end == right.start,
        _ => false,
    };
    let explain = |first: usize, last: usize, message: Message, advice| {
        let range = tokens[first].start..tokens[last].range().end;
        Some(ForeignSyntax { range, message, advice })
    };
    let before = stop.wrapping_sub(1);

    for at in [stop, before] {
        let next = at.wrapping_add(1);
        let foreign = |advice| explain(at, at, message!(kata_has_no, word = text(at)), advice);
        return match (text(at), text(next)) {
            ("&&" | "&", _) => foreign(message!(write_this, code = "and")),
            ("|", _) if matches!(text(at.wrapping_sub(1)), "(" | "," | "=") => {
                foreign(AS_VALUE.into())
            }
            ("||" | "|", _) => foreign(message!(write_this, code = "or")),
            ("!", _) => foreign(message!(write_this, code = "not")),
            ("**", _) => foreign(message!(habit_advice.power)),
            ("++", _) => foreign(message!(write_this, code = "+= 1")),
            ("?", _) => foreign(message!(write_this, code = "if a { b } else { c }")),
            ("`", _) => foreign(message!(habit_advice.backticks)),
            ("//", _) => foreign(message!(habit_advice.double_slash)),
            ("/", "*") => explain(
                at,
                next,
                message!(kata_has_no, word = "/*"),
                message!(habit_advice.comment),
            ),
            ("-", "-") if touches(at) => explain(
                at,
                next,
                message!(kata_has_no, word = "--"),
                message!(write_this, code = "-= 1"),
            ),
            ("==" | "!=", "=") => {
                explain(at, next, message!(three_signs), message!(three_signs.help))
            }
            ("<", "-") if at == stop && touches(at) => explain(
                at,
                next,
                message!(kata_has_no, word = "<-"),
                message!(write_this, code = "="),
            ),
            ("¿" | "¡", _) => {
                explain(at, at, message!(text_without_quotes), message!(text_without_quotes.help))
            }
            ("<", ">") | ("~", "=") => {
                explain(at, next, message!(not_an_operator), message!(write_this, code = "!="))
            }
            ("-", ">") if touches(at) => {
                explain(at, next, message!(kata_has_no, word = "->"), AS_VALUE.into())
            }
            ("=>", _)
                if at == stop
                    && text(0) == "fn"
                    && kind(1) == Some(Kind::Word)
                    && !in_brackets(&tokens[..at]) =>
            {
                explain(at, at, message!(named_arrow), message!(named_arrow.help))
            }
            ("=>", "{") if at == before => {
                explain(at, next, message!(arrow_before_block), message!(arrow_before_block.help))
            }
            ("=>", _)
                if at == stop && text(before) == ")"
                    || at == stop
                        && kind(before) == Some(Kind::Word)
                        && !matches!(text(0), "if" | "while" | "expect") =>
            {
                explain(at, at, message!(arrow_without_fn), AS_VALUE.into())
            }
            ("=>", _) if at == stop => {
                explain(at, at, message!(not_an_operator), message!(write_this, code = ">="))
            }
            (".", _) if kind(next) == Some(Kind::Number) && touches(at) => {
                if kind(at.wrapping_sub(1)) == Some(Kind::Number) {
                    explain(at - 1, next, message!(no_fractions), message!(no_fractions.help))
                } else {
                    explain(at, next, message!(item_as_field), message!(item_as_field.help))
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
            return explain(at, at, message!(kata_has_no, word = text(at)), advice);
        }
    }

    let here = |message, advice| explain(stop, stop, message, advice);
    let opens_block = matches!(text(0), "if" | "while" | "for" | "fn" | "test");
    match text(stop) {
        "=" if matches!(text(0), "if" | "while" | "expect") => {
            here(message!(assignment_in_condition), message!(habit_advice.equality))
        }
        "," if matches!(text(0), "for" | "let") && stop == 2 => {
            here(message!(names_without_brackets), message!(write_this, code = "(a, b)"))
        }
        "." if stop == 0 => here(message!(leading_dot), message!(leading_dot.help)),
        _ if matches!(text(0), "drive" | "save") && touches(1) && text(2) == "(" => {
            explain(2, 2, message!(bracket_makes_call), message!(bracket_makes_call.help))
        }
        "=" if text(0) == "for" => {
            here(message!(counting_loop), message!(write_this, code = "for i in 0..10 { … }"))
        }
        _ if text(0) == "for" && text(1) == "(" && tokens.iter().any(|token| token.text == ";") => {
            explain(
                0,
                1,
                message!(counting_loop),
                message!(write_this, code = "for i in 0..10 { … }"),
            )
        }
        ":" if kind(stop + 1).is_none_or(|next| next == Kind::Newline) && opens_block => {
            here(message!(colon_before_block), message!(habit_advice.block))
        }
        ":" if matches!(text(0), "let" | "fn") && !tokens[..stop].iter().any(|t| t.text == "=") => {
            here(message!(type_annotation), message!(type_annotation.help))
        }
        "{" if matches!(text(before), "=" | "(" | "," | "return" | "print") => {
            here(message!(map_in_braces), message!(map_in_braces.help))
        }
        ":" if kind(before) == Some(Kind::Word) && is_in_call(&tokens[..stop]) => {
            here(message!(named_argument), message!(named_argument.record))
        }
        _ if text(before) == "fn" && stop > 1 && kind(stop) == Some(Kind::Word) => {
            here(message!(named_function_value), AS_VALUE.into())
        }
        "if" if stop > 0 && tokens[stop..].iter().any(|token| token.text == "else") => {
            here(message!(condition_last), message!(habit_advice.if_value))
        }
        "for" if stop > 0 => here(message!(for_as_value), message!(for_as_value.help)),
        "(" | "[" if kind(before) == Some(Kind::Word) && stop > 0 && !touches(before) => {
            let follows_name =
                super::is_name(text(before)) && !super::keywords().any(|k| k == text(before));
            follows_name.then(|| {
                here(message!(space_before_bracket), message!(space_before_bracket.help))
            })?
        }
        quoted if quoted.starts_with('"') && text(before) == "f" && touches(before) => {
            explain(before, before, message!(string_prefix), message!(string_prefix.help))
        }
        _ => None,
    }
}

/// Recognises the `=` of `print "a", end=""`, `f(size=3)` and `fn f(size=3)`.
fn named_argument(tokens: &[Token], stop: usize) -> Option<(Message, Message)> {
    let [.., before, name, sign] = tokens.get(..=stop)? else { return None };
    if sign.text != "=" || name.kind != Kind::Word {
        return None;
    }
    let advice = match (tokens[0].text, before.text, name.text) {
        ("print", "," | "(" | "print", "end") => {
            message!(named_argument.print_end)
        }
        ("print", ",", "sep") => {
            message!(named_argument.print_separator)
        }
        ("fn", "," | "(", _) => {
            return Some((message!(default_value), message!(default_value.help)));
        }
        ("print", ",", _) => message!(named_argument.print),
        // In `if f(x = 1)` the sign more likely stands for `==`.
        (_, "," | "(", _) if name.range().end == sign.start && is_in_call(&tokens[..stop]) => {
            message!(named_argument.help)
        }
        _ => return None,
    };
    Some((message!(named_argument), advice))
}

fn in_brackets(tokens: &[Token]) -> bool {
    let count = |kind| tokens.iter().filter(|token| token.kind == kind).count();
    count(Kind::Open) > count(Kind::Close)
}

/// Whether the innermost bracket that the tokens leave open is that of a call.
fn is_in_call(tokens: &[Token]) -> bool {
    open_bracket(tokens).is_some_and(|at| is_call(&tokens[..=at]))
}
