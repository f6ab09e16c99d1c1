//! Words the runners' sentences for the reader. The protocol has them in English, whoever reads.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use crate::language::{Message, key, message};

type Wording = fn(&Captures) -> Message;

const SENTENCES: [(&str, Wording); 14] = [
    (r"line (\d+) of (.+?) fails when it is loaded: (.*)", |it| {
        message!(runner_load.line, line = it[1], file = it[2], why = worded(&it[3]))
    }),
    (r"(.+?) fails when it is loaded: (.*)", |it| {
        message!(runner_load.file, file = it[1], why = worded(&it[2]))
    }),
    (r"(\w+Error: .*) \((.+), line (\d+)\)", |it| {
        message!(runner_load.syntax, error = it[1], file = it[2], line = it[3])
    }),
    (r"(.+?:\d+) does not compile: (.*)", |it| {
        message!(runner_load.java, place = it[1], why = it[2])
    }),
    (r"it does not end", |_| key!(runner_load.hangs).into()),
    (r"Error: Script execution timed out after (\d+)ms", |it| {
        message!(runner_load.timed_out, milliseconds = it[1])
    }),
    (r"Error: it exits", |_| key!(runner_load.exits).into()),
    (r"it needs the module `(.*)`, which is not installed", |it| {
        message!(runner_needs.module, name = it[1])
    }),
    (r"it needs the package `(.*)`, which is not installed", |it| {
        message!(runner_needs.package, name = it[1])
    }),
    (r"it needs the gem `(.*)`, which is not installed", |it| {
        message!(runner_needs.gem, name = it[1])
    }),
    (r"it needs the class `(.*)`, which did not compile", |it| {
        message!(runner_needs.class, name = it[1])
    }),
    (r"it needs async generators, which only the command can run", |_| {
        key!(runner_needs.async_generators).into()
    }),
    (r"TypeScript needs Node\.js (\S+) or later, or the project's own `npm install`", |it| {
        message!(runner_needs.typescript, version = it[1])
    }),
    (r"kata cannot write Java's classes: (.*)", |it| message!(runner_needs.room, error = it[1])),
];

/// Any other text, such as an interpreter's own error, stays as it is.
pub fn worded(text: &str) -> Message {
    static PATTERNS: LazyLock<[(Regex, Wording); 14]> = LazyLock::new(|| {
        let whole =
            |pattern| Regex::new(&format!("(?s)^{pattern}$")).expect("the pattern is valid");
        SENTENCES.map(|(pattern, wording)| (whole(pattern), wording))
    });
    let known = PATTERNS.iter().find_map(|(regex, wording)| Some(wording(&regex.captures(text)?)));
    known.unwrap_or_else(|| text.to_owned().into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::Language;

    #[test]
    fn a_runners_sentence_keeps_its_english_and_has_a_translation() {
        for sentence in [
            "line 4 of rover.py fails when it is loaded: it does not end",
            "a.js fails when it is loaded: SyntaxError: Unexpected token '}' (a.js, line 3)",
            "a.js fails when it is loaded: Error: Script execution timed out after 5000ms",
            "a.js fails when it is loaded: Error: it exits",
            "src/A.java:3 does not compile: ';' expected",
            "it needs the module `numpy`, which is not installed",
            "it needs the package `chalk`, which is not installed",
            "it needs the gem `rails`, which is not installed",
            "it needs the class `A`, which did not compile",
            "it needs async generators, which only the command can run",
            "TypeScript needs Node.js 22.13 or later, or the project's own `npm install`",
            "kata cannot write Java's classes: No space left on device",
        ] {
            assert_eq!(worded(sentence).in_english(), sentence);
            let spanish = worded(sentence).text(Language::Spanish);
            let english =
                [" it ", "it needs", " line ", "which", "does not", "timed", "cannot", " or "];
            assert!(!english.iter().any(|words| spanish.contains(words)), "{spanish}");
        }
        assert_eq!(worded("KeyError: 'L'").text(Language::Spanish), "KeyError: 'L'");
    }
}
