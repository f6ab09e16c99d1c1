//! Splits a script into atoms: the tokens and whole strings that the formatter never splits.

use foldhash::HashSet;
use unicode_width::UnicodeWidthStr;

use crate::syntax::scan::{Kind, Opener, Scanner};
use crate::syntax::{Rule, rule_starts};

#[derive(Clone, Copy)]
pub struct Atom<'a> {
    pub role: Role,
    pub text: &'a str,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Newline,
    /// With the column where its author put it.
    Comment(usize),
    /// A word, a number, or a whole string with its interpolations.
    Value,
    /// An operator between two values, or a mark of punctuation.
    Symbol,
    /// The `-` of a negative.
    Sign,
    /// A bracket that begins a value.
    Open,
    /// The bracket of a call, an index or a function's parameters.
    OpenTight,
    Close,
    OpenBlock {
        spans_lines: bool,
    },
    CloseBlock {
        spans_lines: bool,
    },
}

/// The atoms of a script that has no syntax error.
pub fn of(text: &str) -> Vec<Atom<'_>> {
    let is_tight =
        |rule| matches!(rule, Rule::MINUS | Rule::arguments | Rule::index | Rule::parameters);
    let tight: HashSet<usize> =
        rule_starts(text).filter(|&(rule, _)| is_tight(rule)).map(|(_, start)| start).collect();
    let (mut scanner, mut atoms) = (Scanner::new(text), Vec::new());
    while let Some(token) = scanner.next() {
        let mut end = token.range().end;
        if token.kind == Kind::Text && scanner.open().last().is_some_and(Opener::is_quote) {
            let depth = scanner.depth();
            while scanner.depth() >= depth
                && let Some(inner) = scanner.next()
            {
                end = inner.range().end;
            }
        }
        let role = match (token.kind, token.text) {
            (Kind::Space, _) => continue,
            (Kind::Newline, _) => Role::Newline,
            (Kind::Comment, _) => Role::Comment(last_line(&text[..token.start]).width()),
            (Kind::Word | Kind::Number | Kind::Text, _) => Role::Value,
            (_, "{") => Role::OpenBlock { spans_lines: false },
            (_, "}") => Role::CloseBlock { spans_lines: false },
            (Kind::Open, _) if tight.contains(&token.start) => Role::OpenTight,
            (Kind::Open, _) => Role::Open,
            (Kind::Close, _) => Role::Close,
            (Kind::Symbol, _) if tight.contains(&token.start) => Role::Sign,
            (Kind::Symbol, _) => Role::Symbol,
        };
        atoms.push(Atom { role, text: &text[token.start..end] });
    }
    let mut atoms = without_extra_semicolons(&atoms);
    mark_multiline_blocks(&mut atoms);
    atoms
}

pub fn last_line(text: &str) -> &str {
    text.rsplit('\n').next().unwrap_or(text)
}

/// A `;` is kept only between two statements on one line.
fn without_extra_semicolons<'a>(atoms: &[Atom<'a>]) -> Vec<Atom<'a>> {
    let mut kept: Vec<Atom> = Vec::new();
    for (index, atom) in atoms.iter().enumerate() {
        let ends_one = |last: &Atom| !matches!(last.text, "\n" | "{" | ";");
        let starts_one = |next: &Atom| {
            !matches!(next.text, "\n" | "}" | ";") && !matches!(next.role, Role::Comment(_))
        };
        if atom.text != ";"
            || kept.last().is_some_and(ends_one) && atoms.get(index + 1).is_some_and(starts_one)
        {
            kept.push(*atom);
        }
    }
    kept
}

fn mark_multiline_blocks(atoms: &mut [Atom]) {
    let (mut open, mut line) = (Vec::new(), 0);
    for index in 0..atoms.len() {
        match atoms[index].role {
            Role::OpenBlock { .. } => open.push((index, line)),
            Role::CloseBlock { .. } if let Some((opener, first_line)) = open.pop() => {
                let spans_lines = line != first_line;
                atoms[opener].role = Role::OpenBlock { spans_lines };
                atoms[index].role = Role::CloseBlock { spans_lines };
            }
            _ => line += usize::from(atoms[index].text.contains('\n')),
        }
    }
}
