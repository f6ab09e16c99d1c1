//! The worlds in a form that threads can share.

use triomphe::Arc;

use super::{AnyExtras, Entry, Recording, WorldId, Worlds};
use crate::vm::value::{AnyObject, Type, Value};

#[derive(Default)]
pub struct FrozenWorlds {
    entries: Vec<FrozenEntry>,
    recording: Recording,
}

struct FrozenEntry {
    world: Arc<AnyObject>,
    extras: Box<AnyExtras>,
    clone_extras: fn(&AnyExtras) -> Box<AnyExtras>,
    clear: fn(&mut Worlds),
}

impl Worlds {
    pub fn freeze(self) -> FrozenWorlds {
        let freeze = |Entry { value, extras, clone_extras, clear }| {
            let Value::Object(world) = value else { unreachable!("a world is an object") };
            FrozenEntry { world, extras, clone_extras, clear }
        };
        let entries = self.entries.into_iter().map(freeze).collect();
        FrozenWorlds { entries, recording: self.recording }
    }
}

impl FrozenWorlds {
    pub fn thaw(&self) -> Worlds {
        let thaw = |entry: &FrozenEntry| Entry {
            value: Value::Object(entry.world.clone()),
            extras: (entry.clone_extras)(&*entry.extras),
            clone_extras: entry.clone_extras,
            clear: entry.clear,
        };
        Worlds { entries: self.entries.iter().map(thaw).collect(), recording: self.recording }
    }

    pub fn type_of(&self, id: WorldId) -> Type {
        Value::Object(self.entries[usize::from(id.0)].world.clone()).type_of()
    }
}
