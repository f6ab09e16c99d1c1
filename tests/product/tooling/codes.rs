//! Every diagnostic's code is shown by a golden script or, where no script can, by a command.

use std::collections::BTreeSet;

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

#[test]
fn every_code_is_shown_somewhere() {
    // Ctrl-C needs a terminal, which the prompt's tests have. Only the library's tests can limit fuel.
    // The tests of grading take the temporary folder away.
    let elsewhere = ["run::interrupted", "limit::fuel", "exam::cannot_run"];
    let mut shown = BTreeSet::from(elsewhere.map(String::from));
    let heading = regex::Regex::new(r"(?m)^(?:error|warning)\[(.*)\]$").unwrap();
    let codes_in = |text: &str| {
        heading.captures_iter(text).map(|found| found[1].to_owned()).collect::<Vec<_>>()
    };
    for entry in walkdir::WalkDir::new(repository().join("tests/golden")) {
        let path = entry.unwrap().into_path();
        if path.extension().is_some_and(|ending| ending == "err") {
            shown.extend(codes_in(&std::fs::read_to_string(path).unwrap().replace("\r\n", "\n")));
        }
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
