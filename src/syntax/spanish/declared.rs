//! Guesses which names a script declares, from its tokens alone, since it does not parse.

use foldhash::HashSet;

use super::words::OPENERS;
use crate::syntax::scan::{Kind, Scanner};

pub fn names(script: &str) -> HashSet<&str> {
    let mut names = HashSet::default();
    let mut tokens = Scanner::new(script).filter(|token| token.kind != Kind::Space).peekable();
    while let Some(token) = tokens.next() {
        let keyword = match token.text {
            _ if token.kind != Kind::Word => continue,
            // `definir meseta 5 por 5` declares nothing.
            word if word.eq_ignore_ascii_case("definir") => continue,
            word if word.len() > 2 => OPENERS.meaning(word).unwrap_or(word),
            word => word,
        };
        let is_entity = matches!(keyword, "rover" | "ant");
        if !is_entity && !matches!(keyword, "let" | "for" | "fn" | "bot" | "path") {
            continue;
        }
        let name = tokens.next_if(|token| token.kind == Kind::Word);
        let next = tokens.peek().map_or("", |token| token.text);
        names.extend(name.filter(|_| !is_entity || matches!(next, "at" | "en")).map(|it| it.text));
        // A tuple of names, or a function's parameters.
        if next == "(" && !is_entity {
            while let Some(token) =
                tokens.next_if(|token| token.kind == Kind::Word || matches!(token.text, "(" | ","))
            {
                names.insert(token.text);
            }
        }
    }
    names
}
