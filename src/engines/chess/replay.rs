//! Plays the moves of a game's text.

use std::ops::Range;

use super::movetext::{Token, Tokens, is_move_in_any_notation};
use super::read_error::range_in;
use super::written_move::WrittenMove;
use super::{Board, Move, Notation, ReadError, ReadErrorKind};

/// The values of a `Variant` tag that mean ordinary chess.
const ORDINARY_CHESS: [&str; 5] = ["standard", "from position", "chess", "normal", ""];

/// An iterator that plays one move of a text at each step, and ends after the first fault.
///
/// The text is PGN or a looser list of moves. Move numbers, comments, variations and annotations
/// are passed over, and the game ends at its result.
///
/// ```
/// use kata::engines::chess::{Board, Notation, Replay, Status};
///
/// let mut game = Replay::new("1. f3 e5 2. g4?? Qh4# 0-1", Board::start(), Notation::English)?;
/// assert_eq!(game.by_ref().collect::<Result<Vec<_>, _>>()?.len(), 4);
/// assert_eq!(game.board().status()?, Status::Checkmate);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Replay<'a> {
    text: &'a str,
    tokens: Tokens<'a>,
    notation: Notation,
    board: Board,
    next_game: Option<Range<usize>>,
}

impl<'a> Replay<'a> {
    /// Reads the tags. The game starts from `start`, unless it has a `FEN` tag.
    pub fn new(text: &'a str, start: Board, notation: Notation) -> Result<Replay<'a>, ReadError> {
        let (mut tokens, mut board) = (Tokens::new(text), start);
        while let Some(Token::Tag { name, value, .. }) = tokens.clone().next().transpose()? {
            tokens.next();
            let range = range_in(text, value);
            if name.eq_ignore_ascii_case("FEN") {
                board = Board::from_fen(value).map_err(|error| error.shifted(range.start))?;
            } else if name.eq_ignore_ascii_case("Variant")
                && !ORDINARY_CHESS.iter().any(|ordinary| ordinary.eq_ignore_ascii_case(value))
            {
                return Err(
                    ReadErrorKind::UnreadableGame.at(range, "only standard chess can be played")
                );
            }
        }
        Ok(Replay { text, tokens, notation, board, next_game: None })
    }

    /// The position after the moves played so far.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Once the game is played out: the first tag or move of another game, if one follows.
    pub fn next_game(&self) -> Option<Range<usize>> {
        self.next_game.clone()
    }

    /// Finds the faults that need neither the board nor the notation to be known.
    pub(crate) fn check_syntax(text: &str) -> Result<(), ReadError> {
        for token in Replay::new(text, Board::default(), Notation::English)?.tokens {
            if let Token::Word(word) = token?
                && !is_move_in_any_notation(word)
            {
                let start = range_in(text, word).start;
                WrittenMove::read(word, Notation::English).map_err(|error| error.shifted(start))?;
            }
        }
        Ok(())
    }

    fn play_next(&mut self) -> Result<Option<Move>, ReadError> {
        let mut is_over = false;
        while let Some(token) = self.tokens.next().transpose()? {
            match token {
                Token::Result => is_over = true,
                Token::Word(word) if !is_over => {
                    let start = range_in(self.text, word).start;
                    let legal =
                        self.board.read_move(word, self.notation).map_err(|e| e.shifted(start))?;
                    self.board.advance(legal);
                    return Ok(Some(legal));
                }
                Token::Word(start) | Token::Tag { whole: start, .. } => {
                    self.next_game = Some(range_in(self.text, start));
                    self.tokens.stop();
                }
            }
        }
        Ok(None)
    }
}

impl Iterator for Replay<'_> {
    type Item = Result<Move, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.play_next().inspect_err(|_| self.tokens.stop()).transpose()
    }
}
