use std::collections::BTreeSet;

use regex::Regex;

use crate::support::repository;

fn captured(pattern: &str, text: &str) -> Vec<String> {
    Regex::new(pattern).unwrap().captures_iter(text).map(|found| found[1].to_owned()).collect()
}

#[test]
fn the_textmate_grammar_has_the_keywords_of_the_pest_grammar() {
    let read = |name| std::fs::read_to_string(repository().join("grammar").join(name)).unwrap();
    let keywords = captured(r#"(?m)^[A-Z_]+ += @\{ "([a-z_]+)" ~ !name_char"#, &read("kata.pest"));
    let grammar: serde_json::Value =
        serde_json::from_str(&read("vscode/kata.tmLanguage.json")).unwrap();
    let patterns =
        grammar["patterns"].as_array().unwrap().iter().filter_map(|rule| rule["match"].as_str());
    let lists: Vec<String> =
        patterns.flat_map(|pattern| captured(r"\\b\(([a-z_|]+)\)\\b", pattern)).collect();
    let highlighted: BTreeSet<&str> = lists.iter().flat_map(|list| list.split('|')).collect();
    assert!(highlighted.contains("facing"));
    assert_eq!(highlighted, keywords.iter().map(String::as_str).collect());
}
