//! Finds the line of a stack trace that says what went wrong.

/// The line that names the exception. Python puts it last and most other languages first.
pub fn headline(stderr: &str) -> Option<&str> {
    let lines: Vec<&str> = stderr.lines().collect();
    let starts = |prefix: &str| lines.iter().rposition(|line| line.starts_with(prefix));
    let line = if let Some(traceback) = starts("Traceback (most recent call last)") {
        lines[traceback + 1..].iter().find(|line| !line.starts_with(' '))?
    } else if let Some(panic) = lines.iter().position(|line| line.contains(" panicked at ")) {
        lines.get(panic + 1)?
    } else {
        lines.iter().find(|line| names_an_exception(line))?
    };
    let java_thread = line.strip_prefix("Exception in thread \"");
    Some(java_thread.and_then(|rest| rest.split_once("\" ")).map_or(*line, |(_, rest)| rest).trim())
}

fn names_an_exception(line: &str) -> bool {
    let is_class = |word: &str| word.ends_with("Error") || word.ends_with("Exception");
    let first_word = line.split([' ', ':']).next().unwrap_or_default();
    // Ruby ends the line with the class in brackets.
    let in_brackets = line.contains(":in ") && line.trim_end().ends_with(')');
    is_class(first_word) || in_brackets || first_word == "panic"
}

#[test]
fn the_exception_is_found_in_each_languages_trace() {
    for (stderr, expected) in [
        (
            "Traceback (most recent call last):\n  File \"r.py\", line 1\n    raise ValueError\n\
             KeyError: 'L'\n",
            "KeyError: 'L'",
        ),
        (
            "  File \"r.py\", line 1\n    x = (\n        ^\nSyntaxError: never closed",
            "SyntaxError: never closed",
        ),
        (
            "/r.js:3\n  throw new Error(\"no\");\n  ^\n\nError: no\n    at f (/r.js:3:9)\n\nNode.js v20",
            "Error: no",
        ),
        (
            "Exception in thread \"main\" java.lang.NullPointerException\n\tat Main.main(Main.java:3)",
            "java.lang.NullPointerException",
        ),
        (
            "r.rb:2:in `f': divided by 0 (ZeroDivisionError)\n\tfrom r.rb:5:in `<main>'",
            "r.rb:2:in `f': divided by 0 (ZeroDivisionError)",
        ),
        (
            "\nthread 'main' panicked at r.rs:2:5:\nno such heading\nnote: run with",
            "no such heading",
        ),
        ("panic: index out of range\n\ngoroutine 1 [running]:", "panic: index out of range"),
    ] {
        assert_eq!(headline(stderr), Some(expected));
    }
    assert_eq!(headline("usage: rover FILE"), None);
}
