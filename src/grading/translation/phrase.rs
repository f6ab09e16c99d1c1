//! One text of an exam and its translation. Each `{…}` in them is a placeholder for a value.

use crate::language::{Message, message};

pub struct Phrase {
    original: Template,
    translated: Template,
}

/// Stretches of fixed text, with a placeholder between every two.
struct Template {
    stretches: Vec<String>,
    placeholders: Vec<String>,
}

impl Phrase {
    pub fn new(original: &str, translated: &str) -> Result<Phrase, Message> {
        let (original, translated) = (Template::new(original), Template::new(translated));
        match translated.placeholders.iter().find(|it| !original.placeholders.contains(it)) {
            Some(placeholder) => Err(message!(bad_translation.placeholder, placeholder)),
            None => Ok(Phrase { original, translated }),
        }
    }

    /// The original, if it has no placeholder.
    pub fn plain_text(&self) -> Option<&str> {
        self.original.placeholders.is_empty().then(|| &*self.original.stretches[0])
    }

    /// Of two phrases that fit a text, the more precise is meant: the one that spells out how the
    /// text starts, and then the one that spells out more of it.
    pub fn precision(&self) -> (bool, usize) {
        let stretches = &self.original.stretches;
        (!stretches[0].is_empty(), stretches.iter().map(String::len).sum())
    }

    /// The original, with `{}` for each placeholder.
    #[cfg(test)]
    pub fn outline(&self) -> String {
        self.original.stretches.join("{}")
    }

    /// The translation of a text that fits the original, with each value as `word` has it.
    pub fn translate(&self, text: &str, word: impl Fn(&str) -> String) -> Option<String> {
        let values = self.original.values_in(text)?;
        let Template { stretches, placeholders } = &self.translated;
        let mut translation = stretches[0].clone();
        for (placeholder, stretch) in placeholders.iter().zip(&stretches[1..]) {
            let place = self.original.placeholders.iter().position(|it| it == placeholder)?;
            translation += &(word(values[place]) + stretch);
        }
        Some(translation)
    }
}

impl Template {
    /// Reads a line as a script has it between quotes, so that it can be pasted from there.
    fn new(line: &str) -> Template {
        let (mut stretches, mut placeholders) = (Vec::new(), Vec::new());
        let (mut piece, mut depth, mut letters) = (String::new(), 0, line.chars());
        while let Some(letter) = letters.next() {
            match (letter, depth) {
                ('\\', 0) => piece.push(match letters.next() {
                    Some('n') => '\n',
                    Some('t') => '\t',
                    other => other.unwrap_or(letter),
                }),
                ('{', 0) => stretches.push(std::mem::replace(&mut piece, letter.into())),
                ('}', 1) => placeholders.push(std::mem::take(&mut piece) + "}"),
                _ => piece.push(letter),
            }
            depth = (depth + i32::from(letter == '{') - i32::from(letter == '}')).max(0);
        }
        // A brace that is never closed is only a brace.
        let start = if depth > 0 { stretches.pop() } else { None };
        stretches.push(start.unwrap_or_default() + &piece);
        Template { stretches, placeholders }
    }

    /// What stands for each placeholder, if the text fits. Each value but the last is the shortest.
    fn values_in<'t>(&self, text: &'t str) -> Option<Vec<&'t str>> {
        let [first, middle @ .., last] = &self.stretches[..] else {
            return (self.stretches[0] == text).then(Vec::new);
        };
        let mut rest = text.strip_prefix(first)?.strip_suffix(last)?;
        let mut values = Vec::new();
        for stretch in middle {
            let (value, after) = rest.split_once(stretch)?;
            values.push(value);
            rest = after;
        }
        values.push(rest);
        Some(values)
    }
}
