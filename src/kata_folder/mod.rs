//! A kata as a folder: `exam.kata`, a task and `starters/`. The bundled ones are inside the binary.

mod bundled;
#[cfg(feature = "os")]
mod folder;

pub use bundled::{Bundled, bundled_names};
#[cfg(feature = "os")]
pub use folder::{KataFolder, Place, is_exam};

use std::path::{Path, PathBuf};

use crate::language::Language;

pub const EXAM: &str = "exam.kata";
const TASKS: [&str; 3] = ["task.en.md", "task.md", "task.es.md"];
const STARTERS: &str = "starters";

/// A file's path within its folder, with `/` between the parts, and its contents.
pub type File = (String, Vec<u8>);

/// The names that a task may have, the best for this language first.
fn task_names(language: Language) -> [&'static str; 3] {
    let mut names = TASKS;
    if language == Language::Spanish {
        names.reverse();
    }
    names
}

/// Where an exam's translation is: `exam.es.txt` beside `exam.kata`.
pub fn translation_of(exam: &Path, language: Language) -> PathBuf {
    exam.with_extension(format!("{}.txt", language.code()))
}
