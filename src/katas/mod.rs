//! The katas as scripts see them, and the library that they make together with `stdlib`.
//!
//! Each folder has one kata's commands, values, history, scene, explanation and text format. No folder
//! imports another.

pub mod ant;
pub mod chess;
pub mod input;
pub mod rockets;
pub mod rover;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use crate::vm::builtin::Package;
use crate::vm::library::Library;
use crate::vm::worlds::{Registered, WorldId, Worlds};
use crate::{engines, stdlib};

/// Registers the katas, each by the name of its folder and its engine, and the type of its world.
macro_rules! katas {
    ($($kata:ident::$world:ident),*) => {
        /// Every package, in the order of the reference's chapters.
        pub static PACKAGES: &[Package] = &[
            stdlib::LANGUAGE,
            stdlib::NUMBERS,
            stdlib::STRINGS,
            stdlib::COLLECTIONS,
            stdlib::data::PACKAGE,
            stdlib::TESTS,
            stdlib::worlds::PACKAGE,
            $($kata::PACKAGE,)*
            stdlib::display::PACKAGE,
            stdlib::exam::PACKAGE,
        ];

        pub static LIBRARY: LazyLock<Library> = LazyLock::new(|| {
            Library::new(PACKAGES, Worlds::default()$(.with::<engines::$kata::$world>())*)
        });

        /// Numbers the worlds.
        enum Position { $($world),* }

        $(impl Registered for engines::$kata::$world {
            const ID: WorldId = WorldId(Position::$world as u8);
        })*
    };
}

katas!(rover::Plateau, ant::Grid, chess::Board, rockets::Arena);
