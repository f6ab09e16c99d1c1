//! Reads each field of a FEN.

use std::ops::Range;

use super::validate::Setup;
use super::{RIGHTS, START, fields};
use crate::engines::chess::read_error::range_in;
use crate::engines::chess::{Colour, Piece, Placed, ReadError, ReadErrorKind, Role, Square};
use crate::language::{Key, Message, key, message};

/// The largest value of either of a FEN's counters.
const MAX_COUNTER: u16 = u16::MAX;

pub fn setup(text: &str) -> Result<Setup, ReadError> {
    Reader { text }.setup()
}

struct Reader<'a> {
    text: &'a str,
}

impl Reader<'_> {
    fn setup(&self) -> Result<Setup, ReadError> {
        let words = fields::split(self.text)?;
        if let Some(next) = words.iter().skip(1).find(|word| fields::ranks(word).count() == 8) {
            return Err(fields::second_position(self.text, next));
        }
        let mut words = words.into_iter();
        let Some(placement) = words.next() else {
            return Err(self
                .error_at(self.text, message!(fen_empty))
                .hint(message!(fen_empty.help, start = START)));
        };
        let is_given = |field: &&str| !matches!(*field, "-" | "–" | "—");
        let setup = Setup {
            placement: range_in(self.text, placement),
            pieces: self.pieces(placement)?,
            turn: words.next().map(|field| self.turn(field)).transpose()?,
            castling: words.next().filter(is_given).map_or(Ok(Vec::new()), |f| self.castling(f))?,
            en_passant: words.next().filter(is_given).map(|f| self.en_passant(f)).transpose()?,
            quiet_moves: self.counter(words.next(), key!(fen_bad_counter.halfmoves))?,
            move_number: self.counter(words.next(), key!(fen_bad_counter.moves))?,
        };
        match words.next() {
            Some(extra) => Err(self.error_at(extra, message!(fen_extra_field))),
            None => Ok(setup),
        }
    }

    fn pieces(&self, field: &str) -> Result<Vec<(Placed, Range<usize>)>, ReadError> {
        let count = fields::ranks(field).count();
        if count != 8 {
            let error = self.error_at(field, message!(fen_ranks, count));
            return Err(error.hint(message!(fen_ranks.help)));
        }
        let mut pieces = Vec::new();
        for (rank, row) in (0..8).rev().zip(fields::ranks(field)) {
            let (mut width, mut after_digit) = (0, false);
            for (symbol, range) in self.symbols(row) {
                if let Some(gap @ 1..=9) = symbol.to_digit(10) {
                    if after_digit {
                        let error =
                            ReadErrorKind::UnreadableFen.at(range, message!(fen_two_digits));
                        return Err(error.hint(message!(fen_two_digits.help)));
                    }
                    width += gap as usize;
                } else {
                    let piece = piece_from_letter(symbol, &range)?;
                    if width < 8 {
                        pieces
                            .push((Placed { piece, square: Square::at(width as u8, rank) }, range));
                    }
                    width += 1;
                }
                after_digit = symbol.is_ascii_digit();
            }
            if width != 8 {
                let reason = message!(fen_rank_width, rank = rank + 1, width);
                let error = self.error_at(if row.is_empty() { field } else { row }, reason);
                return Err(error.hint(message!(fen_rank_width.help)));
            }
        }
        Ok(pieces)
    }

    fn turn(&self, field: &str) -> Result<(Colour, Range<usize>), ReadError> {
        match field {
            "w" | "W" => Ok((Colour::White, range_in(self.text, field))),
            "b" | "B" => Ok((Colour::Black, range_in(self.text, field))),
            _ => {
                Err(self.error_at(field, message!(fen_bad_turn)).hint(message!(fen_bad_turn.help)))
            }
        }
    }

    fn castling(&self, field: &str) -> Result<Vec<(Colour, Square, Range<usize>)>, ReadError> {
        // Chess960 names the rooks' files, as in `HAha`.
        let is_file = |letter: char| matches!(letter.to_ascii_lowercase(), 'a'..='h');
        if field.chars().all(is_file) {
            let reason = message!(fen_chess960);
            return Err(self.error_at(field, reason).hint(message!(fen_chess960.help)));
        }
        let mut rights: Vec<(Colour, Square, Range<usize>)> = Vec::new();
        for (symbol, range) in self.symbols(field) {
            let Some(&(_, colour, corner)) = RIGHTS.iter().find(|right| right.0 == symbol) else {
                let error = ReadErrorKind::UnreadableFen.at(range, message!(fen_bad_castling));
                return Err(error.hint(message!(fen_bad_castling.help)));
            };
            if rights.iter().any(|earlier| earlier.1 == corner) {
                return Err(ReadErrorKind::UnreadableFen.at(range, message!(fen_castling_twice)));
            }
            rights.push((colour, corner, range));
        }
        Ok(rights)
    }

    fn en_passant(&self, field: &str) -> Result<(Square, Range<usize>), ReadError> {
        let square = Square::from_name(field).ok_or_else(|| {
            self.error_at(field, message!(fen_bad_en_passant))
                .hint(message!(fen_bad_en_passant.help))
        })?;
        Ok((square, range_in(self.text, field)))
    }

    fn counter(&self, field: Option<&str>, name: Key) -> Result<u16, ReadError> {
        let Some(field) = field else { return Ok(0) };
        field.parse().map_err(|_| {
            self.error_at(field, message!(fen_bad_counter, name, max_counter = MAX_COUNTER))
                .hint(message!(fen_bad_counter.help))
        })
    }

    fn symbols(&self, part: &str) -> impl Iterator<Item = (char, Range<usize>)> {
        let start = range_in(self.text, part).start;
        part.char_indices().map(move |(at, c)| (c, start + at..start + at + c.len_utf8()))
    }

    fn error_at(&self, part: &str, reason: impl Into<Message>) -> ReadError {
        ReadErrorKind::UnreadableFen.at(range_in(self.text, part), reason)
    }
}

fn piece_from_letter(symbol: char, range: &Range<usize>) -> Result<Piece, ReadError> {
    let colour = if symbol.is_ascii_uppercase() { Colour::White } else { Colour::Black };
    let mut pieces = Role::ALL.into_iter().map(|role| Piece { colour, role });
    pieces.find(|piece| piece.letter() == symbol).ok_or_else(|| {
        ReadErrorKind::UnreadableFen
            .at(range.clone(), message!(fen_bad_piece))
            .hint(message!(fen_bad_piece.help))
    })
}
