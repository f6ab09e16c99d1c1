//! What a plateau refuses.

use super::Size;
use crate::engines::{Point, Stopped};
use crate::language::{Message, ToMessage, message};

/// Why a plateau was left as it was, or a drive ended early.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message().in_english())]
#[non_exhaustive]
pub enum RoverError {
    /// The width or the height was less than one cell.
    NoCells,
    /// Something was to be placed beyond the edge.
    Outside {
        /// Where it was to go.
        point: Point,
        /// The plateau's size.
        size: Size,
    },
    /// A rover or a goal was to be placed on an obstacle.
    OnObstacle(Point),
    /// An obstacle was to be placed on a goal.
    OnGoal(Point),
    /// Something was to be placed where a rover stands.
    OnRover {
        /// The cell.
        point: Point,
        /// That rover's place in [`Plateau::rovers`](super::Plateau::rovers).
        index: usize,
    },
    /// A new size would leave the rover, obstacle or goal on this cell beyond the edge.
    LeftOutside(Point),
    /// No rover has this place in [`Plateau::rovers`](super::Plateau::rovers).
    NoSuchRover(usize),
    /// On an endless plateau, a move from this cell would take a coordinate beyond 64 bits.
    TooFar(Point),
    /// The caller's progress callback stopped a drive.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

impl ToMessage for RoverError {
    fn to_message(&self) -> Message {
        match *self {
            RoverError::NoCells => message!(plateau_error.no_cells),
            RoverError::Outside { point, size } => {
                message!(plateau_error.outside, point, corner = size.top_right())
            }
            RoverError::OnObstacle(point) => message!(plateau_error.on_obstacle, point),
            RoverError::OnGoal(point) => message!(plateau_error.on_goal, point),
            RoverError::OnRover { point, .. } => message!(plateau_error.on_rover, point),
            RoverError::LeftOutside(point) => message!(plateau_error.left_outside, point),
            RoverError::NoSuchRover(index) => message!(plateau_error.no_such_rover, index),
            RoverError::TooFar(point) => message!(plateau_error.too_far, point),
            RoverError::Stopped(stopped) => stopped.to_string().into(),
        }
    }
}
