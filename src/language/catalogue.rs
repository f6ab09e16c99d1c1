//! The catalogues as the build embeds them.

use std::fmt;
use std::sync::OnceLock;

use fluent_syntax::ast::{Entry, Pattern};
use fluent_syntax::parser;

use super::Language;

include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

/// A constant for each message, and a module for its attributes.
#[allow(non_upper_case_globals)]
pub mod keys {
    use super::Signature;
    include!(concat!(env!("OUT_DIR"), "/keys.rs"));
}

/// A language's entries, in one string. A slice of slices would make the loader relocate thousands of pointers at
/// every start.
struct Table {
    text: &'static str,
    bounds: &'static [[u32; 2]],
    /// A replay words the same few messages for each of its frames, so each is parsed only once.
    patterns: OnceLock<Vec<OnceLock<Pattern<&'static str>>>>,
}

/// A message that every catalogue has, by its row in their tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key(u16);

impl Key {
    /// The words of a message without arguments, and the Fluent source of any other.
    pub fn text(self, language: Language) -> &'static str {
        let table = &TABLES[language as usize];
        let [start, end] = table.bounds[usize::from(self.0)];
        &table.text[start as usize..end as usize]
    }

    /// Of a message that has arguments.
    pub(super) fn pattern(self, language: Language) -> &'static Pattern<&'static str> {
        let table = &TABLES[language as usize];
        let patterns = table.patterns.get_or_init(|| vec![OnceLock::new(); table.bounds.len()]);
        let parse = || match parser::parse_runtime(self.text(language)).ok()?.body.pop()? {
            Entry::Message(message) => message.value,
            _ => None,
        };
        patterns[usize::from(self.0)].get_or_init(|| parse().expect("the build has parsed it"))
    }

    pub fn in_english(self) -> &'static str {
        self.text(Language::English)
    }

    pub fn for_reader(self) -> &'static str {
        self.text(Language::of_reader())
    }
}

/// In the reader's language.
impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.for_reader())
    }
}

/// A message's key, and the names of its arguments.
pub struct Signature(u16, &'static [&'static str]);

impl Signature {
    /// The key, for a caller that gives exactly these arguments. The macros call it at compile time.
    pub const fn given(self, arguments: &[&str]) -> Key {
        let Signature(key, wanted) = self;
        let mut next = 0;
        while next < wanted.len() {
            assert!(contains(arguments, wanted[next]), "an argument of this message is missing");
            next += 1;
        }
        assert!(arguments.len() == wanted.len(), "no catalogue uses one of these arguments");
        Key(key)
    }
}

const fn contains(names: &[&str], name: &str) -> bool {
    match names {
        [] => false,
        [first, rest @ ..] => first.eq_ignore_ascii_case(name) || contains(rest, name),
    }
}
