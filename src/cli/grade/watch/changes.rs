//! Tells a person's edits from what grading itself writes, by when each file changes.
//!
//! A change while kata waits is an edit. One during grading may be either: an edit must not be
//! lost, and the solution's own log or generated code must not start one grading after another.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::grading::launch::is_source;

type Stamp = (SystemTime, u64);
/// The files that exist, with their times and sizes.
pub type Stamps = BTreeMap<PathBuf, Stamp>;

pub fn stamp(file: PathBuf) -> Option<(PathBuf, Stamp)> {
    let metadata = file.metadata().ok().filter(|metadata| metadata.is_file())?;
    Some((file, (metadata.modified().ok()?, metadata.len())))
}

pub struct Changes<'a> {
    /// Whether the solution runs in a copy, where it cannot write to its own source.
    runs_a_copy: bool,
    /// The files that are code whatever their endings.
    named: &'a [PathBuf],
    /// The files that a person has been seen to edit.
    edited: BTreeSet<PathBuf>,
    /// The files that have changed during grading.
    written: BTreeSet<PathBuf>,
}

impl<'a> Changes<'a> {
    pub fn new(runs_a_copy: bool, named: &'a [PathBuf]) -> Changes<'a> {
        Changes { runs_a_copy, named, edited: BTreeSet::new(), written: BTreeSet::new() }
    }

    /// Whether something was edited. Code of which nothing is known gets the benefit of the doubt once.
    pub fn during_grading(&mut self, before: &Stamps, after: &Stamps) -> bool {
        let mut is_edited = false;
        for file in differing(before, after) {
            let is_doubtful = self.written.insert(file.clone()) && before.contains_key(file);
            is_edited |= self.edited.contains(file)
                || self.is_code(file) && (self.runs_a_copy || is_doubtful);
        }
        is_edited
    }

    /// Whether something was edited.
    pub fn while_waiting(&mut self, before: &Stamps, after: &Stamps) -> bool {
        let mut is_edited = false;
        for file in differing(before, after) {
            if self.is_code(file) || self.edited.contains(file) || !self.written.contains(file) {
                is_edited = true;
                if before.contains_key(file) && after.contains_key(file) {
                    self.edited.insert(file.clone());
                }
            }
        }
        is_edited
    }

    fn is_code(&self, file: &Path) -> bool {
        is_source(file) || self.named.iter().any(|named| named == file)
    }
}

fn differing<'s>(before: &'s Stamps, after: &'s Stamps) -> impl Iterator<Item = &'s PathBuf> {
    let gone = before.keys().filter(|file| !after.contains_key(*file));
    after.keys().filter(|file| before.get(*file) != after.get(*file)).chain(gone)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Plays changes, each to one file during grading or not, and says which call for grading.
    fn due(runs_a_copy: bool, present: &[&str], events: &[(&str, bool)]) -> Vec<bool> {
        let version = |number| (SystemTime::UNIX_EPOCH, number);
        let mut stamps: Stamps = present.iter().map(|file| (file.into(), version(0))).collect();
        let mut changes = Changes::new(runs_a_copy, &[]);
        let play = |(number, &(file, is_grading)): (u64, &(&str, bool))| {
            let before = stamps.clone();
            stamps.insert(file.into(), version(number));
            match is_grading {
                true => changes.during_grading(&before, &stamps),
                false => changes.while_waiting(&before, &stamps),
            }
        };
        (1..).zip(events).map(play).collect()
    }

    #[test]
    fn a_log_never_calls_for_grading_even_if_it_is_written_late() {
        let events = [("log.txt", true), ("log.txt", false), ("log.txt", true)];
        assert_eq!(due(false, &["log.txt"], &events), [false; 3]);
    }

    #[test]
    fn generated_code_calls_for_grading_once_at_most() {
        assert_eq!(due(false, &[], &[("made.js", true); 3]), [false; 3]);
        assert_eq!(due(false, &["made.js"], &[("made.js", true); 3]), [true, false, false]);
    }

    #[test]
    fn no_save_is_lost_of_a_file_that_is_being_edited() {
        for file in ["rover.py", "Rover.cs"] {
            assert_eq!(
                due(false, &[file], &[(file, false), (file, true), (file, true)]),
                [true; 3]
            );
        }
        assert_eq!(due(true, &["rover.py"], &[("rover.py", true); 3]), [true; 3]);
    }
}
