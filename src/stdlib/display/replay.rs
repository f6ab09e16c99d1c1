//! Replays: a world's recorded edits are made again, and scenes are taken on the way.

use std::ops::Range;

use super::sampling;
use crate::language::{Language, key};
use crate::picture::Frames;
use crate::picture::scene::{Mark, Scene};
use crate::progress::{ProgressCallback, Stopped};
use crate::vm::worlds::{Edit, History, World, Worlds};

/// A replay of a large world has fewer frames, so that their costs add up to
/// no more than this.
const TOTAL_COST: u64 = 100_000_000;
const MIN_FRAMES: u64 = 30;

/// A longer history is not described cell by cell, which would take most of its page's time and size.
const MAX_READ_OUT: u128 = 1000;

/// A world whose edits can be made again.
pub trait Replayable: World {
    /// Makes some of an edit's moves, and describes the last one unless nothing happened. An edit that
    /// only sets the scene is made whole.
    fn advance(
        &mut self,
        edit: &Self::Edit,
        moves: Range<u64>,
        language: Language,
        progress: ProgressCallback,
    ) -> Result<Option<Event>, Stopped>;
}

/// What has just happened, in words and in marks that point it out.
pub struct Event {
    pub words: String,
    pub marks: Vec<Mark>,
}

impl From<String> for Event {
    fn from(words: String) -> Event {
        Event { words, marks: Vec::new() }
    }
}

/// Makes the frames that lead up to a world. The last is of the `present` world itself.
pub fn replay<W: Replayable>(present: &W, worlds: &Worlds, frames: Frames) -> Result<(), Stopped> {
    let Frames { mut camera, limit, progress, emit } = frames;
    // The history leads to the world as it is now, so an older snapshot has none.
    let none = History::default();
    let history = if std::ptr::eq(present, worlds.get()) { worlds.history::<W>() } else { &none };
    let language = camera.language;
    camera.take_in(present);
    let mut world = history.start().unwrap_or(present).clone();
    let total: u128 = timed(history.edits()).map(|(_, moments)| u128::from(moments)).sum();
    camera.reads_cells &= total <= MAX_READ_OUT;
    let affordable = (TOTAL_COST / present.cost(&camera).max(1)).max(MIN_FRAMES);
    let stops = sampling::moments(total, limit.min(affordable as usize) - 1);
    let sampled = ((stops.len() as u128) < total).then(|| key!(replay_is_sampled).text(language));
    let mut emit = |mut scene: Scene| {
        scene.notes.extend(sampled.map(String::from));
        emit(scene);
    };
    let mut stops = stops.into_iter().peekable();

    // Each frame is held back until there is a later one, so that the last can be replaced.
    let mut held: Option<(Scene, Event)> = None;
    let mut hold = |scene, event| {
        if let Some((scene, event)) = held.replace((scene, event)) {
            emit(with_event(scene, event));
        }
    };
    let start = || Event::from(key!(replay_first_frame).text(language).to_owned());
    let (mut now, mut latest) = (0, None);
    for (edit, moments) in timed(history.edits()) {
        if now == 0 && moments > 0 {
            hold(world.scene(&mut camera), start());
            latest = None;
        }
        let mut done = 0;
        loop {
            progress(now as u64)?;
            let to_stop = stops.peek().map_or(u128::MAX, |stop| stop - now);
            let stride = to_stop.min(u128::from(moments - done)) as u64;
            latest = world.advance(edit, done..done + stride, language, progress)?.or(latest);
            (done, now) = (done + stride, now + u128::from(stride));
            if stops.next_if_eq(&now).is_some()
                && let Some(event) = latest.take()
            {
                hold(world.scene(&mut camera), event);
            }
            if done == moments {
                break;
            }
        }
    }
    let last = present.scene(&mut camera);
    emit(match held {
        Some((_, event)) => with_event(last, event),
        None => last,
    });
    Ok(())
}

/// Gives each edit its number of moments. Whatever is set up before the first move takes none,
/// and any later row of such edits takes one, at its end.
fn timed<'a, E: Edit>(edits: impl Iterator<Item = &'a E>) -> impl Iterator<Item = (&'a E, u64)> {
    let mut edits = edits.filter(|edit| edit.moves() != Some(0)).peekable();
    let mut has_moved = false;
    std::iter::from_fn(move || {
        let edit = edits.next()?;
        let ends_row = edits.peek().is_none_or(|next| next.moves().is_some());
        has_moved |= edit.moves().is_some();
        Some((edit, edit.moves().unwrap_or(u64::from(has_moved && ends_row))))
    })
}

fn with_event(mut scene: Scene, Event { words, marks }: Event) -> Scene {
    scene.event = Some(words);
    scene.marks.splice(0..0, marks);
    scene
}
