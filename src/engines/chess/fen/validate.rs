//! Checks that the position of a well-written FEN can occur.

use std::ops::Range;

use crate::engines::chess::bitboard::Bitboard;
use crate::engines::chess::{Board, Colour, Placed, ReadError, ReadErrorKind, Role, Square};
use crate::language::{Message, ToMessage, message};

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
            |range, reason: Message| ReadErrorKind::ImpossiblePosition.at(range, reason);
        let mut board = Board {
            quiet_moves: self.quiet_moves,
            full_moves: self.move_number.saturating_sub(1),
            ..Board::default()
        };
        for (Placed { piece, square }, range) in self.pieces {
            board.place(piece, square).map_err(|error| impossible(range, error.to_message()))?;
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
                error.hint(message!(
                    waiting_side_in_check.in_fen,
                    letter = waiting.pick('w', 'b'),
                    waiting
                ))
            } else {
                error.hint(message!(waiting_side_in_check.both))
            });
        }

        for (colour, corner, range) in self.castling {
            for (role, home) in [(Role::King, Square::at(4, corner.rank())), (Role::Rook, corner)] {
                if !board.pieces_of(colour, role).contains(home) {
                    let home = home.lower_case();
                    let reason =
                        message!(fen_cannot_castle, side = colour, piece = role.indefinite(), home);
                    let hint = if board.could_castle_in_chess960(colour, corner) {
                        message!(fen_cannot_castle.chess960)
                    } else {
                        message!(fen_cannot_castle.help)
                    };
                    return Err(impossible(range, reason).hint(hint));
                }
            }
            board.castling |= Bitboard::of(corner);
        }

        if let Some((square, range)) = self.en_passant {
            if !board.may_have_been_passed(square) {
                let (mover, square) = (turn.opponent(), square.lower_case());
                let reason = message!(fen_no_pawn_passed, mover, square);
                return Err(impossible(range, reason).hint(message!(fen_no_pawn_passed.help)));
            }
            board.en_passant = Some(square);
        }
        Ok(board)
    }
}

impl Board {
    fn wrong_numbers(&self) -> Option<Message> {
        if self.role(Role::King).is_empty() {
            return Some(message!(fen_no_kings));
        }
        [Colour::White, Colour::Black].into_iter().find_map(|colour| {
            match (self.pieces_of(colour, Role::Pawn).len(), self.side(colour).len()) {
                (pawns @ 9.., _) => Some(message!(fen_too_many.pawns, colour, pawns)),
                (_, all @ 17..) => Some(message!(fen_too_many.pieces, colour, all)),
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
