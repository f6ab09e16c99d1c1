//! Rust, with `cargo test`. kata runs it only as a program, so its function takes the whole text.

use super::Toolchain;
use crate::grading::Json;
use crate::starter::function::Function;

pub const RUST: Toolchain = Toolchain {
    name: "rust",
    endings: &["rs"],
    solution_file: "solution.rs",
    test_file: "tests.rs",
    manifest: Some(("Cargo.toml", MANIFEST)),
    test_hook: Some("#[cfg(test)]\nmod tests;\n"),
    ignored: "/solution\n/target\n",
    build_command: Some("rustc --edition 2021 solution.rs"),
    run_command: "./solution",
    test_command: "cargo test",
    workflow_steps: "",
    is_callable: false,
    allows_name: |_| true,
    callee: str::to_owned,
    stub,
    tests,
};

/// Without a workspace of its own, it would be refused in a folder below another project's.
const MANIFEST: &str = r#"[package]
name = "solution"
version = "0.1.0"
edition = "2021"

[[bin]]
name = "solution"
path = "solution.rs"

[workspace]
"#;

fn stub(Function { name, .. }: &Function, comment: &str) -> String {
    format!(
        r#"#[allow(unused_variables)]
fn {name}(input: &str) -> String {{
    // {comment}
    String::new()
}}

fn main() -> std::io::Result<()> {{
    println!("{{}}", {name}(&std::io::read_to_string(std::io::stdin())?));
    Ok(())
}}
"#
    )
}

fn tests(function: &Function) -> String {
    let string = |value: &Json| format!("{:?}", value.as_str().unwrap_or_default());
    let (name, mut file) = (&function.name, "use super::*;\n".to_owned());
    for test in &function.tests {
        let input = function.argument_list(test, |value, _| string(value));
        let (title, answer) = (test.words.join("_"), string(&test.answer));
        file += &format!(
            "
#[test]
fn step_{title}() {{
    let answer = {name}({input});
    assert_eq!(answer, {answer});
}}
"
        );
    }
    file
}
