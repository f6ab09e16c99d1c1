//! What `show`, `explain`, `watch` and `save` ask of a value.

use super::fault::Result;
use super::worlds::Worlds;
use crate::geometry::Point;
use crate::language::{Key, Language};
use crate::picture::{Camera, Drawable, Frames, Scene};
use crate::progress::{ProgressCallback, Stopped};

/// How a value can be looked at.
#[derive(Clone, Copy)]
pub enum View<'a> {
    /// It can only be printed.
    None,
    /// It appears in the picture of a world, which this help names.
    Within(Key),
    /// It is a world or a picture, which is drawn and replayed.
    World(&'a dyn WorldView),
    /// It is shown as text, and saved in a format of its own.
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

/// Something that is not drawn, and has one format of file: the results of a tournament, or a table.
pub trait Report {
    /// What `show` prints.
    fn text(&self, language: Language) -> String;

    /// The ending of its file's name, such as `html`.
    fn ending(&self) -> &'static str;

    /// What `save` writes. Only a page is ever given a title.
    fn file(
        &self,
        title: Option<&str>,
        language: Language,
        progress: ProgressCallback,
    ) -> Result<String>;
}
