//! What a solution's source shows of how it uses its values, where no types say so.

use std::collections::HashMap;

use super::Dialect;

#[derive(Default)]
pub struct Usage<'a> {
    counts: HashMap<&'a str, usize>,
    /// For each name, the keys that are read from it, as in `rover.x` or `rover["x"]`.
    keys: HashMap<&'a str, Vec<&'a str>>,
    /// Whether it lists the headings clockwise from north, and so may know one by its index.
    pub lists_headings: bool,
}

impl<'a> Usage<'a> {
    pub fn of(source: &'a str, dialect: Dialect) -> Usage<'a> {
        let openings: &[&str] = match dialect {
            Dialect::Python => &["[\"", "['"],
            Dialect::JavaScript => &["."],
            Dialect::Ruby => &["[:"],
            Dialect::Java => &[],
        };
        let is_in_word = |letter: char| letter.is_alphanumeric() || letter == '_';
        let mut usage = Usage::default();
        let (mut rest, mut previous) = (source, "");
        let mut recent = [""; 4];
        while let Some(start) = rest.find(is_in_word) {
            let (between, tail) = rest.split_at(start);
            let word;
            (word, rest) =
                tail.split_at(tail.find(|letter| !is_in_word(letter)).unwrap_or(tail.len()));
            *usage.counts.entry(word).or_default() += 1;
            if openings.contains(&between) && !rest.starts_with('(') {
                let keys = usage.keys.entry(previous).or_default();
                if !keys.contains(&word) {
                    keys.push(word);
                }
            }
            recent = [recent[1], recent[2], recent[3], word];
            let is = |names: [&str; 4]| {
                recent.iter().zip(names).all(|(own, name)| own.eq_ignore_ascii_case(name))
            };
            usage.lists_headings |= word == "NESW"
                || is(["n", "e", "s", "w"])
                || is(["north", "east", "south", "west"]);
            previous = word;
        }
        usage
    }

    /// How often the word occurs.
    pub fn mentions(&self, word: &str) -> usize {
        self.counts.get(word).copied().unwrap_or(0)
    }

    pub fn keys_of(&self, name: &str) -> &[&'a str] {
        self.keys.get(name).map_or(&[], Vec::as_slice)
    }
}
