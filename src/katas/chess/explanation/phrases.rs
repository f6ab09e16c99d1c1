//! The sentences of an explanation.

use crate::engines::chess::{
    Attempt, Check, Colour, Explanation, Hindrance, Placed, Role, Status, Stuck, Threat,
};
use crate::language::{Message, ToMessage, message};

pub fn verdict(facts: &Explanation, moves: usize) -> Message {
    let Placed { piece, square } = facts.king;
    let (king, side) = (message!(mate_verdict.king, king = piece, square), piece.colour);
    let check = message!(mate_verdict.checks, count = facts.checks.len());
    match facts.status {
        Status::Checkmate => message!(mate_verdict.checkmate, king, check),
        Status::Check => message!(mate_verdict.check, king, check, moves),
        Status::Stalemate => message!(mate_verdict.stalemate, king, side),
        Status::Safe => message!(mate_verdict.safe, king, side, moves),
    }
}

pub fn army(side: Colour, pieces: &[Placed]) -> Message {
    message!(board_read_out, side, pieces = Message::all_of(pieces.iter().copied().map(the)))
}

pub fn check(check: &Check) -> Message {
    let by = the(check.by);
    match check.ray.is_empty() {
        true => message!(mate_verdict.gives_check, by),
        false => message!(mate_verdict.gives_check_across, by, ray = Message::all_of(&check.ray)),
    }
}

pub fn wrong_turn(attacker: Placed) -> Message {
    message!(mate_verdict.wrong_turn, by = the(attacker), side = attacker.piece.colour)
}

pub fn flight(step: &Attempt) -> Message {
    let outcome = match (&step.hindrance, step.victim) {
        (Some(reason), _) => hindrance(step, reason),
        (None, None) => message!(way_out.free),
        (None, Some(victim)) => message!(way_out.undefended, victim = the(victim)),
    };
    row(step, outcome)
}

pub fn captures(facts: &Explanation) -> Vec<Message> {
    if !facts.captures.is_empty() {
        return facts.captures.iter().map(rescue).collect();
    }
    vec![none_reaches(facts.checks.iter().map(|check| the(check.by)).collect())]
}

pub fn blocks(facts: &Explanation) -> Vec<Message> {
    if !facts.blocks.is_empty() {
        return facts.blocks.iter().map(rescue).collect();
    }
    let reason = if facts.checks.iter().any(|check| check.by.piece.role == Role::Knight) {
        message!(way_out.knight_jumps)
    } else if facts.checks.iter().any(|check| check.ray.is_empty()) {
        message!(way_out.no_gap)
    } else {
        let rays = facts.checks.iter().flat_map(|check| &check.ray);
        none_reaches(rays.map(ToMessage::to_message).collect())
    };
    vec![reason]
}

pub fn stuck(&Stuck { piece, pinned_by }: &Stuck) -> Message {
    match pinned_by {
        Some(by) => pin(piece, by),
        None => message!(way_out.blocked, piece = the(piece), role = piece.piece.role),
    }
}

fn none_reaches(mut targets: Vec<Message>) -> Message {
    let last = targets.pop().unwrap_or_default();
    match targets.is_empty() {
        true => message!(way_out.none_reaches, target = last),
        false => message!(way_out.none_reaches_any, first = Message::joined(targets, ", "), last),
    }
}

/// A capture or a block by a piece other than the king.
fn rescue(attempt: &Attempt) -> Message {
    let mover = the(attempt.mover);
    let outcome = match (&attempt.hindrance, attempt.victim) {
        (Some(reason), _) => hindrance(attempt, reason),
        (None, None) => message!(way_out.blocks, mover),
        (None, Some(victim)) if victim.square == attempt.to => {
            message!(way_out.captures, mover, victim = the(victim))
        }
        (None, Some(victim)) => message!(way_out.captures_en_passant, mover, victim = the(victim)),
    };
    row(attempt, outcome)
}

fn row(attempt: &Attempt, outcome: Message) -> Message {
    match attempt.works() {
        true => message!(way_out.works, square = attempt.to, outcome),
        false => message!(way_out.fails, square = attempt.to, outcome),
    }
}

fn hindrance(attempt: &Attempt, hindrance: &Hindrance) -> Message {
    match *hindrance {
        Hindrance::Occupied(other) if other.piece.role == Role::King => {
            message!(way_out.other_king)
        }
        Hindrance::Occupied(own) => message!(way_out.own_piece, role = own.piece.role),
        Hindrance::Attacked(ref threats) => {
            let by = Message::all_of(threats.iter().map(threat));
            match attempt.victim {
                Some(victim) => {
                    message!(way_out.defended, victim = the(victim), role = victim.piece.role, by)
                }
                None => message!(way_out.attacked, by),
            }
        }
        Hindrance::Pinned(by) => pin(attempt.mover, by),
        Hindrance::StillInCheck(by) => {
            message!(way_out.still_in_check, mover = the(attempt.mover), by = the(by))
        }
    }
}

fn threat(threat: &Threat) -> Message {
    let by = the(threat.by);
    if threat.through_king { message!(way_out.through_king, by) } else { by }
}

fn pin(pinned: Placed, by: Placed) -> Message {
    message!(move_hindered.pinned, piece = the(pinned), role = pinned.piece.role, by = the(by))
}

/// `the rook on A5`, with the square as a script prints it.
fn the(Placed { piece, square }: Placed) -> Message {
    message!(chess_piece.placed, role = piece.role, square)
}
