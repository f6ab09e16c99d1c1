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
use crate::language::ToMessage;
use crate::stdlib::worlds::Entity;
use crate::vm::builtin::Package;
use crate::vm::prelude::*;

codes! {
    RULE = "ant::rule": code_ant_rule,
    COLOUR = "ant::colour": code_ant_colour,
    PATTERN = "ant::pattern": code_ant_pattern,
    PLACE = "ant::place": code_ant_place,
    MISSING = "ant::missing": code_ant_missing,
    RLE = "ant::rle": code_ant_rle,
    RANGE = "limit::ant_range": code_limit_ant_range,
    ROWS = "limit::grid_rows": code_limit_grid_rows,
}

pub const PACKAGE: Package = Package {
    title: key!(chapter_ants),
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
            (PLACE, message!(grid_help.outside, x = size.width - 1, y = size.height - 1))
        }
        Error::BadSize(_) => (PLACE, message!(grid_help.size)),
        Error::TooFar(_) => (RANGE, message!(grid_help.too_far, max_coordinate = MAX_COORDINATE)),
        Error::TooManySteps => (RANGE, message!(grid_help.too_many_steps)),
        Error::NoSuchColour(_) => (COLOUR, painting::COLOURS.into()),
        Error::ColourWithoutTurn(_, colour) => {
            let letters = usize::from(*colour) + 1;
            (COLOUR, message!(grid_help.no_turn, letters))
        }
        Error::TooBigForRows(_) => (ROWS, message!(grid_help.too_big_for_rows)),
        // Only `save` and `load` meet the rest, and they have more to say.
        _ => (RLE, message!(grid_help.format)),
    };
    Fault::new(code, error.to_message()).help(help)
}
