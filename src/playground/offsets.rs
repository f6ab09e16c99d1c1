//! Converts between the bytes of a [`Source`](crate::diagnostic::Source) and the UTF-16 code units of
//! the text that it was made from.

use std::ops::Range;

use serde::Serialize;

pub const BYTE_ORDER_MARK: char = '\u{feff}';

/// A range of code units.
#[derive(Serialize)]
pub struct Units {
    from: usize,
    to: usize,
}

pub struct Offsets {
    /// A byte and a unit from which the two run in step.
    anchors: Vec<(usize, usize)>,
}

impl Offsets {
    pub fn new(text: &str) -> Offsets {
        let (mut anchors, mut byte, mut unit) = (vec![(0, 0)], 0, 0);
        for (at, letter) in text.char_indices() {
            // A carriage return stands for its whole line end, so that no range ends inside one.
            let ends_pair = letter == '\n' && text[..at].ends_with('\r');
            let is_dropped = ends_pair || (at, letter) == (0, BYTE_ORDER_MARK);
            byte += if is_dropped { 0 } else { letter.len_utf8() };
            unit += letter.len_utf16();
            if is_dropped || !letter.is_ascii() {
                anchors.push((byte, unit));
            }
        }
        Offsets { anchors }
    }

    pub fn unit(&self, byte: usize) -> usize {
        let anchor = self.anchors[self.anchors.partition_point(|anchor| anchor.0 <= byte) - 1];
        anchor.1 + (byte - anchor.0)
    }

    pub fn units(&self, bytes: Range<usize>) -> Units {
        Units { from: self.unit(bytes.start), to: self.unit(bytes.end) }
    }

    /// The result may lie inside a character, or past the end.
    pub fn byte(&self, unit: usize) -> usize {
        let anchor = self.anchors[self.anchors.partition_point(|anchor| anchor.1 <= unit) - 1];
        anchor.0.saturating_add(unit - anchor.1)
    }
}
