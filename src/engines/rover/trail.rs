//! The cells that a rover has been on, shared between snapshots.

use std::fmt;
use std::sync::Arc;

use crate::engines::Point;

/// A list that only grows. A clone shares all of it, and growing either one copies nothing.
#[derive(Clone)]
pub(super) struct Trail(Arc<Segment>);

/// The cells that were added while no clone could see them.
struct Segment {
    earlier: Option<Trail>,
    cells_before: usize,
    cells: Vec<Point>,
}

impl Trail {
    pub fn starting_at(cell: Point) -> Trail {
        Trail(Arc::new(Segment { earlier: None, cells_before: 0, cells: vec![cell] }))
    }

    pub fn len(&self) -> usize {
        self.0.cells_before + self.0.cells.len()
    }

    pub fn cells(&self) -> impl DoubleEndedIterator<Item = Point> + Clone {
        let segments: Vec<&Trail> =
            std::iter::successors(Some(self), |trail| trail.0.earlier.as_ref()).collect();
        segments.into_iter().rev().flat_map(|trail| trail.0.cells.iter().copied())
    }

    /// The list to push further cells onto.
    pub fn end(&mut self) -> &mut Vec<Point> {
        if Arc::get_mut(&mut self.0).is_none() {
            // A drive of turns alone leaves an empty segment, which need not stay in the chain.
            let earlier =
                if self.0.cells.is_empty() { self.0.earlier.clone() } else { Some(self.clone()) };
            self.0 = Arc::new(Segment { earlier, cells_before: self.len(), cells: Vec::new() });
        }
        &mut Arc::get_mut(&mut self.0).expect("the last segment is not shared").cells
    }
}

/// Unlinks the chain in a loop, because a million segments would overflow the stack.
impl Drop for Segment {
    fn drop(&mut self) {
        let mut next = self.earlier.take();
        while let Some(mut segment) = next.and_then(|trail| Arc::into_inner(trail.0)) {
            next = segment.earlier.take();
        }
    }
}

impl PartialEq for Trail {
    fn eq(&self, other: &Trail) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
            || (self.len() == other.len() && self.cells().eq(other.cells()))
    }
}

impl Eq for Trail {}

impl fmt::Debug for Trail {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.cells()).finish()
    }
}
