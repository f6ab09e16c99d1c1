//! Headings and colours as values.

use std::sync::LazyLock;

use crate::engines::chess::Colour;
use crate::geometry::Heading;
use crate::language::Language;
use crate::vm::prelude::*;
use crate::vm::value::{Enum, Misuse, enum_type};

/// Scripts print these words in loops, which should not search a catalogue for each.
fn in_each_language<const N: usize>(keys: [Key; N]) -> Vec<[&'static str; N]> {
    Language::all().map(|language| keys.map(|key| key.text(language))).collect()
}

enum_type!(Heading);

impl Enum for Heading {
    const NAME: &str = "heading";
    const NOUN: Key = key!(a_heading);

    fn ordinal(self) -> u8 {
        self as u8
    }

    fn from_ordinal(ordinal: u8) -> Heading {
        Heading::North.turned(ordinal)
    }

    fn display(self, language: Language) -> String {
        static LETTERS: LazyLock<Vec<[&str; 4]>> = LazyLock::new(|| {
            in_each_language([
                key!(heading_printed.north),
                key!(heading_printed.east),
                key!(heading_printed.south),
                key!(heading_printed.west),
            ])
        });
        LETTERS[language as usize][self as usize].into()
    }

    fn constants() -> Vec<(String, Value)> {
        let names = ["N north norte", "E east este", "S south sur", "W O west oeste"];
        let mut constants = named(names.into_iter().zip(Heading::ALL));
        constants.push(("headings".to_owned(), Value::list(Heading::ALL)));
        constants
    }

    fn advice(misuse: Misuse) -> Option<Key> {
        matches!(misuse, Misuse::Arithmetic).then_some(key!(heading_arithmetic))
    }
}

impl FromValue<'_> for Heading {
    fn from_value(value: &Value) -> Result<Heading> {
        const HELP: Key = key!(not_a_heading.help);
        match value {
            _ if let Some(heading) = value.as_enum() => Ok(heading),
            Value::Text(text) => Heading::from_name(text.trim()).ok_or_else(|| {
                Fault::new(fault::VALUE, message!(not_a_heading, value = value.brief())).help(HELP)
            }),
            _ => Err(value.is_not(key!(a_heading)).help(HELP)),
        }
    }

    fn prepared(self) -> Option<Value> {
        Some(self.into())
    }
}

enum_type!(Colour);

impl Enum for Colour {
    const NAME: &str = "colour";
    const NOUN: Key = key!(a_colour);
    const IS_NUMERIC: bool = true;

    fn ordinal(self) -> u8 {
        self as u8
    }

    fn from_ordinal(ordinal: u8) -> Colour {
        if ordinal == 0 { Colour::White } else { Colour::Black }
    }

    fn display(self, language: Language) -> String {
        static NAMES: LazyLock<Vec<[&str; 2]>> = LazyLock::new(|| {
            in_each_language([key!(colour_printed.white), key!(colour_printed.black)])
        });
        NAMES[language as usize][self as usize].into()
    }

    fn constants() -> Vec<(String, Value)> {
        named([("white blanco blanca", Colour::White), ("black negro negra", Colour::Black)])
    }
}

impl FromValue<'_> for Colour {
    fn from_value(value: &Value) -> Result<Colour> {
        value.as_enum().ok_or_else(|| value.is_not(key!(a_colour)).help(message!(white_or_black)))
    }
}
