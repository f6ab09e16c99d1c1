//! The playground's course and examples, run as the page runs them. `web/course/README.md` has the format.

mod attempts;
mod examples;
mod exercises;
mod words;

use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::support::repository;

fn web(name: &str) -> PathBuf {
    repository().join("web").join(name)
}

fn read(path: &Path) -> String {
    let text = std::fs::read_to_string(path);
    text.unwrap_or_else(|error| panic!("{}: {error}", path.display())).replace("\r\n", "\n")
}

fn index(folder: &str) -> Value {
    serde_json::from_str(&read(&web(folder).join("index.json"))).unwrap()
}

/// The names in the groups of an index, each as `KATA/NAME`.
fn listed(groups: &Value, key: &str) -> Vec<String> {
    let names = |group: &Value| -> Vec<String> {
        let kata = group["kata"].as_str().unwrap();
        let names = group[key].as_array().unwrap().iter();
        names.map(|name| format!("{kata}/{}", name.as_str().unwrap())).collect()
    };
    groups.as_array().unwrap().iter().flat_map(names).collect()
}
