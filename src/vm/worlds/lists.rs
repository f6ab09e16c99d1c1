//! The lists that fields such as `rover.trail` give, kept from one reading to the next.
//!
//! A loop that moves a rover and reads its trail would otherwise build the whole list at every turn.
//! Each list is kept with the snapshot that it was made from, and updated by comparing snapshots. So
//! no command has to tell the cache what it changes, and the cache cannot be out of date.

use std::any::Any;
use std::cell::RefCell;

use foldhash::HashMap;

use crate::vm::fault::Result;
use crate::vm::value::{Items, Value};

/// A field's name, and the position of the rover that it belongs to, or 0.
pub type Field = (&'static str, usize);

/// A clone starts empty.
#[derive(Default)]
pub struct ListCache(RefCell<HashMap<Field, Box<dyn Any>>>);

/// A field has two lists, the more recently read one first. The other is free to be updated in place
/// while a variable still holds the last reading, or while the script also reads an older snapshot.
type Lists<S> = [Option<(S, Value)>; 2];

impl ListCache {
    /// The list for a snapshot. `update` turns the list for another snapshot into it, and the default
    /// snapshot has the empty list.
    pub fn read<S: Clone + Default + 'static>(
        &self,
        field: Field,
        snapshot: &S,
        has_same_list: impl Fn(&S) -> bool,
        update: impl FnOnce(&S, &mut Vec<Value>) -> Result<()>,
    ) -> Result<Value> {
        let mut fields = self.0.borrow_mut();
        let lists = fields.entry(field).or_insert_with(|| Box::new(Lists::<S>::default()));
        let [recent, other] = lists.downcast_mut::<Lists<S>>().expect("a field keeps its type");
        let list = match recent {
            Some((old, list)) if has_same_list(old) => list.clone(),
            _ => {
                let (old, mut list) =
                    other.take().unwrap_or_else(|| (S::default(), Value::list([0i64; 0])));
                if !has_same_list(&old) {
                    update(&old, items_mut(&mut list)?)?;
                }
                *other = recent.take();
                list
            }
        };
        *recent = Some((snapshot.clone(), list.clone()));
        Ok(list)
    }
}

impl Clone for ListCache {
    fn clone(&self) -> ListCache {
        ListCache::default()
    }
}

/// The items of a list in the cache, for updating. They are copied first if the script holds them.
pub fn items_mut(list: &mut Value) -> Result<&mut Vec<Value>> {
    let Value::List(items) = list else { unreachable!("the cache holds only lists") };
    Items::edit(items).map(Items::as_vec)
}
