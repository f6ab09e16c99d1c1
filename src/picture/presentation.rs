//! What `titled` and `plain` do to a picture.

use super::{Camera, Drawable, Frames, Replay, Scene};
use crate::progress::Stopped;

/// How a script wants a picture presented.
#[derive(Default)]
pub struct Presentation {
    /// It takes the place of the picture's own.
    pub title: Option<String>,
    /// Whether to leave out all that gives an answer away.
    pub plain: bool,
}

impl Presentation {
    /// Something that is drawn in this way.
    pub fn of<'a>(&'a self, subject: &'a dyn Drawable) -> impl Drawable + 'a {
        Presented { subject, presentation: self }
    }

    /// Makes the frames of a replay in this way.
    pub fn replay(&self, replay: Replay, frames: Frames) -> Result<(), Stopped> {
        let Frames { mut camera, limit, progress, emit } = frames;
        camera.plain = self.plain;
        replay(Frames { camera, limit, progress, emit: &mut |scene| emit(self.finish(scene)) })
    }

    /// Completes a scene whose camera knew whether it is plain.
    pub fn finish(&self, mut scene: Scene) -> Scene {
        if self.plain {
            scene.event = None;
        }
        if let Some(title) = &self.title {
            scene.title.clone_from(title);
            scene.notes.splice(0..0, scene.premise.take());
        }
        scene
    }
}

struct Presented<'a> {
    subject: &'a dyn Drawable,
    presentation: &'a Presentation,
}

impl Drawable for Presented<'_> {
    fn scene(&self, camera: &mut Camera) -> Scene {
        camera.plain = self.presentation.plain;
        self.presentation.finish(self.subject.scene(camera))
    }
}
