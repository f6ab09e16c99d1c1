//! Plays the moves of a game's text.

use std::ops::Range;

use super::movetext::{MoveNumber, Token, Tokens};
use super::read_error::range_in;
use super::word::is_move_in_any_notation;
use super::written_move::WrittenMove;
use super::{Board, Colour, Move, Notation, ReadError, ReadErrorKind};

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
    /// The number before the last move, if it had one.
    last_number: Option<MoveNumber<'a>>,
    misnumbered: Option<Misnumbered>,
}

/// A move whose number gives it to the other side, as `1... e4` does at the start of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Misnumbered {
    /// The number and the move.
    pub range: Range<usize>,
    /// The side that made the move.
    pub mover: Colour,
}

impl<'a> Replay<'a> {
    /// Reads the tags. The game starts from `start`, unless it has a `FEN` tag.
    pub fn new(text: &'a str, start: Board, notation: Notation) -> Result<Replay<'a>, ReadError> {
        let (mut tokens, mut fens) = (Tokens::new(text), Vec::new());
        while let Some(Token::Tag { name, value, .. }) = tokens.clone().next().transpose()? {
            tokens.next();
            if name.eq_ignore_ascii_case("FEN") {
                fens.push(value);
            } else if name.eq_ignore_ascii_case("Variant")
                && !ORDINARY_CHESS.iter().any(|ordinary| ordinary.eq_ignore_ascii_case(value))
            {
                return Err(ReadErrorKind::UnreadableGame.other_variant(text, value));
            }
        }
        // The variant may be named after its FEN, and is the better explanation of an error there.
        let board = fens.into_iter().try_fold(start, |_, fen| {
            Board::from_fen(fen).map_err(|error| error.shifted(range_in(text, fen).start))
        })?;
        Ok(Replay {
            text,
            tokens,
            notation,
            board,
            next_game: None,
            last_number: None,
            misnumbered: None,
        })
    }

    /// The position after the moves played so far.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Once the game is played out: the first tag or move of another game, if one follows.
    pub fn next_game(&self) -> Option<Range<usize>> {
        self.next_game.clone()
    }

    /// The first of the moves so far whose number contradicts the side to move.
    pub(crate) fn misnumbered(&self) -> Option<&Misnumbered> {
        self.misnumbered.as_ref()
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
        let (mut is_over, mut number) = (false, None::<MoveNumber>);
        while let Some(token) = self.tokens.next().transpose()? {
            match token {
                Token::Result => is_over = true,
                // `1. ...` is one number in two words.
                Token::Number(dots)
                    if dots.digits.is_empty()
                        && let Some(first) = &mut number =>
                {
                    first.side = dots.side
                }
                Token::Number(next) => number = Some(next),
                Token::Word(word) if !is_over => {
                    let start = range_in(self.text, word).start;
                    let legal =
                        self.board.read_move(word, self.notation).map_err(|e| e.shifted(start))?;
                    self.check_number(number, word);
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

    fn check_number(&mut self, number: Option<MoveNumber<'a>>, word: &str) {
        let (last, mover) = (std::mem::replace(&mut self.last_number, number), self.board.turn);
        let Some(number) = number.filter(|number| number.side != mover) else { return };
        // Some people give both moves of a pair their number: `1. e4 1. e5`.
        if mover == Colour::White || last.is_none_or(|last| last.digits != number.digits) {
            let range = range_in(self.text, number.text).start..range_in(self.text, word).end;
            self.misnumbered.get_or_insert(Misnumbered { range, mover });
        }
    }
}

impl Iterator for Replay<'_> {
    type Item = Result<Move, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.play_next().inspect_err(|_| self.tokens.stop()).transpose()
    }
}
