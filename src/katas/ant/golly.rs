//! Saving a grid in Golly's formats.

use std::path::Path;

use crate::engines::ant::{self, Grid};
use crate::stdlib::display::FORMAT;
use crate::vm::prelude::*;

pub fn pattern(grid: &Grid) -> Result<String> {
    grid.to_rle_with_steps().map_err(beyond_golly)
}

pub fn rule_table(grid: &Grid, name: &str) -> Result<String> {
    let table = grid.rule().to_golly_table().map_err(beyond_golly)?;
    let wanted = grid.rule().golly_name();
    if Path::new(name).file_stem().is_some_and(|stem| *stem == *wanted) {
        return Ok(table);
    }
    let fault = Fault::new(FORMAT, "Golly finds a rule by the name of its file").blame(Rule::file);
    Err(fault.help(format!("call it \"{wanted}.rule\"")))
}

fn beyond_golly(error: ant::Error) -> Fault {
    let help = match error {
        ant::Error::SharedCell(_) => "step one of the ants on first",
        ant::Error::ColourWithoutTurn(..) => "set a rule with enough colours first",
        _ => "save a picture instead, as `.png` or `.svg`",
    };
    Fault::new(FORMAT, error.to_string()).blame(Rule::subject).help(help)
}
