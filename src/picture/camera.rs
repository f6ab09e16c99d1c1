//! Which part of a large world a scene shows, and how that moves during a replay.

use crate::geometry::Point;
use crate::language::Language;
use crate::picture::Drawable;
use crate::picture::window::{Coordinates, Extent, Window};

/// A replay whose action spans no more cells than this is seen whole from its first frame.
const STEADY_SIDE: i128 = 128;

/// The least room that a camera leaves around the action when it draws back.
const MIN_MARGIN: i128 = 20;

/// The columns and rows that are shown around a point that was asked for.
const AIMED_SIDES: [i128; 2] = [31, 21];

/// What a scene is made for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    /// Text whose tilemap has room for so many characters. A larger world is cropped.
    Terminal { columns: usize, lines: usize },
    /// A picture with at most so many cells a side. A larger world is scaled down.
    Paper { cells: usize },
}

impl Medium {
    /// Whether a window only fits with two rows on each line.
    pub fn needs_dense_rows(self, window: &Window) -> bool {
        matches!(self, Medium::Terminal { columns, lines }
            if 2 * window.columns > columns || window.rows > lines)
    }
}

#[derive(Clone)]
pub struct Camera {
    pub language: Language,
    pub medium: Medium,
    /// The point that the reader has asked to see, instead of the action.
    pub aim: Option<Point>,
    /// Whether a scene is to show only what stands in its world, and say nothing that follows from it.
    pub plain: bool,
    /// Whether a small tilemap is described cell by cell for a screen reader.
    pub reads_cells: bool,
    /// The ends of the scale that all the frames of a list share.
    pub range: Option<[i64; 2]>,
    /// In a replay, all that is known to come into view.
    whole: Option<Extent>,
    held: Option<Extent>,
    crop: Option<Extent>,
}

impl Camera {
    pub fn new(language: Language, medium: Medium) -> Camera {
        Camera {
            language,
            medium,
            aim: None,
            plain: false,
            reads_cells: matches!(medium, Medium::Paper { .. }),
            range: None,
            whole: None,
            held: None,
            crop: None,
        }
    }

    /// Prepares for a replay in which this will be seen.
    pub fn take_in(&mut self, subject: &dyn Drawable) {
        self.whole = self.whole.into_iter().chain(subject.extent()).reduce(Extent::union);
        let ranges = self.range.into_iter().chain(subject.range());
        self.range = ranges.reduce(|[a, b], [c, d]| [a.min(c), b.max(d)]);
    }

    /// The surroundings of the [aim](Self::aim) or else the action, within a world's edges if it has
    /// any. `spot` places a point of that world.
    pub fn view(
        &mut self,
        action: Extent,
        edges: Option<Extent>,
        spot: fn(Point) -> Coordinates,
    ) -> Extent {
        let Some(centre) = self.aim.map(spot) else {
            let view = self.frame(action);
            return edges.map_or(view, |edges| view.within(edges));
        };
        let plane = Extent::of(centre).padded(AIMED_SIDES[0]);
        edges.unwrap_or(plane).cropped(AIMED_SIDES, centre)
    }

    /// A view that holds the action. In a replay it draws back in a few jumps, and is still between.
    fn frame(&mut self, action: Extent) -> Extent {
        let Some(whole) = &mut self.whole else { return action };
        *whole = whole.union(action);
        if whole.longer_side() <= STEADY_SIDE || matches!(self.medium, Medium::Terminal { .. }) {
            return *whole;
        }
        let wider = || action.padded(MIN_MARGIN.max(action.longer_side() / 2)).within(*whole);
        *self.held.insert(self.held.filter(|held| held.covers(action)).unwrap_or_else(wider))
    }

    /// A part of a view with at most these sides, which moves only when its focus leaves it.
    pub fn crop(&mut self, view: Extent, sides: [usize; 2], focus: Coordinates) -> Extent {
        let centred = view.cropped(sides.map(|side| side.max(1) as i128), focus);
        let will_do = |crop: &Extent| {
            crop.sides() == centred.sides() && view.covers(*crop) && crop.covers(Extent::of(focus))
        };
        *self.crop.insert(self.crop.filter(will_do).unwrap_or(centred))
    }
}
