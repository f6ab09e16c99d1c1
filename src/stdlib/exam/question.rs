//! Turns the arguments of `ask` into a question.

use crate::stdlib::data::json;
use crate::vm::examiner::{Question, Variables};
use crate::vm::prelude::*;
use crate::vm::value::{Map, Record};

/// The variables may be `empty`. A fault blames the first or the second argument.
pub fn question(input: &Value, variables: &Value) -> Result<Question> {
    let input = input.to().map_err(|fault| fault.blame(0))?;
    let variables = match variables.type_of() {
        Type::Empty => Ok(Variables::new()),
        Type::Record => variables.to().and_then(fields),
        Type::Map => variables.to().and_then(entries),
        _ => Err(variables
            .is_not(message!(question_variables))
            .help(message!(question_variables.help))),
    };
    Ok(Question { input, variables: variables.map_err(|fault| fault.blame(1))? })
}

fn fields(record: &Record) -> Result<Variables> {
    record.fields().map(|(name, value)| Ok((name.as_str().into(), json::to_tree(value)?))).collect()
}

fn entries(map: &Map) -> Result<Variables> {
    map.entries().map(|(key, value)| Ok((key.to()?, json::to_tree(value)?))).collect()
}
