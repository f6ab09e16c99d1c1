//! The code of a `--call`, cut into statements. Only its brackets and quotes are understood.

use std::collections::BTreeSet;

use super::Dialect;

#[derive(Clone, Debug)]
pub struct Call {
    pub code: String,
    /// The statements before the last.
    pub steps: Vec<String>,
    /// The last statement, whose value is the result.
    pub answer: String,
    /// The names that it reads, which leaves out fields, keywords of arguments and plain strings.
    pub names: BTreeSet<String>,
}

impl Call {
    pub fn new(code: &str, dialect: Dialect) -> Call {
        let bare = without_strings(code, dialect);
        let mut steps = Vec::new();
        let mut names = BTreeSet::new();
        let (mut depth, mut start) = (0_usize, 0);
        for (at, token) in tokens(&bare) {
            let (before, after) = (bare[..at].trim_end(), bare[at + token.len()..].trim_start());
            let is_field = before.ends_with('.') && !before.ends_with("..");
            let is_keyword = dialect == Dialect::Ruby && !is_field;
            let opens_statement = before.is_empty() || before.ends_with([';', '=', '|']);
            match token {
                "(" | "[" | "{" => depth += 1,
                "do" | "begin" | "case" | "def" if is_keyword => depth += 1,
                "if" | "unless" if is_keyword && opens_statement => depth += 1,
                ")" | "]" | "}" => depth = depth.saturating_sub(1),
                "end" if is_keyword => depth = depth.saturating_sub(1),
                ";" if depth == 0 => {
                    steps.push(code[start..at].trim().to_owned());
                    start = at + 1;
                }
                _ if is_field || is_label(before, after, dialect) => {}
                _ if token.starts_with(is_in_word) => _ = names.insert(token.to_owned()),
                _ => {}
            }
            // A block needs no `;` after it, as in `for (…) { … } rover`.
            let has_blocks = matches!(dialect, Dialect::Java | Dialect::JavaScript);
            let goes_on = ["else", "catch", "finally", "while", "instanceof"];
            if has_blocks
                && token == "}"
                && depth == 0
                && after.starts_with(is_in_word)
                && !goes_on.iter().any(|word| after.starts_with(word))
            {
                steps.push(code[start..=at].trim().to_owned());
                start = at + 1;
            }
        }
        steps.push(code[start..].trim().to_owned());
        steps.retain(|step| !step.is_empty());
        let last = steps.pop().unwrap_or_default();
        let answer = last.strip_prefix("return ").unwrap_or(&last).to_owned();
        Call { code: code.to_owned(), steps, answer, names }
    }
}

fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// Whether the word between these texts is only written to: `x = …`, `f(x: …)` or Ruby's `:x`.
fn is_label(before: &str, after: &str, dialect: Dialect) -> bool {
    let is_assigned =
        after.starts_with('=') && !after.starts_with("==") && !after.starts_with("=>");
    let is_key = dialect != Dialect::Python
        && before.ends_with(['(', '{', ','])
        && after
            .strip_prefix(':')
            .is_some_and(|value| !value.trim_start().starts_with([',', ')', '}']));
    let is_symbol = dialect == Dialect::Ruby
        && before
            .strip_suffix(':')
            .is_some_and(|rest| !rest.ends_with(is_in_word) && !rest.ends_with('"'));
    is_assigned || is_key || is_symbol
}

/// Words and single signs, each with its offset.
fn tokens(code: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut at = 0;
    std::iter::from_fn(move || {
        let rest = &code[at..];
        let word = rest.find(|letter| !is_in_word(letter)).unwrap_or(rest.len());
        let length = word.max(rest.chars().next()?.len_utf8());
        at += length;
        Some((at - length, &rest[..length]))
    })
}

/// The code with spaces for the text of its strings, but not for the code that they interpolate.
fn without_strings(code: &str, dialect: Dialect) -> String {
    let mut bare = String::new();
    let (mut quote, mut interpolates, mut braces, mut is_escaped) = (None, false, 0, false);
    let mut previous = ' ';
    for letter in code.chars() {
        let mut is_code = quote.is_none() || braces > 0;
        match letter {
            _ if is_escaped => is_escaped = false,
            '"' | '\'' | '`' if quote.is_none() => {
                quote = Some(letter);
                interpolates = match dialect {
                    Dialect::Python => previous == 'f',
                    Dialect::JavaScript => letter == '`',
                    Dialect::Java => false,
                    Dialect::Ruby => letter == '"',
                };
            }
            '{' if quote.is_some() && interpolates => {
                is_code |= dialect == Dialect::Python || matches!(previous, '$' | '#');
                braces += usize::from(is_code);
            }
            '}' if braces > 0 => braces -= 1,
            '\\' if !is_code => is_escaped = true,
            _ if !is_code && quote == Some(letter) => (quote, is_code) = (None, true),
            _ => {}
        }
        match is_code {
            true => bare.push(letter),
            false => bare.extend(std::iter::repeat_n(' ', letter.len_utf8())),
        }
        previous = letter;
    }
    bare
}
