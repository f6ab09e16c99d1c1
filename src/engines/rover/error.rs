//! What a plateau refuses.

use super::Size;
use crate::engines::{Point, Stopped};

/// Why a plateau was left as it was, or a drive ended early.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RoverError {
    /// The width or the height was less than one cell.
    #[error("a plateau needs at least one cell")]
    NoCells,
    /// Something was to be placed beyond the edge.
    #[error("{point} is outside the plateau, which runs from (0, 0) to {}", size.top_right())]
    Outside {
        /// Where it was to go.
        point: Point,
        /// The plateau's size.
        size: Size,
    },
    /// A rover or a goal was to be placed on an obstacle.
    #[error("there is an obstacle at {0}")]
    OnObstacle(Point),
    /// An obstacle was to be placed on a goal.
    #[error("there is a goal at {0}")]
    OnGoal(Point),
    /// Something was to be placed where a rover stands.
    #[error("there is already a rover at {point}")]
    OnRover {
        /// The cell.
        point: Point,
        /// That rover's place in [`Plateau::rovers`](super::Plateau::rovers).
        index: usize,
    },
    /// A new size would leave the rover, obstacle or goal on this cell beyond the edge.
    #[error("a plateau of that size would leave out what stands at {0}")]
    LeftOutside(Point),
    /// No rover has this place in [`Plateau::rovers`](super::Plateau::rovers).
    #[error("there is no rover number {0}")]
    NoSuchRover(usize),
    /// On an endless plateau, a move from this cell would take a coordinate beyond 64 bits.
    #[error("the rover at {0} has reached the largest coordinate there is")]
    TooFar(Point),
    /// The caller's progress callback stopped a drive.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}
