//! The values of the options that the command line and the playground share. An error says what to write.

use crate::language::{Message, key};

pub fn seed(text: &str) -> Result<u64, Message> {
    let signed = || text.parse::<i64>().map(|seed| seed as u64);
    text.parse().or_else(|_| signed()).map_err(|_| key!(write_seed).into())
}

pub fn assignment(text: &str) -> Result<(String, String), Message> {
    let (name, value) = text.split_once('=').ok_or(key!(write_assignment))?;
    Ok((name.to_owned(), value.to_owned()))
}

pub fn seconds(text: &str) -> Result<f64, Message> {
    const CENTURY: f64 = 3.2e9;
    let seconds = text.trim_end_matches('s').parse().ok().filter(|seconds| *seconds > 0.0);
    seconds.map(|seconds: f64| seconds.min(CENTURY)).ok_or(key!(write_seconds).into())
}
