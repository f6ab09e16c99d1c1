//! Times whole processes side by side, and prints each of kata's times as a ratio to a peer's.
//!
//! `cargo bench` runs every row, and `cargo bench -- WORD…` those whose names have one of the words.
//! `docs/performance.md` says what must be installed.

mod browser;
mod process;
mod rows;

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use process::Process;

/// Each process is run this often, unless a row has already taken its share of time.
const MAX_RUNS: usize = 15;
const MIN_RUNS: usize = 2;
/// Starting a browser takes most of a row's time, and so few samples would all too often miss a quiet moment.
const MIN_RUNS_IN_BROWSER: usize = 7;
const TIME_PER_ROW: Duration = Duration::from_secs(10);

struct Row {
    name: String,
    kata: Process,
    peer_name: &'static str,
    peer: Process,
    /// The greatest ratio of kata's time to the peer's that is good enough, and the one hoped for.
    must: f64,
    goal: Option<f64>,
    /// The set of scripts in whose mean it counts.
    suite: Option<Suite>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Suite {
    name: &'static str,
    /// Those of the geometric mean, in words.
    targets: &'static str,
}

fn main() {
    let words: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let folder = tempfile::tempdir().expect("a temporary folder");
    println!(
        "| work | kata | peer | its time | ratio | must | goal | meets | memory | the peer's |"
    );
    println!("|---|--:|---|--:|--:|--:|--:|---|--:|--:|");
    let mut suites: BTreeMap<Suite, Vec<f64>> = BTreeMap::new();
    for row in rows::all(folder.path()) {
        if words.is_empty() || words.iter().any(|word| row.name.contains(word)) {
            let (ratio, line) = measure(&row);
            println!("{line}");
            row.suite.inspect(|suite| suites.entry(*suite).or_default().push(ratio));
        }
    }
    suites.iter().for_each(|(suite, ratios)| println!("\n{}", summary(suite, ratios)));
}

fn summary(Suite { name, targets }: &Suite, ratios: &[f64]) -> String {
    let mean = (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp();
    let [least, greatest] = [f64::min, f64::max]
        .map(|pick| ratios.iter().copied().reduce(pick).map_or(String::new(), figure));
    format!(
        "{} {name}: geometric mean {} ({targets}), from {least} to {greatest}",
        ratios.len(),
        figure(mean)
    )
}

fn measure(Row { name, kata, peer_name, peer, must, goal, .. }: &Row) -> (f64, String) {
    let [our_memory, their_memory] = [kata, peer]
        .map(Process::check_and_weigh)
        .map(|memory| memory.map_or(String::new(), |it| format!("{it} MB")));
    let (mut ours, mut theirs, start) = (Duration::MAX, Duration::MAX, Instant::now());
    let min_runs = if kata.times_itself { MIN_RUNS_IN_BROWSER } else { MIN_RUNS };
    for run in 0..MAX_RUNS {
        if run >= min_runs && start.elapsed() > TIME_PER_ROW {
            break;
        }
        let times = [kata, peer].map(Process::time);
        (ours, theirs) = (ours.min(times[0]), theirs.min(times[1]));
    }
    let ratio = ours.as_secs_f64() / theirs.as_secs_f64();
    let meets = match goal {
        _ if ratio > *must => "NEITHER",
        Some(goal) if ratio <= *goal => "goal",
        _ => "must",
    };
    let goal = goal.map_or(String::new(), target);
    let [ours, theirs] = [ours, theirs].map(|time| figure(time.as_secs_f64() * 1000.0));
    let (shown, must) = (figure(ratio), target(*must));
    let line = format!(
        "| {name} | {ours} ms | {peer_name} | {theirs} ms | {shown} | {must} | {goal} | {meets} \
         | {our_memory} | {their_memory} |"
    );
    (ratio, line)
}

/// As [`figure`], but a target such as 1.25 keeps its last digit.
fn target(ratio: f64) -> String {
    if ratio > 1.0 && (ratio * 10.0).fract() == 0.5 { ratio.to_string() } else { figure(ratio) }
}

/// Two digits, or the whole part if that is longer.
fn figure(number: f64) -> String {
    let decimals = (1.0 - number.log10().floor()).max(0.0) as usize;
    format!("{number:.decimals$}")
}
