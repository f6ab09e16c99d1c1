use std::collections::BTreeSet;

use super::words::{assert_exactly_these_are_worded, comments, words};
use super::{index, listed, read, web};

/// The example that is there to show a failing test.
const FAILING: &str = "rover/test";

fn examples() -> Vec<String> {
    listed(&index("examples")["examples"], "examples")
}

fn script(name: &str) -> String {
    read(&web(&format!("examples/{name}.kata")))
}

fn special(role: &str) -> String {
    script(index("examples")[role].as_str().unwrap())
}

#[test]
fn every_example_runs_cleanly_and_prints_something() {
    let names = examples().into_iter().filter(|name| name != FAILING);
    for script in names.map(|name| script(&name)).chain([special("opening")]) {
        let run = kata::run(&script);
        assert_eq!(run.diagnostics, "", "{script}");
        assert_ne!(run.output, "", "{script}");
    }
}

#[test]
fn the_example_with_a_bug_fails_until_it_is_mended() {
    let script = script(FAILING);
    assert_eq!(kata::run(&script).outcome, kata::Outcome::Failure);
    let swapped = r#"commands.reverse().replace("L", "r").replace("R", "l")"#;
    assert_eq!(kata::run(&script.replace("commands.reverse()", swapped)).diagnostics, "");
}

#[test]
fn the_template_of_a_bot_plays_without_a_forfeit_and_leaves_room_to_improve() {
    let fight = "import classics
        set rules contest
        let result = tournament(classics + [Mine], 2)
        expect result.forfeits[Mine.name] == 0
        expect result.points[Mine.name] in 1..result.points[result.winner]";
    assert_eq!(kata::run(&(special("bot") + fight)).diagnostics, "");
}

#[test]
fn every_message_is_used_and_translated() {
    let scripts = examples().into_iter().map(|name| script(&name));
    let scripts = scripts.chain(["opening", "bot"].map(special));
    let mut used: BTreeSet<_> = scripts.flat_map(|script| comments(&script)).collect();
    used.extend(examples().iter().map(|name| name.replace('/', "-")));
    assert_exactly_these_are_worded(&used, &words("examples"));
}
