//! How a world got where it is: its recorded inputs are played again, and scenes taken on the way.

mod history;
mod sampling;

use std::ops::Range;

pub use history::{History, Log};

use super::scene::{Mark, Scene};
use super::worlds::{Camera, Subject};
use crate::engines::{ProgressCallback, Stopped};
use crate::language::Language;

/// A replay of a large world has fewer frames, so that their [efforts](Subject::effort) add up to
/// no more than this.
const TOTAL_EFFORT: u64 = 100_000_000;
const MIN_FRAMES: u64 = 30;

/// A world whose changes can be recorded and made again.
pub trait Replayable: Subject + Clone {
    type Input: Clone;

    /// How many commands, steps or moves an input makes, or `None` if it only sets the scene.
    fn moves(input: &Self::Input) -> Option<u64>;

    /// How much room an input takes in a log.
    fn weight(_input: &Self::Input) -> usize {
        1
    }

    /// Makes one input stand for itself and the next, if it can.
    fn absorb(_input: &mut Self::Input, _next: &Self::Input) -> bool {
        false
    }

    /// Makes some of an input's moves, and tells of the last one unless nothing happened. An input
    /// that only sets the scene is carried out whole.
    fn advance(
        &mut self,
        input: &Self::Input,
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

/// Hands `show` at least one frame and at most `most`. The last is of the `present` world itself.
pub fn replay<W: Replayable>(
    log: &Log<W>,
    present: &W,
    mut camera: Camera,
    most: usize,
    progress: ProgressCallback,
    show: &mut dyn FnMut(Scene),
) -> Result<(), Stopped> {
    let language = camera.language;
    camera.follow(present.extent());
    let mut world = log.start().unwrap_or(present).clone();
    let total = timed::<W>(log.inputs()).map(|(_, moments)| u128::from(moments)).sum();
    let affordable = (TOTAL_EFFORT / present.effort(&camera).max(1)).max(MIN_FRAMES);
    let stops = sampling::moments(total, most.min(affordable as usize) - 1);
    let mut stops = stops.into_iter().peekable();

    // Each frame is held back until there is a later one, so that the last can be replaced.
    let mut held: Option<(Scene, Event)> = None;
    let mut hold = |scene, event| {
        if let Some((scene, event)) = held.replace((scene, event)) {
            show(told(scene, event));
        }
    };
    let start = || Event::from(language.pick("start", "inicio").to_owned());
    let (mut now, mut latest) = (0, None);
    for (input, moments) in timed::<W>(log.inputs()) {
        if now == 0 && moments > 0 {
            hold(world.scene(&mut camera), start());
            latest = None;
        }
        let mut done = 0;
        loop {
            progress(now as u64)?;
            let to_stop = stops.peek().map_or(u128::MAX, |stop| stop - now);
            let stride = to_stop.min(u128::from(moments - done)) as u64;
            latest = world.advance(input, done..done + stride, language, progress)?.or(latest);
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
    show(told(present.scene(&mut camera), held.map_or_else(start, |(_, event)| event)));
    Ok(())
}

/// Gives each input its number of moments. Whatever is set up before the first move takes none,
/// and any later row of such inputs takes one, at its end.
fn timed<'a, W: Replayable<Input: 'a>>(
    inputs: impl Iterator<Item = &'a W::Input>,
) -> impl Iterator<Item = (&'a W::Input, u64)> {
    let mut inputs = inputs.filter(|input| W::moves(input) != Some(0)).peekable();
    let mut has_moved = false;
    std::iter::from_fn(move || {
        let input = inputs.next()?;
        let ends_row = inputs.peek().is_none_or(|next| W::moves(next).is_some());
        has_moved |= W::moves(input).is_some();
        Some((input, W::moves(input).unwrap_or(u64::from(has_moved && ends_row))))
    })
}

fn told(mut scene: Scene, Event { words, marks }: Event) -> Scene {
    scene.event = Some(words);
    scene.marks.splice(0..0, marks);
    scene
}
