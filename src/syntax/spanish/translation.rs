//! Finds the Spanish words of a broken line, by translating them and asking the parser.
//!
//! The grammar settles what a dictionary cannot: whether `en` is `in` or `at`, and whether `y` is an
//! operator or a coordinate.

use std::cmp::Reverse;
use std::ops::Range;

use super::words::{CONNECTIVES, VALUES, openers};
use crate::syntax::Rule;
use crate::syntax::grammar::furthest_failure;
use crate::syntax::scan::{Kind, Token};

/// The most words that a phrase of the dictionary has.
const LONGEST_PHRASE: usize = 3;

// Each attempt parses the statement again, so these bound the time that one error takes.
const MAX_WORDS: usize = 10;
const MAX_ATTEMPTS_KEPT: usize = 4;
const MAX_STATEMENT_BYTES: usize = 16 << 10;

/// A Spanish word or phrase in a statement, and kata's word for it.
#[derive(Clone)]
pub struct Edit {
    pub bytes: Range<usize>,
    pub english: &'static str,
    /// A value parses as well in Spanish, as a name, and is to be translated all the same.
    is_value: bool,
}

#[derive(Clone)]
pub struct Translation {
    pub edits: Vec<Edit>,
    /// How far into the original the parser gets with them.
    reach: usize,
}

impl Translation {
    const WHOLE: usize = usize::MAX;

    pub fn parses(&self) -> bool {
        self.reach == Translation::WHOLE
    }

    /// That part of the statement, which holds all the edits, with them made.
    pub fn apply(&self, text: &str, part: Range<usize>) -> String {
        let (mut translated, mut copied) = (String::new(), part.start);
        for Edit { bytes, english, .. } in &self.edits {
            translated.extend([&text[copied..bytes.start], english]);
            copied = bytes.end;
        }
        translated + &text[copied..part.end]
    }

    fn with(&self, edit: Edit, text: &str, rule: Rule) -> Translation {
        let mut longer = self.clone();
        longer.edits.push(edit);
        let translated = longer.apply(text, 0..text.len());
        longer.reach = furthest_failure(rule, &translated).map_or(Translation::WHOLE, |failure| {
            text.len().saturating_sub(translated.len() - failure.offset)
        });
        longer
    }

    /// The least is the best: it gets furthest, and translates no keyword that it need not.
    fn rank(&self) -> (Reverse<usize>, isize) {
        let cost = self.edits.iter().map(|edit| if edit.is_value { -1 } else { 1 });
        (Reverse(self.reach), cost.sum())
    }

    /// Whether the parser took something after the last edit. `print x y` lacks a comma, not an `and`.
    fn is_confirmed(&self, text: &str) -> bool {
        let rest = self.edits.last().map_or("", |last| text[last.bytes.end..].trim_start());
        self.reach > text.len() - rest.len()
    }
}

/// The best translation with which a statement gets past `failure`. `words` are the positions of the
/// tokens that may be Spanish.
pub fn best(
    (text, rule): (&str, Rule),
    failure: usize,
    tokens: &[Token],
    words: impl Iterator<Item = usize>,
) -> Option<Translation> {
    if text.len() > MAX_STATEMENT_BYTES {
        return None;
    }
    let mut kept = vec![Translation { edits: Vec::new(), reach: failure }];
    let mut confirmed = Vec::new();
    let choices = words.map(|at| readings(&tokens[at..])).filter(|edits| !edits.is_empty());
    for edits in choices.take(MAX_WORDS) {
        let start = edits[0].bytes.start;
        let leads_here = |so_far: &&Translation| {
            so_far.reach >= start && so_far.edits.last().is_none_or(|last| last.bytes.end <= start)
        };
        let longer = Vec::from_iter(
            kept.iter()
                .filter(leads_here)
                .flat_map(|so_far| edits.iter().map(|edit| so_far.with(edit.clone(), text, rule))),
        );
        confirmed.extend(longer.iter().filter(|it| it.is_confirmed(text)).cloned());
        kept.extend(longer);
        kept.sort_by_key(Translation::rank);
        kept.truncate(MAX_ATTEMPTS_KEPT);
    }
    confirmed.into_iter().filter(|it| it.reach > failure).min_by_key(Translation::rank)
}

/// Each phrase that the tokens begin with, the longest first, and how many tokens it has.
pub fn phrases(tokens: &[Token]) -> impl Iterator<Item = (String, usize)> {
    let words = tokens.iter().take(LONGEST_PHRASE).take_while(|token| token.kind == Kind::Word);
    let words = Vec::from_iter(words.map(|token| token.text));
    (1..=words.len()).rev().map(move |count| (words[..count].join(" "), count))
}

/// All that the first of these tokens may mean, alone or with those after it.
fn readings(tokens: &[Token]) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (phrase, count) in phrases(tokens) {
        // In `entonces {` the brace is there already, so the edit takes it in.
        let has_brace = CONNECTIVES.meaning(&phrase) == Some("{")
            && tokens.get(count).is_some_and(|next| next.text == "{");
        let bytes = tokens[0].start..tokens[count - usize::from(!has_brace)].range().end;
        let edit = |english, is_value| Edit { bytes: bytes.clone(), english, is_value };
        let keywords = openers(&phrase, subject(&tokens[count..]));
        edits.extend(keywords.chain(CONNECTIVES.meanings(&phrase)).map(|it| edit(it, false)));
        edits.extend(VALUES.meanings(&phrase).map(|english| edit(english, true)));
    }
    edits
}

/// The first word that is no article.
pub fn subject<'a>(tokens: &[Token<'a>]) -> &'a str {
    let mut texts = tokens.iter().map(|token| token.text);
    texts.find(|text| !matches!(*text, "el" | "la" | "una" | "(")).unwrap_or_default()
}
