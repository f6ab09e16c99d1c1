//! Says why no legal move fits what was written.

use std::ops::Range;

use super::attacks;
use super::bitboard::Bitboard;
use super::written_move::{CastlingSide, Pattern, WrittenMove};
use super::{
    Board, Hindrance, Move, Notation, Piece, Placed, ReadError, ReadErrorKind, Role, Square, Status,
};
use crate::language::{Message, message};

/// The most moves that a hint lists.
const MOVES_IN_HINT: usize = 8;

pub struct Reason {
    reason: Message,
    hint: Option<Message>,
}

impl Reason {
    pub fn at(self, range: Range<usize>) -> ReadError {
        let error = ReadErrorKind::IllegalMove.at(range, self.reason);
        match self.hint {
            Some(hint) => error.hint(hint),
            None => error,
        }
    }
}

impl Board {
    pub(super) fn why_illegal(&self, written: WrittenMove, notation: Notation) -> Reason {
        let side = self.turn;
        let reason = match (self.status(), self.castling_meant(written), written) {
            (Ok(Status::Checkmate), ..) => message!(game_over.checkmate, side),
            (Ok(Status::Stalemate), ..) => message!(game_over.stalemate, side),
            (_, Some(wing), _) | (_, _, WrittenMove::Castle(wing)) => self.why_no_castling(wing),
            (_, None, WrittenMove::Step(first, second)) => {
                let likelier =
                    second.filter(|_| self.reaching(first).is_empty() && first.role.is_some());
                return self.why_no_step(likelier.unwrap_or(first), notation);
            }
        };
        Reason { reason, hint: None }
    }

    fn why_no_castling(&self, wing: CastlingSide) -> Message {
        let (side, rank) = (self.turn, self.turn.rank(0));
        let (corner, step) = if wing == CastlingSide::King { (7, 1) } else { (0, -1) };
        let (king, rook) = (Square::at(4, rank), Square::at(corner, rank));
        for (role, home) in [(Role::King, king), (Role::Rook, rook)] {
            if !self.pieces_of(side, role).contains(home) {
                return message!(cannot_castle.no_piece, side, role, home = home.lower_case());
            }
        }
        if !self.castling.contains(rook) {
            let rook = self.placed(rook);
            return message!(cannot_castle.no_right, side, rook);
        }
        if let Some(blocker) = (attacks::between(king, rook) & self.occupied()).first() {
            return message!(cannot_castle.blocked, blocker = self.placed(blocker));
        }
        let attack = (0..3).find_map(|steps| {
            let square = king.offset(steps * step);
            let by = self.placed(self.attackers(square, side.opponent(), self.occupied()).first()?);
            let square = square.lower_case();
            Some(match steps {
                0 => message!(cannot_castle.out_of_check, by, square),
                1 => message!(cannot_castle.through_check, by, square),
                _ => message!(cannot_castle.into_check, by, square),
            })
        });
        attack.expect("nothing else forbids castling")
    }

    fn why_no_step(&self, pattern: Pattern, notation: Notation) -> Reason {
        let to = pattern.to;
        let reaching = self.reaching(pattern);
        if let Some(&from) = reaching.iter().find(|&&from| self.hindrance(from, to).is_none()) {
            return self.why_no_promotion(from, pattern, notation);
        }
        let hindered = reaching.first().and_then(|&from| Some((from, self.hindrance(from, to)?)));
        match hindered {
            Some((from, hindrance)) => Reason {
                reason: why_hindered(self.placed(from), to, hindrance),
                hint: self.alternatives(pattern, notation),
            },
            None => Reason {
                reason: self.why_out_of_reach(pattern),
                hint: self
                    .near_miss(pattern, notation)
                    .or_else(|| self.alternatives(pattern, notation)),
            },
        }
    }

    fn reaching(&self, pattern: Pattern) -> Vec<Square> {
        self.movers(pattern).filter(|&from| self.reach(from).contains(pattern.to)).collect()
    }

    /// The piece may go there, so the fault lies in what it is to become.
    fn why_no_promotion(&self, from: Square, pattern: Pattern, notation: Notation) -> Reason {
        let to = pattern.to;
        let promotes = self.role(Role::Pawn).contains(from) && Bitboard::END_RANKS.contains(to);
        let reason = match pattern.promotion {
            _ if !promotes => message!(promotion.too_early),
            Some(role) => message!(promotion.wrong_piece, role),
            None => message!(promotion.missing, to = to.lower_case()),
        };
        let meant = Move { from, to, promotion: promotes.then_some(Role::Queen) };
        Reason { reason, hint: Some(message!(write_move, moves = self.legal_san(meant, notation))) }
    }

    fn why_out_of_reach(&self, pattern: Pattern) -> Message {
        let (side, to) = (self.turn, pattern.to.lower_case());
        let movers = self.movers(pattern);
        if let Some(reason) = movers.into_iter().find_map(|from| self.obstruction(from, pattern.to))
        {
            return reason;
        }
        match (movers.first(), pattern.origin(), pattern.role) {
            (Some(only), origin, role)
                if !movers.has_several() && (origin.is_some() || role != Some(Role::Pawn)) =>
            {
                message!(out_of_reach, mover = self.placed(only), to)
            }
            (None, Some(origin), _) => match self.piece_at(origin) {
                Some(piece) => {
                    let (square, role) = (origin.lower_case(), piece.role);
                    message!(out_of_reach.other_piece, square, piece, role)
                }
                None => message!(out_of_reach.empty_square, square = origin.lower_case()),
            },
            (_, _, Some(role)) if self.pieces_of(side, role).is_empty() => {
                message!(out_of_reach.none_left, side, role)
            }
            (_, _, role) => {
                let none = match role.map(|role| Piece { colour: side, role }) {
                    Some(piece) => message!(out_of_reach.no_such_piece, piece, role = piece.role),
                    None => message!(out_of_reach.no_piece, side),
                };
                match (pattern.file.map(|file| char::from(b'a' + file)), pattern.rank) {
                    (Some(file), _) => message!(out_of_reach.nobody_on_file, none, file, to),
                    (_, Some(rank)) => {
                        message!(out_of_reach.nobody_on_rank, none, rank = rank + 1, to)
                    }
                    _ => message!(out_of_reach.nobody, none, to),
                }
            }
        }
    }

    /// What keeps a piece from a square that lies on one of its lines.
    fn obstruction(&self, from: Square, to: Square) -> Option<Message> {
        let mover = self.placed(from);
        let is_pawn = mover.piece.role == Role::Pawn;
        let is_on_line = attacks::of(mover.piece, from, Bitboard::EMPTY).contains(to);
        let steps = if from.rank() == self.turn.rank(1) { 2 } else { 1 };
        let is_ahead = is_pawn && (1..=steps).any(|n| from.offset(n * self.turn.forward()) == to);
        if !is_on_line && !is_ahead {
            return None;
        }
        let blocker = (attacks::between(from, to) & self.occupied()).next();
        Some(match blocker.or(self.occupied().contains(to).then_some(to)) {
            Some(own) if own == to && self.side(self.turn).contains(to) => {
                let (role, square) = (self.placed(own).piece.role, own.lower_case());
                message!(move_obstructed.own_piece, side = self.turn, role, square)
            }
            Some(blocker) => {
                let (blocker, role) = (self.placed(blocker), mover.piece.role);
                message!(move_obstructed, mover, blocker, role)
            }
            None => {
                let beside = to.offset(-self.turn.forward());
                let is_late = from.rank() == self.turn.rank(4)
                    && self.pieces_of(self.turn.opponent(), Role::Pawn).contains(beside);
                let to = to.lower_case();
                match is_late {
                    true => message!(move_obstructed.late_en_passant, mover, to),
                    false => message!(move_obstructed.nothing_to_capture, mover, to),
                }
            }
        })
    }

    /// Recognises the usual slips: the other side's move, a pawn's capture without its file, a
    /// piece's letter in lower case, and castling written as the king's move.
    fn near_miss(&self, pattern: Pattern, notation: Notation) -> Option<Message> {
        let spelled =
            |board: &Board, pattern| board.moves_matching(WrittenMove::Step(pattern, None)).pop();
        let letter = pattern.file.map(|file| char::from(b'A' + file));
        let lettered = Role::ALL.into_iter().find(|&role| Some(notation.letter(role)) == letter);
        let meant = match pattern.role {
            Some(Role::Pawn) if pattern.file == Some(pattern.to.file()) => {
                spelled(self, Pattern { file: None, ..pattern })
            }
            Some(Role::Pawn) if lettered.is_some() => {
                spelled(self, Pattern { role: lettered, file: None, ..pattern })
            }
            Some(Role::King) => {
                spelled(self, Pattern { file: Some(4), rank: Some(self.turn.rank(0)), ..pattern })
            }
            _ => None,
        };
        if let Some(meant) = meant {
            return Some(message!(move_hint.did_you_mean, san = self.legal_san(meant, notation)));
        }
        let mut other = self.clone();
        other.set_turn(self.turn.opponent());
        spelled(&other, pattern)?;
        Some(message!(move_hint.other_side, other = other.turn, turn = self.turn))
    }

    /// The ways out of a check, or else what the pieces that were named can do.
    fn alternatives(&self, pattern: Pattern, notation: Notation) -> Option<Message> {
        let in_check = self.is_check();
        let mut moves = self.legal_moves();
        moves.retain(|legal| in_check || self.movers(pattern).contains(legal.from));
        let sans = moves.iter().map(|&legal| self.legal_san(legal, notation));
        (1..=MOVES_IN_HINT).contains(&moves.len()).then(|| match in_check {
            true => message!(move_hint.ways_out, moves = Message::any_of(sans)),
            false => message!(move_hint.alternatives, moves = Message::any_of(sans)),
        })
    }
}

fn why_hindered(mover: Placed, to: Square, hindrance: Hindrance) -> Message {
    match hindrance {
        Hindrance::Occupied(king) => message!(move_hindered.king, king),
        Hindrance::Pinned(by) => {
            message!(move_hindered.pinned, piece = mover, by, role = mover.piece.role)
        }
        Hindrance::StillInCheck(by) => message!(move_hindered.still_in_check, by),
        Hindrance::Attacked(threats) => {
            let attackers = Message::all_of(threats.iter().map(|threat| threat.by));
            message!(move_hindered.attacked, to = to.lower_case(), attackers)
        }
    }
}
