//! What a test adds to an exam's mark.

use crate::language::message;
use crate::vm::fault::{self, Fault, Result};
use crate::vm::value::{FromValue, Value};

const MAX_WORTH: u64 = 1_000_000;

pub struct Worth(pub u64);

impl FromValue<'_> for Worth {
    fn from_value(value: &Value) -> Result<Worth> {
        let number: i64 = value.to()?;
        let worth = u64::try_from(number).ok().filter(|&worth| worth <= MAX_WORTH);
        worth.map(Worth).ok_or_else(|| {
            Fault::new(fault::VALUE, message!(test_worth_range, max_worth = MAX_WORTH))
                .label(message!(this_is, value = number))
        })
    }
}
