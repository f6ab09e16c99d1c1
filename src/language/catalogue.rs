//! The catalogues as the build embeds them.

use std::fmt;

use super::Language;

include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

/// A constant for each message, and a module for its attributes.
#[allow(non_upper_case_globals)]
pub mod keys {
    use super::Signature;
    include!(concat!(env!("OUT_DIR"), "/keys.rs"));
}

/// Many strings in one. A slice of slices would make the loader relocate thousands of pointers at
/// every start.
struct Table {
    text: &'static str,
    bounds: &'static [[u32; 2]],
}

impl Table {
    fn row(&self, [start, end]: [u32; 2]) -> &'static str {
        &self.text[start as usize..end as usize]
    }
}

/// The name of a message that every catalogue has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key(&'static str);

impl Key {
    /// The words of a message without arguments, and the Fluent source of any other.
    pub fn text(self, language: Language) -> &'static str {
        let found = KEYS.bounds.binary_search_by(|&bounds| KEYS.row(bounds).cmp(self.0));
        let entries = &ENTRIES[language as usize];
        entries.row(entries.bounds[found.expect("keys and tables come from the same catalogue")])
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
pub struct Signature(&'static str, &'static [&'static str]);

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
