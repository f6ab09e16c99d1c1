//! The error for a statement that does not parse because some of it is Spanish.

use std::cell::LazyCell;
use std::ops::Range;

use super::declared;
use super::translation::{self, Edit, Translation, phrases, subject};
use super::words::{ADVICE, OPENERS, form, openers};
use crate::diagnostic::{Diagnostic, Span};
use crate::language::{Message, message};
use crate::syntax::Rule;
use crate::syntax::errors::FOREIGN_SYNTAX;
use crate::syntax::scan::{Kind, Token};

/// A translated line that is longer than this is not quoted.
const LONGEST_QUOTED: usize = 80;

/// `statement` is the part of `script` from the statement's start on. Its `tokens` reach to the end of the
/// line on which the parser stopped, at the byte `failure`.
pub fn diagnose(
    script: &str,
    (statement, rule): (&str, Rule),
    (tokens, failure): (&[Token], usize),
    span: &dyn Fn(Range<usize>) -> Span,
) -> Option<Diagnostic> {
    let tokens = own_tokens(tokens);
    let text = &statement[..tokens.last()?.range().end];
    let declared = LazyCell::new(|| declared::names(script));
    let line = Line { text, tokens, failure, span, is_declared: &|word| declared.contains(word) };
    line.lone_else().or_else(|| line.translated(rule)).or_else(|| line.opener())
}

/// The tokens up to the statement's end, which may come before its line's.
fn own_tokens<'t, 'a>(tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
    let mut depth = 0;
    let end = tokens.iter().position(|token| {
        depth += i32::from(token.kind == Kind::Open) - i32::from(token.kind == Kind::Close);
        token.kind == Kind::Newline
            || depth < 0 && token.text == "}"
            || depth == 0 && token.text == ";"
    });
    &tokens[..end.unwrap_or(tokens.len())]
}

struct Line<'a> {
    text: &'a str,
    tokens: &'a [Token<'a>],
    failure: usize,
    span: &'a dyn Fn(Range<usize>) -> Span,
    is_declared: &'a dyn Fn(&str) -> bool,
}

impl Line<'_> {
    fn error(&self, bytes: Range<usize>, english: &str) -> Diagnostic {
        let message = message!(spanish_word, spanish = self.text[bytes.clone()], english);
        let error = Diagnostic::error(FOREIGN_SYNTAX, message).label((self.span)(bytes), "");
        Diagnostic { replacement: Some(english.to_owned()), ..error }
    }

    /// A `sino` below the `}` of its `if` is a statement of its own, which no translation mends.
    fn lone_else(&self) -> Option<Diagnostic> {
        let is_else = |(phrase, _): &(String, _)| OPENERS.meaning(phrase) == Some("else");
        let (words, rest) = self.tokens.split_at(phrases(self.tokens).find(is_else)?.1);
        let next = rest.first().map_or("{", |token| token.text);
        // `si no listo {` is `if not listo {`.
        let fits = matches!(next, "{" | ":" | "if") || OPENERS.meaning(next) == Some("if");
        let is_spanish = fits && !words.iter().any(|word| (self.is_declared)(word.text));
        let bytes = words[0].start..words.last()?.range().end;
        is_spanish.then(|| self.error(bytes, "else").help(form("else")))
    }

    fn translated(&self, rule: Rule) -> Option<Diagnostic> {
        let statement = (self.text, rule);
        let found = translation::best(statement, self.failure, self.tokens, self.suspects())?;
        let (first, others) = found.edits.split_first()?;
        let error = self.error(first.bytes.clone(), first.english).help(self.advice(&found));
        Some(others.iter().fold(error, |error, Edit { bytes, english, .. }| {
            error.label((self.span)(bytes.clone()), format!("`{english}`"))
        }))
    }

    /// The tokens outside the statement's blocks, by their positions.
    fn outside_blocks(&self) -> impl Iterator<Item = (usize, &Token<'_>)> {
        let mut depth = 0;
        self.tokens.iter().enumerate().filter(move |(_, token)| {
            depth -= i32::from(token.kind == Kind::Close && token.text == "}");
            let is_outside = depth == 0;
            depth += i32::from(token.kind == Kind::Open && token.text == "{");
            is_outside
        })
    }

    /// The words of the last line that may be Spanish, which are not the script's own names.
    fn suspects(&self) -> impl Iterator<Item = usize> {
        let line = self.text.rfind('\n').unwrap_or(0);
        let is_comparison = |it: &Token| matches!(it.text, "==" | "!=" | "<" | "<=" | ">" | ">=");
        let compares = self.tokens.iter().any(|token| token.start >= line && is_comparison(token));
        let suspects = self.outside_blocks().filter(move |&(at, token)| {
            let is_member = at > 0 && self.tokens[at - 1].text == ".";
            // A `y` is both things in `x > 0 y y > 0`.
            let is_free = || compares && token.text == "y" || !(self.is_declared)(token.text);
            token.kind == Kind::Word && token.start >= line && !is_member && is_free()
        });
        suspects.map(|(at, _)| at)
    }

    /// The line in English if that mends it, and else how its statement is written.
    fn advice(&self, found: &Translation) -> Message {
        let (first, last) = (&found.edits[0], &found.edits[found.edits.len() - 1]);
        let english = |code: String| match first.english.starts_with(char::is_alphabetic) {
            true => message!(spanish_word.help, code),
            false => message!(write_this, code),
        };
        let outside = || self.outside_blocks().map(|(_, token)| token);
        let closed = outside().filter(|it| it.text == "}" && it.start < first.bytes.start).last();
        let opened = outside().find(|it| it.text == "{" && it.start >= last.bytes.end);
        let end = opened.map_or(self.text.len(), |brace| brace.range().end);
        let mut code = found.apply(self.text, closed.map_or(0, |brace| brace.start)..end);
        if code.ends_with('{') {
            code += " … }";
        }
        if found.parses() && !code.contains('\n') && code.chars().count() <= LONGEST_QUOTED {
            return english(code);
        }
        match self.tokens[0].text {
            _ if first.bytes.start == 0 || first.english == "else" => form(first.english),
            keyword if crate::syntax::keywords().any(|known| known == keyword) => form(keyword),
            _ => english(first.english.to_owned()),
        }
    }

    /// A statement that begins with a Spanish word, and has more wrong with it than its language.
    fn opener(&self) -> Option<Diagnostic> {
        let [word, next, ..] = self.tokens else { return None };
        let is_variable = next.kind == Kind::Symbol && next.text != ":" || next.text == "[";
        if is_variable || (self.is_declared)(word.text) {
            return None;
        }
        if let Some(advice) = ADVICE.meaning(word.text) {
            let error = Diagnostic::error(FOREIGN_SYNTAX, message!(kata_has_no, word = word.text));
            return Some(error.label((self.span)(word.range()), "").help(advice));
        }
        let keyword = openers(word.text, subject(&self.tokens[1..])).next()?;
        Some(self.error(word.range(), keyword).help(form(keyword)))
    }
}
