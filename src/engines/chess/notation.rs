//! Moves to and from Standard Algebraic Notation.

use super::bitboard::Bitboard;
use super::written_move::{CastlingSide, Pattern, WrittenMove};
use super::{Board, Move, Notation, ReadError, ReadErrorKind, Role, Square};
use crate::language::{Message, message};

impl Board {
    /// Writes a move in SAN, with `+` or `#`. A move that is not legal has no SAN.
    pub fn san(&self, legal: Move, notation: Notation) -> Option<String> {
        self.is_legal(legal).then(|| self.legal_san(legal, notation))
    }

    /// Finds the legal move that a word of SAN or UCI means, or says why there is none.
    ///
    /// The forms that people type are read too: `0-0`, `e8Q`, `nf3`, `Ng1-f3`, `♘f3`, `Qh5+!?`.
    pub fn read_move(&self, word: &str, notation: Notation) -> Result<Move, ReadError> {
        let written = WrittenMove::read(word, notation)?;
        match self.moves_matching(written)[..] {
            [only] => Ok(only),
            [] => Err(self.why_illegal(written, notation).at(0..word.len())),
            ref several => {
                let choices = several.iter().map(|&choice| self.legal_san(choice, notation));
                let hint = message!(write_move, moves = Message::any_of(choices));
                Err(ReadErrorKind::AmbiguousMove
                    .at(0..word.len(), self.ambiguity(several))
                    .hint(hint))
            }
        }
    }

    pub(crate) fn legal_san(&self, legal: Move, notation: Notation) -> String {
        let Move { from, to, promotion } = legal;
        let role = self.placed(from).piece.role;
        let mut san = String::new();
        if let Some(wing) = self.castles(legal) {
            san += if wing == CastlingSide::King { "O-O" } else { "O-O-O" };
        } else {
            let captures = self.victim(from, to).is_some();
            if role != Role::Pawn {
                san.push(notation.letter(role));
                san += &self.disambiguation(role, legal);
            } else if captures {
                san.push(from.file_letter());
            }
            san.extend(captures.then_some('x'));
            san.extend([to.file_letter(), to.rank_digit()]);
            san.extend(promotion.into_iter().flat_map(|role| ['=', notation.letter(role)]));
        }
        let next = self.after(role, legal);
        if next.is_check() {
            san.push(if next.count_moves() == 0 { '#' } else { '+' });
        }
        san
    }

    /// As much of a move's origin as tells it from those of the other pieces of its kind.
    fn disambiguation(&self, role: Role, Move { from, to, .. }: Move) -> String {
        let others = self.pieces_of(self.turn, role) ^ Bitboard::of(from);
        let is_rival =
            |&other: &Square| self.reach(other).contains(to) && self.hindrance(other, to).is_none();
        let rivals: Vec<Square> = others.filter(is_rival).collect();
        if rivals.is_empty() {
            String::new()
        } else if rivals.iter().all(|rival| rival.file() != from.file()) {
            from.file_letter().into()
        } else if rivals.iter().all(|rival| rival.rank() != from.rank()) {
            from.rank_digit().into()
        } else {
            from.lower_case()
        }
    }

    pub(super) fn moves_matching(&self, written: WrittenMove) -> Vec<Move> {
        let wing = self.castling_meant(written);
        let mut moves = Vec::new();
        self.for_each_move(|_, legal| {
            let fits = |pattern: Pattern| {
                (legal.to, legal.promotion) == (pattern.to, pattern.promotion)
                    && self.movers(pattern).contains(legal.from)
            };
            let is_meant = match (self.castles(legal), written) {
                (None, WrittenMove::Step(first, second)) => fits(first) || second.is_some_and(fits),
                (castles, _) => castles.is_some() && castles == wing,
            };
            moves.extend(is_meant.then_some(legal));
        });
        moves.sort_unstable();
        moves
    }

    /// The pieces of the side to move that a pattern could be speaking of.
    pub(super) fn movers(&self, pattern: Pattern) -> Bitboard {
        let clues = [
            pattern.role.map(|role| self.role(role)),
            pattern.file.map(Bitboard::file),
            pattern.rank.map(Bitboard::rank),
        ];
        let movers = clues.into_iter().flatten().fold(self.side(self.turn), |all, clue| all & clue);
        // A pawn's move that names no file is written with `x`, so it is not a step forward.
        if pattern.role == Some(Role::Pawn) && pattern.file.is_none() {
            return movers & !Bitboard::file(pattern.to.file());
        }
        movers
    }

    /// Which way a written move asks to castle: `O-O`, `e1g1`, or the king onto its rook, `e1h1`.
    pub(super) fn castling_meant(&self, written: WrittenMove) -> Option<CastlingSide> {
        let pattern = match written {
            WrittenMove::Castle(wing) => return Some(wing),
            WrittenMove::Step(pattern, _) => pattern,
        };
        let home = Square::at(4, self.turn.rank(0));
        let from_home = pattern.origin() == Some(home)
            && self.movers(pattern).meets(self.role(Role::King))
            && (pattern.to.rank(), pattern.promotion) == (home.rank(), None);
        let onto_rook = self.pieces_of(self.turn, Role::Rook).contains(pattern.to);
        match (pattern.to.file(), onto_rook) {
            (6, _) | (7, true) if from_home => Some(CastlingSide::King),
            (2, _) | (0, true) if from_home => Some(CastlingSide::Queen),
            _ => None,
        }
    }

    /// Which way a legal move castles, if it does.
    fn castles(&self, Move { from, to, .. }: Move) -> Option<CastlingSide> {
        let castles = self.role(Role::King).contains(from) && from.file().abs_diff(to.file()) == 2;
        castles.then_some(if to > from { CastlingSide::King } else { CastlingSide::Queen })
    }

    fn ambiguity(&self, moves: &[Move]) -> Message {
        let role = |candidate: &Move| self.placed(candidate.from).piece.role;
        let (first, to) = (role(&moves[0]), moves[0].to.lower_case());
        if let Some(other) = moves.iter().map(role).find(|&other| other != first) {
            let (first, second) = (first.indefinite(), other.indefinite());
            return message!(ambiguous_move.two_kinds, first, second, to);
        }
        // A square is reached along eight lines or by eight jumps at most.
        message!(ambiguous_move.one_kind, count = moves.len(), role = first, to)
    }
}
