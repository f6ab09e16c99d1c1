//! Rocket Bots.

mod duels;
pub mod explanation;
mod fields;
mod forecast;
mod icons;
mod metered;
pub mod names;
mod players;
mod scene;
mod shots;
pub mod standings;
mod values;
mod world;

pub use duels::{forfeit_reason, forfeit_warning, refusal};
pub use players::{ScriptBots, classics_warning, draw_seed};

use crate::diagnostic::codes;
use crate::engines::rockets::{Arena, Forecast, Path, Standings, Tile};
use crate::vm::bots;
use crate::vm::builtin::Package;
use crate::vm::prelude::*;

codes! {
    PATH = "rockets::path": code_rockets_path,
    SLOT = "rockets::slot": code_rockets_slot,
    SHOT = "bot::shot": code_bot_shot,
    RULES = "rockets::rules": code_rockets_rules,
    FIELD = "rockets::tournament": code_rockets_tournament,
}

pub const PACKAGE: Package = Package {
    title: key!(chapter_rockets),
    builtins: &[shots::BUILTINS, fields::BUILTINS, forecast::BUILTINS, duels::BUILTINS],
    codes: &[CODES, bots::CODES],
    types: &[
        Type::of_enum::<Tile>(),
        Type::of_object::<Path>(),
        Type::of_object::<Arena>(),
        Type::of_object::<Forecast>(),
        Type::of_object::<Standings>(),
    ],
    constructors: &[(Rule::define_path, |parts| {
        Ok(parts[0].to::<Path>().map_err(|fault| fault.blame(0))?.into())
    })],
};
