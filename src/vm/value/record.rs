//! Records: a few values under fixed names.

use std::rc::Rc;

use super::dropping::drop_nested;
use super::{Identifier, Value};
use crate::text::{closest, listed, shortened};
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
            Some(near) => format!("did you mean `{near}`?"),
            None => format!("it has {}", shortened(&listed(names(), "and"), 200)),
        };
        Fault::new(fault::MEMBER, format!("this record has no field `{name}`")).help(help)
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
