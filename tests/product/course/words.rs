//! The catalogues of the course or of the examples.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use regex::Regex;

use super::{read, web};

/// The arguments of each message, and of each attribute as `ID.NAME`.
pub type Words = BTreeMap<String, BTreeSet<String>>;

/// The words in a folder of `web`, which must be the same in every language.
pub fn words(folder: &str) -> Words {
    let english = parse(&read(&web(folder).join("en.ftl")));
    let files = std::fs::read_dir(web(folder)).unwrap().map(|entry| entry.unwrap().path());
    let catalogues: Vec<_> =
        files.filter(|path| path.extension().is_some_and(|ending| ending == "ftl")).collect();
    assert!(catalogues.len() >= 2);
    for path in catalogues {
        let other = parse(&read(&path));
        for id in english.keys().chain(other.keys()) {
            assert_eq!(other.get(id), english.get(id), "`{id}` in {}", path.display());
        }
    }
    english
}

fn parse(text: &str) -> Words {
    let resource = fluent_syntax::parser::parse(text).map_err(|(_, errors)| errors).unwrap();
    let mut words = Words::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let id = message.id.name;
        let earlier = words.insert(id.to_owned(), arguments(&message.value.unwrap()));
        assert_eq!(earlier, None, "`{id}` is defined twice");
        for attribute in message.attributes {
            words.insert(format!("{id}.{}", attribute.id.name), arguments(&attribute.value));
        }
    }
    words
}

fn arguments(pattern: &Pattern<&str>) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(value) | Expression::Select { selector: value, .. }) = expression;
        if let InlineExpression::VariableReference { id } = value {
            names.insert(id.name.to_owned());
        }
        if let Expression::Select { variants, .. } = expression {
            names.extend(variants.iter().flat_map(|variant| arguments(&variant.value)));
        }
    }
    names
}

/// The messages that stand for a script's comments. A comment of any other kind would not be translated.
pub fn comments(script: &str) -> Vec<String> {
    let without_maps = Regex::new(r#"(?s)""".*?""""#).unwrap().replace_all(script, "");
    let comments = without_maps.lines().filter_map(|line| line.trim().strip_prefix('#'));
    comments.map(|comment| comment.strip_prefix(" @").expect(comment).to_owned()).collect()
}

#[track_caller]
pub fn assert_exactly_these_are_worded(used: &BTreeSet<String>, words: &Words) {
    let worded = words.keys().cloned().collect();
    let (missing, unused): (Vec<_>, Vec<_>) =
        (used.difference(&worded).collect(), worded.difference(used).collect());
    assert!(missing.is_empty() && unused.is_empty(), "missing: {missing:?}, unused: {unused:?}");
}
