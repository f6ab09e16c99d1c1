//! The route of a rocket.

use crate::language::{Message, ToMessage, message};
use std::fmt;
use std::ops::Add;
use std::str::FromStr;

use triomphe::ThinArc;

/// A row of moves, written as digits: 0 is up, and each next digit is 45 degrees clockwise.
///
/// Clones share their digits.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Path(ThinArc<(), u8>);

/// Text that should spell a path holds something other than the digits 0 to 7.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message().in_english())]
#[non_exhaustive]
pub struct BadDigit {
    /// The byte at which the character starts.
    pub offset: usize,
    /// The character.
    pub found: char,
}

impl ToMessage for BadDigit {
    fn to_message(&self) -> Message {
        message!(bad_path_digit, digit = format!("{:?}", self.found))
    }
}

impl Path {
    pub(crate) fn from_digits(digits: &[u8]) -> Path {
        Path(ThinArc::from_header_and_slice((), digits))
    }

    /// The moves, as the ASCII digits `0` to `7`.
    pub fn digits(&self) -> &[u8] {
        &self.0.slice
    }

    /// The number of moves.
    pub fn len(&self) -> usize {
        self.digits().len()
    }

    /// Whether there is no move, so that a rocket would explode on its own slot.
    pub fn is_empty(&self) -> bool {
        self.digits().is_empty()
    }

    /// This path, that many times over.
    ///
    /// # Panics
    ///
    /// If the length would overflow, as [`str::repeat`] does.
    pub fn repeat(&self, times: usize) -> Path {
        Path::from_digits(&self.digits().repeat(times))
    }
}

impl Default for Path {
    fn default() -> Path {
        Path::from_digits(&[])
    }
}

impl FromStr for Path {
    type Err = BadDigit;

    fn from_str(text: &str) -> Result<Path, BadDigit> {
        let offset = text.bytes().take_while(|byte| matches!(byte, b'0'..=b'7')).count();
        match text[offset..].chars().next() {
            Some(found) => Err(BadDigit { offset, found }),
            None => Ok(Path::from_digits(text.as_bytes())),
        }
    }
}

impl Add for &Path {
    type Output = Path;

    fn add(self, rest: &Path) -> Path {
        Path::from_digits(&[self.digits(), rest.digits()].concat())
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from_utf8_lossy(self.digits()))
    }
}

impl fmt::Debug for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Path({self})")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paths_join_and_repeat() {
        let path = |text: &str| text.parse::<Path>().unwrap();
        assert_eq!((&path("000") + &path("17").repeat(2)).to_string(), "0001717");
        assert_eq!(path("17").repeat(0), Path::default());
    }

    #[test]
    fn a_path_is_one_pointer_wide() {
        assert_eq!(size_of::<Option<Path>>(), size_of::<usize>());
    }

    #[test]
    fn fuzz_a_path_prints_as_written_or_names_its_first_bad_digit() {
        crate::fuzz::mutations(&["0001717", "", "01234567"], 5000, |text| {
            match text.parse::<Path>() {
                Ok(path) => assert_eq!(path.to_string(), text),
                Err(BadDigit { offset, found }) => {
                    assert!(text[offset..].starts_with(found) && !found.is_digit(8));
                    assert!(text[..offset].parse::<Path>().is_ok());
                }
            }
        });
    }
}
