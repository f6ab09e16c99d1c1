//! Says why no legal move fits what was written.

use std::ops::Range;

use super::attacks;
use super::bitboard::Bitboard;
use super::written_move::{CastlingSide, Pattern, WrittenMove};
use super::{
    Board, Hindrance, Move, Notation, Placed, ReadError, ReadErrorKind, Role, Square, Status,
};
use crate::text::listed;

/// The most moves that a hint lists.
const MOVES_IN_HINT: usize = 8;

pub struct Reason {
    reason: String,
    hint: Option<String>,
}

impl Reason {
    pub fn at(self, range: Range<usize>) -> ReadError {
        ReadError { hint: self.hint, ..ReadErrorKind::IllegalMove.at(range, self.reason) }
    }
}

impl Board {
    pub(super) fn why_illegal(&self, written: WrittenMove, notation: Notation) -> Reason {
        let side = self.turn;
        let reason = match (self.status(), self.castling_meant(written), written) {
            (Ok(Status::Checkmate), ..) => format!("the game is over: {side} is checkmated"),
            (Ok(Status::Stalemate), ..) => format!("the game is over: {side} is stalemated"),
            (_, Some(wing), _) | (_, _, WrittenMove::Castle(wing)) => self.why_no_castling(wing),
            (_, None, WrittenMove::Step(first, second)) => {
                let likelier =
                    second.filter(|_| self.reaching(first).is_empty() && first.role.is_some());
                return self.why_no_step(likelier.unwrap_or(first), notation);
            }
        };
        Reason { reason, hint: None }
    }

    fn why_no_castling(&self, wing: CastlingSide) -> String {
        let (side, rank) = (self.turn, self.turn.rank(0));
        let (corner, step) = if wing == CastlingSide::King { (7, 1) } else { (0, -1) };
        let (king, rook) = (Square::at(4, rank), Square::at(corner, rank));
        for (role, home) in [(Role::King, king), (Role::Rook, rook)] {
            if !self.pieces_of(side, role).contains(home) {
                return format!("{side} has no {role} on {} to castle with", home.lower_case());
            }
        }
        if !self.castling.contains(rook) {
            let rook = self.placed(rook);
            return format!(
                "{side} has no right to castle with the {rook}: it ends once the king or that rook moves, and only a FEN gives it"
            );
        }
        if let Some(blocker) = (attacks::between(king, rook) & self.occupied()).first() {
            return format!("the {} stands between king and rook", self.placed(blocker));
        }
        let mut path = [0, 1, 2].into_iter().zip(["out of", "through", "into"]);
        let attack = path.find_map(|(steps, way)| {
            let square = king.offset(steps * step);
            let by = self.placed(self.attackers(square, side.opponent(), self.occupied()).first()?);
            Some(format!(
                "the king cannot castle {way} check: the {by} attacks {}",
                square.lower_case()
            ))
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
            _ if !promotes => "only a pawn that reaches the last rank is promoted".to_owned(),
            Some(role) => format!("a pawn cannot be promoted to a {role}"),
            None => format!("a pawn that reaches {} must be promoted", to.lower_case()),
        };
        let meant = Move { from, to, promotion: promotes.then_some(Role::Queen) };
        Reason { reason, hint: Some(format!("write {}", self.legal_san(meant, notation))) }
    }

    fn why_out_of_reach(&self, pattern: Pattern) -> String {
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
                format!("the {} cannot reach {to}", self.placed(only))
            }
            (None, Some(origin), _) => match self.piece_at(origin) {
                Some(piece) => format!("{} holds a {piece}", origin.lower_case()),
                None => format!("there is no piece on {}", origin.lower_case()),
            },
            (_, _, Some(role)) if self.pieces_of(side, role).is_empty() => {
                format!("{side} has no {role}")
            }
            (_, _, role) => {
                let role = role.map_or("piece".to_owned(), |role| role.to_string());
                let origin = match (pattern.file, pattern.rank) {
                    (Some(file), _) => format!(" on the {}-file", char::from(b'a' + file)),
                    (_, Some(rank)) => format!(" on rank {}", rank + 1),
                    _ => String::new(),
                };
                format!("no {side} {role}{origin} reaches {to}")
            }
        }
    }

    /// What keeps a piece from a square that lies on one of its lines.
    fn obstruction(&self, from: Square, to: Square) -> Option<String> {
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
                format!("{}'s own {} is in the way", self.turn, self.placed(own))
            }
            Some(blocker) => format!("the {mover} is blocked by the {}", self.placed(blocker)),
            None => {
                let beside = to.offset(-self.turn.forward());
                let is_late = from.rank() == self.turn.rank(4)
                    && self.pieces_of(self.turn.opponent(), Role::Pawn).contains(beside);
                let note =
                    if is_late { ": en passant must answer the double step at once" } else { "" };
                format!("the {mover} has nothing to capture on {}{note}", to.lower_case())
            }
        })
    }

    /// Recognises the usual slips: the other side's move, a pawn's capture without its file, a
    /// piece's letter in lower case, and castling written as the king's move.
    fn near_miss(&self, pattern: Pattern, notation: Notation) -> Option<String> {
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
            return Some(format!("did you mean {}?", self.legal_san(meant, notation)));
        }
        let mut other = self.clone();
        other.set_turn(self.turn.opponent());
        spelled(&other, pattern)?;
        Some(format!("that is a move for {}, and it is {}'s turn", other.turn, self.turn))
    }

    /// The ways out of a check, or else what the pieces that were named can do.
    fn alternatives(&self, pattern: Pattern, notation: Notation) -> Option<String> {
        let in_check = self.is_check();
        let mut moves = self.legal_moves();
        moves.retain(|legal| in_check || self.movers(pattern).contains(legal.from));
        let sans = moves.iter().map(|&legal| self.legal_san(legal, notation));
        let lead = if in_check { "get out of check with" } else { "you can play" };
        (1..=MOVES_IN_HINT).contains(&moves.len()).then(|| format!("{lead} {}", listed(sans, "or")))
    }
}

fn why_hindered(mover: Placed, to: Square, hindrance: Hindrance) -> String {
    match hindrance {
        Hindrance::Occupied(king) => format!("the {king} cannot be captured"),
        Hindrance::Pinned(by) => format!("the {mover} is pinned by the {by}"),
        Hindrance::StillInCheck(by) => format!("the king would still be in check from the {by}"),
        Hindrance::Attacked(threats) => {
            let attackers =
                listed(threats.iter().map(|threat| format!("the {}", threat.by)), "and");
            format!("on {} the king would be in check from {attackers}", to.lower_case())
        }
    }
}
