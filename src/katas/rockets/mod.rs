//! Rocket Bots.

mod duels;
pub mod explanation;
mod fields;
mod forecast;
mod icons;
mod metered;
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
    PATH = "rockets::path": "A path holds something other than the digits 0 to 7.",
    SLOT = "rockets::slot": "A slot's number is not 0, 1 or 2.",
    SHOT = "bot::shot": "A side fires twice in one volley, or a bot fires outside `on volley`.",
    RULES = "rockets::rules": "Bots play by other rules than they were written for.",
    FIELD = "rockets::tournament": "A tournament takes 2 to 256 bots, and 1 to 10,000,000 rounds.",
}

pub const PACKAGE: Package = Package {
    title: "Rockets",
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
