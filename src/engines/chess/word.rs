//! Takes one word of a game apart. A number, a move and a result may run together: `2.Qh4#0-1`.

use super::movetext::{MoveNumber, Token};
use super::written_move::{EN_PASSANT, MARKS, WrittenMove, is_null_move};
use super::{Colour, Notation};

/// The longest way to write a result is `1/2–1/2.`
const LONGEST_RESULT: usize = 10;

/// The first token of a word, unless that part is only an annotation, and the rest of the word.
pub fn first_in_word(word: &str) -> (Option<Token<'_>>, &str) {
    if is_result(word) {
        return (Some(Token::Result), "");
    }
    // `0-0` is castling, and no move has the number 0.
    let is_numbered = word.starts_with(|symbol| matches!(symbol, '1'..='9' | '$'));
    let after_digits = match is_numbered {
        true => word.trim_start_matches('$').trim_start_matches(|c: char| c.is_ascii_digit()),
        false => word,
    };
    let after_dots = after_digits.trim_start_matches(['.', '…', ')']);
    let text = &word[..word.len() - after_dots.len()];
    let (digits, dots) = text.split_at(word.len() - after_digits.len());
    // `$14` is an annotation, and a lone full stop ends a sentence.
    let side = match dots {
        _ if dots.contains("..") || dots.contains('…') => Some(Colour::Black),
        _ if digits.starts_with(|c: char| c.is_ascii_digit()) => Some(Colour::White),
        _ => None,
    };
    if after_dots.starts_with(|symbol| matches!(symbol, '1'..='9')) && !is_result(after_dots) {
        // A word has one number at most.
        return (Some(Token::Word(after_dots)), "");
    } else if !text.is_empty() {
        return (side.map(|side| Token::Number(MoveNumber { text, digits, side })), after_dots);
    }

    let starts = word.len().saturating_sub(LONGEST_RESULT).max(1)..word.len();
    let mut splits = starts.filter_map(|at| word.split_at_checked(at));
    let (word, result) = splits
        .find(|&(first, last)| is_result(last) && (last == "*" || is_move_in_any_notation(first)))
        .unwrap_or((word, ""));
    // To drop a null move would give the next move to the wrong side.
    let is_annotation = word.chars().all(|symbol| MARKS.contains(symbol)) && !is_null_move(word)
        || EN_PASSANT.contains(&word.trim_end_matches(['+', '#', '!', '?']));
    ((!is_annotation).then_some(Token::Word(word)), result)
}

pub fn all_in_word(mut word: &str) -> impl Iterator<Item = Token<'_>> {
    let next = move || {
        let (token, rest) = (!word.is_empty()).then(|| first_in_word(word))?;
        word = rest;
        Some(token)
    };
    std::iter::from_fn(next).flatten()
}

pub fn is_move_in_any_notation(word: &str) -> bool {
    let notations = [Notation::English, Notation::Spanish];
    notations.into_iter().any(|notation| WrittenMove::parse(word, notation).is_some())
}

fn is_result(word: &str) -> bool {
    word == "*"
        || matches!(
            word.trim_end_matches('.').split_once(['-', '–', ':']),
            Some(("1", "0") | ("0", "1") | ("1/2", "1/2") | ("½", "½") | ("0.5", "0.5"))
        )
}
