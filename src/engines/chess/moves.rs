//! Moves, and what they do to a board.

use std::fmt;
use std::sync::Arc;

use super::bitboard::Bitboard;
use super::draws::FIFTY_MOVES;
use super::{Board, Colour, Role, Square, attacks};

/// A move, which prints in UCI notation: `e2e4`, `e7e8q`. Castling is the king's move, `e1g1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Move {
    /// The square that the piece leaves.
    pub from: Square,
    /// The square on which it lands.
    pub to: Square,
    /// What a pawn becomes on the last rank.
    pub promotion: Option<Role>,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.from.lower_case(), self.to.lower_case())?;
        self.promotion.map_or(Ok(()), |role| write!(f, "{}", role.letter().to_ascii_lowercase()))
    }
}

/// A move that the position does not allow. [`Board::read_move`] can say why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is not a legal move")]
pub struct IllegalMove(pub Move);

impl Board {
    /// Makes a move, if it is legal.
    pub fn play(&mut self, wanted: Move) -> Result<(), IllegalMove> {
        if !self.is_legal(wanted) {
            return Err(IllegalMove(wanted));
        }
        self.advance(wanted);
        Ok(())
    }

    pub(super) fn is_legal(&self, wanted: Move) -> bool {
        let mut found = false;
        self.for_each_move(|_, legal| found |= legal == wanted);
        found
    }

    /// The legal moves, in order of the square they leave and then of the square they reach.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::with_capacity(48);
        self.for_each_move(|_, legal| moves.push(legal));
        moves.sort_unstable();
        moves
    }

    /// The board after a piece of this role makes a move that fits its way of moving.
    /// The counters stay as they are and the past is dropped, since no search looks at them.
    #[inline(always)]
    pub(super) fn after(&self, role: Role, Move { from, to, promotion }: Move) -> Board {
        let (us, enemy) = (self.turn, self.turn.opponent());
        let (origin, target) = (Bitboard::of(from), Bitboard::of(to));
        let mut next = Board { turn: enemy, en_passant: None, previous: None, ..*self };
        for squares in next.by_role.iter_mut().chain(&mut next.by_colour) {
            *squares &= !(origin | target);
        }
        next.toggle(us, promotion.unwrap_or(role), target);
        next.castling &= !(origin | target);

        match role {
            Role::Pawn if self.en_passant == Some(to) => {
                next.toggle(enemy, Role::Pawn, target.shifted(enemy.forward()));
            }
            Role::Pawn if from.rank().abs_diff(to.rank()) == 2 => {
                let passed = from.offset(us.forward());
                next.en_passant = attacks::pawn(us, passed)
                    .meets(self.pieces_of(enemy, Role::Pawn))
                    .then_some(passed);
            }
            Role::King => {
                next.castling &= !Bitboard::rank(us.rank(0));
                if from.file().abs_diff(to.file()) == 2 {
                    let (corner, beside) = if to > from { (3, 1) } else { (-4, -1) };
                    next.toggle(us, Role::Rook, origin.shifted(corner) | origin.shifted(beside));
                }
            }
            _ => {}
        }
        next
    }

    /// Makes a legal move, and counts it.
    pub(crate) fn advance(&mut self, legal: Move) {
        let role = self.placed(legal.from).piece.role;
        let is_quiet = role != Role::Pawn && !self.occupied().contains(legal.to);
        // Past fifty moves the game is drawn anyway, which keeps the chain of boards short.
        let may_repeat = is_quiet && self.quiet_moves < FIFTY_MOVES;
        *self = Board {
            previous: may_repeat.then(|| Arc::new(self.clone())),
            quiet_moves: if is_quiet { self.quiet_moves.saturating_add(1) } else { 0 },
            full_moves: (self.full_moves + u16::from(self.turn == Colour::Black)).min(u16::MAX - 1),
            ..self.after(role, legal)
        };
    }

    /// The squares that a piece could move to if no king mattered, castling aside.
    pub(super) fn reach(&self, from: Square) -> Bitboard {
        let piece = self.placed(from).piece;
        let attacked = attacks::of(piece, from, self.occupied());
        if piece.role != Role::Pawn {
            return attacked & !self.side(piece.colour);
        }
        let forward = piece.colour.forward();
        let one_step = Bitboard::of(from).shifted(forward) & !self.occupied();
        let two_steps = (one_step & Bitboard::rank(piece.colour.rank(2))).shifted(forward);
        let en_passant = self.en_passant.map_or(Bitboard::EMPTY, Bitboard::of);
        let capturable = self.side(piece.colour.opponent()) | en_passant;
        one_step | two_steps & !self.occupied() | attacked & capturable
    }

    /// What a move of the side to move captures. En passant, it does not stand on `to`.
    pub(super) fn victim(&self, from: Square, to: Square) -> Option<Square> {
        if self.en_passant == Some(to) && self.role(Role::Pawn).contains(from) {
            return Some(to.offset(-self.turn.forward()));
        }
        self.side(self.turn.opponent()).contains(to).then_some(to)
    }
}
