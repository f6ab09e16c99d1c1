//! A tokeniser that works on any text, however broken.
//!
//! It serves what must happen before or without parsing: the nesting limit, unfinished input and
//! highlighting. The tokens' texts add up to the whole input.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Space,
    Newline,
    Comment,
    Word,
    Number,
    /// A string or a stretch of one, quotes included, up to an interpolation.
    Text,
    /// A bracket, or the brace of an interpolation.
    Open,
    Close,
    Symbol,
}

impl Kind {
    pub fn is_blank(self) -> bool {
        matches!(self, Kind::Space | Kind::Newline | Kind::Comment)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub start: usize,
    pub text: &'a str,
}

impl Token<'_> {
    pub fn range(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }
}

/// A bracket or a quote that has not been closed yet.
#[derive(Clone, Copy, Debug)]
pub struct Opener<'a> {
    pub start: usize,
    pub text: &'a str,
}

impl<'a> Opener<'a> {
    pub fn range(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    pub fn is_quote(&self) -> bool {
        self.text.starts_with(['"', '\''])
    }

    pub fn closer(&self) -> &'a str {
        match self.text {
            "(" => ")",
            "[" => "]",
            "{" => "}",
            quote => quote,
        }
    }
}

pub struct Scanner<'a> {
    text: &'a str,
    offset: usize,
    open: Vec<Opener<'a>>,
    /// The places in `open` of its quotes.
    quotes: Vec<usize>,
    malformed: bool,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Scanner { text, offset: 0, open: Vec::new(), quotes: Vec::new(), malformed: false }
    }

    /// What is open after the last token, outermost first.
    pub fn open(&self) -> &[Opener<'a>] {
        &self.open
    }

    pub fn depth(&self) -> usize {
        self.open.len()
    }

    /// How many brackets and interpolations are open.
    pub fn nesting(&self) -> usize {
        self.open.len() - self.quotes.len()
    }

    /// Whether a bracket was closed by the wrong one, or a one-line string by the line's end.
    pub fn is_malformed(&self) -> bool {
        self.malformed
    }

    fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }

    fn take_while(&mut self, kind: Kind, belongs: impl Fn(char) -> bool) -> Kind {
        self.offset += self.rest().find(|letter| !belongs(letter)).unwrap_or(self.rest().len());
        kind
    }

    fn push(&mut self, length: usize) {
        self.open.push(Opener { start: self.offset, text: &self.rest()[..length] });
        self.offset += length;
    }

    fn close_string(&mut self) {
        self.open.truncate(self.quotes.pop().unwrap_or(0));
    }

    /// Reads on in a string, up to its end or an interpolation.
    fn string_contents(&mut self, quote: &str) -> Kind {
        let raw = quote.starts_with('\'');
        while let Some(letter) = self.rest().chars().next() {
            match letter {
                _ if self.rest().starts_with(quote) => {
                    self.offset += quote.len();
                    self.close_string();
                    break;
                }
                '\n' if quote.len() == 1 => break,
                '{' if !raw => break,
                '\\' if !raw => {
                    let escaped = self.rest()[1..].chars().next().filter(|&next| next != '\n');
                    self.offset += 1 + escaped.map_or(0, char::len_utf8);
                }
                _ => self.offset += letter.len_utf8(),
            }
        }
        Kind::Text
    }

    fn code(&mut self, first: char) -> Kind {
        let rest = self.rest();
        match first {
            ' ' | '\t' => self.take_while(Kind::Space, |letter| matches!(letter, ' ' | '\t')),
            '#' => self.take_while(Kind::Comment, |letter| letter != '\n'),
            '0'..='9' => self.take_while(Kind::Number, is_word_letter),
            _ if is_word_letter(first) => self.take_while(Kind::Word, is_word_letter),
            '"' | '\'' => {
                let length =
                    if rest.starts_with("\"\"\"") || rest.starts_with("'''") { 3 } else { 1 };
                self.quotes.push(self.open.len());
                self.push(length);
                self.string_contents(&rest[..length])
            }
            '(' | '[' | '{' => {
                self.push(1);
                Kind::Open
            }
            ')' | ']' | '}' => {
                let opener = self.open.pop();
                self.malformed |= opener.is_none_or(|opener| opener.closer() != &rest[..1]);
                self.offset += 1;
                Kind::Close
            }
            _ => {
                const LONG: [&str; 18] = [
                    "..=", "..", "==", "!=", "<=", ">=", "+=", "-=", "*=", "/=", "%=", "^=", "&&",
                    "||", "=>", "++", "//", "**",
                ];
                let may_be_long = rest.as_bytes().get(1).is_some_and(u8::is_ascii_punctuation);
                let long = LONG.iter().find(|symbol| may_be_long && rest.starts_with(**symbol));
                self.offset += long.map_or(first.len_utf8(), |symbol| symbol.len());
                Kind::Symbol
            }
        }
    }
}

pub fn is_word_letter(letter: char) -> bool {
    letter.is_ascii_alphanumeric()
        || letter == '_'
        || !letter.is_ascii() && pest::unicode::XID_CONTINUE(letter)
}

impl<'a> Iterator for Scanner<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let start = self.offset;
        let first = self.rest().chars().next()?;
        let in_string = self.open.last().copied().filter(Opener::is_quote);
        let kind = match (first, in_string) {
            ('\n', Some(quote)) if quote.text.len() == 3 => self.string_contents(quote.text),
            ('\n', _) => {
                // Brackets inside an interpolation may span lines, but the string itself may not.
                while self.quotes.last().is_some_and(|&quote| {
                    self.open[quote].text.len() == 1 && self.open.len() <= quote + 2
                }) {
                    self.close_string();
                    self.malformed = true;
                }
                self.offset += 1;
                Kind::Newline
            }
            ('{', Some(quote)) if quote.text.starts_with('"') => self.code(first),
            (_, Some(quote)) => self.string_contents(quote.text),
            (_, None) => self.code(first),
        };
        Some(Token { kind, start, text: &self.text[start..self.offset] })
    }
}
