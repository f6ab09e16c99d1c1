//! What the golden scripts cannot show: files that are written, and runs that are stopped.

use crate::support::{Folder, command_for, kata, script};

const CHAOS: &str = "set rule \"LRRRRRLLR\"\nplace ant at (0, 0) facing N\nstep ant 10^15";

/// The number in a diagnostic's `stopped after … steps`.
fn steps_taken(diagnostic: &str) -> u64 {
    let (_, rest) = diagnostic.split_once("stopped after ").expect(diagnostic);
    rest.split_once(" of 1000000000000000 steps").expect(diagnostic).0.parse().unwrap()
}

#[test]
fn a_run_that_outgrows_the_memory_says_how_far_it_got() {
    let run = kata(&["run", "--max-memory", "16MiB", "-e", CHAOS]).fails(2, "limit::memory");
    assert!(steps_taken(&run.stderr) > 100_000, "{}", run.stderr);
}

#[test]
fn a_run_that_outlasts_its_time_says_how_far_it_got() {
    let run = kata(&["run", "--timeout", "0.5", "-e", CHAOS]).fails(2, "limit::time");
    assert!(steps_taken(&run.stderr) > 0);
}

#[test]
fn a_saved_grid_loads_as_it_was() {
    let folder = Folder::new();
    let code = r#"
        set rule "RLR"
        place ant at (0, 0) facing N
        step ant 10_000
        save grid "run.rle"
        clear grid
        set rule "RL"
        load grid "run.rle"
        step ant 1_000
        print ant, grid.count
    "#;
    // The oracle's row for RLR after 11,000 steps.
    assert_eq!(folder.kata(&["run", "-e", code]).success(), "(18, 10) S 785\n");
}

#[test]
fn a_pattern_of_shared_rows_is_refused_before_it_is_painted() {
    script("paint grid [[1] * 10^6] * 10^6").fails(2, "limit::value_size");
}

#[cfg(unix)]
#[test]
fn a_long_run_shows_progress_and_ctrl_c_stops_it_at_a_whole_step() {
    crate::support::restore_default_signals();
    let folder = Folder::new();
    let mut command = command_for(crate::support::KATA);
    command.args(["--color", "never"]).env("TERM", "xterm");
    command.env("KATA_HISTORY", folder.path().join("history"));
    let mut terminal = rexpect::session::spawn_command(command, Some(60_000)).unwrap();
    terminal.exp_string("kata> ").unwrap();
    terminal.send_line("set rule \"RLR\"; place ant at (0, 0) facing N; step ant 10^15").unwrap();
    terminal.exp_string("of 1,000,000,000,000,000 steps").unwrap();
    terminal.send_control('c').unwrap();
    let taken = steps_taken(&terminal.exp_string("kata> ").unwrap());
    terminal.send_line("\"took {ant.steps}!\"").unwrap();
    terminal.exp_string(&format!("took {taken}!")).unwrap();
}
