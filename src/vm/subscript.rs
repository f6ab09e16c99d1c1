//! `whole[key]` and `whole.field`, for reading and for writing. Faults blame the whole as 0 and the key as 1.

use std::ops;
use std::rc::Rc;

use super::fault::{self, Fault, Result};
use super::limits;
use super::value::{Identifier, Items, Map, Range, Record, Sequence, Value};
use super::view::View;
use crate::language::{Key, Message, key, message};
use crate::text::closest;

const BY_FIELD: Key = key!(record_by_field);

impl Value {
    /// An item for writing, if it exists and nothing has to be copied to reach it.
    #[inline(always)]
    pub(super) fn own_item(&mut self, key: &Value) -> Option<&mut Value> {
        match (self, key) {
            (Value::List(items) | Value::Tuple(items), &Value::Int(index)) => {
                Rc::get_mut(items)?.at_mut(index)
            }
            (Value::Map(map), _) => Rc::get_mut(map)?.get_mut(key).ok()?,
            _ => None,
        }
    }

    /// The same for a record's field.
    #[inline(always)]
    pub(super) fn own_field(&mut self, name: Identifier) -> Option<&mut Value> {
        if let Value::Record(record) = self { Rc::get_mut(record)?.get_mut(name) } else { None }
    }
}

/// Reads an item or a slice. The machine handles the types whose subscript is a builtin.
pub fn read(whole: &Value, key: &Value) -> Result<Value> {
    let Some(length) = whole.length() else {
        let fault = Fault::new(fault::TYPE, message!(has_no_items, kind = whole.kind()));
        let help =
            if matches!(whole, Value::Record(_)) { BY_FIELD } else { key!(has_no_items.help) };
        return Err(fault.blame(0).label(message!(this_is, value = whole.brief())).help(help));
    };
    read_counted(whole, length.try_into().unwrap_or(u64::MAX), key).map_err(|f| f.blame(1))
}

/// A range may have more items than a `usize` counts.
fn read_counted(whole: &Value, length: u64, key: &Value) -> Result<Value> {
    let at = match (whole, key) {
        (Value::Map(map), _) => return map.get(key)?.cloned().ok_or_else(|| missing_key(map, key)),
        (_, Value::Range(range)) => return slice(whole, length, **range),
        _ => wide_position(key, length, whole)?,
    };
    match whole {
        _ if let Some(items) = whole.items() => Ok(items[at as usize].clone()),
        Value::Range(range) => Ok(range.start.wrapping_add_unsigned(at).into()),
        _ => part(whole, at..at + 1),
    }
}

/// A slice of anything but a map, which has that many items.
pub fn slice(whole: &Value, length: u64, range: Range) -> Result<Value> {
    part(whole, slice_bounds(range, length, whole)?)
}

fn part(whole: &Value, positions: ops::Range<u64>) -> Result<Value> {
    // Only a range is long enough for this to lose anything, and one so long is refused below.
    let positions = positions.start as usize..positions.end as usize;
    Ok(match whole {
        Value::Text(text) => {
            limits::use_fuel(positions.len() / limits::BYTES_PER_ITEM)?;
            text.slice(positions).into()
        }
        _ if let Some(items) = whole.items() => {
            limits::use_fuel(positions.len())?;
            let part = &items[positions];
            if matches!(whole, Value::List(_)) { Value::list(part) } else { Value::tuple(part) }
        }
        _ if let Some(items) = whole.as_sequential() => {
            limits::reserve_text(positions.len() as u128)?;
            items.slice(positions)
        }
        _ => Value::list(&whole.to::<Sequence>()?[positions]),
    })
}

/// The place that a key names, for changing what it holds.
pub fn edit<'v>(whole: &'v mut Value, key: &Value) -> Result<&'v mut Value> {
    if let Value::SmallTuple(small) = whole {
        *whole = Value::Tuple(Rc::new(small.numbers().map(Value::Int).collect()));
    }
    match whole {
        Value::List(items) | Value::Tuple(items) => {
            let length = items.len();
            let at = position(key, length, whole).map_err(|fault| fault.blame(1))?;
            let (Value::List(items) | Value::Tuple(items)) = whole else { unreachable!() };
            Ok(&mut Items::edit(items)?[at])
        }
        Value::Map(map) => Map::edit(map)?.get_mut(key)?.ok_or_else(|| absent(key).blame(1)),
        _ => Err(unchangeable(whole)),
    }
}

/// `whole[key] = value`, which may add a key to a map.
pub fn write(whole: &mut Value, key: &Value, value: Value) -> Result<()> {
    match whole {
        Value::Map(map) => Map::edit(map)?.insert(key.clone(), value).map_err(|f| f.blame(1)),
        _ => edit(whole, key).map(|place| place.set(value)),
    }
}

/// The same as [`edit`] for a field. Of anything but a record, `x` and `y` are the items 0 and 1.
pub fn edit_field(whole: &mut Value, name: Identifier) -> Result<&mut Value> {
    match whole {
        Value::Record(record) if record.get(name).is_none() => Err(record.no_field(&name).blame(1)),
        Value::Record(record) => Ok(Record::edit(record)?.get_mut(name).expect("it has the field")),
        _ if let Some(axis) = name.axis() => edit(whole, &Value::Int(axis)),
        Value::Map(_) => {
            Err(whole.is_not(key!(a_record)).blame(0).help(message!(map_entry_written, name)))
        }
        Value::Object(_) => Err(unchangeable(whole)),
        _ => Err(whole.is_not(key!(a_record)).blame(0).help(message!(only_records_have_fields))),
    }
}

/// `whole.name = value`.
pub fn write_field(whole: &mut Value, name: Identifier, value: Value) -> Result<()> {
    match name.axis() {
        Some(axis) if !matches!(whole, Value::Record(_)) => write(whole, &Value::Int(axis), value),
        _ => edit_field(whole, name).map(|place| place.set(value)),
    }
}

/// The position that a key names among that many.
pub fn position(key: &Value, length: usize, whole: &Value) -> Result<usize> {
    wide_position(key, length as u64, whole).map(|at| at as usize)
}

fn wide_position(key: &Value, length: u64, whole: &Value) -> Result<u64> {
    let number: i64 = key.to()?;
    u64::try_from(number).ok().filter(|&at| at < length).ok_or_else(|| {
        let help = match length {
            0 => message!(index_help.empty),
            _ if number < 0 => message!(index_help.negative),
            _ => message!(index_help.beyond, last = length - 1),
        };
        out_of_range(message!(index_number, number), whole).help(help)
    })
}

fn slice_bounds(range: Range, length: u64, whole: &Value) -> Result<ops::Range<u64>> {
    let fits = |start: &u64| u128::from(*start) + range.count() <= u128::from(length);
    let start = u64::try_from(range.start).ok().filter(fits).ok_or_else(|| {
        let help = message!(index_help.slice, length);
        out_of_range(Value::from(range).brief().into(), whole).help(help)
    })?;
    Ok(start..start + range.count() as u64)
}

fn out_of_range(what: Message, whole: &Value) -> Fault {
    let (kind, length) = (whole.kind(), whole.length().unwrap_or(0));
    let message = match whole {
        Value::Text(_) => message!(index_outside.string, what, length),
        _ => message!(index_outside, what, kind, length),
    };
    Fault::new(fault::INDEX, message).label(message!(index_help.label))
}

pub fn absent(key: &Value) -> Fault {
    Fault::new(fault::INDEX, message!(key_absent, key = key.brief()))
        .label(message!(key_absent.label))
        .help(message!(key_absent.help))
}

fn missing_key(map: &Map, key: &Value) -> Fault {
    let spelled = map.entries().take(1000).filter_map(|(key, _)| match key {
        Value::Text(text) => Some(text.as_str()),
        _ => None,
    });
    match key {
        Value::Text(text) if let Some(near) = closest(text, spelled) => {
            absent(key).help(message!(key_absent.near, key = Value::from(near).brief()))
        }
        _ => absent(key),
    }
}

fn unchangeable(whole: &Value) -> Fault {
    let help = match whole {
        Value::Text(_) => key!(unchangeable_part.string),
        Value::Record(_) => BY_FIELD,
        _ if matches!(whole.view(), View::World(_)) => {
            key!(unchangeable_part.world)
        }
        _ => key!(unchangeable_part.help),
    };
    Fault::new(fault::TYPE, message!(unchangeable_part, kind = whole.kind())).blame(0).help(help)
}
