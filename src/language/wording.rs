//! A message that has yet to be worded, and its wording in a language.

use std::fmt;

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use fluent_syntax::unicode;

use super::{Key, Language, ToMessage, message};

/// Something to say to a person, in no language yet.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Message(Content);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Content {
    Entry(Key, Box<[Argument]>),
    /// The same in every language: a user's text, a name or a number.
    Verbatim(String),
    Sequence(Vec<Message>),
}

type Argument = (&'static str, Message);

impl Message {
    pub const EMPTY: Message = Message(Content::Verbatim(String::new()));

    /// For [`message!`], which checks the arguments.
    pub fn entry(key: Key, arguments: Box<[Argument]>) -> Message {
        Message(Content::Entry(key, arguments))
    }

    pub fn joined(
        items: impl IntoIterator<Item = impl ToMessage>,
        separator: &'static str,
    ) -> Message {
        let parts = items.into_iter().flat_map(|item| [separator.into(), item.to_message()]);
        Message(Content::Sequence(parts.skip(1).collect()))
    }

    /// `a, b and c`.
    pub fn all_of(items: impl IntoIterator<Item = impl ToMessage>) -> Message {
        Message::listed(items, |first, last| message!(list.and, first, last))
    }

    /// `a, b or c`.
    pub fn any_of(items: impl IntoIterator<Item = impl ToMessage>) -> Message {
        Message::listed(items, |first, last| message!(list.or, first, last))
    }

    fn listed(
        items: impl IntoIterator<Item = impl ToMessage>,
        conjunction: fn(Message, &Message) -> Message,
    ) -> Message {
        let items: Vec<Message> = items.into_iter().map(|item| item.to_message()).collect();
        match items.as_slice() {
            [first @ .., last] if !first.is_empty() => {
                conjunction(Message::joined(first, ", "), last)
            }
            _ => Message::joined(items, ""),
        }
    }

    pub fn is_empty(&self) -> bool {
        match &self.0 {
            Content::Entry(..) => false,
            Content::Verbatim(text) => text.is_empty(),
            Content::Sequence(parts) => parts.iter().all(Message::is_empty),
        }
    }

    pub fn text(&self, language: Language) -> String {
        let mut text = String::new();
        self.write(language, &mut text);
        text
    }

    pub fn in_english(&self) -> String {
        self.text(Language::English)
    }

    fn write(&self, language: Language, out: &mut String) {
        match &self.0 {
            Content::Verbatim(text) => out.push_str(text),
            Content::Sequence(parts) => parts.iter().for_each(|part| part.write(language, out)),
            Content::Entry(key, arguments) if arguments.is_empty() => {
                out.push_str(key.text(language))
            }
            Content::Entry(key, arguments) => {
                Scope { arguments, language }.write(key.pattern(language), out);
            }
        }
    }
}

const CHECKED: &str = "the build has checked every message and its arguments";

/// What a pattern is filled in with.
struct Scope<'a> {
    arguments: &'a [Argument],
    language: Language,
}

impl Scope<'_> {
    fn write(&self, pattern: &Pattern<&str>, out: &mut String) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => out.push_str(value),
                PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                    self.write_inline(inline, out);
                }
                PatternElement::Placeable {
                    expression: Expression::Select { selector, variants },
                } => {
                    let mut value = String::new();
                    self.write_inline(selector, &mut value);
                    let chosen = variants.iter().find(|variant| match variant.key {
                        VariantKey::Identifier { name: "one" } => value == "1",
                        VariantKey::Identifier { name: key }
                        | VariantKey::NumberLiteral { value: key } => value == key,
                    });
                    let chosen = chosen.or_else(|| variants.iter().find(|variant| variant.default));
                    self.write(&chosen.expect(CHECKED).value, out);
                }
            }
        }
    }

    fn write_inline(&self, inline: &InlineExpression<&str>, out: &mut String) {
        match inline {
            InlineExpression::StringLiteral { value } => {
                out.push_str(&unicode::unescape_unicode_to_string(value));
            }
            InlineExpression::VariableReference { id } => {
                let argument = self.arguments.iter().find(|(name, _)| *name == id.name);
                argument.expect(CHECKED).1.write(self.language, out);
            }
            _ => unreachable!("{CHECKED}"),
        }
    }
}

/// In the reader's language. What is stored, or printed by a script, names its language instead.
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text(Language::of_reader()))
    }
}

impl Default for Message {
    fn default() -> Self {
        Message::EMPTY
    }
}

impl From<Key> for Message {
    fn from(key: Key) -> Self {
        Message::entry(key, Box::new([]))
    }
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Message(Content::Verbatim(text))
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}
