//! The `rover` and `martian` formats.

mod letters;
mod line;
mod mission;

use std::fmt::Write;

use crate::diagnostic::Diagnostic;
use crate::engines::rover::{Edges, Plateau, RoverError};
use crate::katas::input::{INPUT_START, Result, Snippet};
use crate::language::{ToMessage, message};
pub use letters::Letters;
pub(super) use letters::is_in_spanish;
use mission::{Landing, Mission};

/// What the input's text leaves to the command line.
#[derive(Clone, Debug)]
pub struct Rules {
    /// What the edges do if the input gives a size. With `None` the size is ignored.
    pub edges: Option<Edges>,
    /// Whether a rover that has finished stays in the way of later ones.
    pub collisions: bool,
    pub letters: Letters,
}

/// Drives the rovers one after another, and gives a line such as `1 3 N` for each.
pub fn solve(input: Snippet, rules: &Rules) -> Result<String> {
    input.check_comments()?;
    let mut mission = Mission::read(input, &rules.letters)?;
    let mut plateau = Plateau::default();
    if let (Some((size, _)), Some(edges)) = (mission.plateau, rules.edges) {
        plateau.resize(size, edges).expect("an empty plateau takes any size");
    }
    let mut answer = String::new();
    let mut earlier = Vec::new();
    while let Some(landing) = mission.next_rover()? {
        // Without collisions each rover replaces the one before, and only its scent stays.
        let index = if rules.collisions {
            earlier.push(landing.place);
            plateau.place_another(landing.position, landing.heading)
        } else {
            plateau.place(None, landing.position, landing.heading)
        };
        let index = index
            .and_then(|index| {
                plateau.drive(index, &landing.commands, &mut |_| Ok(())).map(|()| index)
            })
            .map_err(|error| refusal(error, &landing, &mission, &earlier))?;
        let rover = &plateau.rover_vector()[index];
        let (end, lost) = (rover.position(), if rover.is_lost() { " LOST" } else { "" });
        _ = writeln!(answer, "{} {} {}{lost}", end.x, end.y, rover.heading());
    }
    Ok(answer)
}

fn refusal(
    error: RoverError,
    landing: &Landing,
    mission: &Mission,
    earlier: &[Snippet],
) -> Diagnostic {
    let refusal = landing.place.error(INPUT_START, error.to_message(), message!(rover_start.label));
    match (error, mission.plateau) {
        (RoverError::Outside { .. }, Some((_, corner))) => refusal
            .label(corner.span(), message!(rover_start.corner))
            .help(message!(rover_start.outside)),
        (RoverError::OnRover { index, .. }, _) => refusal
            .label(earlier[index].span(), message!(rover_start.other_rover))
            .help(message!(rover_start.collides)),
        _ => refusal.help(message!(rover_start.too_far)),
    }
}
