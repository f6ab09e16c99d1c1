//! The ways in which a project may run as a program, by the signs in its source.

use std::ffi::OsString;
use std::path::{Component, Path};
use std::time::Duration;

use super::source_files::Kind;
use super::{Inlet, Platform, Result, Way};
use crate::grading::Solution;
use crate::language::message;

pub const READS_STDIN: &str =
    "stdin STDIN input( raw_input fileinput gets ARGF readline System.in readFileSync(0 prompt";
pub const READS_ARGUMENTS: &str =
    "argv ARGV ARGF argparse fileinput click args[ args. (args) (args,";

/// Each start with each way of taking input that the source shows signs of.
pub(super) fn programs(
    platform: &dyn Platform,
    java_mains: &[String],
    time_limit: Duration,
) -> Result<Vec<(Box<dyn Solution>, Way)>> {
    let (kind, text) = (platform.project().kind, platform.project().text());
    let has = |signs: &str| {
        !matches!(kind, Kind::Callable(_)) || signs.split(' ').any(|sign| text.contains(sign))
    };
    let mut inlets = Vec::from_iter(has(READS_STDIN).then_some(Inlet::Stdin));
    if has(READS_ARGUMENTS) && kind != Kind::Kata {
        inlets.extend([Inlet::Path, Inlet::Arguments]);
    }
    inlets.extend(input_files(&text).into_iter().map(|name| Inlet::File(name.to_owned())));
    let mut programs = Vec::new();
    for start in platform.starts(java_mains)? {
        for inlet in &inlets {
            let shown = inlet.marked(&start.shown);
            let command = spaced(&shown);
            let way = match inlet {
                Inlet::File(name) => {
                    Way::Prepared(message!(way_found.with_file, command, name).to_string())
                }
                _ if start.is_portable => Way::Command(shown),
                _ => Way::Prepared(format!("`{command}`")),
            };
            programs.push((platform.program(&start, inlet.clone(), time_limit), way));
        }
    }
    Ok(programs)
}

pub fn spaced(words: &[OsString]) -> String {
    words.join(" ".as_ref()).to_string_lossy().into_owned()
}

/// The names in the source of files such as `input.txt`, that stay within its folder.
fn input_files(text: &str) -> Vec<&str> {
    let is_input = |name: &&str| {
        let is_inside = Path::new(name)
            .components()
            .all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
        let is_output = ["output", "out.", "log", "result", "salida", "requirements"]
            .iter()
            .any(|word| name.to_lowercase().contains(word));
        [".txt", ".in", ".dat"]
            .iter()
            .any(|ending| name.len() > ending.len() && name.ends_with(ending))
            && name.chars().all(|letter| letter.is_alphanumeric() || "_-./".contains(letter))
            && is_inside
            && !is_output
    };
    let mut names: Vec<&str> = text
        .split(['"', '\'', '`'])
        .map(|name| name.trim_start_matches('/'))
        .filter(is_input)
        .collect();
    names.dedup();
    names.truncate(2);
    names
}
