//! Maps, which keep the order in which their keys came.

use std::hash::BuildHasher;
use std::rc::Rc;

use foldhash::fast::RandomState;
use hashbrown::HashTable;

use super::dropping::drop_nested;
use super::key::{self, same};
use super::{SmallTuple, Value};
use crate::vm::fault::Result;
use crate::vm::limits::{self, Bounded};

/// A map has no hash table until it has more entries than this. Searching so few is as quick, and it is
/// quicker to make and to copy.
const MAX_SEARCHED: usize = 8;

/// A removal leaves a gap, so that it takes constant time and keeps the order. The gaps are closed when
/// they outnumber the entries.
#[derive(Clone, Default)]
pub struct Map {
    /// Keys and values. A gap's key is unset.
    entries: Vec<(Value, Value)>,
    /// The positions in `entries`, by the hashes of their keys.
    index: Option<Box<Index>>,
}

#[derive(Clone)]
struct Index {
    positions: HashTable<u32>,
    hasher: RandomState,
}

impl Map {
    pub fn with_capacity(entries: usize) -> Map {
        Map { entries: Vec::with_capacity(entries), index: None }
    }

    /// The map for writing. If it is shared it is copied first, which uses fuel.
    #[inline]
    pub fn edit(map: &mut Rc<Map>) -> Result<&mut Map> {
        if Rc::strong_count(map) > 1 {
            limits::use_fuel(map.len())?;
        }
        Ok(Rc::make_mut(map))
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.index.as_ref().map_or(self.entries.len(), |index| index.positions.len())
    }

    #[inline(always)]
    pub fn get(&self, key: &Value) -> Result<Option<&Value>> {
        Ok(self.find(key)?.map(|position| &self.entries[position].1))
    }

    #[inline(always)]
    pub fn get_mut(&mut self, key: &Value) -> Result<Option<&mut Value>> {
        Ok(self.find(key)?.map(|position| &mut self.entries[position].1))
    }

    #[inline(always)]
    pub fn get_number_mut(&mut self, key: i64) -> Option<&mut Value> {
        self.find_number(key).map(|position| &mut self.entries[position].1)
    }

    pub fn insert(&mut self, key: Value, value: Value) -> Result<()> {
        if let Some(place) = self.get_mut(&key)? {
            place.set(value);
            return Ok(());
        }
        limits::check_size(Bounded::Map, self.len() as u128 + 1)?;
        self.add(key, value);
        Ok(())
    }

    /// Adds a key that is fit to be one, and is not yet in the map.
    #[inline]
    pub fn add(&mut self, key: Value, value: Value) {
        let position = self.entries.len();
        self.entries.push((key, value));
        match &mut self.index {
            Some(index) if index.positions.len() < index.positions.capacity() => {
                index.add(&self.entries, position);
            }
            None if position < MAX_SEARCHED => {}
            _ => self.rebuild(),
        }
    }

    pub fn remove(&mut self, key: &Value) -> Result<Option<Value>> {
        let Some(index) = &mut self.index else {
            return Ok(self.find(key)?.map(|position| self.entries.remove(position).1));
        };
        key::check(key)?;
        let holds_key = |&position: &u32| same(&self.entries[position as usize].0, key);
        let found = index.positions.find_entry(key::hash(key, &index.hasher), holds_key);
        let Ok(found) = found else { return Ok(None) };
        let (_, value) = std::mem::take(&mut self.entries[found.remove().0 as usize]);
        if self.entries.len() > 2 * self.len() + MAX_SEARCHED {
            self.rebuild();
        }
        Ok(Some(value))
    }

    /// The keys and their values, in order.
    pub fn entries(&self) -> impl Iterator<Item = (&Value, &Value)> {
        let filled = self.entries.iter().filter(|(key, _)| !matches!(key, Value::Unset));
        filled.map(|(key, value)| (key, value))
    }

    /// For a loop: the first entry from a position on, and the position after it.
    #[inline]
    pub fn entry_from(&self, position: usize) -> Option<(&(Value, Value), usize)> {
        let rest = self.entries.get(position..)?;
        let gaps = rest.iter().position(|(key, _)| !matches!(key, Value::Unset))?;
        Some((&rest[gaps], position + gaps + 1))
    }

    /// The search is compiled once for each common type of key, so that no comparison asks for its type.
    #[inline(always)]
    fn find(&self, key: &Value) -> Result<Option<usize>> {
        Ok(match key {
            Value::Int(number) => self.find_number(*number),
            Value::SmallTuple(small) => self.find_tuple(*small),
            Value::Text(text) if let Some(word) = text.as_word() => self.find_word(word),
            _ => return self.find_any(key),
        })
    }

    #[inline(never)]
    fn find_number(&self, number: i64) -> Option<usize> {
        self.search(
            |hasher| key::hash_number(number, hasher),
            |known| known.as_number() == Some(number),
        )
    }

    #[inline(never)]
    fn find_tuple(&self, small: SmallTuple) -> Option<usize> {
        self.search(
            |hasher| key::hash_number(small.bits(), hasher),
            |known| key::as_small(known) == Some(small),
        )
    }

    #[inline(never)]
    fn find_word(&self, word: u64) -> Option<usize> {
        self.search(
            |hasher| hasher.hash_one(word),
            |known| matches!(known, Value::Text(text) if text.prefix() == word),
        )
    }

    #[inline(never)]
    fn find_any(&self, key: &Value) -> Result<Option<usize>> {
        key::check(key)?;
        Ok(self.search(|hasher| key::hash(key, hasher), |known| same(known, key)))
    }

    #[inline(always)]
    fn search(
        &self,
        hash: impl Fn(&RandomState) -> u64,
        is_key: impl Fn(&Value) -> bool,
    ) -> Option<usize> {
        let Some(index) = &self.index else {
            return self.entries.iter().position(|(known, _)| is_key(known));
        };
        let holds_key = |&position: &u32| is_key(&self.entries[position as usize].0);
        let found = index.positions.find(hash(&index.hasher), holds_key);
        found.map(|&position| position as usize)
    }

    /// Closes the gaps, and makes room for as many entries again. Left to itself the table would grow by
    /// visiting the entries in a random order, which is several times slower.
    #[cold]
    fn rebuild(&mut self) {
        self.entries.retain(|(key, _)| !matches!(key, Value::Unset));
        let positions = HashTable::with_capacity(2 * self.entries.len());
        let index =
            self.index.insert(Box::new(Index { positions, hasher: RandomState::default() }));
        (0..self.entries.len()).for_each(|position| index.add(&self.entries, position));
    }
}

impl Index {
    #[inline]
    fn add(&mut self, entries: &[(Value, Value)], position: usize) {
        let hash = |&position: &u32| key::hash(&entries[position as usize].0, &self.hasher);
        self.positions.insert_unique(hash(&(position as u32)), position as u32, hash);
    }
}

impl Drop for Map {
    fn drop(&mut self) {
        drop_nested(std::mem::take(&mut self.entries));
    }
}
