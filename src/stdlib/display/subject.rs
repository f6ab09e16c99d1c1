//! What a command is to draw, and how it is to present that.

use std::collections::HashMap;

use super::FRAMES;
use crate::picture::{Drawable, Frames, Presentation, Scene};
use crate::progress::Stopped;
use crate::vm::prelude::*;
use crate::vm::value::Sequence;
use crate::vm::view::{View, WorldView};
use crate::vm::worlds::Worlds;

/// A list has no more frames than this, so that every one of them can be drawn.
const MAX_FRAMES: usize = 10_000;

/// This is paid before anything is drawn, so that a bot's budget stops a long list at once.
const FUEL_PER_FRAME: usize = 100;

pub enum Subject<'v> {
    World(&'v dyn WorldView),
    /// The frames of a list, each with the name of its type. There is at least one.
    List(Vec<(&'static str, &'v dyn WorldView)>),
}

impl<'v> Subject<'v> {
    pub fn new(value: &'v Value, worlds: &Worlds) -> Result<Subject<'v>> {
        let items = match value {
            Value::List(items) if !is_matrix(value) => items,
            _ => return as_world(value, worlds).map(Subject::World),
        };
        if items.is_empty() {
            let fault =
                Fault::new(FRAMES, message!(frames_none)).label(message!(frames_none.label));
            return Err(fault.help(message!(frames_none.help)));
        }
        if items.len() > MAX_FRAMES {
            let fault = Fault::new(FRAMES, message!(frames_too_many, max_frames = MAX_FRAMES));
            let label = message!(this_has, count = items.len());
            return Err(fault.label(label).help(message!(frames_too_many.help)));
        }
        limits::use_fuel(FUEL_PER_FRAME * items.len())?;
        let frame = |(index, item): (usize, &'v Value)| match as_world(item, worlds) {
            Ok(world) => Ok((item.type_of().name(), world)),
            Err(fault) => Err(fault.label(message!(frame_is, index, value = item.brief()))),
        };
        items.iter().enumerate().map(frame).collect::<Result<_>>().map(Subject::List)
    }

    /// The world, or the last frame.
    pub fn last(&self) -> &'v dyn WorldView {
        match self {
            Subject::World(world) => *world,
            Subject::List(list) => list[list.len() - 1].1,
        }
    }

    /// Makes the frames of a world's history, or those of the list.
    pub fn replay(
        &self,
        presentation: &Presentation,
        worlds: &Worlds,
        frames: Frames,
    ) -> Result<(), Stopped> {
        match self {
            Subject::World(world) => {
                presentation.replay(&|frames| world.replay(worlds, frames), frames)
            }
            Subject::List(list) => replay_list(list, presentation, frames),
        }
    }
}

/// The frames of one kind share their view and their scale, so that they can be compared. Even
/// plain ones are numbered.
fn replay_list(
    list: &[(&str, &dyn WorldView)],
    presentation: &Presentation,
    frames: Frames,
) -> Result<(), Stopped> {
    let Frames { camera, progress, emit, .. } = frames;
    let (mut cameras, all) = (HashMap::new(), list.len());
    for &(kind, frame) in list {
        progress(0)?;
        cameras.entry(kind).or_insert_with(|| camera.clone()).take_in(frame);
    }
    for (number, (kind, frame)) in (1..).zip(list) {
        progress(number)?;
        let event = message!(frame_of_list, number, all).text(camera.language);
        let scene =
            presentation.of(*frame).scene(cameras.get_mut(kind).expect("each kind has a camera"));
        emit(Scene { event: Some(event), ..scene });
    }
    Ok(())
}

/// A value as a world or a picture to draw. `worlds` gives the help its names.
pub fn as_world<'v>(value: &'v Value, worlds: &Worlds) -> Result<&'v dyn WorldView> {
    let help = match value.view() {
        View::World(world) => return Ok(world),
        View::Within(help) => help.into(),
        View::Report(report) => message!(not_a_world.report, ending = report.ending()),
        View::None if is_matrix(value) => message!(not_a_world.matrix),
        View::None => {
            let names = worlds.ids().map(|id| format!("`{}`", worlds.value(id).type_of().name()));
            message!(not_a_world.help, worlds = Message::any_of(names))
        }
    };
    Err(value.is_not(message!(a_world)).help(help))
}

/// Whether it is a list whose first item is a list that begins with a cell.
fn is_matrix(value: &Value) -> bool {
    let first = |list: &Value| match list.type_of() {
        Type::List => list.to::<Sequence>().ok()?.first().cloned(),
        _ => None,
    };
    let cell = first(value).and_then(|row| first(&row));
    cell.is_some_and(|cell| cell.as_number().is_some() || cell.type_of() == Type::Bool)
}

/// What the command's `titled` and `plain` ask for.
pub fn presentation(call: &Call) -> Result<Presentation> {
    let title = call.optional(Rule::title)?.map(|Title(title)| title);
    Ok(Presentation { title, plain: call.has(Rule::plain) })
}

/// One line of no more than [`Title::LONGEST`] characters.
pub struct Title(String);

impl Title {
    const LONGEST: usize = 200;
}

impl FromValue<'_> for Title {
    fn from_value(value: &Value) -> Result<Title> {
        let words: Vec<&str> = value.to::<&str>()?.lines().map(str::trim).collect();
        let title = words.join(" ");
        match title.chars().count() {
            ..=Title::LONGEST => Ok(Title(title)),
            length => {
                let message = message!(title_too_long, longest = Title::LONGEST);
                let fault =
                    Fault::new(fault::VALUE, message).label(message!(this_has, count = length));
                Err(fault.help(message!(title_too_long.help)))
            }
        }
    }
}
