mod bytecode;
mod data;
mod embedding;
mod files;
mod growth;
mod layers;
mod limits;
mod repl;
mod world_growth;

use crate::support::{kata, manual};

#[test]
fn the_golden_scripts_print_what_their_files_say() {
    kata(&["test", "--exact", "tests/golden"]).success();
}

#[test]
fn the_example_scripts_print_what_their_files_say() {
    kata(&["test", "--exact", "scripts"]).success();
}

#[test]
fn the_examples_in_the_manual_hold() {
    assert!(manual::run_examples(false) > 0);
}
