//! What can be a map's key, and how keys are hashed and compared.

use std::hash::{BuildHasher, Hash, Hasher};

use foldhash::fast::RandomState;

use super::walk::Walk;
use super::{SmallTuple, Value};
use crate::language::message;
use crate::vm::fault::{self, Fault, Result};
use crate::vm::limits;

/// Requires a value that is fit for a key, and so can be hashed and compared without fail.
#[inline]
pub(super) fn check(key: &Value) -> Result<()> {
    match key {
        Value::Text(text) => limits::use_fuel(text.len() / limits::BYTES_PER_ITEM),
        Value::Tuple(items) if items.iter().all(Value::is_plain) => limits::use_fuel(items.len()),
        _ => check_within(key, &mut Walk::default()),
    }
}

fn check_within(key: &Value, walk: &mut Walk) -> Result<()> {
    match key {
        Value::List(items) | Value::Tuple(items) => walk
            .inside(items.len(), |walk| items.iter().try_for_each(|item| check_within(item, walk))),
        Value::Record(record) => walk.inside(record.len(), |walk| {
            record.fields().try_for_each(|(_, value)| check_within(value, walk))
        }),
        Value::Text(text) => walk.pass_text(text.len()),
        Value::Object(object) if object.as_key().is_some() => walk.pass_text(object.weight()),
        _ if key.is_plain() || matches!(key, Value::Bot(_)) => Ok(()),
        _ => Err(Fault::new(fault::TYPE, message!(not_a_key, kind = key.kind()))
            .help(message!(not_a_key.help))),
    }
}

#[inline(always)]
pub(super) fn hash(key: &Value, hasher: &RandomState) -> u64 {
    match key {
        Value::Int(number) => hash_number(*number, hasher),
        Value::SmallTuple(small) => hash_number(small.bits(), hasher),
        Value::Text(text) if let Some(whole) = text.as_word() => hasher.hash_one(whole),
        _ => hash_other(key, hasher),
    }
}

/// Scripts number cells and steps in a row, so each eight neighbours are kept together in the table,
/// where they share a line of the cache. The table takes a place from the lowest bits, and a tag that
/// tells neighbours apart from the highest seven.
#[inline(always)]
pub(super) fn hash_number(number: i64, hasher: &RandomState) -> u64 {
    hasher.hash_one(number >> 3).wrapping_add((number & 7) as u64 * (1 << 57 | 1))
}

fn hash_other(key: &Value, hasher: &RandomState) -> u64 {
    let mut state = hasher.build_hasher();
    match key {
        // `black` is the key 1 too.
        _ if let Some(number) = key.ordinal() => return hash_number(number, hasher),
        _ if let Some(small) = as_small(key) => return hash_number(small.bits(), hasher),
        Value::List(items) | Value::Tuple(items) => {
            items.iter().for_each(|item| state.write_u64(hash(item, hasher)));
        }
        // A sum does not depend on the order of the fields.
        Value::Record(record) => {
            let fields = record.fields().map(|(name, value)| (name, hash(value, hasher)));
            return fields.map(|field| hasher.hash_one(field)).fold(0, u64::wrapping_add);
        }
        Value::Text(text) => text.as_str().hash(&mut state),
        Value::Object(object) if let Some(key) = object.as_key() => key.hash_into(&mut state),
        Value::Bot(bot) => bot.name.hash(&mut state),
        _ => {}
    }
    state.finish()
}

/// The small tuple that a key equals. Another tuple does if it has been changed in place, or holds a colour.
#[inline(always)]
pub(super) fn as_small(key: &Value) -> Option<SmallTuple> {
    #[inline(never)]
    fn of_items(items: &[Value]) -> Option<SmallTuple> {
        SmallTuple::new(items.iter().map(Value::as_number))
    }
    match key {
        Value::SmallTuple(small) => Some(*small),
        Value::Tuple(items) => of_items(items),
        _ => None,
    }
}

/// Equality for values that have passed as keys, and so are within the limits.
#[inline(always)]
pub(super) fn same(left: &Value, right: &Value) -> bool {
    left.equals_at_once(right).unwrap_or_else(|| same_within(left, right))
}

fn same_within(left: &Value, right: &Value) -> bool {
    match (left, right) {
        (Value::Tuple(left), Value::Tuple(right)) | (Value::List(left), Value::List(right)) => {
            same_items(left, right)
        }
        _ if let Some((left, right)) = left.items_beside(right) => same_items(&left, &right),
        (Value::Record(left), Value::Record(right)) => {
            let agrees = |(name, value)| right.get(name).is_some_and(|other| same(value, other));
            left.len() == right.len() && left.fields().all(agrees)
        }
        (Value::Text(left), Value::Text(right)) => left == right,
        _ => super::compare::scalar_equality(left, right) == Some(true),
    }
}

fn same_items(left: &[Value], right: &[Value]) -> bool {
    left.len() == right.len() && left.iter().zip(right).all(|(left, right)| same(left, right))
}
