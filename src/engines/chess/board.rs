//! A position, and how it is set up and read.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::bitboard::Bitboard;
use super::{Colour, Piece, Placed, Role, Square, attacks};
use crate::language::{Message, ToMessage, message};

/// A position: the pieces, whose turn it is, and the castling rights, en passant square and
/// counters.
///
/// The default is an empty board with white to move. A side has one king or none, and a side with
/// none moves as it likes. Boards are equal when their FENs are.
#[derive(Clone, Debug, Default)]
pub struct Board {
    pub(super) by_role: [Bitboard; 6],
    pub(super) by_colour: [Bitboard; 2],
    /// The corners whose rooks may still castle. Each has its rook, and its king is at home.
    pub(super) castling: Bitboard,
    /// The square that a pawn has just passed over. The capture there need not be legal: to say why
    /// it is not, one has to know of it.
    pub(super) en_passant: Option<Square>,
    pub(super) turn: Colour,
    /// Moves by either side since the last capture or pawn move.
    pub(super) quiet_moves: u16,
    /// How often black has moved, which is one less than the move's number.
    pub(super) full_moves: u16,
    /// The board before the last move, for as far back as a position could repeat.
    pub(super) previous: Option<Arc<Board>>,
}

impl PartialEq for Board {
    fn eq(&self, other: &Board) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Board {}

impl Hash for Board {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

/// Why a piece cannot be put on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message().in_english())]
#[non_exhaustive]
pub enum PlaceError {
    /// This piece is there already.
    Occupied(Placed),
    /// The side has this king already.
    SecondKing(Placed),
    /// Pawns start on the second rank and are promoted on the last.
    PawnOnEndRank(Square),
}

impl ToMessage for PlaceError {
    fn to_message(&self) -> Message {
        match *self {
            PlaceError::Occupied(Placed { piece, square }) => {
                message!(square_taken, square, piece, role = piece.role)
            }
            PlaceError::SecondKing(Placed { piece, square }) => {
                message!(second_king, side = piece.colour, square)
            }
            PlaceError::PawnOnEndRank(square) => message!(pawn_on_end_rank, square),
        }
    }
}

impl Board {
    /// Adds a piece. It brings no right to castle, and ends any chance to capture en passant.
    #[inline]
    pub fn place(&mut self, piece: Piece, square: Square) -> Result<(), PlaceError> {
        if self.occupied().contains(square) {
            return Err(PlaceError::Occupied(self.placed(square)));
        }
        if piece.role == Role::King
            && let Some(king) = self.king(piece.colour)
        {
            return Err(PlaceError::SecondKing(Placed { piece, square: king }));
        }
        if piece.role == Role::Pawn && Bitboard::END_RANKS.contains(square) {
            return Err(PlaceError::PawnOnEndRank(square));
        }
        self.toggle(piece.colour, piece.role, Bitboard::of(square));
        (self.en_passant, self.previous) = (None, None);
        Ok(())
    }

    /// What stands on a square.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let role = Role::ALL.into_iter().find(|&role| self.role(role).contains(square))?;
        let is_white = self.side(Colour::White).contains(square);
        Some(Piece { colour: if is_white { Colour::White } else { Colour::Black }, role })
    }

    /// Every piece, in the order of their squares.
    pub fn pieces(&self) -> impl Iterator<Item = Placed> {
        self.occupied().map(|square| self.placed(square))
    }

    /// Where a side's king stands, if it has one.
    #[inline]
    pub fn king(&self, colour: Colour) -> Option<Square> {
        self.pieces_of(colour, Role::King).first()
    }

    /// The side to move.
    #[inline]
    pub fn turn(&self) -> Colour {
        self.turn
    }

    /// The number of the move about to be made, which goes up after each of black's.
    pub(crate) fn move_number(&self) -> u16 {
        self.full_moves + 1
    }

    /// Gives the move to a side.
    #[inline]
    pub fn set_turn(&mut self, colour: Colour) {
        if colour != self.turn {
            (self.turn, self.en_passant, self.previous) = (colour, None, None);
        }
    }

    pub(crate) fn has_right_to_castle(&self, colour: Colour) -> bool {
        self.castling.meets(self.side(colour))
    }

    pub(super) fn legal_en_passant(&self) -> Option<Square> {
        self.en_passant.filter(|&to| !self.en_passant_captors(to).is_empty())
    }

    /// What must be the same for a position to count as repeated.
    pub(super) fn position(&self) -> impl Eq + Hash + use<> {
        (self.by_role, self.by_colour, self.turn, self.castling, self.legal_en_passant())
    }

    fn identity(&self) -> impl Eq + Hash {
        (self.position(), self.quiet_moves, self.full_moves)
    }

    /// The piece on a square that the caller knows to be occupied.
    #[cold]
    pub(super) fn placed(&self, square: Square) -> Placed {
        Placed { piece: self.piece_at(square).expect("the square is occupied"), square }
    }

    #[inline]
    pub(super) fn toggle(&mut self, colour: Colour, role: Role, squares: Bitboard) {
        self.by_role[role as usize] ^= squares;
        self.by_colour[colour as usize] ^= squares;
    }

    #[inline]
    pub(super) fn role(&self, role: Role) -> Bitboard {
        self.by_role[role as usize]
    }

    #[inline]
    pub(super) fn side(&self, colour: Colour) -> Bitboard {
        self.by_colour[colour as usize]
    }

    #[inline]
    pub(super) fn pieces_of(&self, colour: Colour, role: Role) -> Bitboard {
        self.side(colour) & self.role(role)
    }

    #[inline]
    pub(super) fn occupied(&self) -> Bitboard {
        self.side(Colour::White) | self.side(Colour::Black)
    }

    #[inline]
    pub(super) fn straight_sliders(&self) -> Bitboard {
        self.role(Role::Rook) | self.role(Role::Queen)
    }

    #[inline]
    pub(super) fn diagonal_sliders(&self) -> Bitboard {
        self.role(Role::Bishop) | self.role(Role::Queen)
    }

    /// The pieces of a side that would attack a square if just the `occupied` squares held pieces.
    pub(super) fn attackers(&self, target: Square, by: Colour, occupied: Bitboard) -> Bitboard {
        let attackers = attacks::rook(target, occupied) & self.straight_sliders()
            | attacks::bishop(target, occupied) & self.diagonal_sliders()
            | self.leapers_attacking(target, by);
        attackers & self.side(by) & occupied
    }

    /// The attackers that nothing can block.
    #[inline]
    pub(super) fn leapers_attacking(&self, target: Square, by: Colour) -> Bitboard {
        let leapers = attacks::knight(target) & self.role(Role::Knight)
            | attacks::king(target) & self.role(Role::King)
            | attacks::pawn(by.opponent(), target) & self.role(Role::Pawn);
        leapers & self.side(by)
    }

    /// The pieces that attack a side's king.
    pub(super) fn checking(&self, colour: Colour) -> Bitboard {
        let attackers = |king| self.attackers(king, colour.opponent(), self.occupied());
        self.king(colour).map_or(Bitboard::EMPTY, attackers)
    }
}
