//! Parts of a plane. Here `y` always grows down, and numbers are wide enough for any difference.

use crate::picture::scene::palette::Ink;
use crate::picture::scene::{Axis, Cell, CellStyle, TilemapLayout};

/// A figure is enlarged until about this many would span the tilemap.
const FIGURES_ACROSS: usize = 22;

/// A column and a row of a world.
pub type Coordinates = [i128; 2];

/// A rectangle that includes both of its corners.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extent {
    pub min: Coordinates,
    pub max: Coordinates,
}

impl Extent {
    pub fn of(spot: Coordinates) -> Extent {
        Extent { min: spot, max: spot }
    }

    pub fn sides(self) -> [i128; 2] {
        [0, 1].map(|axis| self.max[axis] - self.min[axis] + 1)
    }

    pub fn longer_side(self) -> i128 {
        self.sides()[0].max(self.sides()[1])
    }

    pub fn covers(self, other: Extent) -> bool {
        self.union(other) == self
    }

    pub fn union(self, other: Extent) -> Extent {
        Extent {
            min: [0, 1].map(|axis| self.min[axis].min(other.min[axis])),
            max: [0, 1].map(|axis| self.max[axis].max(other.max[axis])),
        }
    }

    /// The part that lies within `bounds`, which it must meet.
    pub fn within(self, bounds: Extent) -> Extent {
        Extent {
            min: [0, 1].map(|axis| self.min[axis].max(bounds.min[axis])),
            max: [0, 1].map(|axis| self.max[axis].min(bounds.max[axis])),
        }
    }

    pub fn padded(self, margin: i128) -> Extent {
        Extent { min: self.min.map(|at| at - margin), max: self.max.map(|at| at + margin) }
    }

    /// The part with at most these sides whose middle is nearest to `focus`.
    pub fn cropped(self, sides: [i128; 2], focus: Coordinates) -> Extent {
        let sides = [0, 1].map(|axis| sides[axis].min(self.sides()[axis]));
        let min = [0, 1].map(|axis| {
            (focus[axis] - sides[axis] / 2).clamp(self.min[axis], self.max[axis] + 1 - sides[axis])
        });
        Extent { min, max: [0, 1].map(|axis| min[axis] + sides[axis] - 1) }
    }
}

/// The cells of a tilemap, each of which stands for a square block of a world's cells.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    pub extent: Extent,
    pub block: i128,
    pub columns: usize,
    pub rows: usize,
}

impl Window {
    /// A window with at most `most` cells a side. Its blocks have a round size.
    pub fn onto(extent: Extent, most: i128) -> Window {
        let up_to = |number: i128, unit: i128| (number + unit - 1) / unit;
        let least = up_to(extent.longer_side(), most);
        let unit = 10_i128.pow(least.ilog10().saturating_sub(1));
        let block = up_to(least, unit) * unit;
        let [columns, rows] = extent.sides().map(|side| up_to(side, block) as usize);
        Window { extent, block, columns, rows }
    }

    pub fn cell(&self, spot: Coordinates) -> Option<Cell> {
        let index = |axis: usize| {
            let offset = spot[axis] - self.extent.min[axis];
            (if self.block == 1 { offset } else { offset / self.block }) as i32
        };
        self.extent.covers(Extent::of(spot)).then(|| Cell { column: index(0), row: index(1) })
    }

    /// The layout of its tilemap, whose rows get their numbers once they are multiplied by `down`.
    /// It is ruled unless it is scaled down.
    pub fn layout(&self, down: i128, tiles: Vec<CellStyle>, ruling: Ink) -> TilemapLayout {
        let [left, top] = self.extent.min;
        TilemapLayout {
            columns: self.columns,
            rows: self.rows,
            across: Axis::Numbers { first: left, step: self.block },
            down: Axis::Numbers { first: top * down, step: self.block * down },
            tiles,
            ruling: (self.block == 1).then_some(ruling),
            is_dense: false,
        }
    }

    /// How many cells wide each of so many figures is drawn: enough to be seen, unless together they
    /// would hide the tilemap.
    pub fn figure_size(&self, figures: usize) -> u16 {
        let parts = FIGURES_ACROSS.max(3 * figures.isqrt());
        (self.columns.max(self.rows) / parts).max(1) as u16
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn square(side: i128) -> Extent {
        Extent { min: [0, 0], max: [side - 1, side - 1] }
    }

    #[test]
    fn a_window_is_scaled_only_when_it_must_be_and_then_by_a_round_number() {
        assert_eq!(Window::onto(square(100), 100).block, 1);
        assert_eq!(Window::onto(square(101), 100).block, 2);
        let window = Window::onto(square(123_456_789), 100);
        assert_eq!((window.block, window.columns), (1_300_000, 95));
        assert_eq!(window.cell([123_456_788, 0]), Some(Cell { column: 94, row: 0 }));
        assert_eq!(window.cell([-1, 0]), None);
    }

    #[test]
    fn a_crop_keeps_its_focus_and_stays_inside() {
        assert_eq!(
            square(100).cropped([10, 200], [50, 50]),
            Extent { min: [45, 0], max: [54, 99] }
        );
        assert_eq!(square(100).cropped([10, 10], [99, 0]), Extent { min: [90, 0], max: [99, 9] });
    }
}
