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
const STARTERS: &str = "starters";

/// A file's path within its folder, with `/` between the parts, and its contents.
pub type File = (String, Vec<u8>);

/// The names that a task may have, the best for this language first.
fn task_names(language: Language) -> Vec<String> {
    let name = |language: Language| format!("task.{}.md", language.code());
    let others = Language::all().filter(|&other| other != language).map(name);
    [name(language), "task.md".to_owned()].into_iter().chain(others).collect()
}

/// Where an exam's translation is: `exam.es.txt` beside `exam.kata`.
pub fn translation_of(exam: &Path, language: Language) -> PathBuf {
    exam.with_extension(format!("{}.txt", language.code()))
}
