//! Runs the examples in the README and the manual. Each page has a folder of its own, with a copy of
//! `scripts/`, `adapters/` and `examples/`, and its blocks run in order.
//!
//! - A `kata` block is a script. What follows `print …  #` on a line is a line that it prints. It must
//!   succeed, unless an `output` block comes next, which then has all that it prints and reports.
//! - A `kata es` block is the same, but runs with `KATA_LANGUAGE=es`.
//! - Any block with `file=NAME` after its language is saved under that name, and is not run.
//! - In a `console` block, each line after `$ ` is a command, and the lines below it are all that it
//!   prints and reports. With no lines below, it must succeed. `console system` needs other programs.
//! - In expected output, `…` stands for anything: within a line, or as a line for any number of lines.

use std::path::PathBuf;

use super::{Folder, KATA, Run, command_for, finish, repository};

pub fn pages() -> Vec<PathBuf> {
    let manual = walkdir::WalkDir::new(repository().join("docs")).sort_by_file_name();
    let manual = manual.into_iter().map(|entry| entry.unwrap().into_path());
    let all = manual.chain([repository().join("README.md")]);
    all.filter(|path| path.extension().is_some_and(|ending| ending == "md")).collect()
}

struct Block<'a> {
    words: Vec<&'a str>,
    text: String,
}

fn blocks(page: &str) -> Vec<Block<'_>> {
    let (mut lines, mut blocks) = (page.lines(), Vec::new());
    while let Some(opening) = lines.find_map(|line| line.strip_prefix("```")) {
        let inside = lines.by_ref().take_while(|line| *line != "```");
        let text = inside.flat_map(|line| [line, "\n"]).collect();
        blocks.push(Block { words: opening.split_whitespace().collect(), text });
    }
    blocks
}

/// Runs the examples that need other programs, or else all the others. It gives their number.
pub fn run_examples(system: bool) -> usize {
    let (mut count, mut problems) = (0, String::new());
    for page in pages() {
        let text = std::fs::read_to_string(&page).unwrap();
        let (folder, blocks) = (furnished_folder(), blocks(&text));
        for (position, Block { words, text }) in blocks.iter().enumerate() {
            let next = blocks.get(position + 1).filter(|next| next.words == ["output"]);
            let results = match words[..] {
                [_, file] if let Some(name) = file.strip_prefix("file=") => {
                    folder.write(name, text);
                    continue;
                }
                ["kata"] if !system => vec![run_script(&folder, "en", text, next)],
                ["kata", language] if !system => vec![run_script(&folder, language, text, next)],
                ["console"] if !system => run_commands(&folder, text),
                ["console", "system"] if system => run_commands(&folder, text),
                _ => continue,
            };
            count += results.len();
            problems.extend(results.into_iter().filter_map(Result::err).map(|printed| {
                format!("\n== {}\n{text}-- it printed:\n{printed}", page.display())
            }));
        }
    }
    assert!(problems.is_empty(), "{problems}");
    count
}

fn furnished_folder() -> Folder {
    let folder = Folder::new();
    let entries = ["scripts", "adapters", "examples"]
        .map(|name| walkdir::WalkDir::new(repository().join(name)));
    for entry in
        entries.into_iter().flatten().map(Result::unwrap).filter(|entry| entry.path().is_file())
    {
        let name = entry.path().strip_prefix(repository()).unwrap();
        folder.write(name.to_str().unwrap(), std::fs::read(entry.path()).unwrap());
    }
    folder
}

fn run_script(
    folder: &Folder,
    language: &str,
    code: &str,
    output: Option<&Block>,
) -> Result<(), String> {
    folder.write("example.kata", code);
    let run = folder.kata_speaking(language, &["example.kata"], "");
    let prints = code.lines().filter(|line| line.trim_start().starts_with("print "));
    let mut promised = prints.filter_map(|line| Some(line.rsplit_once("  # ")?.1));
    let mut printed = run.stdout.lines();
    let kept = promised.all(|promise| printed.any(|line| line == promise));
    judge(run, output.map_or("", |block| &block.text), kept)
}

fn run_commands(folder: &Folder, text: &str) -> Vec<Result<(), String>> {
    let run = |session: &str| {
        let (command, expected) = session.split_once('\n').unwrap_or((session, ""));
        let mut words = shell_words::split(command).unwrap();
        // The one piece of a shell that the manual may use, besides `*` for the folders in a folder.
        let input = words
            .iter()
            .position(|word| word == "<")
            .map(|at| folder.read(&words.split_off(at)[1]));
        let words: Vec<String> =
            words.into_iter().flat_map(|word| expanded(folder, word)).collect();
        let mut command = command_for(if words[0] == "kata" { KATA } else { &words[0] });
        let binaries = std::path::Path::new(KATA).parent().map(PathBuf::from);
        let others = std::env::var_os("PATH").unwrap_or_default();
        let path = std::env::join_paths(binaries.into_iter().chain(std::env::split_paths(&others)));
        command.args(&words[1..]).current_dir(folder.path()).env("PATH", path.unwrap());
        judge(finish(&mut command, input.unwrap_or_default().as_bytes()), expected, true)
    };
    format!("\n{text}").split("\n$ ").skip(1).map(run).collect()
}

fn expanded(folder: &Folder, word: String) -> Vec<String> {
    let Some(parent) = word.strip_suffix("/*") else { return vec![word] };
    let entries = std::fs::read_dir(folder.path().join(parent)).unwrap();
    let mut names: Vec<_> =
        entries.map(|entry| format!("{parent}/{}", entry.unwrap().file_name().display())).collect();
    names.sort();
    names
}

fn judge(run: Run, expected: &str, kept_promises: bool) -> Result<(), String> {
    let all = format!("{}{}", run.stdout, run.stderr);
    let as_expected = match expected.trim() {
        "" => run.status == Some(0),
        _ => fits(expected, &all),
    };
    if as_expected && kept_promises { Ok(()) } else { Err(all) }
}

fn fits(expected: &str, actual: &str) -> bool {
    let line = |line: &str| match line.trim() {
        "…" => "(?:.*\n)*?".to_owned(),
        _ => line.trim_end().split('…').map(regex::escape).collect::<Vec<_>>().join(".*") + " *\n",
    };
    let pattern: String = expected.trim_end().lines().map(line).collect();
    regex::Regex::new(&format!("^{pattern}$"))
        .unwrap()
        .is_match(&format!("{}\n", actual.trim_end()))
}
