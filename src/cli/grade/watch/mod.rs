//! `kata grade --watch`. It polls, which works alike on every system, editor and network drive.

mod changes;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use changes::{Changes, Stamps};

use super::{Arguments, places};
use crate::cli::output;
use crate::cli::shutdown::Exit;
use crate::grading::launch::is_source;
use crate::grading::launch::os::handed_in::{files_below, is_litter};
use crate::kata_folder::{KataFolder, Place, translation_of};
use crate::language::{Language, key};
use crate::script::Outcome;
use crate::vm::fault::Result;
use crate::vm::limits::Interrupt;

const POLL_INTERVAL: Duration = Duration::from_millis(150);
/// How many polls a save may take, from its first step to its last.
const MAX_SAVING_POLLS: usize = 10;
/// The endings of editors' backups, and of the drafts that they rename when they save.
const DRAFTS: [&str; 9] =
    ["~", "#", ".swp", ".swx", ".tmp", ".bak", ".crswap", "___jb_tmp___", "___jb_old___"];

/// Grades until Ctrl-C. Only a path that is wrong from the start ends it sooner.
pub fn repeat(
    kata: &KataFolder,
    arguments: &Arguments,
    grade: impl Fn() -> Result<Outcome>,
) -> Result<Outcome> {
    let watched = Watched::new(kata, arguments)?;
    let runs_a_copy = arguments.command.is_empty() && watched.files.is_empty();
    let mut changes = Changes::new(runs_a_copy, &watched.named);
    output::exit_on_closed_pipe(Exit::BROKEN_PIPE);
    let mut before = watched.stamps();
    while Interrupt::pending().is_none() {
        output::clear_screen();
        if let Err(fault) = grade() {
            output::report_error(fault);
        }
        output::flush();
        let mut seen = watched.stamps();
        let mut is_due = changes.during_grading(&before, &seen);
        if Interrupt::pending().is_none() {
            output::eprint_line(key!(watch_waiting));
        }
        while !is_due && Interrupt::pending().is_none() {
            thread::sleep(POLL_INTERVAL);
            let now = watched.stamps();
            is_due = changes.while_waiting(&seen, &now);
            seen = now;
        }
        before = watched.settled(seen);
    }
    Ok(Outcome::Success)
}

struct Watched {
    /// Folders in which every file may matter.
    folders: Vec<PathBuf>,
    /// Solutions that are one file. Of the files near one, only source matters.
    files: Vec<PathBuf>,
    /// The exam, and whatever a word of the command may name.
    named: Vec<PathBuf>,
}

impl Watched {
    fn new(kata: &KataFolder, arguments: &Arguments) -> Result<Watched> {
        let mut places = places::named(arguments)?;
        if places.is_empty() {
            places.push(".".into());
        }
        let (mut folders, files): (Vec<_>, Vec<_>) = places.into_iter().partition(|it| it.is_dir());
        let words = |folder| arguments.command.iter().map(move |word| Path::join(folder, word));
        let mut named: Vec<_> = folders.iter().flat_map(|folder| words(folder)).collect();
        named.extend_from_slice(&files);
        match &kata.place {
            Place::Bundled => {}
            Place::Folder(folder) => folders.push(folder.clone()),
            Place::Script(exam) => {
                named.extend([exam.clone(), translation_of(exam, Language::of_reader())])
            }
        }
        Ok(Watched { folders, files, named })
    }

    fn stamps(&self) -> Stamps {
        let inside = self.folders.iter().flat_map(|folder| files_below(folder, usize::MAX));
        let parents = self.files.iter().filter_map(|file| file.parent());
        let parents = parents.map(|it| if it == Path::new("") { Path::new(".") } else { it });
        let parents: BTreeSet<&Path> = parents.collect();
        let near = parents
            .into_iter()
            .flat_map(|folder| files_below(folder, 2))
            .filter(|it| is_source(it));
        let all = inside.chain(near).filter(|file| !is_draft(file) && !is_litter(file));
        all.chain(self.named.iter().cloned()).filter_map(changes::stamp).collect()
    }

    /// Waits for an editor that saves in steps, such as moving the old file away and writing anew.
    fn settled(&self, mut seen: Stamps) -> Stamps {
        for _ in 0..MAX_SAVING_POLLS {
            thread::sleep(POLL_INTERVAL);
            let earlier = std::mem::replace(&mut seen, self.stamps());
            let is_whole = |file: &PathBuf| file.metadata().is_ok_and(|file| file.len() > 0);
            if seen == earlier && self.files.iter().all(is_whole) || Interrupt::pending().is_some()
            {
                break;
            }
        }
        seen
    }
}

fn is_draft(file: &Path) -> bool {
    DRAFTS.iter().any(|ending| file.as_os_str().as_encoded_bytes().ends_with(ending.as_bytes()))
}
