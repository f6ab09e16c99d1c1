//! The PGN tokeniser. It gives tags, moves and results, and skips comments and variations.

use super::read_error::range_in;
use super::word::{all_in_word, first_in_word, is_move_in_any_notation};
use super::{Colour, ReadError, ReadErrorKind};
use crate::language::{Key, key, message};
use crate::text::is_invisible;

/// A slice of the text that means something.
#[derive(Clone, Copy, Debug)]
pub enum Token<'a> {
    /// `[Name "value"]`.
    Tag { whole: &'a str, name: &'a str, value: &'a str },
    /// A move number that says whose move comes next.
    Number(MoveNumber<'a>),
    /// What should be a move.
    Word(&'a str),
    /// `1-0` or its like.
    Result,
}

/// `12.` before a move of white's, and `12...` or `...` before one of black's.
#[derive(Clone, Copy, Debug)]
pub struct MoveNumber<'a> {
    pub text: &'a str,
    pub digits: &'a str,
    pub side: Colour,
}

/// The tokens of a text. They end with the first error.
#[derive(Clone, Debug)]
pub struct Tokens<'a> {
    text: &'a str,
    rest: &'a str,
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Result<Token<'a>, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.token().inspect_err(|_| self.stop()).transpose()
    }
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Tokens<'a> {
        Tokens { text, rest: text }
    }

    /// How many bytes have been read.
    pub fn offset(&self) -> usize {
        self.text.len() - self.rest.len()
    }

    pub fn stop(&mut self) {
        self.take(self.rest.len());
    }

    fn token(&mut self) -> Result<Option<Token<'a>>, ReadError> {
        loop {
            self.rest = self.rest.trim_start_matches(is_separator);
            let Some(first) = self.rest.chars().next() else { return Ok(None) };
            match first {
                '[' => return self.tag().map(Some),
                '{' => self.skip_comment()?,
                '(' => self.skip_variation()?,
                ';' | '%' => self.skip_line_comment()?,
                ')' | '}' | ']' => {
                    return Err(self.error_at(&self.rest[..1], key!(pgn_stray_bracket)));
                }
                _ => {
                    let word = self.word();
                    let (token, rest) = first_in_word(word);
                    self.rest = &self.text[self.offset() - rest.len()..];
                    if token.is_some() {
                        return Ok(token);
                    }
                }
            }
        }
    }

    fn word(&mut self) -> &'a str {
        let is_end =
            |&(at, c): &(usize, char)| at > 0 && (is_separator(c) || "[]{}();$".contains(c));
        let mut end = self.rest.char_indices().find(is_end).map_or(self.rest.len(), |(at, _)| at);
        // Brackets belong to the word in `e8(Q)` and in `1) e4`.
        match self.rest.as_bytes().split_at(end) {
            ([.., b'1' | b'8'], [b'(', letter, b')', ..]) if letter.is_ascii_alphabetic() => {
                end += 3
            }
            (digits, [b')', ..]) if digits.iter().all(u8::is_ascii_digit) => end += 1,
            _ => {}
        }
        self.take(end)
    }

    fn tag(&mut self) -> Result<Token<'a>, ReadError> {
        // Real files do not always escape their quotes, so a tag runs to a quote and a bracket.
        let closes = |before: &str| {
            let value = before.trim_end().strip_suffix('"');
            value.is_some_and(|value| !value.ends_with('\\') || value.ends_with(r"\\"))
        };
        let mut stops = self.rest.match_indices(['\n', ']']);
        let end = stops.find(|&(at, stop)| stop == "\n" || closes(&self.rest[..at]));
        let line = self.rest[..end.map_or(self.rest.len(), |(at, _)| at + 1)].trim_end();
        let parts = line[1..].strip_suffix(']').and_then(|inside| inside.trim().split_once('"'));
        let Some((name, value)) =
            parts.and_then(|(name, rest)| Some((name, rest.strip_suffix('"')?)))
        else {
            return Err(self.error_at(line, key!(pgn_bad_tag)).hint(message!(pgn_bad_tag.help)));
        };
        Ok(Token::Tag { whole: self.take(line.len()), name: name.trim(), value })
    }

    fn skip_comment(&mut self) -> Result<(), ReadError> {
        let end = self.rest.find('}').ok_or_else(|| {
            self.error_at(&self.rest[..1], key!(pgn_open_comment))
                .hint(message!(pgn_open_comment.help))
        })?;
        self.take(end + 1);
        Ok(())
    }

    /// People also write `e4 e5; 2. Nf3`, and to take that for a comment would lose moves unseen.
    fn skip_line_comment(&mut self) -> Result<(), ReadError> {
        let before = &self.text[..self.offset()];
        let follows_word = before.ends_with(|symbol| !is_separator(symbol) && symbol != '}');
        let comment = self.take_line();
        let words = comment.split(|c| c == ';' || is_separator(c)).flat_map(all_in_word);
        let mut words = words.filter(|token| !matches!(token, Token::Number(_))).peekable();
        let is_move = |token| matches!(token, Token::Word(word) if is_move_in_any_notation(word));
        if follows_word
            && words.next_if(|&first| is_move(first)).is_some()
            && words.all(|token| is_move(token) || matches!(token, Token::Result))
        {
            let error = self.error_at(&comment[..1], key!(pgn_hidden_moves));
            return Err(error.hint(message!(pgn_hidden_moves.help)));
        }
        Ok(())
    }

    fn skip_variation(&mut self) -> Result<(), ReadError> {
        let (opening, mut depth) = (self.take(1), 1_usize);
        while depth > 0 {
            let Some(next) = self.rest.find(['(', ')', '{', ';']) else {
                return Err(self
                    .error_at(opening, key!(pgn_open_variation))
                    .hint(message!(pgn_open_variation.help)));
            };
            self.take(next);
            match self.rest.as_bytes()[0] {
                b'{' => self.skip_comment()?,
                b';' => _ = self.take_line(),
                _ if self.take(1) == "(" => depth += 1,
                _ => depth -= 1,
            }
        }
        Ok(())
    }

    fn take(&mut self, length: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(length);
        taken
    }

    fn take_line(&mut self) -> &'a str {
        self.take(self.rest.find(['\n', '\r']).unwrap_or(self.rest.len()))
    }

    fn error_at(&self, part: &str, reason: Key) -> ReadError {
        ReadErrorKind::UnreadableGame.at(range_in(self.text, part), reason)
    }
}

fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || symbol == ',' || is_invisible(symbol)
}
