//! Noticing code that was pasted under the wrong language. The command goes by a file's name.

use regex::Regex;

use super::editor::WrittenIn;
use crate::language::{Message, key, message};

/// Each language, with the start of a line that the others cannot have.
const SIGNS: [(&str, Option<WrittenIn>, &str); 4] = [
    ("Python", Some(WrittenIn::Python), r"def \w+\(.*:\s*$"),
    ("kata", Some(WrittenIn::Kata), r"fn \w+\([\w, ]*\) \{"),
    (
        "TypeScript",
        None,
        r"(export )?(interface|enum) \w+ \{|[^\s/*#].*[\w)]: (number|string|boolean|void)\b",
    ),
    ("JavaScript", Some(WrittenIn::JavaScript), r"(export )?(function \w+\(|const \w+ =)"),
];

pub fn mistaken_language(source: &str, chosen: WrittenIn) -> Option<Message> {
    let has = |sign| Regex::new(&format!(r"(?m)^\s*({sign})")).is_ok_and(|it| it.is_match(source));
    match SIGNS.iter().find(|(.., sign)| has(sign))? {
        (_, Some(written_in), _) if *written_in == chosen => None,
        (language, Some(_), _) => Some(message!(browser_other_language, language)),
        (_, None, _) => Some(key!(browser_typescript).into()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn another_language_is_noticed_and_a_typed_comment_is_not() {
        let notice =
            |source| mistaken_language(source, WrittenIn::JavaScript).map(|it| it.in_english());
        assert!(notice("def go(x):\n    return x").unwrap().contains("Python"));
        assert!(notice("function go(x: number) {}").unwrap().contains("TypeScript"));
        assert_eq!(notice("/** @type {(x: number) => void} */\nfunction go(x) {}"), None);
    }
}
