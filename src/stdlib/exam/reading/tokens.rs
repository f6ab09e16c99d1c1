//! Splits a text into words and numbers.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

#[derive(Debug)]
pub struct Token<'t> {
    pub text: &'t str,
    /// The text in lower case and without accents.
    pub word: String,
    /// Its value, if it is a whole number such as `-3` or `3.0`.
    pub number: Option<i64>,
    pub span: Range<usize>,
    pub line: usize,
    /// What stands between it and the next token.
    pub gap: &'t str,
}

impl Token<'_> {
    pub fn is(&self, words: &[&str]) -> bool {
        words.contains(&self.word.as_str())
    }

    pub fn is_word(&self) -> bool {
        self.text.starts_with(is_letter)
    }

    /// Whether it is followed by `:` or `=`, as the name of a field is.
    pub fn is_key(&self) -> bool {
        self.gap.trim_start_matches(['"', '\'', ' ']).starts_with([':', '='])
    }
}

pub fn tokens(text: &str) -> Vec<Token<'_>> {
    let next_start = |from: usize| {
        let Some(offset) = text[from..].find(|c: char| is_letter(c) || c.is_ascii_digit()) else {
            return text.len();
        };
        // A dash straight after a token only separates, as in `1-3-N`.
        let is_negative = text[from..from + offset].ends_with('-')
            && (offset > 1 || from == 0)
            && !text[from + offset..].starts_with(is_letter);
        from + offset - usize::from(is_negative)
    };
    let mut tokens = Vec::new();
    let mut start = next_start(0);
    let mut line = text[..start].matches('\n').count();
    while start < text.len() {
        let end = start + length(&text[start..]);
        let (token, next) = (&text[start..end], next_start(end));
        let (number, gap) =
            (token.strip_suffix(".0").unwrap_or(token).parse().ok(), &text[end..next]);
        tokens.push(Token {
            text: token,
            word: folded(token),
            number,
            span: start..end,
            line,
            gap,
        });
        line += gap.matches('\n').count();
        start = next;
    }
    tokens
}

/// The word in lower case and without accents.
pub fn folded(word: &str) -> String {
    match word.is_ascii() {
        true => word.to_ascii_lowercase(),
        false => {
            word.nfd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase).collect()
        }
    }
}

fn is_letter(c: char) -> bool {
    c.is_alphabetic() || !c.is_ascii() && is_combining_mark(c)
}

/// The length of the word or number with which the text starts.
fn length(text: &str) -> usize {
    let after = |from: usize, goes_on: fn(char) -> bool| {
        text[from..].find(|c| !goes_on(c)).map_or(text.len(), |offset| from + offset)
    };
    if text.starts_with(is_letter) {
        return after(0, is_letter);
    }
    let whole = after(1, |c| c.is_ascii_digit());
    let fraction = text[whole..].starts_with('.').then(|| after(whole + 1, |c| c.is_ascii_digit()));
    fraction.filter(|&end| end > whole + 1).unwrap_or(whole)
}
