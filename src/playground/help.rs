//! The reference as data, and a search through it.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::limits;
use super::script::Reader;
use crate::diagnostic::Code;
use crate::katas::PACKAGES;
use crate::language::{Language, key};
use crate::reference;
use crate::syntax::spanish;
use crate::vm::builtin::{Builtin, Package};

#[derive(Serialize)]
pub struct Entry {
    usage: &'static str,
    about: &'static str,
    example: Option<&'static str>,
}

#[derive(Serialize)]
pub struct Chapter {
    title: &'static str,
    entries: Vec<Entry>,
}

#[derive(Deserialize)]
pub struct Search {
    #[serde(flatten)]
    reader: Reader,
    query: String,
}

/// Where a word was found in an entry, from worst to best.
#[derive(Clone, Copy)]
enum Match {
    InDescription = 1,
    BeginsWordOfUsage = 3,
    InUsage = 6,
    /// It is the name of the builtin, or the first keyword of the statement, in English or Spanish.
    Name = 12,
}

pub fn reference(language: Language) -> Vec<Chapter> {
    let chapter = |package: &Package| Chapter {
        title: package.title.text(language),
        entries: package.builtins().map(|builtin| Entry::of(builtin, language)).collect(),
    };
    let mut codes = [&reference::all_codes(), limits::CODES].concat();
    codes.sort_by_key(|code| code.name);
    let entries = codes.iter().map(|code| Entry::of_code(code, language)).collect();
    let diagnostics = Chapter { title: key!(help_page.diagnostics).text(language), entries };
    PACKAGES.iter().map(chapter).chain([diagnostics]).collect()
}

impl Entry {
    pub fn of(builtin: &Builtin, language: Language) -> Entry {
        Entry {
            usage: builtin.usage,
            about: builtin.about.text(language),
            example: Some(builtin.example),
        }
    }

    fn of_code(code: &Code, language: Language) -> Entry {
        Entry {
            usage: code.name,
            about: code.meaning.map_or("", |meaning| meaning.text(language)),
            example: None,
        }
    }

    /// How well it matches all the words, unless it lacks one.
    fn score(&self, wanted: &[(String, Vec<&str>)]) -> Option<u32> {
        let (usage, about) = (words(self.usage), words(self.about));
        let is_builtin = self.example.is_some();
        let names: Vec<String> =
            self.usage.lines().filter(|_| is_builtin).filter_map(name).collect();
        let find = |(word, translations): &(String, Vec<&str>)| {
            let begins_one = |among: &[String]| among.iter().any(|each| each.starts_with(word));
            Some(match () {
                _ if names.iter().any(|name| name == word || translations.contains(&&**name)) => {
                    Match::Name
                }
                _ if usage.contains(word) => Match::InUsage,
                _ if begins_one(&usage) => Match::BeginsWordOfUsage,
                _ if begins_one(&about) => Match::InDescription,
                _ => return None,
            } as u32)
        };
        wanted.iter().map(find).sum()
    }
}

impl Search {
    pub fn results(&self) -> Vec<Entry> {
        let translated = |word: String| {
            let translations = spanish::words::topics(&word).collect();
            (word, translations)
        };
        let wanted = Vec::from_iter(words(&self.query).into_iter().map(translated));
        let entries = reference(self.reader.language).into_iter().flat_map(|it| it.entries);
        let scored = |entry: Entry| Some((entry.score(&wanted).filter(|&score| score > 0)?, entry));
        let mut found: Vec<_> = entries.filter_map(scored).collect();
        found.sort_by_key(|(score, entry)| (entry.usage != self.query.trim(), Reverse(*score)));
        found.into_iter().map(|(_, entry)| entry).collect()
    }
}

/// `push` for `list.push(item)`, and `drive` for `drive ROVER COMMANDS`.
fn name(form: &str) -> Option<String> {
    words(form.split([' ', '(', '[']).next()?).pop()
}

/// In lower case and without accents, which people leave out when they search.
fn words(text: &str) -> Vec<String> {
    let plain: String = text.to_lowercase().nfd().filter(|&it| !is_combining_mark(it)).collect();
    let words = plain.split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}
