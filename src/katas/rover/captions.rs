//! The plateau in words.

use crate::engines::rover::{Edges, Plateau, Rover};
use crate::language::Language;
use crate::picture::captions::{self, MAX_DESCRIBED};

pub fn title(plateau: &Plateau, language: Language) -> String {
    let Some((size, edges)) = plateau.size().zip(plateau.edges()) else {
        return language.pick("Plateau, endless", "Meseta sin fin").to_owned();
    };
    let (width, height) = (size.width(), size.height());
    let (english, spanish) = match edges {
        Edges::Walled => ("walled", "con muros"),
        Edges::Wrapping => ("wrapping", "con los bordes unidos"),
        Edges::Cliffs => ("with cliffs", "con acantilados"),
    };
    language.pick(
        format!("Plateau, {width} by {height}, {english}"),
        format!("Meseta de {width} por {height}, {spanish}"),
    )
}

pub fn rover_notes(plateau: &Plateau, language: Language) -> Vec<String> {
    let rovers = plateau.rovers();
    let note = |(index, rover): (usize, &Rover)| {
        let name = captions::called(rover.name(), "rover", index, rovers.len());
        format!("{name}: {}", state(rover, language))
    };
    let described = rovers.iter().enumerate().take(MAX_DESCRIBED).map(note);
    described.chain(captions::and_the_rest(rovers.len(), language)).collect()
}

fn state(rover: &Rover, language: Language) -> String {
    let mut state = captions::pose(rover.position(), rover.heading(), language);
    if rover.is_lost() {
        state += language.pick(" lost", " perdido");
    }
    if let Some(cell) = rover.blocked_by() {
        state += &format!(" {} {cell}", language.pick("blocked by", "bloqueado por"));
    }
    let skipped = ["move skipped", "moves skipped", "avance omitido", "avances omitidos"];
    for (moves, place) in [
        (rover.skipped_at_walls(), language.pick("at the wall", "ante el muro")),
        (rover.skipped_at_scents(), language.pick("at a scent", "ante un olor")),
    ] {
        if moves > 0 {
            state += &format!(", {} {place}", captions::counted(moves, skipped, language));
        }
    }
    state
}
