//! Records: a few values under fixed names.

use std::rc::Rc;

use super::dropping::drop_nested;
use super::{Identifier, Value};
use crate::language::{Message, message};
use crate::text::{closest, shortened};
use crate::vm::fault::{self, Fault, Result};
use crate::vm::limits;

/// The fields are in the order written, and no name stands twice. They are few, so they are searched.
#[derive(Clone)]
pub struct Record(Box<[(Identifier, Value)]>);

impl Record {
    /// The record for writing. If it is shared it is copied first, which uses fuel.
    pub fn edit(record: &mut Rc<Record>) -> Result<&mut Record> {
        if Rc::strong_count(record) > 1 {
            limits::use_fuel(record.len())?;
        }
        Ok(Rc::make_mut(record))
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn fields(&self) -> impl ExactSizeIterator<Item = (Identifier, &Value)> + Clone {
        self.0.iter().map(|(name, value)| (*name, value))
    }

    #[inline(always)]
    pub fn get(&self, name: Identifier) -> Option<&Value> {
        self.0.iter().find(|(own, _)| *own == name).map(|(_, value)| value)
    }

    #[inline(always)]
    pub fn get_mut(&mut self, name: Identifier) -> Option<&mut Value> {
        self.0.iter_mut().find(|(own, _)| *own == name).map(|(_, value)| value)
    }

    /// The error for a field that it lacks.
    #[cold]
    pub fn no_field(&self, name: &str) -> Fault {
        let names = || self.fields().map(|(name, _)| name.as_str());
        let help = match closest(name, names()) {
            Some(word) => message!(did_you_mean, word),
            None => message!(it_has, names = field_list(&Vec::from_iter(names()))),
        };
        Fault::new(fault::MEMBER, message!(record_lacks_field, name)).help(help)
    }
}

/// `x, y and z`, or the start of a list that is too long for a message.
pub fn field_list(names: &[&str]) -> Message {
    const LONGEST: usize = 200;
    match names.join(", ") {
        all if all.chars().count() > LONGEST => shortened(&all, LONGEST).into(),
        _ => Message::all_of(names),
    }
}

impl FromIterator<(Identifier, Value)> for Record {
    #[inline]
    fn from_iter<I: IntoIterator<Item = (Identifier, Value)>>(fields: I) -> Record {
        Record(fields.into_iter().collect())
    }
}

impl Drop for Record {
    fn drop(&mut self) {
        drop_nested(std::mem::take(&mut self.0));
    }
}
