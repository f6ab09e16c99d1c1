//! Imports flow one way, as the table in `docs/architecture.md` has it.

use std::collections::HashMap;
use std::fs;

use regex::Regex;

use crate::support::repository;

/// A file of `src` without its tests.
struct File {
    /// Such as `["katas", "rover", "scene"]`.
    path: Vec<String>,
    code: String,
}

fn files() -> Vec<File> {
    let source = repository().join("src");
    let read = |entry: walkdir::DirEntry| {
        let name = entry.path().strip_prefix(&source).unwrap().to_str()?.strip_suffix(".rs")?;
        let is_test = ["tests", "fuzz"].iter().any(|word| name.contains(word));
        let code = fs::read_to_string(entry.path()).unwrap();
        let code = code.split("#[cfg(test)]\nmod tests {").next()?.to_owned();
        let path = name.split(['/', '\\']).map(String::from).collect();
        (!is_test && !matches!(name, "lib" | "main")).then_some(File { path, code })
    };
    walkdir::WalkDir::new(&source).into_iter().map(Result::unwrap).filter_map(read).collect()
}

/// The row of each module in the table, from the top.
fn rows() -> HashMap<String, usize> {
    let page = fs::read_to_string(repository().join("docs/architecture.md")).unwrap();
    let table = page.lines().skip_while(|line| !line.starts_with("| `cli`"));
    let mut rows = HashMap::new();
    for (row, line) in table.take_while(|line| line.starts_with('|')).enumerate() {
        let modules = line.split('|').nth(1).unwrap().split(',');
        rows.extend(modules.map(|module| (module.trim().trim_matches('`').to_owned(), row)));
    }
    rows
}

/// The names that follow a path, as `a` does in `crate::a::b`, and `a` and `b` do in `crate::{a, b::c}`.
fn names_after<'c>(prefix: &Regex, code: &'c str) -> Vec<&'c str> {
    let names = |found: regex::Match| {
        let rest = &code[found.end()..];
        let items = match rest.strip_prefix('{') {
            Some(group) => group.split(';').next().unwrap().split(',').collect(),
            None => vec![rest],
        };
        items.into_iter().filter_map(|item: &'c str| {
            item.trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next()
        })
    };
    prefix.find_iter(code).flat_map(names).collect()
}

#[test]
fn a_module_imports_only_from_the_rows_below_its_own() {
    let (rows, prefix, mut checked) = (rows(), Regex::new(r"\bcrate::").unwrap(), 0);
    for File { path, code } in files() {
        let own = rows.get(&path[0]).unwrap_or_else(|| panic!("the table lacks `{}`", path[0]));
        for used in names_after(&prefix, &code).into_iter().filter(|used| *used != path[0]) {
            assert!(
                rows.get(used).is_none_or(|row| row > own),
                "{} imports {used}",
                path.join("/")
            );
            checked += usize::from(rows.contains_key(used));
        }
    }
    assert!(checked > 300, "only {checked} imports were found");
}

#[test]
fn the_core_imports_no_engine_and_no_engine_imports_the_core() {
    let rows = rows();
    for module in ["compiler", "vm", "picture"] {
        assert!(rows[module] > rows["engines"], "`{module}` stands above `engines`");
    }
    let prefix = Regex::new(r"\bcrate::").unwrap();
    for File { path, code } in files().iter().filter(|file| file.path[0] == "engines") {
        let is_allowed = |used: &&str| {
            *used == "engines" || rows.get(*used).is_none_or(|row| *row > rows["diagnostic"])
        };
        assert!(names_after(&prefix, code).iter().all(is_allowed), "{}", path.join("/"));
    }
}

#[test]
fn no_kata_imports_another() {
    let (files, prefix) = (files(), Regex::new(r"\b(katas|engines)::").unwrap());
    let in_folders = |module: &'static str| {
        files.iter().filter(move |file| file.path[0] == module && file.path.len() > 2)
    };
    let katas: Vec<&str> = in_folders("engines").map(|file| &*file.path[1]).collect();
    assert!(katas.contains(&"rover"));
    for File { path, code } in in_folders("katas").chain(in_folders("engines")) {
        for used in names_after(&prefix, code) {
            assert!(used == path[1] || !katas.contains(&used), "{} imports {used}", path.join("/"));
        }
    }
}
