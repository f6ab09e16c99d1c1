//! The fuzz target for the runner protocol.

use serde_json::json;

use super::pipes::Stream;
use crate::grading::Question;
use crate::grading::discovery::{Dialect, Outline, Task, entries};
use crate::grading::launch::Printed;

/// A runner's output is framed in the same way however it arrives, and calls can be written for
/// any functions and classes that it lists.
pub fn runner(output: &str) {
    let received = |chunk_size: usize| {
        let mut stream = Stream::default();
        output.as_bytes().chunks(chunk_size).for_each(|chunk| stream.add(chunk, Printed::Keep));
        stream
    };
    let (whole, in_parts) = (received(usize::MAX), received(1 + output.len() % 9));
    assert_eq!((whole.printed(), whole.reply()), (in_parts.printed(), in_parts.reply()));

    let reply = whole.reply().unwrap_or_default();
    let Ok(outline) = serde_json::from_slice::<Outline>(reply) else { return };
    for variables in [
        json!({ "x": 1, "y": 2, "position": [1, 2], "heading": "N", "commands": "M",
                "max_x": 5, "max_y": 5, "width": 6, "height": 6, "obstacles": [] }),
        json!({ "grid": [[0]], "x": 0, "y": 0, "position": [0, 0], "heading": "N", "steps": 1 }),
        json!({ "king": "A1", "rook": "A5", "bishop": "D4", "knight": "D2" }),
    ] {
        let variables = serde_json::from_value(variables).expect("they are an object");
        let task = Task::of(Question { input: String::new(), variables });
        for dialect in [Dialect::Python, Dialect::JavaScript, Dialect::Java, Dialect::Ruby] {
            let found = entries(&task, &outline, dialect, "");
            assert!(found.iter().all(|entry| !entry.spellings.is_empty()));
        }
    }
}

#[test]
fn fuzz_runner() {
    let listed = r#"{"functions": [{"name": "go", "parameters": [{"name": "commands"}]}]}"#;
    crate::fuzz::mutations(&[&format!("hello\x1ekata:{listed}\n")], 200, runner);
}
