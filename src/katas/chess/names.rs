//! What the things of chess are called.

use crate::engines::chess::{Notation, Status};
use crate::language::{Key, Language, key};

pub fn status_name(status: Status) -> Key {
    match status {
        Status::Safe => key!(chess_status.safe),
        Status::Check => key!(chess_status.check),
        Status::Checkmate => key!(chess_status.checkmate),
        Status::Stalemate => key!(chess_status.stalemate),
    }
}

/// The letters by which a language's players write the pieces.
pub fn notation(language: Language) -> Notation {
    match key!(chess_notation).text(language) {
        "spanish" => Notation::Spanish,
        _ => Notation::English,
    }
}
