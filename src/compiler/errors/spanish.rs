//! Help for an unknown name that is the Spanish for one of kata's words.

use crate::diagnostic::{Diagnostic, Source, Span};
use crate::language::{Message, message};
use crate::syntax::scan::Scanner;
use crate::syntax::spanish::words::{ADVICE, FUNCTIONS, MEMBERS, VALUES, form, openers};
use crate::vm::library::Library;

pub struct Translation {
    help: Message,
    /// It is given only where the word alone mends the script.
    fix: Option<&'static str>,
}

impl Translation {
    /// How the name is used decides what it may mean: `suma` alone is only a variable without a `let`.
    pub fn of(library: &Library, name: &str, source: &Source, span: Span) -> Option<Translation> {
        let (before, after) =
            (&source.text[..span.range().start], &source.text[span.range().end..]);
        let is_called = after.starts_with('(');
        let line = before.trim_end_matches([' ', '\t']);
        // With no space after it, the brace is more likely a string's.
        let begins_block = line.ends_with('{') && line.len() < before.len();
        let begins_statement = !after.starts_with(['.', '['])
            && (line.is_empty() || line.ends_with(['\n', ';']) || begins_block);
        let word =
            |english| Translation { help: message!(spanish_name, english), fix: Some(english) };
        let advice = |help| Translation { help, fix: None };

        if let Some(english) =
            VALUES.meaning(name).or(FUNCTIONS.meaning(name).filter(|_| is_called))
        {
            return Some(word(english));
        }
        if !is_called && !begins_statement {
            let is_answer = matches!(&*name.to_lowercase(), "si" | "sí" | "no");
            return is_answer.then(|| advice(message!(spanish_name.boolean)));
        }
        if let Some(help) = ADVICE.meaning(name) {
            return Some(advice(help.into()));
        }
        let argument = Scanner::new(after).nth(1).map_or("", |token| token.text);
        if let Some(keyword) = openers(name, argument).next() {
            return Some(match keyword {
                "print" | "return" | "break" | "continue" => word(keyword),
                _ => advice(message!(spanish_name.statement, keyword, form = form(keyword))),
            });
        }
        let method = library.member(MEMBERS.meaning(name).filter(|_| is_called)?, true)?.name;
        Some(advice(message!(unknown_name.method, method)))
    }

    pub fn explain(self, error: Diagnostic) -> Diagnostic {
        Diagnostic { replacement: self.fix.map(str::to_owned), ..error.help(self.help) }
    }
}
