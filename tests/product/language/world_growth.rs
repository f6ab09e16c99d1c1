//! Loops over worlds that would be quadratic if a turn copied a world or built a whole list.

use crate::support::Folder;

const ROVER: &str = "place rover at (0, 0) facing N";

/// A quadratic loop of this size takes minutes, so the time-out only ends such a failure.
#[track_caller]
fn stays_linear(setting: &str, step: &str) {
    let code = format!("{setting}\nfor i in 1..60_000 {{ {step} }}");
    Folder::new().kata(&["--timeout", "60", "--max-memory", "400MiB", "-e", &code]).success();
}

/// Building a list uses fuel for each item, so this needs no clock.
#[track_caller]
fn uses_linear_fuel(setting: &str, step: &str) {
    let code = format!("{setting}\nfor i in 1..3000 {{ {step} }}");
    let run = kata::Runner::new().fuel(200_000).run(&code);
    assert_eq!(run.outcome, kata::Outcome::Success, "{}", run.diagnostics);
}

#[test]
fn a_trail_is_not_built_again_at_each_reading() {
    stays_linear(
        &format!("{ROVER}; drive rover 'M' * 10^6"),
        "drive rover 'M'; let n = 10^6 + i
         expect rover.trail.len() == n + 1 and len(rover.trail) == n + 1
         let trail = rover.trail; expect trail[n] == (0, n) and rover.trail.last() == (0, n)",
    );
    uses_linear_fuel(&format!("{ROVER}; let held = []"), "drive rover 'M'; held = rover.trail");
    uses_linear_fuel(
        &format!("{ROVER}; drive rover 'M' * 2000; let start = rover"),
        "drive rover 'M'; expect rover.trail.len() == start.trail.len() + i",
    );
}

#[test]
fn nor_are_the_other_lists_of_a_world() {
    uses_linear_fuel("", "place another rover at (i, 0) facing N; expect rovers.last().x == i");
    uses_linear_fuel("", "place another ant at (i, 0) facing N; expect ants.last().x == len(ants)");
    uses_linear_fuel(
        "",
        "place obstacle at (i, 0); place goal at (i, 1)
         expect plateau.obstacles.last().x == plateau.goals.len()",
    );
    uses_linear_fuel(
        "set rule 'RLR'; place ant at (0, 0) facing N",
        "step ant; let (x, y) = ant.position - grid.origin
         expect grid.rows[y][x] == grid[ant.position]",
    );
}

#[test]
fn a_snapshot_copies_nothing_that_stays_the_same() {
    let crowd =
        "for x in 0..60_000 { place another rover at (x, 0) facing N; place obstacle at (x, 2) }";
    stays_linear(crowd, "let before = plateau; drive rovers[i] 'M'; set plateau before");
    stays_linear(
        &format!("{ROVER}; let frames = []"),
        "frames.push(plateau); drive rover 'M'; place obstacle at (1, i)",
    );
    stays_linear(
        "for x in 0..100_000 { place another ant at (0, 0) facing N }; place ant ada at (0, 0) facing N",
        "let before = grid; step ada",
    );
    stays_linear("place ant at (0, 0) facing N; let frames = []", "step ant 10; frames.push(grid)");
}

#[test]
fn a_highway_is_not_searched_for_again_at_each_step() {
    stays_linear(
        "set rule 'RLR'; place ant at (0, 0) facing N; step ant 10^6",
        "step ant; expect ant.highway == empty",
    );
    stays_linear(
        "place ant at (0, 0) facing N",
        "let before = grid; step ant; expect (ant.highway == empty) == (i < 9977)",
    );
}
