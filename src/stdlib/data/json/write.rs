//! From a value to JSON.

use std::cell::Cell;

use foldhash::HashSet;
use serde::ser::{Error, Serialize, Serializer};

use super::{Failure, JSON, MAX_DEPTH, too_deep};
use crate::language::Language;
use crate::stdlib::data::members;
use crate::vm::prelude::*;
use crate::vm::value::Sequence;

pub fn to_text(value: &Value) -> Result<String> {
    let text = convert(value, |json| serde_json::to_string(&json))?;
    limits::reserve_text(text.len() as u128).map(|()| text)
}

pub fn to_tree(value: &Value) -> Result<serde_json::Value> {
    convert(value, |json| serde_json::to_value(json))
}

fn convert<T>(value: &Value, write: impl FnOnce(Json) -> serde_json::Result<T>) -> Result<T> {
    let output = Output::default();
    let written = write(Json { value, depth: 0, output: &output });
    written.map_err(|_| output.failure.0.take().expect("only a fault stops the writing"))
}

#[derive(Default)]
struct Output {
    failure: Failure,
    /// At least this many have been written. A value that shares its parts is far bigger than its memory.
    bytes: Cell<usize>,
}

impl Output {
    fn grow(&self, bytes: usize) -> Result<()> {
        self.bytes.set(self.bytes.get() + bytes);
        limits::check_size(Bounded::String, self.bytes.get() as u128)
    }
}

struct Json<'a> {
    value: &'a Value,
    depth: usize,
    output: &'a Output,
}

/// What a value is in JSON.
enum Form<'a> {
    Plain(serde_json::Value),
    Array(Sequence<'a>),
    Object(Vec<(String, &'a Value)>),
}

impl<'a> Json<'a> {
    fn form(&self) -> Result<Form<'a>> {
        let value = self.value;
        self.output.grow(2)?;
        Ok(match value.type_of() {
            Type::Empty => Form::Plain(serde_json::Value::Null),
            Type::Bool => Form::Plain(value.to::<bool>()?.into()),
            Type::Int => Form::Plain(value.to::<i64>()?.into()),
            Type::List | Type::Tuple | Type::Range | Type::Map | Type::Record
                if self.depth == MAX_DEPTH =>
            {
                return Err(too_deep());
            }
            Type::List | Type::Tuple | Type::Range => Form::Array(value.to()?),
            Type::Map | Type::Record => Form::Object(self.members()?),
            _ => Form::Plain(self.string(value)?.into()),
        })
    }

    fn members(&self) -> Result<Vec<(String, &'a Value)>> {
        let members = members(self.value, |key| self.string(key))?;
        let mut seen = HashSet::default();
        if let Some((name, _)) = members.iter().find(|(name, _)| !seen.insert(name)) {
            let name = Value::from(name.as_str()).brief();
            return Err(Fault::new(JSON, message!(json_keys_collide, name))
                .help(message!(json_keys_collide.help)));
        }
        Ok(members)
    }

    fn string(&self, value: &Value) -> Result<String> {
        if value.type_of() == Type::Function {
            return Err(Fault::new(JSON, message!(json_function))
                .label(message!(json_function.label, value = value.brief()))
                .help(message!(json_function.help)));
        }
        let text = value.printed(Language::English)?;
        self.output.grow(text.len()).map(|()| text)
    }
}

impl Serialize for Json<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let inner = |value| Json { value, depth: self.depth + 1, output: self.output };
        match &self.output.failure.keep(self.form(), S::Error::custom)? {
            Form::Plain(json) => json.serialize(out),
            Form::Array(items) => out.collect_seq(items.iter().map(inner)),
            Form::Object(members) => {
                out.collect_map(members.iter().map(|(name, value)| (name, inner(value))))
            }
        }
    }
}
