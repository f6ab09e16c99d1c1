//! Which part of a large world a scene shows, and how that moves during a replay.

use crate::geometry::Point;
use crate::language::Language;
use crate::picture::window::{Coordinates, Extent};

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

pub struct Camera {
    pub language: Language,
    pub medium: Medium,
    /// The point that the reader has asked to see, instead of the action.
    pub aim: Option<Point>,
    /// In a replay, all that is known to come into view.
    whole: Option<Extent>,
    held: Option<Extent>,
    crop: Option<Extent>,
}

impl Camera {
    pub fn new(language: Language, medium: Medium) -> Camera {
        Camera { language, medium, aim: None, whole: None, held: None, crop: None }
    }

    /// Prepares for a replay that ends with this extent.
    pub fn follow(&mut self, end: Option<Extent>) {
        self.whole = end;
    }

    /// The surroundings of the [aim](Self::aim), within a world's edges if it has any.
    pub fn aimed(&self, spot: fn(Point) -> Coordinates, edges: Option<Extent>) -> Option<Extent> {
        let centre = spot(self.aim?);
        let plane = Extent::of(centre).padded(AIMED_SIDES[0]);
        Some(edges.unwrap_or(plane).cropped(AIMED_SIDES, centre))
    }

    /// A view that holds the action. In a replay it draws back in a few jumps, and is still between.
    pub fn frame(&mut self, action: Extent) -> Extent {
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
