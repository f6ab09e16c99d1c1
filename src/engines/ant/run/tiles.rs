//! A lookup table of how the ant crosses a tile, filled in as each case comes up.
//!
//! A step must wait for the cell that the step before chose, so the time of a chaotic run is a
//! chain of loads. Crossing a tile of two cells by two takes about two steps, for one link of that
//! chain.

use crate::engines::ant::Rule;
use crate::engines::ant::walker::Pose;
use crate::engines::{Heading, Point};

/// The cells of a tile as the digits of a number. A digit is a colour, or one of the two marks
/// [`TileTable::unvisited`] and [`TileTable::outside`].
pub(super) type PackedTile = u16;

/// A page is this many tiles a side. Around them lies a ring of tiles that are outside it, and a
/// spare row above and below, so that the ring's tiles have neighbours too.
pub(super) const PAGE_TILES: usize = 128;
pub(super) const STRIDE: usize = PAGE_TILES + 2;
pub(super) const FIRST_PLACE: usize = 2 * STRIDE + 1;
pub(super) type Page = [PackedTile; STRIDE * (STRIDE + 2)];

/// The most entries in a table of two by two tiles. A larger one would not stay in the cache.
const MAX_CROSSINGS: u64 = 1 << 20;

/// Rows start at multiples of this, so that a `u16` can point anywhere in the table.
const ROW_UNIT: usize = MAX_CROSSINGS as usize >> u16::BITS;

/// Ends the stay of an ant that is slow to leave its tile, or never does.
pub(super) const LONGEST_CROSSING: u8 = 64;

/// How the ant gets through a tile to the next one.
#[derive(Clone, Copy, Default)]
struct Crossing {
    /// Where the table's row for its new local pose starts, in units of [`ROW_UNIT`].
    row: u16,
    /// Its move within the page.
    stride: i16,
    /// What it leaves behind.
    tile: PackedTile,
    /// Its heading times 16, which picks one of four `u16` packed into a `u64`.
    exit: u8,
    /// 0 until the crossing is known.
    steps: u8,
}

/// Where an ant is on a page.
#[derive(Clone, Copy)]
pub(super) struct Cursor {
    /// The index of its tile.
    pub place: usize,
    /// Its cell within the tile, its heading and its state.
    local_pose: usize,
}

pub(super) struct TileTable {
    rule: Rule,
    /// A tile is `2^level` cells a side.
    pub level: u32,
    /// The digits of each tile, in reading order.
    digits: Vec<[u16; 4]>,
    colours: Vec<[u8; 4]>,
    /// A row for each local pose, with an entry for each tile.
    crossings: Vec<Crossing>,
}

impl TileTable {
    /// Tiles of two by two, or of one cell if that table would be too large for so many steps.
    pub fn new(rule: &Rule, steps: u64) -> TileTable {
        let base = rule.colours() + 2;
        let entries =
            (base as u64).pow(4).next_multiple_of(ROW_UNIT as u64) * 16 * rule.states() as u64;
        let level = u32::from(entries <= MAX_CROSSINGS.min(steps / 4));
        let cells = 1 << (2 * level);
        let mut digits = vec![[0; 4]];
        for cell in 0..cells {
            let lower = digits.len();
            for digit in 1..base {
                digits.extend_from_within(..lower);
                digits[digit * lower..].iter_mut().for_each(|tile| tile[cell] = digit as u16);
            }
        }
        digits.resize(digits.len().next_multiple_of(ROW_UNIT), [0; 4]);
        let colour = |digit| if usize::from(digit) < rule.colours() { digit as u8 } else { 0 };
        let colours = digits.iter().map(|tile| tile.map(colour)).collect();
        let crossings = vec![Crossing::default(); digits.len() * cells * 4 * rule.states()];
        TileTable { rule: rule.clone(), level, digits, colours, crossings }
    }

    /// The mark of a white cell that the ant has not stepped from. The grid's bounds follow from
    /// these marks afterwards, so the inner loop need not track them.
    pub fn unvisited(&self) -> u16 {
        self.rule.colours() as u16
    }

    /// The mark of a cell beyond the page, or beyond the edge of a wrapping grid.
    pub fn outside(&self) -> u16 {
        self.unvisited() + 1
    }

    /// The tile whose cell in each column and row has that digit.
    #[inline]
    pub fn tile(&self, digit: impl Fn(usize, usize) -> u16) -> PackedTile {
        let base = self.outside() + 1;
        match self.level {
            0 => digit(0, 0),
            _ => digit(0, 0) + base * (digit(1, 0) + base * (digit(0, 1) + base * digit(1, 1))),
        }
    }

    /// The colours of a tile, in reading order.
    #[inline]
    pub fn colours(&self, tile: PackedTile) -> [u8; 4] {
        self.colours[usize::from(tile)]
    }

    /// Whether that cell of a tile is painted, or the ant has stepped from it.
    pub fn is_used(&self, tile: PackedTile, column: usize, row: usize) -> bool {
        self.digits[usize::from(tile)][2 * row + column] < self.unvisited()
    }

    /// The cursor for a pose whose position counts from the page's top-left cell.
    pub fn cursor(&self, Pose { position, heading, state }: Pose) -> Cursor {
        let (level, mask) = (self.level, (1 << self.level) - 1);
        let place =
            FIRST_PLACE as i64 + (position.y >> level) * STRIDE as i64 + (position.x >> level);
        let cell = ((position.y & mask) << level | position.x & mask) as usize;
        let local_pose = (usize::from(state) * 4 + heading as usize) << (2 * level) | cell;
        Cursor { place: place as usize, local_pose }
    }

    /// The reverse of [`cursor`](Self::cursor).
    pub fn pose(&self, Cursor { place, local_pose }: Cursor) -> Pose {
        let (level, mask) = (self.level, (1 << self.level) - 1);
        let at = |tile: usize, cell: usize| (tile as i64 - 1) << level | (cell & mask) as i64;
        Pose {
            position: Point::new(
                at(place % STRIDE, local_pose),
                at(place / STRIDE - 1, local_pose >> level),
            ),
            heading: Heading::ALL[(local_pose >> (2 * level)) % 4],
            state: (local_pose >> (2 * level + 2)) as u8,
        }
    }

    /// Crosses tiles until the ant stands outside, or the next crossing is longer than `steps`.
    /// Returns the steps that are left.
    pub fn cross(&mut self, page: &mut Page, cursor: &mut Cursor, mut left: u64) -> u64 {
        let row_units = (self.digits.len() / ROW_UNIT) as u16;
        loop {
            let mut row = cursor.local_pose as u16 * row_units;
            left = cross_known(&self.crossings, page, &mut cursor.place, &mut row, left);
            cursor.local_pose = (row / row_units).into();
            let before = page[cursor.place];
            let cell = cursor.local_pose & ((1 << (2 * self.level)) - 1);
            if self.digits[usize::from(before)][cell] == self.outside() {
                return left;
            }
            let (tile, next, steps) = self.compute(before, *cursor);
            if u64::from(steps) > left {
                return left;
            }
            if next.place != cursor.place {
                self.crossings[usize::from(row) * ROW_UNIT + usize::from(before)] = Crossing {
                    row: next.local_pose as u16 * row_units,
                    stride: next.place.wrapping_sub(cursor.place) as i16,
                    tile,
                    exit: self.pose(next).heading as u8 * 16,
                    steps,
                };
            }
            page[cursor.place] = tile;
            (*cursor, left) = (next, left - u64::from(steps));
        }
    }

    /// Steps within a tile, and returns the new tile, the new cursor and the number of steps.
    #[cold]
    fn compute(&self, tile: PackedTile, first: Cursor) -> (PackedTile, Cursor, u8) {
        let (mut pose, mut digits) = (self.pose(first), self.digits[usize::from(tile)]);
        let (mask, mut steps) = ((1 << self.level) - 1, 0);
        while self.cursor(pose).place == first.place && steps < LONGEST_CROSSING {
            let Point { x, y } = pose.position;
            let digit = &mut digits[(2 * (y & mask) + (x & mask)) as usize];
            if *digit == self.outside() {
                break;
            }
            *digit = pose.step(&self.rule, (*digit % self.unvisited()) as u8).into();
            steps += 1;
        }
        (self.tile(|column, row| digits[2 * row + column]), self.cursor(pose), steps)
    }
}

/// The inner loop. It loads all four neighbours while it waits for the table, and its only branch
/// that depends on the cells is the one that ends it.
#[inline(never)]
fn cross_known(
    crossings: &[Crossing],
    page: &mut Page,
    last_place: &mut usize,
    last_row: &mut u16,
    mut left: u64,
) -> u64 {
    let (mut above, mut row, mut tile) = (*last_place - STRIDE, *last_row, page[*last_place]);
    while above < page.len() - 2 * STRIDE {
        let near = &mut page[above..][..=2 * STRIDE];
        let [north, east, south, west] =
            [0, STRIDE + 1, 2 * STRIDE, STRIDE - 1].map(|place| u64::from(near[place]));
        let neighbours = north | east << 16 | south << 32 | west << 48;
        let crossing = &crossings[usize::from(row) * ROW_UNIT..][usize::from(tile)];
        let steps = u64::from(crossing.steps);
        if steps.wrapping_sub(1) >= left {
            break;
        }
        left -= steps;
        near[STRIDE] = crossing.tile;
        row = crossing.row;
        tile = neighbours.wrapping_shr(crossing.exit.into()) as PackedTile;
        above = above.wrapping_add_signed(crossing.stride.into());
    }
    (*last_place, *last_row) = (above + STRIDE, row);
    left
}
