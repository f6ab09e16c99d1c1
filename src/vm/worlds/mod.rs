//! The worlds that every script has: one for each kata, such as the plateau and the board.

mod frozen;
mod history;
pub mod lists;

use std::any::Any;

use triomphe::Arc;

pub use frozen::FrozenWorlds;
pub use history::{Edit, History, Recording};

use super::value::{Object, Value};
use super::view::WorldView;

/// The state that a kata's commands change.
pub trait World: Object + WorldView + Registered + Clone + Default {
    /// One change to it, as its history records it.
    type Edit: Edit;

    /// What its commands remember besides, which is no part of a snapshot.
    type Context: Clone + Default + Send + Sync;

    /// Empties it, and keeps its settings.
    fn clear(worlds: &mut Worlds);
}

/// Implemented by the list of katas, so that a world which is missing from it does not compile.
pub trait Registered {
    const ID: WorldId;
}

/// A world's position in [`Worlds`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WorldId(pub u8);

/// All the worlds. A clone is a snapshot, and copies none of them.
#[derive(Clone, Default)]
pub struct Worlds {
    entries: Vec<Entry>,
    pub recording: Recording,
}

struct Entry {
    /// The world is kept as a value, so that `board.status` reads it without copying it.
    value: Value,
    /// The [`Extras`] of that world's type.
    extras: Box<AnyExtras>,
    clone_extras: fn(&AnyExtras) -> Box<AnyExtras>,
    clear: fn(&mut Worlds),
}

#[derive(Clone, Default)]
struct Extras<W: World> {
    history: History<W>,
    context: W::Context,
}

type AnyExtras = dyn Any + Send + Sync;

const SAME_TYPE: &str = "a world keeps its type";

impl Worlds {
    /// Adds an empty world. They are added in the order of their ids.
    pub fn with<W: World>(mut self) -> Worlds {
        self.entries.push(Entry {
            value: W::default().into(),
            extras: Box::new(Extras::<W>::default()),
            clone_extras: |extras| {
                Box::new(extras.downcast_ref::<Extras<W>>().expect(SAME_TYPE).clone())
            },
            clear: |worlds| {
                W::clear(worlds);
                worlds.restart_history::<W>();
            },
        });
        self
    }

    pub fn ids(&self) -> impl Iterator<Item = WorldId> + use<> {
        (0..self.entries.len() as u8).map(WorldId)
    }

    #[inline]
    pub fn value(&self, id: WorldId) -> &Value {
        &self.entries[usize::from(id.0)].value
    }

    #[inline]
    pub fn get<W: World>(&self) -> &W {
        self.value(W::ID).as_object().expect(SAME_TYPE)
    }

    /// A world for changing. It is copied first if a snapshot shares it.
    #[inline]
    pub fn edit<W: World>(&mut self) -> &mut W {
        let entry = self.entry_mut::<W>();
        if !matches!(&entry.value, Value::Object(world) if world.is_unique()) {
            entry.unshare::<W>();
        }
        unshared(&mut entry.value).expect(SAME_TYPE)
    }

    /// Replaces a world. Unlike [`edit`](Self::edit), it never copies the old one.
    #[inline(always)]
    pub fn replace<W: World>(&mut self, world: W) {
        let value = &mut self.entry_mut::<W>().value;
        match unshared(value) {
            Some(old) => *old = world,
            None => *value = world.into(),
        }
    }

    /// Replaces a world, and makes its replays begin there.
    pub fn start_from<W: World>(&mut self, world: W) {
        self.replace(world);
        self.restart_history::<W>();
    }

    pub fn context<W: World>(&self) -> &W::Context {
        &self.entries[usize::from(W::ID.0)].extras::<W>().context
    }

    #[inline]
    pub fn context_mut<W: World>(&mut self) -> &mut W::Context {
        &mut self.entry_mut::<W>().extras.downcast_mut::<Extras<W>>().expect(SAME_TYPE).context
    }

    /// Empties a world, and forgets its history.
    pub fn clear(&mut self, id: WorldId) {
        (self.entries[usize::from(id.0)].clear)(self);
    }

    /// Empty worlds with the settings of these, which is what a test begins with.
    pub fn fresh(&self) -> Worlds {
        let mut fresh = self.clone();
        self.ids().for_each(|id| fresh.clear(id));
        fresh
    }

    pub fn history<W: World>(&self) -> &History<W> {
        &self.entries[usize::from(W::ID.0)].extras().history
    }

    /// Records the edit that has just been made to a world. It is only built if history is kept.
    #[inline]
    pub fn record<W: World>(&mut self, edit: impl FnOnce(&W) -> W::Edit) {
        if let Some(capacity) = self.recording.capacity() {
            let (world, history) = self.entry_mut::<W>().with_history();
            history.push(world, edit(world), capacity);
        }
    }

    /// Makes replays of a world begin with what it is now.
    #[inline]
    pub fn restart_history<W: World>(&mut self) {
        if self.recording != Recording::Off {
            let (world, history) = self.entry_mut::<W>().with_history::<W>();
            history.restart(world);
        }
    }

    #[inline(always)]
    fn entry_mut<W: World>(&mut self) -> &mut Entry {
        &mut self.entries[usize::from(W::ID.0)]
    }
}

impl Entry {
    fn extras<W: World>(&self) -> &Extras<W> {
        self.extras.downcast_ref().expect(SAME_TYPE)
    }

    fn with_history<W: World>(&mut self) -> (&W, &mut History<W>) {
        let extras: &mut Extras<W> = self.extras.downcast_mut().expect(SAME_TYPE);
        (self.value.as_object().expect(SAME_TYPE), &mut extras.history)
    }

    #[cold]
    fn unshare<W: World>(&mut self) {
        self.value = self.value.as_object::<W>().expect(SAME_TYPE).clone().into();
    }
}

impl Clone for Entry {
    fn clone(&self) -> Entry {
        Entry { value: self.value.clone(), extras: (self.clone_extras)(&*self.extras), ..*self }
    }
}

/// The world in a value, unless a snapshot shares it.
#[inline(always)]
fn unshared<W: World>(value: &mut Value) -> Option<&mut W> {
    let Value::Object(world) = value else { return None };
    Arc::get_mut(world)?.downcast_mut()
}
