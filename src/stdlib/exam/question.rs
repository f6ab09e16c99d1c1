//! Turns the arguments of `ask` into a question.

use crate::stdlib::data::json;
use crate::vm::examiner::{Question, Variables};
use crate::vm::prelude::*;
use crate::vm::value::Map;

/// The variables may be `empty`. A fault blames the first or the second argument.
pub fn question(input: &Value, variables: &Value) -> Result<Question> {
    let input = input.to().map_err(|fault| fault.blame(0))?;
    let variables = match variables {
        Value::Empty => Ok(Variables::new()),
        _ => variables.to().and_then(object),
    };
    Ok(Question { input, variables: variables.map_err(|fault| fault.blame(1))? })
}

fn object(map: &Map) -> Result<Variables> {
    map.entries().map(|(key, value)| Ok((key.to()?, json::to_tree(value)?))).collect()
}
