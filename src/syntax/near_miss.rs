//! Messages for what looks like a record or a function as a value, and is not quite one.

use std::ops::Range;

use super::scan::{Kind, Token};
use crate::language::{Message, message};

/// The place, the message and the advice, if the token at `stop` did not fit for such a reason.
pub(super) fn find(tokens: &[Token], stop: usize) -> Option<(Range<usize>, Message, Message)> {
    let (before, found) = (&tokens[..stop], tokens.get(stop)?);
    let to_bracket = open_bracket(before).map_or(&[][..], |at| &before[..=at]);
    let text = |tokens: &[Token], back: usize, wanted: &[&str]| {
        tokens.iter().nth_back(back).is_some_and(|token| wanted.contains(&token.text))
    };
    let in_parentheses = text(to_bracket, 0, &["("]);
    let in_parameters = in_parentheses && (1..=2).any(|back| text(to_bracket, back, &["fn"]));
    let follows_item = |back| text(before, back, &["(", ","]);

    if found.text == "(" && in_parameters && follows_item(0) {
        return Some((found.range(), message!(tuple_parameter), message!(tuple_parameter.help)));
    }
    if found.text == "=" && in_parentheses && follows_item(1) && !is_call(to_bracket) {
        let name = before.last().filter(|name| name.kind == Kind::Word)?.text;
        let advice = message!(equals_in_record.help, name);
        return Some((found.range(), message!(equals_in_record), advice));
    }
    let body = &tokens[before.iter().rposition(|token| token.text == "=>")? + 1..=stop];
    let culprit = match body {
        [word] | [word, _] if STATEMENTS.contains(&word.text) => word,
        _ if matches!(found.text, "+=" | "-=" | "*=") => found,
        _ => return None,
    };
    Some((culprit.range(), message!(statement_after_arrow), message!(statement_after_arrow.help)))
}

const STATEMENTS: &[&str] = &[
    "print", "return", "let", "for", "while", "expect", "fail", "show", "place", "drive", "step",
    "paint", "play", "fire",
];

/// The position of the innermost bracket that the tokens leave open.
pub(super) fn open_bracket(tokens: &[Token]) -> Option<usize> {
    let mut depth = 0;
    tokens.iter().rposition(|token| {
        depth += i32::from(token.kind == Kind::Close) - i32::from(token.kind == Kind::Open);
        depth < 0
    })
}

/// Whether the last of the tokens is the opening bracket of a call.
pub(super) fn is_call(tokens: &[Token]) -> bool {
    matches!(tokens, [.., callee, bracket]
        if bracket.text == "(" && callee.range().end == bracket.start && super::is_name(callee.text))
}
