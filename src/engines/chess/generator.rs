//! Finds the legal moves, a set of targets at a time and without trying any of them out.

use super::bitboard::Bitboard;
use super::sink::{Count, Sink, Visit};
use super::{Board, Move, Role, Square, attacks};

impl Board {
    pub(super) fn count_moves(&self) -> u32 {
        let mut count = Count::default();
        self.generate(&mut count);
        count.total()
    }

    /// Calls `visit` with each legal move and the role of the piece that makes it.
    pub(super) fn for_each_move(&self, visit: impl FnMut(Role, Move)) {
        self.generate(&mut Visit(visit));
    }

    #[inline]
    fn generate(&self, sink: &mut impl Sink) {
        let (ours, mut allowed) = (self.side(self.turn), self.enterable());
        let Some(king) = self.king(self.turn) else {
            self.piece_moves(ours, allowed, sink);
            return self.en_passant_moves(sink);
        };
        let (checkers, pinned) = self.checkers_and_pinned(king);
        self.king_moves(king, !checkers.is_empty(), sink);
        if checkers.has_several() {
            return;
        }
        if let Some(checker) = checkers.first() {
            allowed &= attacks::between(king, checker) | checkers;
        }
        self.piece_moves(ours & !pinned, allowed, sink);
        for piece in pinned {
            self.piece_moves(Bitboard::of(piece), allowed & attacks::line(king, piece), sink);
        }
        self.en_passant_moves(sink);
    }

    /// The squares on which a move may end. A board set up by hand can leave the other king open
    /// to capture, but to take it is no move.
    #[inline]
    pub(super) fn enterable(&self) -> Bitboard {
        !(self.side(self.turn) | self.role(Role::King))
    }

    /// Those of some squares that the waiting side attacks or defends. Its lines run on through
    /// the king, which cannot hide behind itself.
    #[inline(always)]
    pub(super) fn attacked(&self, squares: Bitboard) -> Bitboard {
        let enemy = self.turn.opponent();
        let theirs = self.side(enemy);
        let occupied = self.occupied() ^ self.pieces_of(self.turn, Role::King);
        let [(_, west), (_, east)] = attacks::pawn_captures(enemy, theirs & self.role(Role::Pawn));
        let mut attacked = west | east | self.king(enemy).map_or(Bitboard::EMPTY, attacks::king);
        for from in theirs & self.role(Role::Knight) {
            attacked |= attacks::knight(from);
        }
        for from in theirs & self.straight_sliders() {
            if attacks::straight_lines(from).meets(squares) {
                attacked |= attacks::rook(from, occupied);
            }
        }
        for from in theirs & self.diagonal_sliders() {
            if attacks::diagonals(from).meets(squares) {
                attacked |= attacks::bishop(from, occupied);
            }
        }
        attacked & squares
    }

    /// The enemy sliders that would attack a square on an empty board.
    #[inline]
    fn sliders_aiming_at(&self, target: Square) -> Bitboard {
        let aiming = attacks::straight_lines(target) & self.straight_sliders()
            | attacks::diagonals(target) & self.diagonal_sliders();
        aiming & self.side(self.turn.opponent())
    }

    #[inline(always)]
    fn checkers_and_pinned(&self, king: Square) -> (Bitboard, Bitboard) {
        let mut checkers = self.leapers_attacking(king, self.turn.opponent());
        let mut shields = Bitboard::EMPTY;
        for slider in self.sliders_aiming_at(king) {
            let in_the_way = attacks::between(king, slider) & self.occupied();
            if in_the_way.is_empty() {
                checkers |= Bitboard::of(slider);
            } else if !in_the_way.has_several() {
                shields |= in_the_way;
            }
        }
        (checkers, shields & self.side(self.turn))
    }

    #[inline(always)]
    fn king_moves(&self, king: Square, in_check: bool, sink: &mut impl Sink) {
        let steps = attacks::king(king) & self.enterable();
        // A king that is hemmed in cannot castle either.
        if steps.is_empty() {
            return;
        }
        let mut castles = Bitboard::EMPTY;
        if !in_check {
            for rook in self.castling & self.side(self.turn) {
                let (way, distance) =
                    if rook > king { (0b0110_0000, 2) } else { (0b0000_1110, -2) };
                if !Bitboard(way << (8 * king.rank())).meets(self.occupied()) {
                    castles |= Bitboard::of(king.offset(distance));
                }
            }
        }
        let safe = (steps | castles) ^ self.attacked(steps | castles);
        // A king castles over a square to which it could also step.
        let beyond_safe = safe.shifted(1) | safe.shifted(-1);
        sink.piece(Role::King, king, safe & (steps | beyond_safe));
    }

    /// The moves of some of our pieces to the allowed squares, but for the king's and en passant.
    #[inline(always)]
    fn piece_moves(&self, movers: Bitboard, allowed: Bitboard, sink: &mut impl Sink) {
        let occupied = self.occupied();
        for from in movers & self.role(Role::Knight) {
            sink.piece(Role::Knight, from, attacks::knight(from) & allowed);
        }
        for from in movers & self.role(Role::Bishop) {
            sink.piece(Role::Bishop, from, attacks::bishop(from, occupied) & allowed);
        }
        for from in movers & self.role(Role::Rook) {
            sink.piece(Role::Rook, from, attacks::rook(from, occupied) & allowed);
        }
        for from in movers & self.role(Role::Queen) {
            let reach = attacks::rook(from, occupied) | attacks::bishop(from, occupied);
            sink.piece(Role::Queen, from, reach & allowed);
        }

        let (pawns, forward) = (movers & self.role(Role::Pawn), self.turn.forward());
        let one_step = pawns.shifted(forward) & !occupied;
        let two_steps = (one_step & Bitboard::rank(self.turn.rank(2))).shifted(forward) & !occupied;
        sink.pushes(forward, one_step & allowed, two_steps & allowed);
        for (step, targets) in attacks::pawn_captures(self.turn, pawns) {
            sink.pawns(step, targets & occupied & allowed);
        }
    }

    #[inline]
    fn en_passant_moves(&self, sink: &mut impl Sink) {
        if let Some(to) = self.en_passant {
            for from in self.en_passant_captors(to) {
                sink.piece(Role::Pawn, from, Bitboard::of(to));
            }
        }
    }

    /// The pawns that may capture en passant. Two pawns leave their squares at once, which the
    /// search for pins does not foresee, so each capture is tried out.
    pub(super) fn en_passant_captors(&self, to: Square) -> Bitboard {
        let enemy = self.turn.opponent();
        let mut captors = attacks::pawn(enemy, to) & self.pieces_of(self.turn, Role::Pawn);
        let Some(king) = self.king(self.turn) else { return captors };
        let changed = Bitboard::of(to) | Bitboard::of(to.offset(enemy.forward()));
        for from in captors {
            let occupied = self.occupied() ^ changed ^ Bitboard::of(from);
            if !self.attackers(king, enemy, occupied).is_empty() {
                captors ^= Bitboard::of(from);
            }
        }
        captors
    }
}
