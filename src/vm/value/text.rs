//! Strings, which count and index by characters.

use std::cmp::Ordering;
use std::ops::{Deref, Range};

use compact_str::CompactString;

/// How many characters lie between two checkpoints.
const STRIDE: usize = 64;

/// How many bytes of a string its prefix holds.
const PREFIX_BYTES: usize = 7;

#[derive(Clone, Debug, Eq)]
pub struct Text {
    string: CompactString,
    /// Its first bytes, and then its length or else 8. Two prefixes that differ are ordered as their
    /// strings are, so most comparisons read nothing else.
    prefix: u64,
    characters: usize,
    /// The byte at which each stride ends, so that an index need not be counted from the start. ASCII
    /// needs none.
    checkpoints: Vec<u32>,
}

impl Text {
    #[inline]
    pub fn new(string: impl Into<CompactString>) -> Text {
        let string = string.into();
        let characters = if string.is_ascii() { string.len() } else { string.chars().count() };
        let mut text =
            Text { prefix: prefix_of(&string), string, characters, checkpoints: Vec::new() };
        text.add_checkpoints();
        text
    }

    pub fn as_str(&self) -> &str {
        &self.string
    }

    #[inline]
    pub fn characters(&self) -> usize {
        self.characters
    }

    pub fn push(&mut self, more: &Text) {
        self.string.push_str(more);
        self.characters += more.characters;
        if self.as_word().is_some() {
            self.prefix = prefix_of(&self.string);
        }
        self.add_checkpoints();
    }

    #[inline(always)]
    pub fn prefix(&self) -> u64 {
        self.prefix
    }

    /// All of a short string as one number.
    #[inline(always)]
    pub fn as_word(&self) -> Option<u64> {
        (usize::from(self.prefix as u8) <= PREFIX_BYTES).then_some(self.prefix)
    }

    /// Whether comparing the two reads so little that it takes no fuel.
    #[inline(always)]
    pub(super) fn is_quick_beside(&self, other: &Text) -> bool {
        self.prefix != other.prefix || self.characters < 16
    }

    #[inline]
    pub fn letter(&self, position: usize) -> Option<char> {
        match self.is_ascii() {
            true => self.as_bytes().get(position).copied().map(char::from),
            false => self.string[self.counted_offset(position)..].chars().next(),
        }
    }

    /// The characters at those positions, which must exist.
    #[inline]
    pub fn slice(&self, positions: Range<usize>) -> &str {
        &self.string[self.offset(positions.start)..self.offset(positions.end)]
    }

    #[inline]
    fn is_ascii(&self) -> bool {
        self.characters == self.string.len()
    }

    #[inline]
    fn offset(&self, position: usize) -> usize {
        if self.is_ascii() { position } else { self.counted_offset(position) }
    }

    fn counted_offset(&self, position: usize) -> usize {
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

#[inline]
fn prefix_of(string: &str) -> u64 {
    let bytes = string.bytes().zip([56, 48, 40, 32, 24, 16, 8]);
    let length = string.len().min(PREFIX_BYTES + 1) as u64;
    bytes.fold(length, |prefix, (byte, shift)| prefix | u64::from(byte) << shift)
}

impl PartialEq for Text {
    #[inline(always)]
    fn eq(&self, other: &Text) -> bool {
        self.prefix == other.prefix && (self.as_word().is_some() || self.string == other.string)
    }
}

impl Ord for Text {
    #[inline]
    fn cmp(&self, other: &Text) -> Ordering {
        self.prefix.cmp(&other.prefix).then_with(|| self.string.cmp(&other.string))
    }
}

impl PartialOrd for Text {
    #[inline]
    fn partial_cmp(&self, other: &Text) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Deref for Text {
    type Target = str;

    #[inline]
    fn deref(&self) -> &str {
        &self.string
    }
}

#[test]
fn every_slice_of_a_growing_text_has_the_right_characters() {
    let mut text = Text::new("a".repeat(70));
    for piece in ["é".repeat(58), "😀b".repeat(40)] {
        text.push(&Text::new(piece));
        let letters: Vec<char> = text.chars().collect();
        for start in 0..=letters.len() {
            assert_eq!(text.slice(start..letters.len()), String::from_iter(&letters[start..]));
        }
    }
}

#[test]
fn texts_compare_as_their_strings_do_however_they_were_built() {
    let strings =
        ["", "\0", "a", "a\0", "ab", "é", "abcdefg", "abcdefg\0", "abcdefgh", "abcdefghi"];
    let joined = |(first, second): (&str, &str)| {
        let mut text = Text::new(first);
        text.push(&Text::new(second));
        text
    };
    let texts = Vec::from_iter(strings.iter().flat_map(|a| strings.map(|b| joined((a, b)))));
    for (left, right) in texts.iter().flat_map(|left| texts.iter().map(move |right| (left, right)))
    {
        assert_eq!(left.cmp(right), left.as_str().cmp(right));
        assert_eq!(left == right, left.as_str() == right.as_str());
    }
}
