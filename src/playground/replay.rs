//! Replays for the page's player.

use serde::Serialize;
use triomphe::Arc;

use super::channel::Channel;
use super::event::Event;
use crate::katas::LIBRARY;
use crate::language::Language;
use crate::picture::page::Timeline;
use crate::picture::{self, Camera, Frames, PAGE, PAGE_FRAMES, Scene};
use crate::progress::Stopped;
use crate::vm::limits::{self, Interrupt};
use crate::vm::state::State;
use crate::vm::value::Value;
use crate::vm::view::View;
use crate::vm::worlds::Worlds;

#[derive(Serialize)]
pub struct Replay {
    world: String,
    title: String,
    timeline: String,
}

impl Replay {
    pub fn new(world: &str, title: String, timeline: Timeline) -> Replay {
        Replay { world: world.to_owned(), title, timeline: timeline.packed() }
    }

    /// Makes the frames of a world, or without one those of a list.
    pub fn of(
        world: Option<&str>,
        frames: picture::Replay,
        language: Language,
    ) -> Result<Replay, Stopped> {
        let mut timeline =
            if world.is_some() { Timeline::default() } else { Timeline::of_a_list() };
        let mut title = String::new();
        let emit = &mut |scene: Scene| {
            // The player's counter numbers the frames of a list, which is all that their events do.
            let scene = Scene { event: world.and(scene.event), ..scene };
            timeline.add(&scene);
            title = scene.title;
        };
        let (camera, progress) = (Camera::new(language, PAGE), &mut limits::poll);
        frames(Frames { camera, limit: PAGE_FRAMES, progress, emit })?;
        Ok(Replay::new(world.unwrap_or("frames"), title, timeline))
    }

    pub fn bytes(&self) -> usize {
        self.timeline.len()
    }
}

/// Sends a replay of each world that has been changed since a snapshot, and is not empty.
pub fn send_changed(before: &Worlds, State { worlds, language, .. }: &State, channel: &Channel) {
    // What the script printed need not wait for the frames.
    channel.flush();
    let empty = LIBRARY.worlds.thaw();
    for id in worlds.ids() {
        let value = worlds.value(id);
        let is_dull = is_same(value, before.value(id))
            || Interrupt::pending().is_some()
            || value.equals(empty.value(id)).unwrap_or(false);
        if let (View::World(world), false) = (value.view(), is_dull) {
            let frames = |frames: Frames| world.replay(worlds, frames);
            if let Ok(replay) = Replay::of(Some(value.type_of().name()), &frames, *language) {
                channel.send(&Event::Replay { replay });
                channel.flush();
            }
        }
    }
}

/// A world that a snapshot shares is copied before it is changed.
fn is_same(one: &Value, other: &Value) -> bool {
    matches!((one, other), (Value::Object(one), Value::Object(other)) if Arc::ptr_eq(one, other))
}
