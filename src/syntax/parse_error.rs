//! Explains a statement that does not parse. pest says how far it got, and the tokens around that
//! place say why.

use std::ops::Range;

use super::errors::{CHARACTER, FOREIGN_SYNTAX, LITERAL, UNCLOSED, UNEXPECTED, stray_closer};
use super::expected::describe_any;
use super::grammar::{Failure, furthest_failure};
use super::scan::{Kind, Opener, Scanner, Token};
use super::{Rule, foreign, is_name, keywords, near_miss, pasted, spanish};
use crate::diagnostic::{Diagnostic, FileId, Span};
use crate::language::{Key, Message, key, message};
use crate::text::{closest, shortened};

/// Explains why the text from `start` on is not a statement, or not an entry of `set pieces`.
pub(super) fn diagnose(file: FileId, script: &str, start: usize, rule: Rule) -> Diagnostic {
    let text = &script[start..];
    let Failure { offset, expected } =
        furthest_failure(rule, text).unwrap_or(Failure { offset: 0, expected: Vec::new() });
    let mut before = Scanner::new(&text[..offset]);
    before.by_ref().for_each(drop);
    let line_end = text[offset..].find('\n').map_or(text.len(), |length| offset + length + 1);
    let tokens: Vec<Token> = Scanner::new(&text[..line_end])
        .filter(|token| match token.kind {
            Kind::Newline => token.start >= offset,
            kind => !kind.is_blank(),
        })
        .collect();
    let stop = tokens.partition_point(|token| token.range().end <= offset);
    let error =
        ParseError { file, start, text, offset, expected, tokens, stop, open: before.open() };
    (error.pasted_character())
        .or_else(|| error.broken_string())
        .or_else(|| {
            spanish::diagnose(script, (text, rule), (&error.tokens, offset), &|at| error.span(at))
        })
        .or_else(|| error.foreign_syntax())
        .or_else(|| error.misspelled_keyword(rule))
        .or_else(|| error.near_miss())
        .or_else(|| error.broken_if_value())
        .or_else(|| error.unbalanced_bracket())
        .unwrap_or_else(|| match rule {
            Rule::lone_entry => error.unexpected().help(ENTRY_ADVICE),
            _ => error.unexpected(),
        })
}

const ENTRY_ADVICE: Key = key!(piece_entry_help);

/// A statement that does not parse. Offsets count from its start.
struct ParseError<'a> {
    file: FileId,
    start: usize,
    text: &'a str,
    /// How far the parser got.
    offset: usize,
    expected: Vec<Rule>,
    /// The statement's tokens, up to the end of the line that went wrong.
    tokens: Vec<Token<'a>>,
    /// The index of the token at `offset`.
    stop: usize,
    /// What is open at `offset`.
    open: &'a [Opener<'a>],
}

impl ParseError<'_> {
    fn span(&self, range: Range<usize>) -> Span {
        Span::new(self.file, self.start + range.start..self.start + range.end)
    }

    /// The token that did not fit, unless the line or the text ended there.
    fn found(&self) -> Option<&Token<'_>> {
        self.tokens.get(self.stop).filter(|token| token.kind != Kind::Newline)
    }

    /// The place just after the last token that did fit.
    fn after_last(&self) -> Span {
        let end = self.tokens[..self.stop].last().map_or(0, |token| token.range().end);
        self.span(end..end)
    }

    fn pasted_character(&self) -> Option<Diagnostic> {
        let letter = self.text[self.offset..].chars().next()?;
        let (name, advice) = pasted::describe(letter)?;
        let place = self.span(self.offset..self.offset + letter.len_utf8());
        let error = Diagnostic::error(
            CHARACTER,
            message!(pasted_character, name, code = format!("{:04X}", letter as u32)),
        );
        Some(error.label(place, name).help(advice))
    }

    fn broken_string(&self) -> Option<Diagnostic> {
        let mut depth = self.open.iter().rposition(Opener::is_quote)?;
        // In `"{"` the last quote seems to open a string inside an interpolation.
        if depth + 1 == self.open.len() && depth >= 2 && self.open[depth - 2].is_quote() {
            depth -= 2;
        }
        let quote = self.open[depth];
        let Some(brace) = self.open.get(depth + 1) else {
            let error = Diagnostic::error(UNCLOSED, message!(unclosed_string));
            let help = match quote.text.len() {
                1 => message!(unclosed_string.line_help, quote = quote.text),
                _ => message!(unclosed_string.help, quote = quote.text),
            };
            return Some(error.label(self.span(quote.range()), message!(opened_here)).help(help));
        };
        self.foreign_syntax().filter(|_| self.tokens[self.stop - 1].text != "{").or_else(|| {
            let error = Diagnostic::error(LITERAL, message!(bad_interpolation))
                .label(self.span(brace.range()), message!(bad_interpolation.label))
                .help(message!(bad_interpolation.help));
            Some(error)
        })
    }

    fn foreign_syntax(&self) -> Option<Diagnostic> {
        let found = foreign::find(&self.tokens, self.stop)?;
        let error = Diagnostic::error(FOREIGN_SYNTAX, found.message);
        Some(error.label(self.span(found.range), "").help(found.advice))
    }

    fn near_miss(&self) -> Option<Diagnostic> {
        let (bytes, message, advice) = near_miss::find(&self.tokens, self.stop)?;
        Some(Diagnostic::error(UNEXPECTED, message).label(self.span(bytes), "").help(advice))
    }

    /// Finds a word that is one typo away from a keyword with which the statement gets further.
    fn misspelled_keyword(&self, rule: Rule) -> Option<Diagnostic> {
        const WORDS_TRIED: usize = 12;
        let line_end = self.tokens.last()?.range().end;
        let words = self.tokens.iter().take(self.stop + 1).filter(|token| token.kind == Kind::Word);
        let unknown = words.filter(|token| !keywords().any(|keyword| keyword == token.text));
        unknown.take(WORDS_TRIED).find_map(|token| {
            let gets_further = |keyword: &&str| {
                let (before, after) =
                    (&self.text[..token.start], &self.text[token.range().end..line_end]);
                let failed_at =
                    self.offset.max(token.range().end) + keyword.len() - token.text.len();
                let reach = furthest_failure(rule, &format!("{before}{keyword}{after}"));
                reach.is_none_or(|reach| reach.offset > failed_at + 1)
            };
            let is_near = |keyword: &&str| closest(token.text, [*keyword]).is_some();
            let keyword = closest(token.text, keywords().filter(is_near).filter(gets_further))?;
            let error = Diagnostic::error(UNEXPECTED, message!(unknown_word, word = token.text));
            Some(error.label(self.span(token.range()), "").did_you_mean(keyword))
        })
    }

    /// A block takes anything, so a parse that stops in braces or wants an `else` is in an `if` as a value.
    fn broken_if_value(&self) -> Option<Diagnostic> {
        let is_value = |pair: &[Token]| pair[1].text == "if" && pair[0].text != "else";
        let keyword = self.tokens[..self.stop].windows(2).rfind(|pair| is_value(pair))?[1];
        let (message, help) = if self.expected.contains(&Rule::ELSE) {
            (message!(if_value.no_else), message!(habit_advice.if_value))
        } else if self
            .open
            .last()
            .is_some_and(|brace| brace.text == "{" && brace.start > keyword.start)
        {
            (message!(if_value.branch), message!(if_value.help))
        } else {
            return None;
        };
        // The parser looks for an `else` on the next line too, but that line is not at fault.
        let found = self.found().filter(|_| !self.expected.contains(&Rule::ELSE));
        let place = found.map_or(self.after_last(), |found| self.span(found.range()));
        let error = Diagnostic::error(UNEXPECTED, message).label(place, "");
        Some(error.label(self.span(keyword.range()), message!(if_value.label)).help(help))
    }

    fn unbalanced_bracket(&self) -> Option<Diagnostic> {
        let found = self.found();
        let closer = found.filter(|token| token.kind == Kind::Close);
        let Some(opener) = self.open.last().filter(|opener| opener.text != "{") else {
            let closer = closer.filter(|closer| closer.text != "}")?;
            return Some(stray_closer(self.file, self.start + closer.start, closer.text));
        };
        // The bracket is closed if the brackets from it on come out even, on the right closer.
        let mut scanner = Scanner::new(&self.text[opener.start..]);
        while scanner.next().is_some() && scanner.depth() > 0 {}
        if scanner.depth() == 0 && !scanner.is_malformed() {
            return None;
        }
        let wanted = opener.closer();
        let place = closer.map_or(self.after_last(), |closer| self.span(closer.range()));
        let error = Diagnostic::error(UNCLOSED, message!(unclosed_bracket, opener = opener.text))
            .label(self.span(opener.range()), message!(opened_here))
            .label(place, message!(unclosed_bracket.label, wanted))
            .help(message!(unclosed_bracket.help, wanted));
        Some(error)
    }

    fn unexpected(&self) -> Diagnostic {
        let expected = match self.stop {
            0 => message!(a_statement),
            _ => describe_any(&self.expected),
        };
        let Some(found) = self.found() else {
            let error = Diagnostic::error(UNEXPECTED, message!(unexpected_end, expected));
            return error
                .label(self.after_last(), message!(unexpected_end.label))
                .help(self.advice());
        };
        let word = shortened(found.text, 30);
        let place = self.span(found.range());
        if found.kind == Kind::Number && !word.chars().all(|c| c.is_ascii_digit() || c == '_') {
            return Diagnostic::error(LITERAL, message!(malformed_number, word))
                .label(place, "")
                .help(message!(malformed_number.help));
        }
        let error = Diagnostic::error(UNEXPECTED, message!(unexpected_token, expected, word));
        if found.kind == Kind::Word && !is_name(found.text) && expected == message!(a_name) {
            return error
                .label(place, message!(unexpected_token.reserved))
                .help(message!(unexpected_token.rename));
        }
        error.label(place, "").help(self.advice())
    }

    fn advice(&self) -> Message {
        let first = self.tokens.first().map_or("", |token| token.text);
        let second = self.tokens.get(1).map_or("", |token| token.text);
        if self.open.last().is_some_and(|opener| opener.text != "{") {
            message!(unexpected_token.commas)
        } else if first == "else" {
            message!(unexpected_token.lone_else)
        } else if self.found().is_some_and(|token| token.text == "else") {
            message!(unexpected_token.else_form)
        } else if self.tokens.len() > 1 && keywords().any(|keyword| keyword == first) {
            let both = matches!(first, "set" | "place") && keywords().any(|word| word == second);
            let topic = if both { format!("{first} {second}") } else { first.to_owned() };
            message!(see_help_topic, topic)
        } else {
            message!(unexpected_token.help)
        }
    }
}
