//! Imports flow one way, as the table in `docs/architecture.md` has it.

use std::collections::HashMap;
use std::fs;

use regex::Regex;

use crate::support::repository;

#[test]
fn a_module_imports_only_from_the_rows_below_its_own() {
    let page = fs::read_to_string(repository().join("docs/architecture.md")).unwrap();
    let rows = page.lines().skip_while(|line| !line.starts_with("| `cli`"));
    let mut row_of = HashMap::new();
    for (row, line) in rows.take_while(|line| line.starts_with('|')).enumerate() {
        let modules = line.split('|').nth(1).unwrap().split(',');
        row_of.extend(modules.map(|module| (module.trim().trim_matches('`'), row)));
    }

    let import = Regex::new(r"\bcrate::(\{[^;]*|\w+)").unwrap();
    let source = repository().join("src");
    let mut checked = 0;
    for entry in walkdir::WalkDir::new(&source).into_iter().map(Result::unwrap) {
        let path = entry.path().strip_prefix(&source).unwrap();
        let name = path.to_string_lossy();
        let is_test = ["tests", "fuzz"].iter().any(|word| name.contains(word));
        if !name.ends_with(".rs") || is_test || matches!(&*name, "lib.rs" | "main.rs") {
            continue;
        }
        let own = path.iter().next().unwrap().to_str().unwrap().trim_end_matches(".rs");
        let code = fs::read_to_string(entry.path()).unwrap();
        let code = code.split("#[cfg(test)]\nmod tests {").next().unwrap();
        for found in import.captures_iter(code) {
            let words = found[1].split(|letter: char| !letter.is_alphanumeric() && letter != '_');
            for used in words.filter(|word| row_of.contains_key(word) && *word != own) {
                let is_cycle = [used, own].iter().all(|module| row_of[module] == row_of["vm"]);
                assert!(is_cycle || row_of[used] > row_of[own], "{name} imports {used}");
                checked += 1;
            }
        }
    }
    assert!(checked > 100, "only {checked} imports were found");
}
