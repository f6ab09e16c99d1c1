//! Maps, which keep the order in which their keys came.

use std::hash::{BuildHasher, Hash, Hasher};

use foldhash::fast::RandomState;
use hashbrown::HashTable;
use triomphe::Arc;

use super::Value;
use super::list::drop_iteratively;
use super::walk::Walk;
use crate::vm::fault::{self, Fault, Result};
use crate::vm::limits;

/// A removal leaves a gap, so that it takes constant time and keeps the order. The gaps are closed when
/// they outnumber the entries.
#[derive(Clone, Default)]
pub struct Map {
    /// Keys and values. A gap's key is unset.
    entries: Vec<(Value, Value)>,
    /// The places in `entries`, by the hashes of their keys.
    places: HashTable<u32>,
    hasher: RandomState,
}

impl Map {
    /// The map for writing. If it is shared it is copied first, which uses fuel.
    #[inline]
    pub fn edit(map: &mut Arc<Map>) -> Result<&mut Map> {
        if !map.is_unique() {
            limits::use_fuel(map.len())?;
        }
        Ok(Arc::make_mut(map))
    }

    pub fn len(&self) -> usize {
        self.places.len()
    }

    #[inline]
    pub fn get(&self, key: &Value) -> Result<Option<&Value>> {
        Ok(self.find(checked(key)?).map(|place| self.at(place)))
    }

    #[inline]
    pub fn get_mut(&mut self, key: &Value) -> Result<Option<&mut Value>> {
        Ok(self.find(checked(key)?).map(|place| self.at_mut(place)))
    }

    pub fn insert(&mut self, key: Value, value: Value) -> Result<()> {
        let hash = hash_of(checked(&key)?, &self.hasher);
        if let Some(place) = self.find_hashed(&key, hash) {
            self.at_mut(place).set(value);
            return Ok(());
        }
        self.add(key, hash, value).map(drop)
    }

    /// Adds a number that is known not to be a key, and gives the place whose value must now be set.
    #[inline(never)]
    pub fn add_number(&mut self, key: i64) -> Option<usize> {
        self.add(Value::Int(key), hash_number(key, &self.hasher), Value::Empty).ok()
    }

    #[inline(always)]
    fn add(&mut self, key: Value, hash: u64, value: Value) -> Result<usize> {
        limits::check_size("map", self.len() as u128 + 1, "entries", limits::MAX_MAP_ENTRIES)?;
        if self.places.len() == self.places.capacity() {
            self.rebuild();
        }
        self.entries.push((key, value));
        self.note(self.entries.len() - 1, hash);
        Ok(self.entries.len() - 1)
    }

    pub fn remove(&mut self, key: &Value) -> Result<Option<Value>> {
        let hash = hash_of(checked(key)?, &self.hasher);
        let holds_key = |&place: &u32| same(&self.entries[place as usize].0, key);
        let Ok(found) = self.places.find_entry(hash, holds_key) else { return Ok(None) };
        let (_, value) = std::mem::take(&mut self.entries[found.remove().0 as usize]);
        if self.entries.len() > 2 * self.len() + 8 {
            self.rebuild();
        }
        Ok(Some(value))
    }

    /// The keys and their values, in order.
    pub fn entries(&self) -> impl Iterator<Item = (&Value, &Value)> {
        let filled = self.entries.iter().filter(|(key, _)| !matches!(key, Value::Unset));
        filled.map(|(key, value)| (key, value))
    }

    /// Where a number is among the keys. Scripts tend to ask for one key several times in a row, so the
    /// place that was found last is tried first.
    #[inline(always)]
    pub fn find_number(&self, key: i64, last: &mut usize) -> Option<usize> {
        if !matches!(self.entries.get(*last), Some(&(Value::Int(found), _)) if found == key) {
            *last = self.look_up_number(key)?;
        }
        Some(*last)
    }

    /// Where a plain key is, in a map so small that to look through it is quicker than to hash.
    /// `None` does not prove that the key is missing.
    #[inline(always)]
    pub fn find_among_few(&self, key: &Value) -> Option<usize> {
        const FEW: usize = 8;
        let mut keys =
            (self.entries.len() <= FEW).then_some(&self.entries)?.iter().map(|(known, _)| known);
        keys.position(|known| known.plain_equals(key) == Some(true))
    }

    #[inline(never)]
    fn look_up_number(&self, key: i64) -> Option<usize> {
        let holds_key = |&place: &u32| matches!(self.entries[place as usize].0, Value::Int(found) if found == key);
        // `black` is the key 1 too, and so is `white` 0.
        match key {
            0 | 1 => self.find(&Value::Int(key)),
            _ => self
                .places
                .find(hash_number(key, &self.hasher), holds_key)
                .map(|&place| place as usize),
        }
    }

    #[inline(always)]
    pub fn at(&self, place: usize) -> &Value {
        &self.entries[place].1
    }

    #[inline(always)]
    pub fn at_mut(&mut self, place: usize) -> &mut Value {
        &mut self.entries[place].1
    }

    #[inline(always)]
    fn find(&self, key: &Value) -> Option<usize> {
        self.find_hashed(key, hash_of(key, &self.hasher))
    }

    #[inline(always)]
    fn find_hashed(&self, key: &Value, hash: u64) -> Option<usize> {
        let holds_key = |&place: &u32| same(&self.entries[place as usize].0, key);
        self.places.find(hash, holds_key).map(|&place| place as usize)
    }

    fn note(&mut self, place: usize, hash: u64) {
        let rehash = |&place: &u32| hash_of(&self.entries[place as usize].0, &self.hasher);
        self.places.insert_unique(hash, place as u32, rehash);
    }

    /// Closes the gaps, and makes room for as many entries again. Left to itself the table would grow by
    /// visiting the entries in a random order, which is several times slower.
    #[cold]
    fn rebuild(&mut self) {
        self.entries.retain(|(key, _)| !matches!(key, Value::Unset));
        self.places = HashTable::with_capacity(2 * self.entries.len().max(1));
        for place in 0..self.entries.len() {
            self.note(place, hash_of(&self.entries[place].0, &self.hasher));
        }
    }

    /// Empties a map that is being dropped, and gives the values in it that own memory. Keys are never
    /// deep.
    pub(super) fn drain_owners(&mut self) -> impl Iterator<Item = Value> {
        self.entries.drain(..).map(|(_, value)| value).filter(|value| !value.is_plain())
    }
}

impl Drop for Map {
    fn drop(&mut self) {
        drop_iteratively(self.drain_owners().collect());
    }
}

/// Requires a value that is fit for a key, and so can be hashed and compared without fail.
#[inline]
fn checked(key: &Value) -> Result<&Value> {
    if !key.is_plain() {
        check_key(key, &mut Walk::default())?;
    }
    Ok(key)
}

fn check_key(key: &Value, walk: &mut Walk) -> Result<()> {
    match key {
        Value::List(items) | Value::Tuple(items) => {
            walk.inside(items.len(), |walk| items.iter().try_for_each(|item| check_key(item, walk)))
        }
        Value::Text(text) => walk.pass_text(text.len()),
        Value::Object(object) if object.as_key().is_some() => walk.pass_text(object.weight()),
        _ if key.is_plain() || matches!(key, Value::Bot(_)) => Ok(()),
        _ => Err(Fault::new(fault::TYPE, format!("{} cannot be a key", key.kind()))
            .help("use a number, a string, or a tuple or a list of such things")),
    }
}

#[inline(always)]
fn hash_of(key: &Value, hasher: &RandomState) -> u64 {
    if let Some(number) = key.ordinal() {
        return hash_number(number, hasher);
    }
    let mut state = hasher.build_hasher();
    hash(key, &mut state);
    state.finish()
}

/// Scripts number cells and steps in a row, so each eight neighbours are kept together in the table,
/// where they share a line of the cache. The table takes a place from the lowest bits, and a tag that
/// tells neighbours apart from the highest seven.
#[inline(always)]
fn hash_number(number: i64, hasher: &RandomState) -> u64 {
    hasher.hash_one(number >> 3).wrapping_add((number & 7) as u64 * (1 << 57 | 1))
}

fn hash(key: &Value, state: &mut impl Hasher) {
    match key {
        Value::Text(text) => text.as_str().hash(state),
        Value::Object(object) if let Some(key) = object.as_key() => key.hash_into(state),
        Value::Bot(bot) => bot.name.hash(state),
        Value::List(items) | Value::Tuple(items) => {
            state.write_usize(items.len());
            items.iter().for_each(|item| hash(item, state));
        }
        _ => state.write_i64(key.ordinal().unwrap_or_default()),
    }
}

#[inline(always)]
fn same(left: &Value, right: &Value) -> bool {
    match (left, right) {
        (Value::Int(left), Value::Int(right)) => left == right,
        _ => left.plain_equals(right).unwrap_or_else(|| left.is_same_key(right)),
    }
}
