//! The human languages that kata speaks, and its messages in them.
//!
//! Each language is one Fluent catalogue in `messages`. Code holds a [`Message`], which is a key and
//! its arguments, and words it only when it is shown.

mod arguments;
mod catalogue;
#[cfg(test)]
mod tests;
mod wording;

use std::sync::atomic::{AtomicUsize, Ordering};

pub use arguments::ToMessage;
pub use catalogue::{Key, keys};
pub use wording::Message;

include!(concat!(env!("OUT_DIR"), "/languages.rs"));

static READER: AtomicUsize = AtomicUsize::new(Language::English as usize);

impl Language {
    pub fn all() -> impl Iterator<Item = Language> {
        LANGUAGES.iter().map(|&(language, ..)| language)
    }

    /// Reads a language's name, its code, or a locale such as `es-AR`, in any letter case.
    pub fn from_name(name: &str) -> Option<Language> {
        let name = name.to_lowercase();
        let name = name.split(['-', '_', '.']).next()?;
        let is_named =
            |code: &str, names: &str| code == name || names.split(' ').any(|it| it == name);
        LANGUAGES.iter().find(|(_, code, names)| is_named(code, names)).map(|found| found.0)
    }

    /// Such as `es`.
    pub fn code(self) -> &'static str {
        LANGUAGES[self as usize].1
    }

    /// The language in which this process speaks to a person. What a script prints has a language of
    /// its own, which `set language` changes.
    pub fn of_reader() -> Language {
        LANGUAGES[READER.load(Ordering::Relaxed)].0
    }

    pub fn set_for_reader(self) {
        READER.store(self as usize, Ordering::Relaxed);
    }
}

/// A [`Message`] from the catalogues: `message!(too_early, name)`, `message!(too_early.help)` or
/// `message!(given, count = values.len())`. Other arguments than the message's are a compile error.
macro_rules! message {
    ($id:ident $(.$attribute:ident)? $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        const KEY: $crate::language::Key =
            $crate::language::keys::$id $(::$attribute)?.given(&[$(stringify!($name)),*]);
        $crate::language::Message::entry(
            KEY,
            Box::new([$((stringify!($name), $crate::language::message!(@value $name $($value)?))),*]),
        )
    }};
    (@value $name:ident) => { $crate::language::ToMessage::to_message(&$name) };
    (@value $name:ident $value:expr) => { $crate::language::ToMessage::to_message(&$value) };
}

/// The [`Key`] of a message without arguments, which is a constant.
macro_rules! key {
    ($id:ident $(.$attribute:ident)?) => {{
        const KEY: $crate::language::Key = $crate::language::keys::$id $(::$attribute)?.given(&[]);
        KEY
    }};
}

pub(crate) use {key, message};
