//! Which language the user asks for: by `--language`, or else by `KATA_LANGUAGE`.

use crate::language::{Language, Message, message};
use crate::process::LANGUAGE_VARIABLE;
use crate::text::shortened;
use crate::vm::fault::{Fault, Result, VALUE};

/// Where the language of a run came from.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Origin {
    #[default]
    Default,
    Variable,
    Flag,
}

/// The variable is not read if there is a flag, so a bad one can always be overridden.
pub fn chosen(flag: Option<Language>) -> Result<(Language, Origin)> {
    if let Some(language) = flag {
        return Ok((language, Origin::Flag));
    }
    match std::env::var_os(LANGUAGE_VARIABLE).unwrap_or_default().to_string_lossy().trim() {
        "" => Ok((Language::default(), Origin::Default)),
        name => Language::from_name(name).map(|it| (it, Origin::Variable)).ok_or_else(|| {
            Fault::new(VALUE, message!(language_variable, name = shortened(name, 40)))
                .help(message!(language_variable.help, codes = codes()))
        }),
    }
}

/// Reads the value of `--language`.
pub fn named(name: &str) -> Result<Language, Message> {
    Language::from_name(name).ok_or_else(|| message!(write_language, codes = codes()))
}

fn codes() -> Message {
    Message::any_of(Language::all().map(|language| format!("`{}`", language.code())))
}
