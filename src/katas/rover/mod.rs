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
use crate::language::key;
use crate::stdlib::worlds::Entity;
use crate::vm::builtin::Package;
use crate::vm::value::Type;

codes! {
    COMMAND = "rover::command": code_rover_command,
    PLACE = "rover::place": code_rover_place,
    MAP = "rover::map": code_rover_map,
    MISSING = "rover::missing": code_rover_missing,
}

pub const PACKAGE: Package = Package {
    title: key!(chapter_rovers),
    builtins: &[commands::BUILTINS, terrain::BUILTINS, fields::BUILTINS],
    codes: &[CODES],
    types: &[
        Type::of_object::<Entity<Rover>>(),
        Type::of_enum::<values::Obstacle>(),
        Type::of_object::<Plateau>(),
    ],
    ..Package::EMPTY
};
