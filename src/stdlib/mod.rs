//! The builtins that belong to no one kata.

pub mod data;
pub mod display;
pub mod exam;
mod expect;
mod higher_order;
mod language;
mod lists;
mod maps;
mod numbers;
mod patterns;
mod random;
mod sequences;
mod strings;
pub mod worlds;

use crate::language::key;
use crate::vm::builtin::Package;
use crate::vm::{fault, limits, testing};

pub const LANGUAGE: Package = Package {
    title: key!(chapter_core),
    builtins: &[language::SYNTAX, language::BUILTINS, random::BUILTINS],
    codes: &[fault::CODES, limits::CODES],
    ..Package::EMPTY
};

pub const NUMBERS: Package =
    Package { title: key!(chapter_numbers), builtins: &[numbers::BUILTINS], ..Package::EMPTY };

pub const STRINGS: Package = Package {
    title: key!(chapter_strings),
    builtins: &[strings::BUILTINS, patterns::BUILTINS],
    ..Package::EMPTY
};

pub const COLLECTIONS: Package = Package {
    title: key!(chapter_lists),
    builtins: &[sequences::BUILTINS, higher_order::BUILTINS, lists::BUILTINS, maps::BUILTINS],
    ..Package::EMPTY
};

pub const TESTS: Package = Package {
    title: key!(chapter_tests),
    builtins: &[expect::BUILTINS],
    codes: &[testing::CODES],
    ..Package::EMPTY
};
