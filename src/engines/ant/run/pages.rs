//! The fast path for chaos: the cells around the ant, copied into pages of tiles.

use foldhash::fast::RandomState;
use indexmap::IndexMap;

use super::tiles::{
    FIRST_PLACE, LONGEST_CROSSING, PAGE_TILES, PackedTile, Page, STRIDE, TileTable,
};
use crate::engines::ant::square::Square;
use crate::engines::ant::tree::{CHUNK_LEVEL, CHUNK_SIDE, Chunk, Node, Tree};
use crate::engines::ant::universe::Universe;
use crate::engines::ant::walker::Pose;
use crate::engines::ant::{Error, Rect};
use crate::engines::{Point, ProgressCallback, Stopped};

const STEPS_PER_REPORT: u64 = 1 << 20;

/// How many pages are open at once on a small grid: 17 MB.
const MIN_PAGES: usize = 512;

/// A larger grid gets a page more for this many coloured cells, so that an ant that laps its
/// pattern finds the pages of its last lap still open.
const CELLS_PER_EXTRA_PAGE: u128 = 1 << 17;

/// Takes that many steps, which must not be enough to leave the plane.
pub(super) fn run(
    universe: &mut Universe,
    ant: usize,
    steps: u64,
    progress: ProgressCallback<'_>,
) -> Result<(), Error> {
    let end = universe.ants[ant].steps + steps;
    let mut tiles = TileTable::new(&universe.rule, steps);
    while end - universe.ants[ant].steps >= LONGEST_CROSSING.into() {
        let mut pages = Pages::new(universe, &mut tiles);
        let outcome = pages.run(universe, ant, end, progress);
        pages.close(universe);
        universe.include(Rect::cell(universe.ants[ant].position()));
        outcome?;
    }
    universe.step_plainly(ant..ant + 1, end - universe.ants[ant].steps, progress)
}

struct Pages<'a> {
    tiles: &'a mut TileTable,
    /// The cells as they were before any page was opened.
    tree: Tree,
    extent: Rect,
    open: IndexMap<Square, Box<Page>, RandomState>,
}

impl<'a> Pages<'a> {
    fn new(universe: &mut Universe, tiles: &'a mut TileTable) -> Pages<'a> {
        Pages {
            tiles,
            tree: universe.cells.to_tree(),
            extent: universe.extent(),
            open: IndexMap::default(),
        }
    }

    /// Runs until the ant is within one crossing of step `end`, or too many pages are open.
    fn run(
        &mut self,
        universe: &mut Universe,
        ant: usize,
        end: u64,
        progress: ProgressCallback<'_>,
    ) -> Result<(), Stopped> {
        let extra_pages = (universe.cells.count() / CELLS_PER_EXTRA_PAGE).min(1 << 20) as usize;
        let (size, ant) = (universe.size, &mut universe.ants[ant]);
        let mut next_report = ant.steps + STEPS_PER_REPORT;
        while end - ant.steps >= LONGEST_CROSSING.into() {
            let square = Square::around(ant.position(), PAGE_TILES.ilog2() + self.tiles.level);
            let page = match self.open.get_mut(&square) {
                Some(page) => page,
                None => {
                    if self.open.len() == MIN_PAGES + extra_pages {
                        break;
                    }
                    progress(ant.steps)?;
                    self.open.insert(square, self.read(square));
                    continue;
                }
            };
            let corner = square.point(0, 0);
            let position = ant.position().relative_to(corner);
            let mut cursor = self.tiles.cursor(Pose { position, ..ant.pose });
            let steps = (end - ant.steps).min(STEPS_PER_REPORT);
            ant.steps += steps - self.tiles.cross(page, &mut cursor, steps);
            ant.pose = self.tiles.pose(cursor);
            let position = ant.position().shifted(corner);
            ant.pose.position = size.map_or(position, |size| size.wrap(position));
            if ant.steps >= next_report {
                next_report = ant.steps + STEPS_PER_REPORT;
                progress(ant.steps)?;
            }
        }
        Ok(())
    }

    /// The chunks of a page, each with the place of its first tile.
    fn chunks(&self, page: Square) -> impl Iterator<Item = (Square, usize)> + use<> {
        let (across, tiles) = (1 << (page.level - CHUNK_LEVEL), CHUNK_SIDE >> self.tiles.level);
        (0..across * across).map(move |index| {
            let (column, row) = (index % across, index / across);
            let corner = page.point((column * CHUNK_SIDE) as u64, (row * CHUNK_SIDE) as u64);
            (Square::around(corner, CHUNK_LEVEL), FIRST_PLACE + (row * STRIDE + column) * tiles)
        })
    }

    fn read(&self, square: Square) -> Box<Page> {
        let (tiles, level) = (&*self.tiles, self.tiles.level);
        let mut page = Box::new([tiles.tile(|_, _| tiles.outside()); _]);
        let (root, across) = (self.tree.node(square), CHUNK_SIDE >> level);
        let digit = |colour: u8| if colour == 0 { tiles.unvisited() } else { colour.into() };
        for (chunk, first) in self.chunks(square) {
            let (node, rect) = (root.descendant(square, chunk), chunk.rect());
            let is_inside = self.extent.encloses(rect);
            let rows = page[first..].chunks_mut(STRIDE).take(across).map(|row| &mut row[..across]);
            if is_inside && node.is_white() {
                rows.for_each(|row| row.fill(tiles.tile(|_, _| tiles.unvisited())));
            } else if is_inside && level == 1 {
                for (row, band) in rows.zip(node.chunk().as_chunks::<{ 2 * CHUNK_SIDE }>().0) {
                    for (x, tile) in row[..CHUNK_SIDE / 2].iter_mut().enumerate() {
                        *tile = tiles.tile(|i, j| digit(band[j * CHUNK_SIDE + 2 * x + i]));
                    }
                }
            } else if self.extent.meets(rect) {
                let digit = |x: usize, y: usize| {
                    let is_inside = self.extent.contains(chunk.point(x as u64, y as u64));
                    if is_inside {
                        digit(node.chunk()[y * CHUNK_SIDE + x])
                    } else {
                        tiles.outside()
                    }
                };
                for (y, row) in rows.enumerate() {
                    for (x, tile) in row.iter_mut().enumerate() {
                        *tile = tiles.tile(|i, j| digit((x << level) + i, (y << level) + j));
                    }
                }
            }
        }
        page
    }

    /// Writes the pages back.
    fn close(mut self, universe: &mut Universe) {
        let blanks = [self.tiles.unvisited(), self.tiles.outside()];
        let blanks = blanks.map(|digit| self.tiles.tile(|_, _| digit));
        let across = CHUNK_SIDE >> self.tiles.level;
        universe.cells = Default::default();
        while let Some((square, page)) = self.open.pop() {
            let (root, mut replacements) = (self.tree.node(square), Vec::new());
            for (chunk, first) in self.chunks(square) {
                let tiles = &page[first..];
                let rows = tiles.chunks(STRIDE).take(across).map(|row| &row[..across]);
                let is_all = |blank| rows.clone().flatten().all(|&tile| tile == blank);
                if blanks.into_iter().any(is_all) {
                    continue;
                }
                if !universe.bounds.is_some_and(|bounds| bounds.encloses(chunk.rect())) {
                    self.used_cells(tiles, chunk)
                        .for_each(|cell| universe.include(Rect::cell(cell)));
                }
                let cells = self.colours(tiles);
                if cells != *root.descendant(square, chunk).chunk() {
                    replacements.push((chunk, Node::leaf(&cells)));
                }
            }
            self.tree.replace(replacements);
        }
        universe.cells = self.tree.into();
    }

    /// The colours of the chunk that starts at the first of `tiles`.
    fn colours(&self, tiles: &[PackedTile]) -> Chunk {
        let mut chunk: Chunk = [0; _];
        let bands = chunk.chunks_mut(CHUNK_SIDE << self.tiles.level);
        for (band, tiles) in bands.zip(tiles.chunks(STRIDE)) {
            let (top, bottom) = band.split_at_mut(CHUNK_SIDE);
            let colours = tiles.iter().map(|&tile| self.tiles.colours(tile));
            if bottom.is_empty() {
                top.iter_mut().zip(colours).for_each(|(cell, [colour, ..])| *cell = colour);
                continue;
            }
            let pairs = top.as_chunks_mut().0.iter_mut().zip(bottom.as_chunks_mut().0);
            for ((top, bottom), [a, b, c, d]) in pairs.zip(colours) {
                (*top, *bottom) = ([a, b], [c, d]);
            }
        }
        chunk
    }

    /// The first and the last cell of each row of that chunk that is painted or visited.
    fn used_cells(&self, tiles: &[PackedTile], chunk: Square) -> impl Iterator<Item = Point> {
        let level = self.tiles.level;
        (0..CHUNK_SIDE).flat_map(move |y| {
            let (row, mask) = (&tiles[(y >> level) * STRIDE..], (1 << level) - 1);
            let is_used = |&x: &usize| self.tiles.is_used(row[x >> level], x & mask, y & mask);
            let mut used = (0..CHUNK_SIDE).filter(is_used);
            let ends = [used.next(), used.next_back()];
            ends.into_iter().flatten().map(move |x| chunk.point(x as u64, y as u64))
        })
    }
}
