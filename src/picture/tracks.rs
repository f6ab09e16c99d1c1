//! Paths over a tilemap, gathered cell by cell, so that a long one costs no more marks than a short.

use crate::picture::scene::palette::Ink;
use crate::picture::scene::{Cell, Figure, Mark, STEPS};

/// The direction from a cell to one of its neighbours, in eighths of a turn from the top.
pub fn direction(from: Cell, to: Cell) -> Option<u8> {
    let step = (to.column - from.column, to.row - from.row);
    STEPS.iter().position(|known| *known == step).map(|eighths| eighths as u8)
}

pub struct Tracks {
    columns: usize,
    rows: usize,
    exits: Vec<u8>,
}

impl Tracks {
    pub fn new(columns: usize, rows: usize) -> Tracks {
        Tracks { columns, rows, exits: vec![0; columns * rows] }
    }

    /// Leads a line from the middle of a cell to its border, unless the cell is off the tilemap.
    pub fn leave(&mut self, cell: Cell, eighths: u8) {
        let (column, row) = (cell.column as usize, cell.row as usize);
        if column < self.columns && row < self.rows {
            self.exits[row * self.columns + column] |= 1 << (eighths % 8);
        }
    }

    pub fn join(&mut self, from: Cell, to: Cell) {
        if let Some(eighths) = direction(from, to) {
            self.leave(from, eighths);
            self.leave(to, eighths + 4);
        }
    }

    pub fn marks(&self, figure: fn(u8) -> Figure, ink: Ink) -> impl Iterator<Item = Mark> {
        self.exits.iter().enumerate().filter(|(_, exits)| **exits != 0).map(move |(at, &exits)| {
            let (column, row) = ((at % self.columns) as i32, (at / self.columns) as i32);
            Mark::new(figure(exits), ink, Cell { column, row })
        })
    }
}
