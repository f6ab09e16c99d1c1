//! The files that `save` writes, decoded and compared with the engines.

mod decoding;
mod frames;
mod plain;
mod replays;
mod saving;
mod stills;
mod tournaments;
#[cfg(unix)]
mod watching;

use kata::engines::ant::{Grid, Size};
use kata::engines::{Heading, Point};

use crate::support::Folder;

/// The file that is saved of a world after a script.
fn saved(script: &str, world: &str, ending: &str) -> Vec<u8> {
    saved_as(script, world, ending, "")
}

/// The same with `titled` or `plain`.
fn saved_as(script: &str, world: &str, ending: &str, how: &str) -> Vec<u8> {
    let folder = Folder::new();
    let script = format!("{script}\nsave {world} \"picture.{ending}\" {how}");
    folder.kata(&["run", "-e", &script]).success();
    std::fs::read(folder.path().join(format!("picture.{ending}"))).unwrap()
}

/// A script that lets an ant walk on a wrapping grid of 20 by 14.
fn ant_script(rule: &str, steps: u64) -> String {
    format!(
        "set grid 20 by 14 wrapping; set rule '{rule}'; place ant at (9, 6) facing N; step ant {steps}"
    )
}

/// The grid that [`ant_script`] leaves.
fn ant_grid(rule: &str, steps: u64) -> Grid {
    let mut grid = Grid::default();
    grid.set_size(Some(Size { width: 20, height: 14 })).unwrap();
    grid.set_rule(rule.parse().unwrap());
    grid.add_ant(Point::new(9, 6), Heading::North).unwrap();
    grid.step(0, steps, &mut |_| Ok(())).unwrap();
    grid
}
