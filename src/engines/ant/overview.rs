//! A window of a grid, downsampled in time proportional to the picture's size, not the window's.

use std::ops::Range;

use foldhash::HashMap;

use super::Grid;
use super::square::Square;
use super::tree::{CHUNK_LEVEL, CHUNK_SIDE, Node, Summary};
use crate::engines::Point;

/// What a block of cells looks like from afar.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Shade {
    /// Its commonest colour but white, roughly. It is white only if all its cells are.
    pub colour: u8,
    /// The share of its cells that are not white, from 1 to 255 if there are any.
    pub share: u8,
}

impl Grid {
    /// The shades of `columns` by `rows` squares of `block` cells a side, top row first.
    ///
    /// Blocks of up to seven cells are exact. In larger ones, a cell within a quarter of a block
    /// from the edge may count towards the neighbour.
    pub(crate) fn overview(
        &self,
        top_left: Point,
        block: u64,
        columns: usize,
        rows: usize,
    ) -> Vec<Shade> {
        if block <= 1 {
            return self.close_up(top_left, columns, rows);
        }
        let mut raster = Raster {
            corner: [top_left.x.into(), top_left.y.into()],
            block: block.into(),
            extent: [columns as i128, rows as i128],
            grain: block.ilog2().saturating_sub(2),
            tallies: vec![Tally::default(); columns * rows],
            grains: HashMap::default(),
        };
        if !raster.tallies.is_empty() {
            raster.draw(&self.universe.cells.to_tree().root, Square::ROOT);
        }
        let area = (block as f32).powi(2);
        let shade = |tally: &Tally| Shade {
            colour: tally.leader,
            share: ((tally.count / area * 255.0) as u8).max(u8::from(tally.leader != 0)),
        };
        raster.tallies.iter().map(shade).collect()
    }

    /// The overview with a cell to a block, which copies rows of chunks.
    fn close_up(&self, top_left: Point, columns: usize, rows: usize) -> Vec<Shade> {
        let mut shades = vec![Shade::default(); columns * rows];
        // Coordinates wrap only far beyond the plane, where all is white.
        let cell = |column: usize, row: usize| {
            let Point { x, y } = top_left;
            Point::new(x.wrapping_add(column as i64), y.wrapping_add(row as i64))
        };
        let (skipped_columns, skipped_rows) =
            Square::around(top_left, CHUNK_LEVEL).offset(top_left);
        for band in stretches(skipped_rows as usize, rows) {
            for span in stretches(skipped_columns as usize, columns) {
                let square = Square::around(cell(span.start, band.start), CHUNK_LEVEL);
                let chunk = self.universe.cells.chunk(square);
                for row in band.clone() {
                    let colours = &chunk[square.index_of(cell(span.start, row))..];
                    for (shade, &colour) in
                        shades[row * columns..][span.clone()].iter_mut().zip(colours)
                    {
                        *shade = Shade { colour, share: if colour == 0 { 0 } else { u8::MAX } };
                    }
                }
            }
        }
        shades
    }
}

/// Splits `0..length` at the edges of chunks, of which the first has `skipped` cells before 0.
fn stretches(skipped: usize, length: usize) -> impl Iterator<Item = Range<usize>> {
    let starts = (0..skipped + length).step_by(CHUNK_SIDE);
    starts.map(move |at| at.saturating_sub(skipped)..length.min(at + CHUNK_SIDE - skipped))
}

/// The cells of a block, and a running majority vote on their colour.
#[derive(Clone, Copy, Default)]
struct Tally {
    count: f32,
    lead: f32,
    leader: u8,
}

impl Tally {
    fn add(&mut self, colour: u8, count: f32) {
        self.count += count;
        self.lead += if colour == self.leader { count } else { -count };
        if self.lead < 0.0 {
            (self.leader, self.lead) = (colour, -self.lead);
        }
    }
}

/// A square within a chunk that is not all white: its column and row, colour and count.
type Grain = ([u8; 2], u8, f32);

struct Raster {
    corner: [i128; 2],
    block: i128,
    extent: [i128; 2],
    /// The level of the squares that are never split between blocks.
    grain: u32,
    tallies: Vec<Tally>,
    /// The grains of the chunks that may be met again, by address.
    grains: HashMap<usize, Vec<Grain>>,
}

impl Raster {
    /// Enough for the chunks of a regular pattern. A chaotic one never repeats them.
    const MAX_CACHED_CHUNKS: usize = 4096;

    fn draw(&mut self, node: &Node, square: Square) {
        let (corner, side) = (square.corner(), 1 << square.level);
        let spans = [0, 1].map(|axis| self.blocks(axis, corner[axis], side));
        let (false, [Some(columns), Some(rows)]) = (node.is_white(), spans) else { return };
        if square.level <= self.grain {
            let summary = node.summary();
            self.tally(columns, rows).add(summary.typical, summary.count as f32);
        } else if square.level > CHUNK_LEVEL {
            for (index, quarter) in node.quarters().iter().enumerate() {
                self.draw(quarter, square.quarter(index));
            }
        } else {
            self.draw_chunk(node, corner);
        }
    }

    fn draw_chunk(&mut self, node: &Node, corner: [i128; 2]) {
        let side = 1 << self.grain;
        let [columns, rows] = [0, 1].map(|axis| {
            let starts = (0..CHUNK_SIDE as i128).step_by(side);
            starts.map(|at| self.blocks(axis, corner[axis] + at, side as i128)).collect::<Vec<_>>()
        });
        let grains = self.grains.remove(&node.address()).unwrap_or_else(|| grains(node, side));
        for &([column, row], colour, count) in &grains {
            if let (Some(x), Some(y)) = (columns[usize::from(column)], rows[usize::from(row)]) {
                self.tally(x, y).add(colour, count);
            }
        }
        if self.grains.len() < Self::MAX_CACHED_CHUNKS {
            self.grains.insert(node.address(), grains);
        }
    }

    /// The column or row of blocks nearest to the middle of a stretch that meets the window.
    fn blocks(&self, axis: usize, start: i128, length: i128) -> Option<usize> {
        let (start, extent) = (start - self.corner[axis], self.extent[axis]);
        (start + length > 0 && start < extent * self.block)
            .then(|| ((start + length / 2) / self.block).clamp(0, extent - 1) as usize)
    }

    fn tally(&mut self, column: usize, row: usize) -> &mut Tally {
        &mut self.tallies[row * self.extent[0] as usize + column]
    }
}

fn grains(node: &Node, side: usize) -> Vec<Grain> {
    let across = CHUNK_SIDE / side;
    let grain = |index: usize| {
        let (column, row) = (index % across, index / across);
        let cells = &node.chunk()[(row * CHUNK_SIDE + column) * side..];
        let (colour, count) = if side == 1 {
            (cells[0], 1.0)
        } else {
            let summary =
                Summary::of_cells(cells.chunks(CHUNK_SIDE).take(side).map(|r| &r[..side]));
            (summary.typical, summary.count as f32)
        };
        (colour != 0).then_some(([column as u8, row as u8], colour, count))
    };
    (0..across * across).filter_map(grain).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engines::Heading;

    fn classic(steps: u64) -> Grid {
        let mut grid = Grid::default();
        grid.add_ant(Point::new(0, 0), Heading::North).unwrap();
        grid.step(0, steps, &mut |_| Ok(())).unwrap();
        grid
    }

    #[test]
    fn small_blocks_are_exact() {
        let (grid, corner) = (classic(11_000), Point::new(-41, -27));
        for block in [1, 2, 7] {
            for (index, shade) in (0..).zip(grid.overview(corner, block as u64, 75, 50)) {
                let (x, y) = (corner.x + index % 75 * block, corner.y + index / 75 * block);
                let cells = (0..block * block).map(|at| Point::new(x + at % block, y + at / block));
                let black = cells.filter(|&cell| grid.colour(cell) == 1).count() as i64;
                assert_eq!(shade.colour, u8::from(black > 0));
                assert!(i64::from(shade.share).abs_diff(255 * black / (block * block)) <= 1);
            }
        }
    }

    #[test]
    fn a_highway_of_any_length_shows_as_a_diagonal() {
        let grid = classic(10u64.pow(18));
        let bounds = grid.bounds().unwrap();
        let shades = grid.overview(bounds.min, bounds.size().width.div_ceil(40), 40, 40);
        for (index, shade) in shades.iter().enumerate() {
            match (index % 40 + index / 40).abs_diff(39) {
                0 => assert_eq!(shade.colour, 1),
                1 => {}
                _ => assert_eq!(shade.colour, 0),
            }
        }
    }
}
