//! Mars Rover.

mod captions;
mod commands;
mod fields;
mod history;
mod icons;
pub mod input;
mod scene;
mod terrain;
mod values;

pub use history::PlateauEdit;

use crate::diagnostic::codes;
use crate::engines::rover::{Plateau, Rover};
use crate::stdlib::worlds::Entity;
use crate::vm::builtin::Package;
use crate::vm::value::Type;

codes! {
    COMMAND = "rover::command": "A letter is not one of a rover's commands.",
    PLACE = "rover::place": "A rover, an obstacle or a goal cannot stand there, or a plateau cannot have that size.",
    MAP = "rover::map": "A map is not a rectangle of `.`, `#` and `G`.",
    MISSING = "rover::missing": "No such rover is on the plateau.",
}

pub const PACKAGE: Package = Package {
    title: "Rovers",
    builtins: &[commands::BUILTINS, terrain::BUILTINS, fields::BUILTINS],
    codes: &[CODES],
    types: &[
        Type::of_object::<Entity<Rover>>(),
        Type::of_enum::<values::Obstacle>(),
        Type::of_object::<Plateau>(),
    ],
    ..Package::EMPTY
};
