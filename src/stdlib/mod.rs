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

use crate::vm::builtin::Package;
use crate::vm::{fault, limits, testing};

pub const LANGUAGE: Package = Package {
    title: "The core",
    builtins: &[language::SYNTAX, language::BUILTINS, random::BUILTINS],
    codes: &[fault::CODES, limits::CODES],
    ..Package::EMPTY
};

pub const NUMBERS: Package =
    Package { title: "Numbers", builtins: &[numbers::BUILTINS], ..Package::EMPTY };

pub const STRINGS: Package = Package {
    title: "Strings",
    builtins: &[strings::BUILTINS, patterns::BUILTINS],
    ..Package::EMPTY
};

pub const COLLECTIONS: Package = Package {
    title: "Lists, tuples, ranges and maps",
    builtins: &[sequences::BUILTINS, higher_order::BUILTINS, lists::BUILTINS, maps::BUILTINS],
    ..Package::EMPTY
};

pub const TESTS: Package = Package {
    title: "Tests",
    builtins: &[expect::BUILTINS],
    codes: &[testing::CODES],
    ..Package::EMPTY
};
