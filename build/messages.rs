//! Turns the catalogues into the Rust that `src/language` includes.

use std::collections::BTreeSet;
use std::fmt::Write;

use crate::Result;
use crate::catalogue::Catalogue;

/// The playground's page words these messages itself, so the binary leaves them out.
const WEB_PREFIX: &str = "web_";
/// The message that describes a catalogue's language.
const ABOUT_PREFIX: &str = "language.";

/// The enum `Language`, with a variant for each catalogue.
pub fn languages(catalogues: &[Catalogue]) -> Result<String> {
    let (mut variants, mut list) = (String::new(), String::new());
    for Catalogue { code, entries } in catalogues {
        let about = |attribute: &str| {
            let entry = entries.get(&format!("{ABOUT_PREFIX}{attribute}"));
            entry.map(|entry| &entry.text).ok_or(format!("`language.{attribute}` is missing"))
        };
        let (variant, names) = (about("in_english")?, about("names")?);
        _ = write!(variants, "{variant},");
        _ = write!(list, "(Language::{variant}, {code:?}, {names:?}),");
    }
    Ok(format!(
        "/// A language that has a catalogue in `messages`.\n\
         #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]\n\
         pub enum Language {{ #[default] {variants} }}\n\
         const LANGUAGES: &[(Language, &str, &str)] = &[{list}];\n"
    ))
}

/// A constant for each key, so that the compiler finds those that are misspelt or unused.
pub fn keys(catalogues: &[Catalogue]) -> String {
    let keys: Vec<&str> = embedded(catalogues).collect();
    let constant = |name: &str, key: &str| {
        let row = keys.partition_point(|&other| other < key);
        let arguments = Vec::from_iter(arguments(catalogues, key));
        format!("pub const r#{name}: Signature = Signature({row}, &{arguments:?});\n")
    };
    let mut code = String::new();
    for group in keys.chunk_by(|one, next| id_of(one) == id_of(next)) {
        let (id, mut attributes) = (id_of(group[0]), String::new());
        for key in group {
            match key.split_once('.') {
                None => code += &constant(id, key),
                Some((_, attribute)) => attributes += &constant(attribute, key),
            }
        }
        if !attributes.is_empty() {
            _ = writeln!(code, "pub mod r#{id} {{ use super::Signature;\n{attributes}}}");
        }
    }
    code
}

/// Each language's entries, in the order of their keys.
pub fn tables(catalogues: &[Catalogue]) -> String {
    let entries = |catalogue: &Catalogue| {
        table(embedded(catalogues).map(|key| match &catalogue.entries[key] {
            entry if arguments(catalogues, key).is_empty() => &*entry.text,
            entry => &*entry.source,
        }))
    };
    let tables: Vec<String> = catalogues.iter().map(entries).collect();
    format!("static TABLES: [Table; {}] = [{}];\n", tables.len(), tables.join(","))
}

fn table<'a>(rows: impl Iterator<Item = &'a str>) -> String {
    let (mut text, mut bounds) = (String::new(), Vec::new());
    for row in rows {
        bounds.push([text.len(), text.len() + row.len()]);
        text += row;
    }
    format!("Table {{ text: {text:?}, bounds: &{bounds:?}, patterns: OnceLock::new() }}")
}

fn embedded(catalogues: &[Catalogue]) -> impl Iterator<Item = &str> {
    let keys = catalogues[0].entries.keys().map(String::as_str);
    keys.filter(|key| !key.starts_with(WEB_PREFIX) && !key.starts_with(ABOUT_PREFIX))
}

/// A language may choose by an argument that no other needs, such as a noun's gender.
fn arguments<'a>(catalogues: &'a [Catalogue], key: &str) -> BTreeSet<&'a String> {
    catalogues.iter().flat_map(|catalogue| &catalogue.entries[key].arguments).collect()
}

fn id_of(key: &str) -> &str {
    key.split_once('.').map_or(key, |(id, _)| id)
}
