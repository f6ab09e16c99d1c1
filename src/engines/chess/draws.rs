//! The ways in which a game is drawn, or a player may claim a draw.

use super::bitboard::Bitboard;
use super::{Board, Role, Status};

/// Fifty moves by each side.
pub(super) const FIFTY_MOVES: u16 = 100;

const DARK_SQUARES: Bitboard = Bitboard(0xaa55_aa55_aa55_aa55);

/// Why a position is a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Draw {
    Stalemate,
    InsufficientMaterial,
    FiftyMoves,
    ThreefoldRepetition,
}

impl Board {
    /// The first reason that applies, in the order of [`Draw`]. A checkmate is never a draw.
    pub(crate) fn draw(&self) -> Option<Draw> {
        match self.status() {
            Ok(Status::Checkmate) => None,
            Ok(Status::Stalemate) => Some(Draw::Stalemate),
            _ if self.has_insufficient_material() => Some(Draw::InsufficientMaterial),
            _ if self.quiet_moves >= FIFTY_MOVES => Some(Draw::FiftyMoves),
            _ => (self.occurrences() >= 3).then_some(Draw::ThreefoldRepetition),
        }
    }

    /// Whether the two kings have only one knight with them, or only bishops on one colour.
    fn has_insufficient_material(&self) -> bool {
        let others = self.occupied() ^ self.role(Role::King);
        let are_bishops_on = |squares| others == self.role(Role::Bishop) & squares;
        self.role(Role::King).has_several()
            && (are_bishops_on(DARK_SQUARES)
                || are_bishops_on(!DARK_SQUARES)
                || others == self.role(Role::Knight) && !others.has_several())
    }

    fn occurrences(&self) -> usize {
        let boards = std::iter::successors(Some(self), |board| board.previous.as_deref());
        boards.filter(|board| board.position() == self.position()).count()
    }
}
