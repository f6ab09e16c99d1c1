//! Percentages, worked out in whole numbers so that they round exactly.

use crate::vm::prelude::*;

/// With more, a share of 64-bit numbers might not fit in 128 bits.
const MAX_DECIMALS: i64 = 15;

pub fn percent(call: &Call) -> Result<Value> {
    let (part, whole): (i64, i64) = (call.get(0)?, call.get(1)?);
    let decimals = call.optional(2)?.unwrap_or(0);
    if whole == 0 {
        return Err(Fault::new(fault::ARITHMETIC, message!(percent_of_zero))
            .blame(1)
            .label(message!(this_is, value = 0))
            .help(message!(percent_of_zero.help)));
    }
    if !(0..=MAX_DECIMALS).contains(&decimals) {
        return Err(Fault::new(
            fault::VALUE,
            message!(percent_decimals, max_decimals = MAX_DECIMALS),
        )
        .blame(2)
        .label(message!(this_is, value = decimals)));
    }
    let scale = 10i128.pow(decimals as u32);
    let (part, whole) = (i128::from(part) * i128::from(whole.signum()), i128::from(whole).abs());
    let rounded = (200 * scale * part + whole).div_euclid(2 * whole);
    let sign = if rounded < 0 { "-" } else { "" };
    let (units, rest) = (rounded.abs() / scale, rounded.abs() % scale);
    Ok(match decimals as usize {
        0 => format!("{sign}{units}%"),
        digits => format!("{sign}{units}.{rest:0digits$}%"),
    }
    .into())
}

/// Whether a text is one that [`percent`] could give.
pub fn is_percentage(text: &str) -> bool {
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let number = text.strip_prefix('-').unwrap_or(text).strip_suffix('%');
    number.is_some_and(|number| number.splitn(2, '.').all(is_digits))
}
