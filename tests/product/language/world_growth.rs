//! Loops over worlds that would be quadratic if a turn copied a world or built a whole list. These sizes
//! would then take many minutes, so the time-out is no measure of speed: it only ends such a failure.

use crate::support::Folder;

const ROVER: &str = "place rover at (0, 0) facing N";

#[track_caller]
fn stays_linear(setting: &str, step: &str) {
    let code = format!("{setting}\nfor i in 1..60_000 {{ {step} }}");
    Folder::new().kata(&["--timeout", "60", "--max-memory", "400MiB", "-e", &code]).success();
}

#[test]
fn a_trail_is_not_built_again_at_each_reading() {
    stays_linear(
        ROVER,
        "drive rover 'M'; expect rover.trail.len() == i + 1 and len(rover.trail) == i + 1
         let trail = rover.trail; expect trail[i] == (0, i) and rover.trail.last() == (0, i)",
    );
    stays_linear(&format!("{ROVER}; let held = []"), "drive rover 'M'; held = rover.trail");
    stays_linear(
        &format!("{ROVER}; drive rover 'M' * 50_000; let start = rover"),
        "drive rover 'M'; expect rover.trail.len() == start.trail.len() + i",
    );
}

#[test]
fn nor_are_the_other_lists_of_a_world() {
    stays_linear("", "place another rover at (i, 0) facing N; expect rovers.last().x == i");
    stays_linear("", "place another ant at (i, 0) facing N; expect ants.last().x == len(ants)");
    stays_linear(
        "",
        "place obstacle at (i, 0); place goal at (i, 1)
         expect plateau.obstacles.last().x == plateau.goals.len()",
    );
    stays_linear(
        "paint white at (-200, -200), (200, 200); set rule 'RLR'; place ant at (0, 0) facing N",
        "step ant; expect grid.rows[ant.y + 200][ant.x + 200] == grid[ant.position]",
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
        "set rule 'RLR'; place ant at (0, 0) facing N",
        "step ant; expect ant.highway == empty",
    );
    stays_linear(
        "place ant at (0, 0) facing N",
        "let before = grid; step ant; expect (ant.highway == empty) == (i < 9977)",
    );
}
