//! Grades a copy of one of the solutions here, perhaps with a fault put in.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::support::{Folder, repository};

/// A working folder with the solution's folder in it, as `it`.
pub fn copy_of(solution: &str) -> Folder {
    let folder = Folder::new();
    for (path, bytes) in files_in(&repository().join("tests/system/solutions").join(solution)) {
        folder.write(&format!("it/{}", path.display()), bytes);
    }
    folder
}

/// A working folder with one file.
pub fn holding(name: &str, text: &str) -> Folder {
    let folder = Folder::new();
    folder.write(name, text);
    folder
}

#[track_caller]
pub fn edit(folder: &Folder, file: &str, old: &str, new: &str) {
    let text = folder.read(file);
    assert!(text.contains(old), "no {old:?} in {file}");
    folder.write(file, text.replace(old, new));
}

fn files_in(root: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let entries = walkdir::WalkDir::new(root).into_iter().map(Result::unwrap);
    let files = entries.filter(|entry| entry.file_type().is_file()).map(|entry| entry.into_path());
    files
        .map(|path| (path.strip_prefix(root).unwrap().to_owned(), fs::read(&path).unwrap()))
        .collect()
}

/// One solution's part of the JSON report, with kata's exit status.
pub struct Graded {
    status: Option<i32>,
    pub sheet: Value,
}

/// Grades, and requires that the working folder stays as it was.
#[track_caller]
pub fn grade(folder: &Folder, arguments: &[&str]) -> Graded {
    let before = files_in(folder.path());
    let run = folder.kata(&[&["grade", "--format=json"], arguments].concat());
    assert!(files_in(folder.path()) == before, "grading changed the folder");
    let report: Value = serde_json::from_str(&run.stdout).expect(&run.stderr);
    Graded { status: run.status, sheet: report["solutions"][0].clone() }
}

impl Graded {
    #[track_caller]
    fn with_status(self, status: i32) -> Graded {
        assert_eq!(self.status, Some(status), "{}", self.sheet);
        self
    }

    #[track_caller]
    pub fn passes(self) -> Graded {
        self.with_status(0)
    }

    #[track_caller]
    pub fn fails(self) -> Graded {
        self.with_status(1)
    }

    #[track_caller]
    pub fn goes_ungraded(self) -> Graded {
        self.with_status(2)
    }

    pub fn how(&self) -> &str {
        self.sheet["how"].as_str().unwrap()
    }

    #[track_caller]
    pub fn says(self, words: &str) -> Graded {
        assert!(self.sheet.to_string().contains(words), "no {words:?} in {:#}", self.sheet);
        self
    }
}
