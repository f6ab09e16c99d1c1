//! `kata test --watch`. It polls, which works alike on every system, editor and network drive.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use super::Arguments;
use crate::cli::{Options, output, worker};
use crate::script::Outcome;
use crate::vm::limits::Interrupt;

const PAUSE: Duration = Duration::from_millis(150);

/// The files that exist, with their times and sizes.
type Stamps = BTreeMap<PathBuf, (SystemTime, u64)>;

/// Returns only at Ctrl-C.
pub fn for_ever(arguments: &Arguments, options: &Options) -> Outcome {
    // It only grows, so that an import is still watched while it is too broken to be read.
    let mut also_read = BTreeSet::new();
    while Interrupt::pending().is_none() {
        // Taken before the run, so that a change during the run brings on another.
        let mut seen = stamps(&arguments.paths, &also_read);
        if output::is_watched() {
            use crossterm::{cursor::MoveTo, terminal::Clear, terminal::ClearType};
            _ = crossterm::execute!(std::io::stdout(), Clear(ClearType::All), MoveTo(0, 0));
        }
        let verdicts = arguments.judge_all(options).map_err(output::complain).unwrap_or_default();
        let read = verdicts.into_iter().flat_map(|verdict| verdict.files_read).map(PathBuf::from);
        let new: BTreeSet<PathBuf> = read.filter(|file| also_read.insert(file.clone())).collect();
        for (file, stamp) in stamps(&[], &new) {
            seen.entry(file).or_insert(stamp);
        }
        output::tell("waiting for a change; Ctrl-C ends this\n");
        while Interrupt::pending().is_none() && stamps(&arguments.paths, &also_read) == seen {
            std::thread::sleep(PAUSE);
        }
        // An editor may save in several steps.
        std::thread::sleep(PAUSE / 3);
    }
    Outcome::Success
}

fn stamps(paths: &[PathBuf], others: &BTreeSet<PathBuf>) -> Stamps {
    let scripts = worker::scripts_in(paths).unwrap_or_default();
    let golden = scripts
        .iter()
        .flat_map(|script| ["in", "out", "err"].map(|end| script.with_extension(end)));
    let stamp = |file: PathBuf| {
        let about = file.metadata().ok()?;
        Some((file, (about.modified().ok()?, about.len())))
    };
    golden.chain(scripts.iter().chain(others).cloned()).filter_map(stamp).collect()
}
