//! Splits a PGN file into its games, without playing them.

use std::ops::Range;

use super::ReadError;
use super::movetext::{Token, Tokens};

/// One game of a text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct GameText {
    pub range: Range<usize>,
    /// The name and the value of each tag, in order.
    pub tags: Vec<(String, String)>,
}

/// What stands between two games of a well-formed file.
const NEXT_TAGS: &str = "\n\n[";

/// The games of a text. A broken one ends where the next game's tags seem to begin, so that its
/// error comes only when it is played.
pub(crate) fn split_games(text: &str) -> impl Iterator<Item = GameText> {
    let next_tags = |from: usize| text[from..].find(NEXT_TAGS).map_or(text.len(), |at| from + at);
    let (mut start, mut horizon) = (0, text.len());
    std::iter::from_fn(move || {
        // An unclosed bracket is searched to the end of the text. Doing that for game after game
        // would take quadratic time, so after the first, games are read up to the next tags.
        while horizon < text.len() && !has_game(&text[start..horizon]) {
            (start, horizon) = (horizon, next_tags(horizon + 1));
        }
        let (mut game, error) = first_game(&text[start..horizon]);
        game.range = start..start + game.range.end;
        if let Some(error) = error.map(|error| error.shifted(start)) {
            // The error itself may lie in a later game, which an unclosed variation has run into.
            let first_token = text.len() - text[start..].trim_start().len();
            game.range.end = next_tags(game.range.end.max(first_token)).min(horizon);
            if text[error.range].starts_with(['{', '(']) {
                horizon = game.range.end;
            }
        }
        start = game.range.end;
        (!game.range.is_empty()).then_some(game)
    })
}

fn has_game(text: &str) -> bool {
    Tokens::new(text).any(|token| !matches!(token, Ok(Token::Number(_))))
}

fn first_game(text: &str) -> (GameText, Option<ReadError>) {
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
            Some(Err(error)) => return (game, Some(error)),
        }
        game.range.end = tokens.offset();
    }
    (game, None)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_broken_game_costs_no_other_game() {
        let games = [
            "[A \"1\"] e4 (",
            "\n\n[A \"2\"] d4 *",
            " c4 *",
            "\n\n[A]",
            "\n\n[A \"3\"] {",
            "\n\n[A \"4\"] *",
        ];
        let text = games.concat();
        assert_eq!(split_games(&text).map(|game| &text[game.range]).collect::<Vec<_>>(), games);
    }
}
