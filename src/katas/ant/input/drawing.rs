//! Finds a matrix that is drawn with `.` and `#`, where `#` may also start a comment.

use pest::Parser;

use super::{Grammar, Rule};
use crate::katas::input::reading::is_separator;
use crate::katas::input::{Result, Snippet};

/// The text before the ant's line, if it has no matrix of digits and so may hold a drawing.
pub fn before_ant(input: Snippet<'_>) -> Option<Snippet<'_>> {
    let has_values = |text: &str| {
        let text = text.to_ascii_lowercase();
        text.contains(|c: char| c.is_ascii_digit())
            || text.contains("true")
            || text.contains("false")
    };
    let values = |line| split_label(line).1.before_comment().text;
    let line = input.lines().find(|&line| has_values(values(line)))?;
    let starts_with = |rule| Grammar::parse(rule, values(line).trim_start()).is_ok();
    let is_ant = starts_with(Rule::ant) && !starts_with(Rule::matrix_start);
    is_ant.then(|| input.between(input.part(&input.text[..0]), line))
}

/// The rows in a line of such a text: none in a comment, and several in `["..#", "#.."]`.
pub fn rows(line: Snippet<'_>) -> Result<Vec<Snippet<'_>>> {
    let (label, line) = split_label(line);
    label.map(Snippet::check_label).transpose()?;
    let mut rows = Vec::new();
    for list in without_comment(line.text).split([']', '}', ')']) {
        let mut words = list.split(is_separator).filter(|word| !word.is_empty()).peekable();
        if words.clone().all(|word| word.len() > 1) {
            rows.extend(words.map(|word| line.part(word)));
        } else if words.peek().is_some() {
            rows.push(line.part(list.trim_matches(is_separator)));
        }
    }
    Ok(rows)
}

fn split_label(line: Snippet<'_>) -> (Option<Snippet<'_>>, Snippet<'_>) {
    let text = line.text.trim_start_matches(is_separator);
    match Grammar::parse(Rule::label, text) {
        Ok(label) => (Some(line.part(label.as_str())), line.part(&text[label.as_str().len()..])),
        Err(_) => (None, line),
    }
}

/// A `#` starts a comment if words follow it. With fewer, the line is a row with a typo in it.
fn without_comment(line: &str) -> &str {
    let line = line.split("//").next().unwrap_or(line).split("```").next().unwrap_or(line);
    let is_other = |symbol| !matches!(symbol, '.' | '#') && !is_separator(symbol);
    let Some(other) = line.find(is_other) else { return line };
    let before = line[..other].trim_end_matches(is_separator);
    let code = before.trim_end_matches('#');
    let starts_word = code.is_empty() || code.ends_with(is_separator);
    let is_prose =
        line[other..].matches(is_other).count() > line[other..].matches('.').count().max(1);
    if code.len() < before.len() && starts_word && is_prose { code } else { line }
}
