//! Which files of a folder are a solution's source.

use std::path::Path;

use crate::grading::discovery::Dialect;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// It has a runner, so it may be a function as well as a program.
    Callable(Dialect),
    C,
    Cpp,
    Go,
    Rust,
    Kata,
    /// A file that starts by itself.
    Executable,
}

/// The endings of each kind. A folder with as many files of two kinds is taken for the earlier.
pub const KINDS: [(Kind, &str); 9] = [
    (Kind::Callable(Dialect::Java), "java"),
    (Kind::Callable(Dialect::Python), "py"),
    (Kind::Callable(Dialect::Ruby), "rb"),
    (Kind::Callable(Dialect::JavaScript), "js mjs cjs ts mts cts"),
    (Kind::Cpp, "cpp cc cxx"),
    (Kind::C, "c"),
    (Kind::Go, "go"),
    (Kind::Rust, "rs"),
    (Kind::Kata, "kata"),
];

/// The words in a path that mark tests, and files that belong to tools.
const NOT_THE_SOLUTION: &str = "test tests spec specs should conftest e2e benchmark benchmarks";
const TOOLS_FILES: [&str; 10] = [
    ".config.",
    ".conf.",
    ".min.",
    ".bundle.",
    ".d.ts",
    "setup.py",
    "gulpfile.",
    "gruntfile.",
    "webpack.",
    "-info.java",
];

pub fn kind_of(path: &Path) -> Option<Kind> {
    let ending = path.extension()?.to_str()?.to_lowercase();
    KINDS
        .iter()
        .find(|(_, endings)| endings.split(' ').any(|known| known == ending))
        .map(|(kind, _)| *kind)
}

pub fn is_source(path: &Path) -> bool {
    kind_of(path).is_some()
}

/// Whether a file, named from the project's folder, is neither a test nor a tool's.
pub fn is_solution_code(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let is_test_class = ["Test", "Tests", "Spec", "Should"].iter().any(|end| stem.ends_with(end))
        || stem.strip_prefix("Test").is_some_and(|rest| rest.starts_with(char::is_uppercase));
    // Below `src/main`, a folder named `test` is only a part of a package's name.
    let is_main = path.ancestors().any(|folder| folder.ends_with("src/main"));
    let whole = if is_main { name.to_lowercase() } else { path.to_string_lossy().to_lowercase() };
    let mut words = whole.split(|letter: char| !letter.is_alphanumeric());
    !is_test_class
        && !words.any(|word| NOT_THE_SOLUTION.split(' ').any(|known| known == word))
        && !TOOLS_FILES.iter().any(|mark| name.to_lowercase().contains(mark))
}

/// Whether the text has this word.
pub fn mentions(text: &str, word: &str) -> bool {
    let is_in_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    text.match_indices(word).any(|(at, _)| {
        !text[..at].ends_with(is_in_word) && !text[at + word.len()..].starts_with(is_in_word)
    })
}

/// Whether the source has a line that seems to import a module of this name.
pub fn imports(source: &str, module: &str) -> bool {
    let is_import =
        |line: &&str| ["import", "require", "from"].iter().any(|word| line.contains(word));
    source.lines().filter(is_import).any(|line| mentions(line, module))
}
