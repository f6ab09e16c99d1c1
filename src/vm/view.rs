//! What `show`, `explain`, `watch` and `save` ask of a value.

use super::fault::Result;
use super::worlds::Worlds;
use crate::geometry::Point;
use crate::language::Language;
use crate::picture::{Camera, Drawable, Frames, Scene};
use crate::progress::{ProgressCallback, Stopped};

/// How a value can be looked at.
#[derive(Clone, Copy)]
pub enum View<'a> {
    /// It can only be printed.
    None,
    /// It appears in the picture of a world, which this help names.
    Within(&'static str),
    /// It is drawn and replayed.
    World(&'a dyn WorldView),
    /// It is shown as a table, and saved as a page.
    Report(&'a dyn Report),
}

/// A world as something to look at. The optional methods give `None` for a world that lacks the feature.
pub trait WorldView: Drawable {
    /// Makes the frames that lead up to this world. `worlds` has the history.
    fn replay(&self, worlds: &Worlds, frames: Frames) -> Result<(), Stopped>;

    /// Whether it has a cell, if it can be shown around one.
    fn has_cell(&self, _cell: Point) -> Option<bool> {
        None
    }

    /// What it looked like after one of its turns.
    fn scene_at_turn(&self, _turn: u64, _camera: &mut Camera) -> Option<Result<Scene>> {
        None
    }

    /// What `explain` prints.
    fn explanation(&self, _language: Language, _coloured: bool) -> Option<Result<String>> {
        None
    }

    /// The contents of a file in a format of its own. The ending of the name is in lower case.
    fn export(&self, _name: &str, _ending: &str) -> Option<Result<String>> {
        None
    }
}

/// The results of a tournament.
pub trait Report {
    /// What `show` prints.
    fn table(&self, language: Language) -> String;

    /// What `save` writes.
    fn page(&self, language: Language, progress: ProgressCallback) -> Result<String, Stopped>;
}
