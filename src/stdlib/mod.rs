//! The words of the core language.

mod differences;
pub mod display;
pub mod exam;
mod expect;
mod language;
mod lists;
mod maps;
mod numbers;
mod patterns;
mod random;
mod sequences;
mod strings;

use crate::vm::library::Package;
use crate::vm::{fault, limits, testing};

pub const LANGUAGE: Package = Package {
    title: "The core",
    builtins: &[language::SYNTAX, language::BUILTINS, random::BUILTINS],
    codes: &[fault::CODES, limits::CODES],
};

pub const NUMBERS: Package =
    Package { title: "Numbers", builtins: &[numbers::BUILTINS], codes: &[] };

pub const STRINGS: Package =
    Package { title: "Strings", builtins: &[strings::BUILTINS, patterns::BUILTINS], codes: &[] };

pub const COLLECTIONS: Package = Package {
    title: "Lists, tuples, ranges and maps",
    builtins: &[sequences::BUILTINS, lists::BUILTINS, maps::BUILTINS],
    codes: &[],
};

pub const TESTS: Package =
    Package { title: "Tests", builtins: &[expect::BUILTINS], codes: &[testing::CODES] };
