//! From JSON to a value.

use std::fmt;
use std::ops::Range;

use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};

use super::{Failure, JSON, MAX_DEPTH, too_deep};
use crate::diagnostic::Source;
use crate::text::shortened;
use crate::vm::prelude::*;
use crate::vm::value::Map;

/// A fault points into the text: in the script if it is a literal there, and else in a quotation.
pub fn from_text(text: &str, is_literal: bool) -> Result<Value> {
    let json = text.trim_start_matches('\u{feff}');
    let (failure, mut parser) = (Failure::default(), serde_json::Deserializer::from_str(json));
    let read = Reader { depth: 0, failure: &failure }.deserialize(&mut parser);
    read.and_then(|value| parser.end().map(|()| value)).map_err(|error| {
        let lines = json.split_inclusive('\n').take(error.line().saturating_sub(1));
        let end = text.len() - json.len() + lines.map(str::len).sum::<usize>() + error.column();
        let (fault, bytes) = match failure.0.take() {
            Some(fault) => return fault,
            None if error.is_data() => bad_number(text, end),
            None => bad_syntax(&error, text, end),
        };
        match is_literal {
            true => fault.within(bytes),
            false => fault.in_file(Source::computed(text), bytes, ""),
        }
    })
}

/// The fault for the number that ends at that byte.
fn bad_number(text: &str, end: usize) -> (Fault, Range<usize>) {
    let start = text[..end]
        .trim_end_matches(|c| matches!(c, '0'..='9' | '-' | '+' | '.' | 'e' | 'E'))
        .len();
    let number = shortened(&text[start..end], 40);
    let message = match text[start..end].contains(['.', 'e', 'E']) {
        true => message!(json_number.fraction, number),
        false => message!(json_number.too_big, number),
    };
    let help = message!(json_number.help);
    (Fault::new(JSON, message).help(help), start..end)
}

/// The fault for the character that ends at that byte.
fn bad_syntax(error: &serde_json::Error, text: &str, end: usize) -> (Fault, Range<usize>) {
    let (message, place) =
        (error.to_string(), format!(" at line {} column {}", error.line(), error.column()));
    let (reason, end) = match error.is_eof() {
        true => (message!(not_json.ends), text.trim_end().len()),
        false => (syntax_reason(message.trim_end_matches(&place)), end),
    };
    let fault = Fault::new(JSON, message!(not_json, reason));
    (fault, text.floor_char_boundary(end.saturating_sub(1))..text.ceil_char_boundary(end))
}

/// serde_json tells its reasons apart only by their English words.
fn syntax_reason(words: &str) -> Message {
    match words.strip_prefix("expected ") {
        Some("value" | "ident") => message!(json_syntax, kind = "value", text = words),
        Some(signs) => message!(json_expected, signs = Message::any_of(signs.split(" or "))),
        None => message!(
            json_syntax,
            kind = words.split(' ').take(2).collect::<Vec<_>>().join("_"),
            text = words
        ),
    }
}

#[derive(Clone, Copy)]
struct Reader<'a> {
    depth: usize,
    failure: &'a Failure,
}

impl Reader<'_> {
    /// The reader for the items of an array or an object.
    fn inner<E: Error>(self) -> Result<Self, E> {
        let inner = Reader { depth: self.depth + 1, ..self };
        self.failure
            .keep(if self.depth < MAX_DEPTH { Ok(inner) } else { Err(too_deep()) }, E::custom)
    }
}

impl<'de> DeserializeSeed<'de> for Reader<'_> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<Value, D::Error> {
        self.failure.keep(limits::use_fuel(1), D::Error::custom)?;
        parser.deserialize_any(self)
    }
}

/// An error of its own that keeps no fault is about a number.
impl<'de> Visitor<'de> for Reader<'_> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a value")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Empty)
    }

    fn visit_bool<E>(self, truth: bool) -> Result<Value, E> {
        Ok(truth.into())
    }

    fn visit_i64<E>(self, number: i64) -> Result<Value, E> {
        Ok(number.into())
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Value, E> {
        i64::try_from(number).map(Value::from).map_err(E::custom)
    }

    /// serde_json reads `-0` as a float.
    fn visit_f64<E: Error>(self, number: f64) -> Result<Value, E> {
        if number == 0.0 && number.is_sign_negative() {
            Ok(Value::Int(0))
        } else {
            Err(E::custom(number))
        }
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(text.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut array: A) -> Result<Value, A::Error> {
        let (inner, mut items) = (self.inner()?, Vec::new());
        while let Some(item) = array.next_element_seed(inner)? {
            items.push(item);
            let fits = limits::check_size(Bounded::List, items.len() as u128);
            self.failure.keep(fits, A::Error::custom)?;
        }
        Ok(Value::list(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Value, A::Error> {
        let (inner, mut map) = (self.inner()?, Map::default());
        while let Some((key, value)) = object.next_entry_seed(inner, inner)? {
            self.failure.keep(map.insert(key, value), A::Error::custom)?;
        }
        Ok(map.into())
    }
}
