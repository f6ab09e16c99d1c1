//! Forsyth–Edwards Notation: a position on one line.

mod fields;
mod read;
mod validate;

use super::{Board, Colour, Piece, ReadError, Square};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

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
    ///
    /// It also reads a line of EPD, and a FEN that stands in the web address of an analysis board.
    pub fn from_fen(text: &str) -> Result<Board, ReadError> {
        read::setup(text)?.into_board()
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
