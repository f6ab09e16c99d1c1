//! Forsyth–Edwards Notation: a position on one line.

use std::ops::Range;

use super::bitboard::Bitboard;
use super::read_error::range_in;
use super::{Board, Colour, Piece, Placed, ReadError, ReadErrorKind, Role, Square};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

/// The largest value of either of a FEN's counters.
const MAX_COUNTER: u16 = u16::MAX;

/// The letters of the castling field, each with its side and its rook's corner.
const RIGHTS: [(char, Colour, Square); 4] = [
    ('K', Colour::White, Square::at(7, 0)),
    ('Q', Colour::White, Square::at(0, 0)),
    ('k', Colour::Black, Square::at(7, 7)),
    ('q', Colour::Black, Square::at(0, 7)),
];

impl Board {
    /// The position in which a game starts.
    pub fn start() -> Board {
        Board::from_fen(START).expect("the starting position is valid")
    }

    /// Reads a FEN. Fields may be left off the end, and then mean `w - - 0 1`.
    pub fn from_fen(text: &str) -> Result<Board, ReadError> {
        Reader { text }.fields()?.board()
    }

    /// Writes a FEN. It names an en passant square only when that capture is legal.
    pub fn fen(&self) -> String {
        let ranks: Vec<String> = (0..8).rev().map(|rank| self.fen_rank(rank)).collect();
        let rights = RIGHTS.iter().filter(|right| self.castling.contains(right.2));
        let castling: String = rights.map(|right| right.0).collect();
        format!(
            "{} {} {} {} {} {}",
            ranks.join("/"),
            self.turn.pick('w', 'b'),
            if castling.is_empty() { "-" } else { &castling },
            self.legal_en_passant().map_or("-".to_owned(), Square::lower_case),
            self.quiet_moves,
            self.move_number(),
        )
    }

    fn fen_rank(&self, rank: u8) -> String {
        let pieces = [0, 1, 2, 3, 4, 5, 6, 7].map(|file| self.piece_at(Square::at(file, rank)));
        let runs = pieces.chunk_by(|left, right| left.is_none() && right.is_none());
        runs.map(|run| run[0].map_or(char::from(b'0' + run.len() as u8), Piece::letter)).collect()
    }
}

/// A FEN that could be read, with the place of everything that may yet prove impossible.
#[derive(Default)]
struct Fields {
    placement: Range<usize>,
    pieces: Vec<(Placed, Range<usize>)>,
    turn: Option<(Colour, Range<usize>)>,
    castling: Vec<(Colour, Square, Range<usize>)>,
    en_passant: Option<(Square, Range<usize>)>,
    quiet_moves: u16,
    move_number: u16,
}

struct Reader<'a> {
    text: &'a str,
}

impl Reader<'_> {
    fn fields(&self) -> Result<Fields, ReadError> {
        let mut words = self.text.trim_start_matches('\u{feff}').split_whitespace();
        let Some(placement) = words.next() else {
            return Err(self
                .error_at(self.text, "it is empty")
                .hint(format!("a game starts at {START}")));
        };
        let is_given = |field: &&str| !matches!(*field, "-" | "–" | "—");
        let fields = Fields {
            placement: range_in(self.text, placement),
            pieces: self.pieces(placement)?,
            turn: words.next().map(|field| self.turn(field)).transpose()?,
            castling: words.next().filter(is_given).map_or(Ok(Vec::new()), |f| self.castling(f))?,
            en_passant: words.next().filter(is_given).map(|f| self.en_passant(f)).transpose()?,
            quiet_moves: self.counter(words.next(), "the halfmove clock")?,
            move_number: self.counter(words.next(), "the move number")?,
        };
        match words.next() {
            Some(extra) => Err(self.error_at(extra, "a FEN ends after its sixth field")),
            None => Ok(fields),
        }
    }

    fn pieces(&self, field: &str) -> Result<Vec<(Placed, Range<usize>)>, ReadError> {
        let count = field.split('/').count();
        if count != 8 {
            let error = self.error_at(field, format!("a board has 8 ranks, and this has {count}"));
            return Err(error.hint("write the ranks from 8 down to 1, with only `/` between them"));
        }
        let mut pieces = Vec::new();
        for (rank, row) in (0..8).rev().zip(field.split('/')) {
            let (mut width, mut after_digit) = (0, false);
            for (symbol, range) in self.symbols(row) {
                if let Some(gap @ 1..=9) = symbol.to_digit(10) {
                    if after_digit {
                        let error =
                            ReadErrorKind::UnreadableFen.at(range, "two digits stand in a row");
                        return Err(error.hint("count a run of empty squares with one digit"));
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
                let reason = format!("a rank has 8 squares, and rank {} has {width}", rank + 1);
                let error = self.error_at(if row.is_empty() { field } else { row }, reason);
                return Err(error.hint("a letter is one square, and a digit counts empty ones"));
            }
        }
        Ok(pieces)
    }

    fn turn(&self, field: &str) -> Result<(Colour, Range<usize>), ReadError> {
        match field {
            "w" | "W" => Ok((Colour::White, range_in(self.text, field))),
            "b" | "B" => Ok((Colour::Black, range_in(self.text, field))),
            _ => Err(self.error_at(field, "this is not a side to move").hint("write `w` or `b`")),
        }
    }

    fn castling(&self, field: &str) -> Result<Vec<(Colour, Square, Range<usize>)>, ReadError> {
        let mut rights: Vec<(Colour, Square, Range<usize>)> = Vec::new();
        for (symbol, range) in self.symbols(field) {
            let Some(&(_, colour, corner)) = RIGHTS.iter().find(|right| right.0 == symbol) else {
                let error = ReadErrorKind::UnreadableFen.at(range, "this is not a right to castle");
                return Err(error.hint("write some of `KQkq`, or `-` for none"));
            };
            if rights.iter().any(|earlier| earlier.1 == corner) {
                return Err(
                    ReadErrorKind::UnreadableFen.at(range, "this right to castle is given twice")
                );
            }
            rights.push((colour, corner, range));
        }
        Ok(rights)
    }

    fn en_passant(&self, field: &str) -> Result<(Square, Range<usize>), ReadError> {
        let square = Square::from_name(field).ok_or_else(|| {
            self.error_at(field, "this is not an en passant square")
                .hint("write the square that a pawn has just passed over, or `-` for none")
        })?;
        Ok((square, range_in(self.text, field)))
    }

    fn counter(&self, field: Option<&str>, name: &str) -> Result<u16, ReadError> {
        let Some(field) = field else { return Ok(0) };
        field.parse().map_err(|_| {
            self.error_at(field, format!("{name} is a number from 0 to {MAX_COUNTER}"))
                .hint("end the FEN with `0 1`, or leave both counters out")
        })
    }

    fn symbols(&self, part: &str) -> impl Iterator<Item = (char, Range<usize>)> {
        let start = range_in(self.text, part).start;
        part.char_indices().map(move |(at, c)| (c, start + at..start + at + c.len_utf8()))
    }

    fn error_at(&self, part: &str, reason: impl Into<String>) -> ReadError {
        ReadErrorKind::UnreadableFen.at(range_in(self.text, part), reason)
    }
}

fn piece_from_letter(symbol: char, range: &Range<usize>) -> Result<Piece, ReadError> {
    let colour = if symbol.is_ascii_uppercase() { Colour::White } else { Colour::Black };
    let mut pieces = Role::ALL.into_iter().map(|role| Piece { colour, role });
    pieces.find(|piece| piece.letter() == symbol).ok_or_else(|| {
        ReadErrorKind::UnreadableFen
            .at(range.clone(), "this is neither a piece nor a count of empty squares")
            .hint("a FEN always uses KQRBNP for white, kqrbnp for black, and the digits 1 to 8")
    })
}

impl Fields {
    /// Triple check is let through, although no game leads to it: the kata's positions have it.
    fn board(self) -> Result<Board, ReadError> {
        let impossible =
            |range, reason: String| ReadErrorKind::ImpossiblePosition.at(range, reason);
        let mut board = Board {
            quiet_moves: self.quiet_moves,
            full_moves: self.move_number.saturating_sub(1),
            ..Board::default()
        };
        for (Placed { piece, square }, range) in self.pieces {
            board.place(piece, square).map_err(|error| impossible(range, error.to_string()))?;
        }
        if let Some(reason) = board.wrong_numbers() {
            return Err(impossible(self.placement, reason));
        }

        let (turn, turn_range) = self.turn.unwrap_or((Colour::White, self.placement));
        board.turn = turn;
        if let Some(attacker) = board.attacker_of_waiting_king() {
            let waiting = turn.opponent();
            let reason =
                format!("{waiting} is in check from the {attacker}, yet {turn} is to move");
            let error = impossible(turn_range, reason);
            return Err(if !board.is_check() {
                error.hint(format!(
                    "write `{}` after the pieces if {waiting} is to move",
                    waiting.pick('w', 'b')
                ))
            } else {
                error.hint("both kings cannot be in check at once")
            });
        }

        for (colour, corner, range) in self.castling {
            for (role, home) in [(Role::King, Square::at(4, corner.rank())), (Role::Rook, corner)] {
                if !board.pieces_of(colour, role).contains(home) {
                    let home = home.lower_case();
                    let reason = format!("{colour} cannot castle without a {role} on {home}");
                    return Err(impossible(range, reason).hint("drop the letter; `-` means none"));
                }
            }
            board.castling |= Bitboard::of(corner);
        }

        if let Some((square, range)) = self.en_passant {
            if !board.may_have_been_passed(square) {
                let (mover, square) = (turn.opponent(), square.lower_case());
                let reason = format!("no {mover} pawn can have just passed over {square}");
                return Err(impossible(range, reason).hint("write `-` for no en passant square"));
            }
            board.en_passant = Some(square);
        }
        Ok(board)
    }
}

impl Board {
    fn wrong_numbers(&self) -> Option<String> {
        if self.role(Role::King).is_empty() {
            return Some("neither side has a king".to_owned());
        }
        [Colour::White, Colour::Black].into_iter().find_map(|colour| {
            match (self.pieces_of(colour, Role::Pawn).len(), self.side(colour).len()) {
                (pawns @ 9.., _) => Some(format!("{colour} has {pawns} pawns, and starts with 8")),
                (_, all @ 17..) => Some(format!("{colour} has {all} pieces, and starts with 16")),
                _ => None,
            }
        })
    }

    fn may_have_been_passed(&self, square: Square) -> bool {
        let mover = self.turn.opponent();
        let (passed, step) = (Bitboard::of(square), mover.forward());
        square.rank() == mover.rank(2)
            && self.pieces_of(mover, Role::Pawn).meets(passed.shifted(step))
            && !self.occupied().meets(passed | passed.shifted(-step))
    }
}
