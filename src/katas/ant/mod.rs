//! Langton's Ant.

mod colours;
mod commands;
mod fields;
mod golly;
mod history;
mod icons;
pub mod input;
mod painting;
mod rows;
mod scene;
mod values;

pub use history::GridEdit;

use crate::diagnostic::codes;
use crate::engines::ant::{Ant, Error, Grid, Highway, MAX_COORDINATE};
use crate::stdlib::worlds::Entity;
use crate::vm::builtin::Package;
use crate::vm::prelude::*;

codes! {
    RULE = "ant::rule": "A rule is neither a string of turns nor a turmite that kata can run.",
    COLOUR = "ant::colour": "No rule has this colour, or the grid's rule has no turn for it.",
    PATTERN = "ant::pattern": "What is to be painted is not a rectangle of colours.",
    PLACE = "ant::place": "A cell lies outside the grid, or a grid cannot have that size.",
    MISSING = "ant::missing": "No such ant is on the grid.",
    RLE = "ant::rle": "A file is not an RLE pattern that kata can run.",
    RANGE = "limit::ant_range": "An ant takes fewer than 2^63 steps, and a cell lies within 4 * 10^18 of the origin on each axis.",
    ROWS = "limit::grid_rows": "`grid.rows` holds at most 10,000,000 cells.",
}

pub const PACKAGE: Package = Package {
    title: "Ants",
    builtins: &[commands::BUILTINS, painting::BUILTINS, fields::GRID, fields::ANTS],
    codes: &[CODES],
    types: &[
        Type::of_object::<Entity<Ant>>(),
        Type::of_object::<Highway>(),
        Type::of_object::<Grid>(),
    ],
    ..Package::EMPTY
};

/// The fault for one of the engine's errors.
fn refusal(error: Error) -> Fault {
    let (code, help) = match &error {
        Error::Stopped(stopped) => return (*stopped).into(),
        Error::Outside(_, size) => {
            (PLACE, format!("its cells are (0, 0) to ({}, {})", size.width - 1, size.height - 1))
        }
        Error::BadSize(_) => (PLACE, "write a size such as `set grid 100 by 100 wrapping`".into()),
        Error::TooFar(_) => (RANGE, format!("keep x and y within {MAX_COORDINATE} of 0")),
        Error::TooManySteps => (RANGE, "place the ant again to count its steps from 0".into()),
        Error::NoSuchColour(_) => (COLOUR, painting::COLOURS.into()),
        Error::ColourWithoutTurn(_, colour) => {
            let letters = usize::from(*colour) + 1;
            (COLOUR, format!("set a rule of at least {letters} colours, or `clear grid` first"))
        }
        Error::TooBigForRows(_) => {
            (ROWS, "read single cells as `grid[(x, y)]`, or look at it with `show grid`".into())
        }
        // Only `save` and `load` meet the rest, and they have more to say.
        _ => (RLE, "`kata help load` tells what the format holds".into()),
    };
    Fault::new(code, error.to_string()).help(help)
}
