//! What `kata new` writes, run by the commands in its README.

mod programs;
mod runners;
mod steps;

use crate::support::{Folder, KATA, Run, command_for, finish};

/// The commands below the README's comment that starts with one of these words.
#[track_caller]
fn commands(folder: &Folder, comments: [&str; 2]) -> Vec<Vec<String>> {
    let readme = folder.read("README.md");
    let is_wanted = |part: &&str| comments.iter().any(|comment| part.starts_with(comment));
    let part = readme.split("\n# ").find(is_wanted).expect(&readme);
    let lines = part.lines().skip(1).take_while(|line| *line != "```");
    lines.map(|line| shell_words::split(line).unwrap()).collect()
}

fn run(folder: &Folder, words: &[impl AsRef<str>]) -> Run {
    let program = if words[0].as_ref() == "kata" { KATA } else { words[0].as_ref() };
    let mut command = command_for(program);
    command.args(words[1..].iter().map(AsRef::as_ref)).env_remove("CARGO_TARGET_DIR");
    finish(command.current_dir(folder.path()), b"")
}

/// Runs the README's last commands, which build and examine, with more options for `kata`.
fn examine(folder: &Folder, options: &[&str]) -> Run {
    let mut commands = commands(folder, ["Put your solution", "Pon a prueba"]);
    let mut last = commands.pop().unwrap();
    for words in commands {
        let build = run(folder, &words);
        assert_eq!((build.status, &*build.stderr), (Some(0), ""));
    }
    last.splice(2..2, options.iter().map(|&option| option.to_owned()));
    run(folder, &last)
}

/// The name of the test that the README's command for the next step stops at.
#[track_caller]
fn next_step(folder: &Folder) -> Option<String> {
    let mut words = commands(folder, ["See the next step", "Mira el siguiente"]).remove(0);
    words.extend(["--format", "json", "--timeout", "60", "--shrink", "0"].map(String::from));
    let run = run(folder, &words);
    let report: serde_json::Value = serde_json::from_str(&run.stdout).expect(&run.stderr);
    let tests = report["solutions"][0]["tests"].as_array().unwrap();
    let failed = tests.iter().find(|test| test["failure"].is_object());
    assert_eq!(run.status, Some(failed.is_some().into()), "{report:#}");
    failed.map(|test| test["name"].as_str().unwrap().to_owned())
}
