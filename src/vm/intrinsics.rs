//! The functions that the compiler calls for literals and other plain syntax.

use super::prelude::*;
use super::value::Map;

pub fn list(call: &mut Call) -> Result<Value> {
    limits::use_fuel(call.count())?;
    Ok(Value::list((0..call.count()).map(|position| call.take(position))))
}

pub fn tuple(call: &mut Call) -> Result<Value> {
    limits::use_fuel(call.count())?;
    Ok(Value::tuple((0..call.count()).map(|position| call.take(position))))
}

/// Keys and values alternate.
pub fn map(call: &mut Call) -> Result<Value> {
    limits::use_fuel(call.count())?;
    let mut map = Map::default();
    for key in (0..call.count()).step_by(2) {
        map.insert(call.take(key), call.take(key + 1)).map_err(|fault| fault.blame(key))?;
    }
    Ok(map.into())
}

pub fn interpolation(call: &mut Call) -> Result<Value> {
    let mut text = String::new();
    for (position, value) in call.values().enumerate() {
        value.print(&mut text, call.language()).map_err(|fault| fault.blame(position))?;
    }
    Ok(text.into())
}

/// Calls the first argument with the rest.
pub fn call_value(call: &mut Call) -> Result<Value> {
    let function = call.take(0);
    if function.type_of() != Type::Function {
        return Err(function.is_not("a function").blame(0).help("only a function can be called"));
    }
    let arguments: Vec<Value> = (1..call.count()).map(|position| call.take(position)).collect();
    call.invoke(&function, arguments)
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
