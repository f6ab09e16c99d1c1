//! Strings, which count and index by characters.

use std::ops::{Deref, Range};

/// How many characters lie between two checkpoints.
const STRIDE: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Text {
    string: String,
    characters: usize,
    /// The byte at which each stride ends, so that an index need not be counted from the start. ASCII
    /// needs none.
    checkpoints: Vec<u32>,
}

impl Text {
    pub fn as_str(&self) -> &str {
        &self.string
    }

    pub fn characters(&self) -> usize {
        self.characters
    }

    pub fn push(&mut self, more: &Text) {
        self.string.push_str(more);
        self.characters += more.characters;
        self.add_checkpoints();
    }

    /// The characters at those positions, which must exist.
    pub fn slice(&self, positions: Range<usize>) -> &str {
        &self.string[self.offset(positions.start)..self.offset(positions.end)]
    }

    fn is_ascii(&self) -> bool {
        self.characters == self.string.len()
    }

    fn offset(&self, position: usize) -> usize {
        if self.is_ascii() {
            return position;
        }
        let passed = self.checkpoints.len().min(position / STRIDE);
        let start = self.checkpoints[..passed].last().map_or(0, |&byte| byte as usize);
        let found = self.string[start..].char_indices().nth(position - passed * STRIDE);
        found.map_or(self.string.len(), |(offset, _)| start + offset)
    }

    fn add_checkpoints(&mut self) {
        while !self.is_ascii() && self.checkpoints.len() < self.characters / STRIDE {
            self.checkpoints.push(self.offset((self.checkpoints.len() + 1) * STRIDE) as u32);
        }
    }
}

impl From<String> for Text {
    fn from(string: String) -> Text {
        let mut text = Text { characters: string.chars().count(), string, checkpoints: Vec::new() };
        text.add_checkpoints();
        text
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.string
    }
}

#[test]
fn every_slice_of_a_growing_text_has_the_right_characters() {
    let mut text = Text::from("a".repeat(70));
    for piece in ["é".repeat(58), "😀b".repeat(40)] {
        text.push(&piece.into());
        let letters: Vec<char> = text.chars().collect();
        for start in 0..=letters.len() {
            assert_eq!(text.slice(start..letters.len()), String::from_iter(&letters[start..]));
        }
    }
}
