//! Turns the arguments of `ask` into a question.

use crate::language::Language;
use crate::vm::examiner::{Json, Question, Variables};
use crate::vm::prelude::*;
use crate::vm::value::{Map, Sequence};

/// How deep the lists and maps of a variable may be nested.
const MAX_DEPTH: usize = 32;

/// The variables may be `empty`. A fault blames the first or the second argument.
pub fn question(input: &Value, variables: &Value) -> Result<Question> {
    let input = input.to().map_err(|fault| fault.blame(0))?;
    let variables = match variables {
        Value::Empty => Ok(Variables::new()),
        _ => variables.to().and_then(|map| object(map, 0)),
    };
    Ok(Question { input, variables: variables.map_err(|fault| fault.blame(1))? })
}

fn object(map: &Map, depth: usize) -> Result<Variables> {
    map.entries().map(|(key, value)| Ok((key.to()?, json(value, depth + 1)?))).collect()
}

/// Headings, squares and the other values of the katas become the strings that they print as.
fn json(value: &Value, depth: usize) -> Result<Json> {
    limits::use_fuel(1)?;
    Ok(match value {
        _ if depth > MAX_DEPTH => {
            let message = format!("a variable is nested at most {MAX_DEPTH} deep");
            return Err(Fault::new(fault::VALUE, message));
        }
        Value::Empty => Json::Null,
        Value::Bool(truth) => (*truth).into(),
        Value::Int(number) => (*number).into(),
        Value::Map(map) => object(map, depth)?.into(),
        Value::List(_) | Value::Tuple(_) | Value::Range(_) => value
            .to::<Sequence>()?
            .iter()
            .map(|item| json(item, depth + 1))
            .collect::<Result<_>>()?,
        _ => value.printed(Language::English)?.into(),
    })
}
