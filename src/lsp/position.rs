//! Converts between byte offsets and the protocol's positions, which count UTF-16 code units.

use serde::{Deserialize, Serialize};

use crate::diagnostic::Source;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Position {
    pub line: usize,
    pub character: usize,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Range {
    pub start: Position,
    pub end: Position,
}

pub fn utf16_len(text: &str) -> usize {
    text.encode_utf16().count()
}

impl Position {
    pub fn of(source: &Source, offset: usize) -> Position {
        let offset = source.text.floor_char_boundary(offset);
        let line = source.line_of(offset);
        Position { line, character: utf16_len(&source.text[source.line_range(line).start..offset]) }
    }

    /// A position past the end of its line stands for that end, as the protocol has it.
    pub fn offset_in(self, source: &Source) -> usize {
        let (line, mut passed) = (source.line_range(self.line.min(source.text.len() + 1)), 0);
        let is_reached = |(_, letter): &(usize, char)| {
            passed += letter.len_utf16();
            passed > self.character
        };
        let found = source.text[line.clone()].char_indices().find(is_reached);
        found.map_or(line.end, |(offset, _)| line.start + offset)
    }
}

impl Range {
    pub fn of(source: &Source, bytes: std::ops::Range<usize>) -> Range {
        Range { start: Position::of(source, bytes.start), end: Position::of(source, bytes.end) }
    }
}
