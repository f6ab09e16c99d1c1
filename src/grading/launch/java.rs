//! Prepares Java sources for the runner, which compiles them.

use std::sync::LazyLock;

use regex::{Captures, Regex};
use serde_json::json;

use super::project::Project;
use super::source_files::mentions;
use crate::grading::Json;

const COMMENT_OR_TEXT: &str =
    r#"//.*|(?s:/\*.*?\*/|""".*?""")|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#;

/// The request that compiles the project.
pub fn build_request(project: &Project) -> Json {
    let has_subclasses = project.sources.iter().any(|source| mentions(&source.text, "extends"));
    let sources = project.sources.iter().map(|source| {
        json!({ "file": source.path.to_string_lossy(), "text": opened(&source.text, has_subclasses) })
    });
    json!({ "op": "build", "sources": sources.collect::<Vec<_>>() })
}

/// The source without `private`, so that a call sees all its names. A subclass could override a
/// method that is no longer private, so where there are subclasses the methods stay as they are.
fn opened(source: &str, has_subclasses: bool) -> String {
    static PRIVATE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(&format!(r"{COMMENT_OR_TEXT}|(?-u:\b)private([ \t][^=;({{/\x22]*\(?)"))
            .expect("the pattern is valid")
    });
    let replace = |found: &Captures| match found.get(1).map(|rest| rest.as_str()) {
        Some(rest) if !(has_subclasses && is_instance_method(rest)) => format!("       {rest}"),
        _ => found[0].to_owned(),
    };
    PRIVATE.replace_all(source, replace).into_owned()
}

fn is_instance_method(declaration: &str) -> bool {
    declaration.ends_with('(')
        && declaration.split_whitespace().count() > 1
        && !mentions(declaration, "static")
}

/// How many folders deep the source's package is.
pub fn package_depth(source: &str) -> usize {
    let package = source.lines().find_map(|line| line.trim().strip_prefix("package "));
    package.map_or(0, |name| name.split('.').count())
}

#[cfg(test)]
mod tests {
    use super::opened;

    #[test]
    fn private_is_dropped_from_code_alone() {
        let source = "private int x; // private y\nString s = \"private z\"; private void f() {}";
        let expected = "        int x; // private y\nString s = \"private z\";         void f() {}";
        assert_eq!(opened(source, false), expected);
    }

    #[test]
    fn a_method_that_could_be_overridden_stays_private() {
        let source = "private void f() {} private static void g() {} private A() {}";
        let expected = "private void f() {}         static void g() {}         A() {}";
        assert_eq!(opened(source, true), expected);
    }
}
