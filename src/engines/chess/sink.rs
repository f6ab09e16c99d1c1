//! What becomes of the moves that the generator finds: they are counted, or visited one by one.

use super::bitboard::Bitboard;
use super::{Move, Role, Square};

/// Receives the legal moves. They come as sets, so that they can be counted without listing them.
pub trait Sink {
    /// Moves of one piece, none of them a promotion.
    fn piece(&mut self, role: Role, from: Square, targets: Bitboard);
    /// Moves of the pawns that stand one `step` before the targets.
    fn pawns(&mut self, step: i8, targets: Bitboard);

    /// The pawns' single and double steps, which never share a target.
    #[inline]
    fn pushes(&mut self, forward: i8, single: Bitboard, double: Bitboard) {
        self.pawns(forward, single);
        self.pawns(2 * forward, double);
    }
}

/// Without a processor flag, to count a set's bits takes a dozen instructions. So the sets are
/// added up as 64 binary numbers side by side, one a square, whose digits are counted at the end.
#[derive(Default)]
pub struct Count {
    ones: Bitboard,
    twos: Bitboard,
    rest: u32,
}

impl Count {
    #[inline]
    fn add(&mut self, targets: Bitboard) {
        let carry = self.ones & targets;
        let fours = self.twos & carry;
        self.ones ^= targets;
        self.twos ^= carry;
        self.add_rare(4, fours);
    }

    #[inline]
    fn add_rare(&mut self, times: u32, targets: Bitboard) {
        if !targets.is_empty() {
            std::hint::cold_path();
            self.rest += times * targets.len();
        }
    }

    #[inline]
    pub fn total(self) -> u32 {
        self.ones.len() + 2 * self.twos.len() + self.rest
    }
}

impl Sink for Count {
    #[inline]
    fn piece(&mut self, _: Role, _: Square, targets: Bitboard) {
        self.add(targets);
    }

    #[inline]
    fn pawns(&mut self, _: i8, targets: Bitboard) {
        self.add(targets);
        self.add_rare(Role::PROMOTIONS.len() as u32 - 1, targets & Bitboard::END_RANKS);
    }

    #[inline]
    fn pushes(&mut self, forward: i8, single: Bitboard, double: Bitboard) {
        self.pawns(forward, single | double);
    }
}

pub struct Visit<F>(pub F);

impl<F: FnMut(Role, Move)> Sink for Visit<F> {
    #[inline]
    fn piece(&mut self, role: Role, from: Square, targets: Bitboard) {
        for to in targets {
            self.0(role, Move { from, to, promotion: None });
        }
    }

    #[inline]
    fn pawns(&mut self, step: i8, targets: Bitboard) {
        for to in targets & !Bitboard::END_RANKS {
            self.0(Role::Pawn, Move { from: to.offset(-step), to, promotion: None });
        }
        for to in targets & Bitboard::END_RANKS {
            for role in Role::PROMOTIONS {
                self.0(Role::Pawn, Move { from: to.offset(-step), to, promotion: Some(role) });
            }
        }
    }
}
