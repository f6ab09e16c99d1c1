//! Saving a grid in Golly's formats.

use std::path::Path;

use crate::engines::ant::{self, Grid};
use crate::language::ToMessage;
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
    let fault = Fault::new(FORMAT, message!(golly_rule_name)).blame(Rule::file);
    Err(fault.help(message!(golly_rule_name.help, wanted)))
}

fn beyond_golly(error: ant::Error) -> Fault {
    let help = match error {
        ant::Error::SharedCell(_) => key!(golly_help.shared_cell),
        ant::Error::ColourWithoutTurn(..) => key!(golly_help.no_turn),
        _ => key!(golly_help.picture),
    };
    Fault::new(FORMAT, error.to_message()).blame(Rule::subject).help(help)
}
