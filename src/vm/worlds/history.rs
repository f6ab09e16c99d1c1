//! What has been done to a world, kept as edits so that a replay can make them again.

use std::convert::Infallible;
use std::sync::Arc;

use super::World;

/// A bounded history keeps at least this many of the latest edits, and at most about twice as many.
/// Each letter of a drive counts as one, and a run of steps as one.
const BOUNDED_EDITS: usize = 100_000;

/// More edits than this before the first move are cheaper to keep as the world that they make.
const LONG_SET_UP: usize = 4096;

/// How much history is kept.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Recording {
    /// None, for a script that never replays.
    #[default]
    Off,
    /// The latest edits, for a prompt that may go on for ever.
    Bounded,
    /// Everything since each world was last cleared.
    Complete,
}

impl Recording {
    /// The weight at which a segment of history is full.
    #[inline]
    pub(super) fn capacity(self) -> Option<usize> {
        match self {
            Recording::Off => None,
            Recording::Bounded => Some(BOUNDED_EDITS),
            Recording::Complete => Some(usize::MAX),
        }
    }
}

/// One change to a world.
pub trait Edit: Clone + Send + Sync + 'static {
    /// How many commands, steps or moves it makes, or `None` if it only sets the scene.
    fn moves(&self) -> Option<u64>;

    /// How much room it takes in a history.
    fn weight(&self) -> usize {
        1
    }

    /// Merges the next edit into this one if it can, and says whether it did.
    fn merge(&mut self, _next: &Self) -> bool {
        false
    }
}

/// For a world that keeps its own log.
impl Edit for Infallible {
    fn moves(&self) -> Option<u64> {
        match *self {}
    }
}

/// One world's past, in up to two segments. A clone shares them until either one records more.
#[derive(Clone, Default)]
pub struct History<W: World> {
    older: Option<Arc<Segment<W>>>,
    newer: Option<Arc<Segment<W>>>,
}

/// A world, and what was done to it next.
#[derive(Clone)]
struct Segment<W: World> {
    start: W,
    edits: Vec<W::Edit>,
    weight: usize,
    has_moves: bool,
    /// The weight of the edits that went into `start`.
    folded: usize,
}

impl<W: World> Segment<W> {
    fn starting_at(world: &W, folded: usize) -> Option<Arc<Segment<W>>> {
        let start = world.clone();
        Some(Arc::new(Segment { start, edits: Vec::new(), weight: 0, has_moves: false, folded }))
    }
}

impl<W: World> History<W> {
    /// The earliest world that is remembered.
    pub fn start(&self) -> Option<&W> {
        self.older.as_ref().or(self.newer.as_ref()).map(|segment| &segment.start)
    }

    /// All that has been done since [`start`](Self::start).
    pub fn edits(&self) -> impl Iterator<Item = &W::Edit> + Clone {
        self.older.iter().chain(&self.newer).flat_map(|segment| &segment.edits)
    }

    pub(super) fn restart(&mut self, world: &W) {
        (self.older, self.newer) = (None, Segment::starting_at(world, 0));
    }

    /// Adds the edit that has just made the world what it is.
    pub(super) fn push(&mut self, world: &W, edit: W::Edit, capacity: usize) {
        // Nothing can move in a new world, so its first edit only sets the scene.
        let Some(segment) = &mut self.newer else { return self.restart(world) };
        let segment = Arc::make_mut(segment);
        segment.has_moves |= edit.moves().is_some();
        if segment.edits.last_mut().is_some_and(|last| last.merge(&edit)) {
            return;
        }
        segment.weight += edit.weight();
        segment.edits.push(edit);
        if segment.weight >= capacity {
            self.older = std::mem::replace(&mut self.newer, Segment::starting_at(world, 0));
        } else if !segment.has_moves
            && self.older.is_none()
            // Copying the world takes longer as it grows, so it is done ever more rarely.
            && segment.weight > LONG_SET_UP + segment.folded / 8
        {
            self.newer = Segment::starting_at(world, segment.folded + segment.weight);
        }
    }
}
