//! The files that a kata has below `starters`.

use std::path::Path;

use super::toolchains::{self, Toolchain};
use crate::kata_folder::File;
use crate::language::Language;

/// The files for everybody and those for one toolchain, as they are to be written.
#[cfg(feature = "os")]
pub fn chosen(starters: Vec<File>, toolchain: Option<&Toolchain>, language: Language) -> Vec<File> {
    let choose = |(path, bytes): File| {
        let (owner, path) = owner(&path);
        let is_wanted = owner.is_none_or(|owner| toolchain.is_some_and(|it| it.name == owner.name));
        let is_code = toolchain.is_some_and(|toolchain| is_source(path, toolchain));
        let bytes = if is_code { as_plain_utf8(bytes) } else { bytes };
        let text = str::from_utf8(&bytes).map(|text| in_language(text, language).into_bytes());
        is_wanted.then(|| (path.to_owned(), text.unwrap_or(bytes)))
    };
    starters.into_iter().filter_map(choose).collect()
}

/// Compilers refuse UTF-16, and Java's also refuses a byte-order mark.
#[cfg(feature = "os")]
fn as_plain_utf8(bytes: Vec<u8>) -> Vec<u8> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    if is_malformed { bytes } else { text.into_owned().into_bytes() }
}

/// The toolchain that a file is for, by its folder or its name, and its path without that folder.
fn owner(path: &str) -> (Option<&'static Toolchain>, &str) {
    let (folder, rest) = path.split_once('/').unwrap_or_default();
    let mut all = toolchains::ALL.into_iter();
    match all.clone().find(|toolchain| folder.eq_ignore_ascii_case(toolchain.name)) {
        Some(toolchain) => (Some(toolchain), rest),
        None => {
            let is_manifest = |it: &Toolchain| it.manifest.is_some_and(|(name, _)| name == path);
            (all.find(|toolchain| is_source(path, toolchain) || is_manifest(toolchain)), path)
        }
    }
}

pub fn is_source(path: &str, toolchain: &Toolchain) -> bool {
    let ending = Path::new(path).extension().unwrap_or_default();
    toolchain.endings.iter().any(|known| ending.eq_ignore_ascii_case(known))
}

/// A comment that fills its line and begins with a language's code, such as `es:`, is kept only in
/// that language.
pub fn in_language(text: &str, language: Language) -> String {
    let unmarked = |line: &str, language: Language| {
        let (start, rest) = line.split_once(&format!(" {}: ", language.code()))?;
        matches!(start.trim(), "#" | "//").then(|| format!("{start} {rest}"))
    };
    let kept = |line: &str| match Language::all().any(|any| unmarked(line, any).is_some()) {
        true => unmarked(line, language),
        false => Some(line.to_owned()),
    };
    text.split_inclusive('\n').filter_map(kept).collect()
}
