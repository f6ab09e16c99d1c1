//! The plateau in words.

use crate::engines::rover::{Edges, Plateau, Rover};
use crate::geometry::Point;
use crate::language::{Language, Message, key, message};
use crate::picture::captions::{self, MAX_DESCRIBED};

/// More things of one kind than this are counted for a screen reader, and not read out.
const MAX_LISTED_CELLS: usize = 60;

pub fn title(plateau: &Plateau, language: Language) -> String {
    let Some((size, edges)) = plateau.size().zip(plateau.edges()) else {
        return key!(plateau_title.endless).text(language).to_owned();
    };
    let (width, height) = (size.width(), size.height());
    let title = match edges {
        Edges::Walled => message!(plateau_title.walled, width, height),
        Edges::Wrapping => message!(plateau_title.wrapping, width, height),
        Edges::Cliffs => message!(plateau_title.cliffs, width, height),
    };
    title.text(language)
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
        cells(key!(plateau_read_out.obstacles).text(language), plateau.obstacles(), language),
        cells(key!(plateau_read_out.goals).text(language), plateau.goals(), language),
        cells(key!(plateau_read_out.scents).text(language), plateau.scents(), language),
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
    let mut pose = Message::from(captions::pose(rover.position(), rover.heading(), language));
    if rover.is_lost() {
        pose = message!(rover_state.lost, pose);
    }
    if let Some(cell) = rover.blocked_by() {
        pose = message!(rover_state.blocked, pose, cell);
    }
    let count = |moves: u64| (moves > 0).then(|| captions::grouped(moves, language));
    let walls =
        count(rover.skipped_at_walls()).map(|count| message!(rover_state.skipped_at_wall, count));
    let scents =
        count(rover.skipped_at_scents()).map(|count| message!(rover_state.skipped_at_scent, count));
    Message::joined([pose].into_iter().chain(walls).chain(scents), ", ").text(language)
}
