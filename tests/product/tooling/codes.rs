//! Every diagnostic's code is shown by a golden script or, where no script can, by a command.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex::Regex;

use crate::support::{Folder, KATA, kata, repository};

fn provocations() -> Vec<(&'static str, Vec<String>, String)> {
    let broken_bot = format!("tournament --classics --rounds 1 --bot \"'{KATA}' --version\"");
    let table = [
        ("bot::program", "tournament --classics --bot no-such-program", String::new()),
        ("bot::protocol", &broken_bot, String::new()),
        ("command::option", "run - --set size=1", "print 1".into()),
        ("command::topic", "help nothing", String::new()),
        ("exam::no_tests", "grade rover --test nothing -- nothing", String::new()),
        ("input::another_kata", "solve rover", "PLACE 0,0,NORTH\nMOVE\nREPORT".into()),
        ("input::command", "solve rover", "5 5\n1 2 N\nLMX".into()),
        ("input::heading", "solve rover", "5 5\n1 2 Q\nLM".into()),
        ("input::incomplete", "solve ant", "[[0]]\n0 0 N".into()),
        ("input::label", "solve rover", "5 5\nOutput: 1 2 N".into()),
        ("input::matrix", "solve ant", "[[0, 1], [0]]\n0 0 N\n1".into()),
        ("input::misplaced", "solve rover", "5 5\nLM\n1 2 N".into()),
        ("input::number", "solve rover", "5 5\n1.5 2 N\nLM".into()),
        ("input::squares", "solve chess", "A1 A1 B2 C3".into()),
        ("input::start", "solve rover", "5 5\n9 9 N\nLM".into()),
        ("input::too_large", "solve ant", "[[0]]\n0 0 N\n1000000000".into()),
        ("limit::file_size", "run -", " ".repeat((16 << 20) + 1)),
        ("limit::memory", "run - --max-memory 1MiB", "let x = 'x' * 10^7".into()),
        ("limit::nesting", "run -", "(".repeat(201)),
        ("limit::registers", "run -", format!("let x = 1; print [{}]", "-x,".repeat(65_001))),
        ("limit::time", "run - --timeout 0.01", "while true {}".into()),
    ];
    table.map(|(code, line, input)| (code, shell_words::split(line).unwrap(), input)).into()
}

/// Each golden script that reports something.
fn scripts_with_errors() -> Vec<PathBuf> {
    let files = walkdir::WalkDir::new(repository().join("tests/golden")).into_iter();
    let files = files.map(|entry| entry.unwrap().into_path());
    let errors = files.filter(|path| path.extension().is_some_and(|ending| ending == "err"));
    errors.map(|path| path.with_extension("kata")).collect()
}

static HEADING: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?m)^(?:error|warning|aviso)\[(.*)\]$").unwrap());

fn codes_in(text: &str) -> Vec<String> {
    HEADING.captures_iter(text).map(|found| found[1].to_owned()).collect()
}

/// The lines that hold a common English word which is not quoted from the script.
fn english_lines<'a>(report: &'a str, script: &str) -> Vec<&'a str> {
    static QUOTED: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r#"^ *\d+ │.*|`[^`]*(`|$)|"[^"]*"|╭─\[.*"#).unwrap());
    static ENGLISH: LazyLock<Regex> = LazyLock::new(|| {
        let words =
            "the|this|is|are|an|of|to|it|its|and|or|not|with|here|write|expected|help|cannot";
        Regex::new(&format!(r"\b({words}) \w+|\w+ ({words})\b")).unwrap()
    });
    let is_english = |line: &&str| {
        let own = QUOTED.replace_all(line, "·");
        ENGLISH.find_iter(&own).any(|pair| !script.contains(pair.as_str()))
    };
    report.lines().filter(is_english).collect()
}

#[test]
fn every_code_is_worded_in_spanish() {
    let (folder, mut english) = (Folder::new(), Vec::new());
    for (code, arguments, input) in provocations() {
        let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
        let report = folder.kata_speaking("es", &arguments, &input).stderr;
        assert!(codes_in(&report).iter().any(|shown| shown == code), "{code}: {report}");
        // `--test` takes the English names of an exam's tests, so its error lists them.
        let quoted = if code == "exam::no_tests" {
            include_str!("../../../katas/rover/exam.kata")
        } else {
            ""
        };
        english.extend(english_lines(&report, quoted).into_iter().map(String::from));
    }
    for path in scripts_with_errors() {
        let (script, stored) = (read(&path), read(&path.with_extension("err")));
        let input = std::fs::read(path.with_extension("in")).unwrap_or_default();
        let report = folder.kata_speaking("es", &["run", path.to_str().unwrap()], input).stderr;
        assert_eq!(codes_in(&report), codes_in(&stored), "{}", path.display());
        english.extend(english_lines(&report, &script).into_iter().map(String::from));
    }
    assert!(english.is_empty(), "{english:#?}");
    assert_eq!(english_lines("  help: move the `let` up\n 1 │ # of the", "").len(), 1);
}

fn read(path: &Path) -> String {
    String::from_utf8_lossy(&std::fs::read(path).unwrap()).replace("\r\n", "\n")
}

#[test]
fn every_code_is_shown_somewhere() {
    // Ctrl-C needs a terminal, which the prompt's tests have. Only the library's tests can limit fuel.
    // The tests of grading take the temporary folder away.
    let elsewhere = ["run::interrupted", "limit::fuel", "exam::cannot_run"];
    let mut shown = BTreeSet::from(elsewhere.map(String::from));
    for path in scripts_with_errors() {
        shown.extend(codes_in(&read(&path.with_extension("err"))));
    }
    for (code, arguments, input) in provocations() {
        let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
        let run = Folder::new().kata_with_input(&arguments, input);
        assert!(run.stderr.contains(&format!("[{code}]")), "{code}: {}", run.stderr);
        shown.insert(code.to_owned());
    }
    let listing = kata(&["help", "codes"]).success();
    let listed = listing.lines().filter(|line| line.starts_with(char::is_alphabetic));
    let listed: BTreeSet<String> = listed.map(str::to_owned).collect();
    let strays: Vec<_> = listed.symmetric_difference(&shown).collect();
    assert!(
        strays.is_empty(),
        "these lack a golden script, or their place in the reference: {strays:?}"
    );
}
