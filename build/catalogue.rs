//! Reads each language's catalogue, and checks it against the English one.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{self, Expression, InlineExpression, Pattern, PatternElement};
use fluent_syntax::{parser, serializer, unicode};

use crate::Result;
use crate::katas::files_below;

pub struct Catalogue {
    /// The language's code, such as `es`.
    pub code: String,
    /// By key: a message's id, or its id, a dot and an attribute.
    pub entries: BTreeMap<String, Entry>,
}

/// One message, or one of its attributes.
#[derive(Default)]
pub struct Entry {
    /// The entry by itself, as a Fluent resource.
    pub source: String,
    /// Its words, which are all of it if it has no arguments.
    pub text: String,
    pub arguments: BTreeSet<String>,
    /// The arguments that it shows, and does not only choose a variant by.
    shown: BTreeSet<String>,
}

/// English comes first.
pub fn read_all(folder: &Path) -> Result<Vec<Catalogue>> {
    let mut catalogues = Vec::new();
    for path in files_below(folder)? {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let Some(code) = name.strip_suffix(".ftl") else { continue };
        let entries = read(&fs::read_to_string(&path)?);
        let entries = entries.map_err(|error| format!("{}: {error}", path.display()))?;
        catalogues.push(Catalogue { code: code.to_owned(), entries });
    }
    catalogues.sort_by_key(|catalogue| catalogue.code != "en");
    let (english, translations) = catalogues.split_first().ok_or("there is no catalogue")?;
    let faults: Vec<_> = translations.iter().flat_map(|it| it.differences(english)).collect();
    if faults.is_empty() { Ok(catalogues) } else { Err(faults.join("\n").into()) }
}

fn read(source: &str) -> Result<BTreeMap<String, Entry>> {
    let source = source.trim_start_matches('\u{feff}');
    let resource = parser::parse_runtime(source).map_err(|(_, errors)| {
        let before = &source.as_bytes()[..errors[0].pos.start.min(source.len())];
        format!("line {}: {}", before.split(|&byte| byte == b'\n').count(), errors[0])
    })?;
    let mut entries = BTreeMap::new();
    for entry in resource.body {
        let ast::Entry::Message(ast::Message { id, value, attributes, .. }) = entry else {
            return Err("terms are not supported".into());
        };
        let attributes = attributes.into_iter();
        let attributes = attributes.map(|it| (format!("{}.{}", id.name, it.id.name), it.value));
        for (key, pattern) in value.map(|it| (id.name.to_owned(), it)).into_iter().chain(attributes)
        {
            let entry = Entry::new(pattern).map_err(|error| format!("`{key}`: {error}"))?;
            if entries.insert(key.clone(), entry).is_some() {
                return Err(format!("`{key}` is defined twice").into());
            }
        }
    }
    Ok(entries)
}

impl Catalogue {
    fn differences(&self, english: &Catalogue) -> Vec<String> {
        let mut faults = Vec::new();
        let mut fault = |text: String| faults.push(format!("messages/{}.ftl: {text}", self.code));
        for (key, original) in &english.entries {
            match self.entries.get(key) {
                None => fault(format!("`{key}` is missing")),
                Some(entry) => (original.shown.difference(&entry.arguments))
                    .for_each(|argument| fault(format!("`{key}` leaves out ${argument}"))),
            }
        }
        for key in self.entries.keys().filter(|key| !english.entries.contains_key(*key)) {
            fault(format!("`{key}` is not in the English catalogue"));
        }
        faults
    }
}

impl Entry {
    fn new(pattern: Pattern<&str>) -> Result<Entry> {
        let mut entry = Entry::default();
        entry.visit(&pattern)?;
        let id = ast::Identifier { name: "m" };
        let alone =
            ast::Message { id, value: Some(pattern), attributes: Vec::new(), comment: None };
        entry.source =
            serializer::serialize(&ast::Resource { body: vec![ast::Entry::Message(alone)] });
        Ok(entry)
    }

    fn visit(&mut self, pattern: &Pattern<&str>) -> Result<()> {
        use InlineExpression::{StringLiteral, VariableReference};
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text += value,
                PatternElement::Placeable { expression } => match expression {
                    Expression::Inline(StringLiteral { value }) => {
                        unicode::unescape_unicode(&mut self.text, value)?;
                    }
                    Expression::Inline(VariableReference { id }) => {
                        self.arguments.insert(id.name.to_owned());
                        self.shown.insert(id.name.to_owned());
                    }
                    Expression::Select { selector: VariableReference { id }, variants } => {
                        self.arguments.insert(id.name.to_owned());
                        variants.iter().try_for_each(|variant| self.visit(&variant.value))?;
                    }
                    _ => return Err("braces hold an argument, a string or a choice".into()),
                },
            }
        }
        Ok(())
    }
}
