//! Checks that the position of a well-written FEN can occur.

use std::ops::Range;

use crate::engines::chess::bitboard::Bitboard;
use crate::engines::chess::{Board, Colour, Placed, ReadError, ReadErrorKind, Role, Square};

/// A FEN that could be read, with the place of everything that may yet prove impossible.
pub struct Setup {
    pub placement: Range<usize>,
    pub pieces: Vec<(Placed, Range<usize>)>,
    pub turn: Option<(Colour, Range<usize>)>,
    pub castling: Vec<(Colour, Square, Range<usize>)>,
    pub en_passant: Option<(Square, Range<usize>)>,
    pub quiet_moves: u16,
    pub move_number: u16,
}

impl Setup {
    /// Triple check is let through, although no game leads to it: the kata's positions have it.
    pub fn into_board(self) -> Result<Board, ReadError> {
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
        if let Some(reason) = board.check_on_waiting_side() {
            let waiting = turn.opponent();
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
                    let hint = if board.could_castle_in_chess960(colour, corner) {
                        "kata cannot play Chess960; drop the letter to go on without this right"
                    } else {
                        "drop the letter; `-` means none"
                    };
                    return Err(impossible(range, reason).hint(hint));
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

    /// Whether a side has its king on its first rank, and a rook there on the side of that corner.
    fn could_castle_in_chess960(&self, colour: Colour, corner: Square) -> bool {
        let mut rooks = self.pieces_of(colour, Role::Rook) & Bitboard::rank(corner.rank());
        let king = self.king(colour).filter(|&king| king.rank() == corner.rank());
        king.is_some_and(|king| rooks.any(|rook| rook.cmp(&king) == corner.cmp(&king)))
    }

    fn may_have_been_passed(&self, square: Square) -> bool {
        let mover = self.turn.opponent();
        let (passed, step) = (Bitboard::of(square), mover.forward());
        square.rank() == mover.rank(2)
            && self.pieces_of(mover, Role::Pawn).meets(passed.shifted(step))
            && !self.occupied().meets(passed | passed.shifted(-step))
    }
}
