//! Where in a statement the cursor is. This reads tokens, so the statement need not parse yet.

use crate::syntax::scan::{Kind, Opener, Scanner, Token};

pub enum CursorContext<'a> {
    /// After a `.`, and the token before that.
    Member(Option<Token<'a>>),
    /// After this much of a statement.
    Statement(&'a str),
    /// After this much of an entry of `set pieces`.
    Piece(&'a str),
    /// Between brackets, or in an interpolation.
    Value,
}

impl CursorContext<'_> {
    /// Gives `None` in a comment, in a string, and where a new name is due between brackets.
    pub fn after(text: &str) -> Option<CursorContext<'_>> {
        let (mut scanner, mut start, mut last_two) = (Scanner::new(text), 0, [None; 2]);
        while let Some(token) = scanner.next() {
            if matches!(token.text, "\n" | ";" | "{") && is_among_statements(scanner.open()) {
                start = token.range().end;
            }
            last_two = [last_two[1], Some(token)];
        }
        let (open, begun) = (scanner.open(), text[start..].trim_start());
        let in_pieces =
            open.last().is_some_and(|brace| text[..brace.start].trim_end().ends_with("pieces"));
        match last_two {
            _ if open.last().is_some_and(|opener| opener.is_quote()) => None,
            [_, Some(last)] if last.kind == Kind::Comment => None,
            [owner, Some(last)] if last.text == "." => Some(CursorContext::Member(owner)),
            _ if !is_among_statements(open) => (!declares(begun)).then_some(CursorContext::Value),
            _ if in_pieces => Some(CursorContext::Piece(begun)),
            _ => Some(CursorContext::Statement(begun)),
        }
    }
}

/// Whether the innermost opener is a block's, which may be that of a closure between brackets.
fn is_among_statements(open: &[Opener]) -> bool {
    match open {
        [.., quote, _] if quote.is_quote() => false,
        [.., last] => last.text == "{",
        [] => true,
    }
}

/// Whether the next word is a new name, for which there is nothing to offer.
pub fn declares(begun: &str) -> bool {
    let words: Vec<&str> = Scanner::new(begun)
        .filter(|token| !token.kind.is_blank())
        .map(|token| token.text)
        .collect();
    match words[..] {
        ["fn" | "bot", ..] | ["define", "path"] | ["place", "rover" | "ant"] => true,
        ["let" | "for", ..] => !words.iter().any(|word| matches!(*word, "=" | "in")),
        _ => false,
    }
}
