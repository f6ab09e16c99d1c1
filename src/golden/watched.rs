//! Notices changes to the files that a test run depends on. It polls, which works alike on every
//! system, editor and network drive.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::time::SystemTime;

use super::ScriptResult;
use crate::files;

/// The files that exist, with their times and sizes.
type Stamps = BTreeMap<PathBuf, (SystemTime, u64)>;

pub struct Watched<'a> {
    paths: &'a [PathBuf],
    /// What the scripts import or load. It only grows, so that a broken import stays watched.
    dependencies: BTreeSet<PathBuf>,
    seen: Stamps,
}

impl<'a> Watched<'a> {
    pub fn new(paths: &'a [PathBuf]) -> Self {
        Watched { paths, dependencies: BTreeSet::new(), seen: Stamps::new() }
    }

    /// Call this before a run, so that a change during the run brings on another.
    pub fn mark_seen(&mut self) {
        self.seen = self.stamps();
    }

    /// Also watches the files that these runs read.
    pub fn add_dependencies(&mut self, results: &[ScriptResult]) {
        let read = results.iter().flat_map(|result| &result.files_read).map(PathBuf::from);
        let new = read.filter(|file| self.dependencies.insert(file.clone()));
        for (file, stamp) in new.filter_map(stamp) {
            self.seen.entry(file).or_insert(stamp);
        }
    }

    pub fn has_changed(&self) -> bool {
        self.stamps() != self.seen
    }

    fn stamps(&self) -> Stamps {
        let scripts = files::scripts_in(self.paths).unwrap_or_default();
        let golden = scripts
            .iter()
            .flat_map(|script| ["in", "out", "err"].map(|end| script.with_extension(end)));
        golden.chain(scripts.iter().chain(&self.dependencies).cloned()).filter_map(stamp).collect()
    }
}

fn stamp(file: PathBuf) -> Option<(PathBuf, (SystemTime, u64))> {
    let metadata = file.metadata().ok()?;
    Some((file, (metadata.modified().ok()?, metadata.len())))
}
