//! An exam's texts in another language, from a file such as `exam.es.txt`.
//!
//! A text is looked up by its own words, as in gettext, and only on its way into the report. So the
//! script runs alike in every language, and no translation can change a question or a verdict.

mod phrase;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use phrase::Phrase;

use super::exam::Result;
use crate::diagnostic::{Diagnostic, Source};
use crate::kata_folder::{Bundled, bundled_names};
use crate::language::{Language, Message, key};
use crate::vm::fault::FILE;

/// How deep the values in a text, and the values in those, are translated too.
const MAX_DEPTH: usize = 2;

/// Its phrases, in the order in which they are tried.
#[derive(Default)]
pub struct Translation(Vec<Phrase>);

impl Translation {
    /// Reads pairs of lines, a text and its translation, with a blank line between two pairs.
    pub fn read(source: Source) -> Result<Translation> {
        Translation::parse(&source.text).map_err(|(line, problem)| {
            let bytes = source.line_range(line);
            let error = Diagnostic::error(FILE, key!(bad_translation));
            error.in_file(source, bytes, problem).help(key!(bad_translation.help)).into()
        })
    }

    /// An error has the number of its line.
    fn parse(text: &str) -> std::result::Result<Translation, (usize, Message)> {
        let lines = text.lines().map(str::trim).enumerate();
        let lines: Vec<_> = lines.filter(|(_, line)| !line.starts_with('#')).collect();
        let mut phrases = Vec::new();
        for paragraph in lines.split(|(_, line)| line.is_empty()) {
            match *paragraph {
                [] => {}
                [(line, _)] => return Err((line, key!(bad_translation.alone).into())),
                [(_, original), (line, translated)] => {
                    phrases.push(Phrase::new(original, translated).map_err(|it| (line, it))?);
                }
                [_, _, (line, _), ..] => return Err((line, key!(bad_translation.third).into())),
            }
        }
        phrases.sort_by_key(|phrase| Reverse(phrase.precision()));
        Ok(Translation(phrases))
    }

    /// That of the bundled exam which this script is, or was copied from: it still has most of the texts.
    pub fn bundled(script: &str, language: Language) -> Translation {
        let texts = bundled_names().into_iter().filter_map(|it| Bundled(it).translation(language));
        let all = texts.map(|text| Translation::parse(text).expect("a test reads each of them"));
        let scored = all.map(|translation| (translation.percent_in(script), translation));
        let best = scored.filter(|(percent, _)| *percent > 50).max_by_key(|(percent, _)| *percent);
        best.map(|(_, translation)| translation).unwrap_or_default()
    }

    /// How many of its texts without values the script has.
    fn percent_in(&self, script: &str) -> usize {
        let texts = || self.0.iter().filter_map(Phrase::plain_text);
        let found = texts().filter(|text| script.contains(&format!("\"{text}\""))).count();
        100 * found / texts().count().max(1)
    }

    /// This translation, with another for what it lacks.
    pub fn or(mut self, other: Translation) -> Translation {
        self.0.extend(other.0);
        self
    }

    pub fn of(&self, text: &str) -> Option<String> {
        self.at_depth(text.trim(), 0)
    }

    fn at_depth(&self, text: &str, depth: usize) -> Option<String> {
        self.0.iter().find_map(|phrase| phrase.translate(text, |it| self.value(it, depth + 1)))
    }

    /// A value may be a text of the exam's too, or a list of them.
    fn value(&self, value: &str, depth: usize) -> String {
        if depth > MAX_DEPTH {
            return value.to_owned();
        }
        let item = |item: &str| self.at_depth(item, depth).unwrap_or_else(|| item.to_owned());
        match self.0.iter().any(|phrase| phrase.plain_text() == Some(value)) {
            true => item(value),
            false => value.split(", ").map(item).collect::<Vec<_>>().join(", "),
        }
    }
}
