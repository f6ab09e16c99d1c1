//! The kata's question: is the king in check, and is there a way out?

use super::bitboard::Bitboard;
use super::{Board, Colour, Placed, Square, attacks};
use crate::language::{Message, message};

/// How things stand for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Status {
    /// Not in check, and able to move.
    Safe,
    /// In check, with a way out.
    Check,
    /// In check, with no way out.
    Checkmate,
    /// Not in check, and unable to move.
    Stalemate,
}

/// A question was asked about the king of a side that has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", message!(no_king, side = self.0).in_english())]
pub struct NoKing(pub Colour);

impl Board {
    /// How things stand for the side to move, which alone needs a king.
    pub fn status(&self) -> Result<Status, NoKing> {
        let king = self.king(self.turn).ok_or(NoKing(self.turn))?;
        let danger = self.attacked(attacks::king(king) | Bitboard::of(king));
        // The king can nearly always step aside, and then no other move needs to be found.
        let flights = attacks::king(king) & !danger;
        let can_move = flights.meets(self.enterable()) || self.count_moves() > 0;
        Ok(match (danger.contains(king), can_move) {
            (false, true) => Status::Safe,
            (true, true) => Status::Check,
            (true, false) => Status::Checkmate,
            (false, false) => Status::Stalemate,
        })
    }

    /// The squares of the pieces that give check to the side to move, in order.
    pub fn checkers(&self) -> impl Iterator<Item = Square> + use<> {
        self.checking(self.turn)
    }

    /// A piece that could take the king of the side that is not to move. No game leads to that, but
    /// placing pieces can.
    pub(crate) fn attacker_of_waiting_king(&self) -> Option<Placed> {
        self.checking(self.turn.opponent()).first().map(|square| self.placed(square))
    }

    /// Says why the position cannot occur, if the side that is not to move is in check.
    #[inline]
    pub(crate) fn check_on_waiting_side(&self) -> Option<Message> {
        let (turn, waiting) = (self.turn, self.turn.opponent());
        self.king(waiting)?;
        let attacker = self.attacker_of_waiting_king()?;
        Some(message!(waiting_side_in_check, waiting, attacker, turn))
    }

    pub(super) fn is_check(&self) -> bool {
        !self.checking(self.turn).is_empty()
    }
}
