//! Splits a PGN file into its games, without playing them.

use std::ops::Range;

use super::movetext::{Token, Tokens};

/// One game of a text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct GameText {
    pub range: Range<usize>,
    /// The name and the value of each tag, in order.
    pub tags: Vec<(String, String)>,
}

/// The games of a text. A broken one ends where the next game's tags seem to begin, so that its
/// error comes only when it is played.
pub(crate) fn split_games(text: &str) -> impl Iterator<Item = GameText> {
    let mut start = 0;
    std::iter::from_fn(move || {
        let game = first_game(&text[start..])?;
        let range = start..start + game.range.end;
        start = range.end;
        Some(GameText { range, ..game })
    })
}

fn first_game(text: &str) -> Option<GameText> {
    let (mut tokens, mut game, mut has_moves) = (Tokens::new(text), GameText::default(), false);
    loop {
        match tokens.next() {
            None => break,
            Some(Ok(Token::Tag { .. })) if has_moves => break,
            Some(Ok(Token::Tag { name, value, .. })) => {
                let value = value.replace("\\\"", "\"").replace(r"\\", r"\");
                game.tags.push((name.to_owned(), value));
            }
            Some(Ok(Token::Word(_))) => has_moves = true,
            Some(Ok(Token::Number(_))) => continue,
            Some(Ok(Token::Result)) => {
                game.range.end = tokens.offset();
                // Some files have the result twice.
                while let Some(Ok(Token::Result)) = tokens.next() {
                    game.range.end = tokens.offset();
                }
                break;
            }
            Some(Err(error)) => {
                let next = text[error.range.end..].find("\n\n[");
                game.range.end = next.map_or(text.len(), |at| error.range.end + at);
                break;
            }
        }
        game.range.end = tokens.offset();
    }
    (!game.range.is_empty()).then_some(game)
}
