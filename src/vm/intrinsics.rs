//! The functions that the compiler calls for literals and other plain syntax.

use std::rc::Rc;

use super::operators;
use super::prelude::*;
use super::value::Map;
use crate::syntax::ast::Operator;

/// Moves the arguments out, to be the parts of a new value.
pub(super) fn parts(call: &mut Call) -> Result<impl Iterator<Item = Value>> {
    limits::use_fuel(call.count())?;
    Ok((0..call.count()).map(|position| call.take(position)))
}

/// Keys and values alternate.
pub fn map(call: &mut Call) -> Result<Value> {
    limits::use_fuel(call.count())?;
    let mut map = Map::with_capacity(call.count() / 2);
    for key in (0..call.count()).step_by(2) {
        map.insert(call.take(key), call.take(key + 1)).map_err(|fault| fault.blame(key))?;
    }
    Ok(map.into())
}

/// If the first part is a string that nothing shares, as in `text = "{text}!"`, it grows in place.
pub fn interpolation(call: &mut Call) -> Result<Value> {
    let grows = matches!(call.value(0), Value::Text(text) if Rc::strong_count(text) == 1);
    let mut text = String::with_capacity(32);
    for (position, value) in call.values().enumerate().skip(grows.into()) {
        value.print(&mut text, call.language()).map_err(|fault| fault.blame(position))?;
    }
    if !grows {
        return Ok(text.into());
    }
    let mut first = call.take(0);
    operators::apply(Operator::Add, &mut first, &text.into()).map(|()| first)
}

/// Shows the value of an expression that was typed at the prompt.
pub fn echo(call: &mut Call) -> Result<Value> {
    call.machine.state.echoed.push(call.site.span);
    let line = call.value(0).printed(call.language())? + "\n";
    call.print(&line).map(|()| Value::Empty)
}

/// The same for a call, which may have been made only for what it does.
pub fn echo_result(call: &mut Call) -> Result<Value> {
    if matches!(call.value(0), Value::Empty) { Ok(Value::Empty) } else { echo(call) }
}
