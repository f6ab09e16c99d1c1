//! The plateau in words.

use crate::engines::rover::{Edges, Plateau, Rover};
use crate::geometry::Point;
use crate::language::Language;
use crate::picture::captions::{self, MAX_DESCRIBED};

/// More things of one kind than this are counted for a screen reader, and not read out.
const MAX_LISTED_CELLS: usize = 60;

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

/// What stands on the plateau, for a screen reader. The notes tell of the rovers, unless it is plain.
pub fn description(plateau: &Plateau, plain: bool, language: Language) -> Vec<String> {
    let rovers = plateau.rovers();
    let whereabouts = |(index, rover): (usize, &Rover)| {
        let name = captions::called(rover.name(), "rover", index, rovers.len());
        captions::whereabouts(&name, rover.position(), rover.heading(), language)
    };
    let described = rovers.iter().enumerate().take(if plain { MAX_DESCRIBED } else { 0 });
    let lists = [
        cells(language.pick("obstacles", "obstáculos"), plateau.obstacles(), language),
        cells(language.pick("goals", "metas"), plateau.goals(), language),
        cells(language.pick("scents", "olores"), plateau.scents(), language),
    ];
    described.map(whereabouts).chain(lists.into_iter().flatten()).collect()
}

/// The cells that hold one kind of thing, or only their number if they are many.
fn cells(
    kind: &str,
    cells: impl ExactSizeIterator<Item = Point>,
    language: Language,
) -> Option<String> {
    let list = match cells.len() {
        0 => return None,
        1..=MAX_LISTED_CELLS => {
            let mut cells: Vec<Point> = cells.collect();
            cells.sort_by_key(|cell| (cell.y, cell.x));
            cells.iter().map(Point::to_string).collect::<Vec<_>>().join(", ")
        }
        count => captions::grouped(count as u64, language),
    };
    Some(format!("{kind}: {list}"))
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
