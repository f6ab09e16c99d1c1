//! The three registers of a `for`: what it goes through, the position in that, and the item.

use crate::vm::fault::Result;
use crate::vm::value::{Sequence, Value};

/// For a range, the first register gets its last number and the second its next one. Anything else stays
/// in the first register, and the second gets the position in it.
pub(super) fn prepare(registers: &mut [Value]) -> Result<()> {
    let (state, position) = match &registers[0] {
        Value::Range(range) => match range.ends() {
            Some((first, last)) => (Value::Int(last), first),
            None => (Value::Empty, 0),
        },
        whole @ (Value::List(_) | Value::Text(_)) => (whole.clone(), 0),
        other => (Value::list(other.to::<Sequence>()?.into_vec()), 0),
    };
    registers[0].set(state);
    registers[1].set(Value::Int(position));
    Ok(())
}

/// Loads the next item, and says whether there was one.
pub(super) fn advance(registers: &mut [Value]) -> bool {
    let [state, Value::Int(position), item, ..] = registers else { return false };
    let (found, stride) = match state {
        // The last number ends the loop by itself, since there may be none after it to count to.
        Value::Int(last) if *position == *last => (Some(std::mem::take(state)), 0),
        Value::Int(_) => (Some(Value::Int(*position)), 1),
        Value::List(items) => (items.get(*position as usize).cloned(), 1),
        Value::Text(text) => match text[*position as usize..].chars().next() {
            Some(letter) => (Some(letter.into()), letter.len_utf8() as i64),
            None => (None, 0),
        },
        _ => (None, 0),
    };
    *position += stride;
    found.map(|found| item.set(found)).is_some()
}
