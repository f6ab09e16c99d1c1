//! What the things of chess are called. The engine knows only the English names of pieces.

use crate::engines::chess::{Colour, Piece, Role, Status};
use crate::language::Language;

pub fn status_name(status: Status, language: Language) -> &'static str {
    match status {
        Status::Safe => language.pick("safe", "sin jaque"),
        Status::Check => language.pick("check", "jaque"),
        Status::Checkmate => language.pick("checkmate", "jaque mate"),
        Status::Stalemate => language.pick("stalemate", "ahogado"),
    }
}

pub fn spanish_side(colour: Colour) -> &'static str {
    colour.pick("las blancas", "las negras")
}

pub fn spanish_role(role: Role) -> &'static str {
    ["rey", "dama", "torre", "alfil", "caballo", "peón"][role as usize]
}

/// `torre negra`.
pub fn spanish_piece(piece: Piece) -> String {
    format!("{} {}{}", spanish_role(piece.role), piece.colour.pick("blanc", "negr"), ending(piece))
}

/// The last letter of a Spanish adjective that agrees with the piece.
pub fn ending(piece: Piece) -> char {
    if matches!(piece.role, Role::Queen | Role::Rook) { 'a' } else { 'o' }
}
