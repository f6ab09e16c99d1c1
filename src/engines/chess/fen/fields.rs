//! Finds the fields of a FEN in the forms that people paste: plain, in a web address, or as EPD.

use std::sync::LazyLock;

use regex::Regex;

use crate::engines::chess::read_error::range_in;
use crate::engines::chess::{ReadError, ReadErrorKind};
use crate::language::message;
use crate::text::is_invisible;

/// A web address writes a space as `_`, `+` or `%20`.
const SPACES: [&str; 3] = ["_", "+", "%20"];
const SLASHES: [&str; 3] = ["/", "%2F", "%2f"];

/// The operations of EPD that test suites use most. Any other is known by the `;` that ends it.
const OPERATIONS: [&str; 7] = ["bm", "am", "dm", "id", "c0", "hmvc", "fmvn"];

/// A FEN in an address is the value of `fen=`, or the end of the path. On lichess the variant
/// stands before it.
static ADDRESS: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"(?x) \A (?: [^\ ]*[?&]fen=(?<fen>[^&\#]*)
        | [^\ ]*/(?:analysis|editor)/ (?:(?<variant>[a-zA-Z0-9]+)/)?? (?<path>(?:[^/?\#]*/){7}[^/?\#]*) (?:[?\#]|\z) )";
    Regex::new(pattern).expect("the pattern is valid")
});

/// The fields in their order. The counters of EPD come from its operations `hmvc` and `fmvn`.
pub fn split(text: &str) -> Result<Vec<&str>, ReadError> {
    let is_blank = |symbol: char| symbol.is_whitespace() || is_invisible(symbol);
    let fen = outside_address(text, text.trim_matches(is_blank))?;
    let (before_semicolon, _) = fen.split_once(';').unwrap_or((fen, ""));
    let words = before_semicolon.split(is_blank).flat_map(|word| split_at_any(word, &SPACES));
    // A seventh field is an error, so an eighth is of no interest.
    let mut fields: Vec<&str> = words.filter(|word| !word.is_empty()).take(7).collect();

    let first_line = fen.lines().next().unwrap_or(fen);
    let is_operation = |word: &&str| {
        OPERATIONS.contains(word)
            || word.starts_with(char::is_alphabetic) && first_line.contains(';')
    };
    if let Some(first) = fields.iter().skip(4).position(is_operation) {
        fields.truncate(4 + first);
    } else if before_semicolon == fen {
        return Ok(fields);
    }
    let end = fields.last().map_or(0, |last| range_in(fen, last).end);
    let (operations, rest) = fen[end..].split_once('\n').unwrap_or((&fen[end..], ""));
    if let Some(next) = rest.lines().find(|line| !line.trim_matches(is_blank).is_empty()) {
        return Err(second_position(text, next));
    }
    let operand = |name| {
        operations.split(';').find_map(|it| Some(it.trim().strip_prefix(name)?.trim_start()))
    };
    if fields.len() == 4 {
        fields.extend([operand("hmvc ").unwrap_or("0"), operand("fmvn ").unwrap_or("1")]);
    }
    Ok(fields)
}

pub fn ranks(placement: &str) -> impl Iterator<Item = &str> {
    split_at_any(placement, &SLASHES)
}

pub fn second_position(text: &str, start: &str) -> ReadError {
    (ReadErrorKind::UnreadableFen.at(range_in(text, start), message!(fen_second_position)))
        .hint(message!(fen_second_position.help))
}

/// The FEN in a web address, or else all of `trimmed`.
fn outside_address<'a>(text: &str, trimmed: &'a str) -> Result<&'a str, ReadError> {
    // Most FENs are no address, and need not wait for the pattern to be compiled.
    let Some(found) = trimmed.contains(['.', '?']).then(|| ADDRESS.captures(trimmed)).flatten()
    else {
        return Ok(trimmed);
    };
    match found.name("variant").map(|variant| variant.as_str()) {
        None | Some("standard" | "fromPosition") => {}
        Some(variant) => return Err(ReadErrorKind::UnreadableFen.other_variant(text, variant)),
    }
    Ok(found.name("fen").or(found.name("path")).map_or(trimmed, |fen| fen.as_str()))
}

fn split_at_any<'a>(text: &'a str, separators: &[&str]) -> impl Iterator<Item = &'a str> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let part = rest.take()?;
        for (at, _) in part.char_indices() {
            rest = separators.iter().find_map(|separator| part[at..].strip_prefix(separator));
            if rest.is_some() {
                return Some(&part[..at]);
            }
        }
        Some(part)
    })
}
