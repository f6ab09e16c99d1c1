//! The tests that need other programs: `cargo test --test system`.

mod bots;
mod browser;
mod editor;
mod golly;
mod install;
mod release;
mod solutions;
mod starters;
#[path = "../support/mod.rs"]
mod support;

#[test]
fn the_examples_in_the_manual_that_need_other_programs_hold() {
    assert!(support::manual::run_examples(true) > 0);
}
