//! Programs that speak the protocol, well and badly.

use super::folder;
use crate::support::{Folder, Run};

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// The command that runs a Python file of this repository.
fn python(file: &str, arguments: &[&str]) -> String {
    let file = format!("{}/{file}", env!("CARGO_MANIFEST_DIR"));
    shell_words::join([PYTHON, &file].iter().chain(arguments))
}

fn misfit(mischief: &str) -> String {
    python("tests/system/bots/misfit.py", &[mischief, "2"])
}

/// Three duels against the idle bot, with mischief in the second. Each clean one is won 4 to 2.
fn three_duels(folder: &Folder, mischief: &str) -> Run {
    folder.play(&[
        "idle.kata",
        "--rounds=3",
        "--jobs=1",
        "--bot-timeout=2",
        "--bot",
        &misfit(mischief),
    ])
}

#[test]
fn the_example_takes_most_of_its_points_whatever_the_number_of_jobs() {
    let (folder, example) = (folder(), python("adapters/bots/example.py", &[]));
    let play = |jobs| folder.play(&["--classics", "--rounds=5", jobs, "--bot", &example]);
    let outcome = play("--jobs=1");
    let (points, forfeits) = outcome.of_bot("Python Example");
    assert!(points > 5 * 36 && forfeits == 0, "{}", outcome.stdout);
    assert_eq!(outcome.stdout, play("--jobs=3").stdout);
}

#[test]
fn one_process_serves_many_duels_and_hears_a_new_seed_for_each() {
    let folder = folder();
    let outcome = three_duels(&folder, "none");
    assert_eq!((outcome.of_bot("Misfit"), outcome.stderr.as_str()), ((12, 0), ""));
    assert_eq!(folder.lines("processes").len(), 1);
    let duels = folder.lines("duels");
    assert!(duels[0].starts_with("duel standard 10 100 200 ") && duels[0].ends_with(" top"));
    assert!(duels[0] != duels[1] && duels[1] != duels[2]);
}

#[test]
fn a_bad_program_forfeits_one_duel_and_is_restarted() {
    for (mischief, complaint) in [
        ("crash", "ValueError: out of ideas"),
        ("say=thinking...", "thinking..."),
        ("say=fire 3 000", "the slot must be 0, 1 or 2"),
        ("say=fire 1 080", "'8' is not a move"),
        ("say=pass\npass", "the answer to `end`"),
        ("pad=65537", "longer than 65536 bytes"),
    ] {
        let folder = folder();
        let outcome = three_duels(&folder, mischief);
        assert_eq!([outcome.of_bot("Misfit"), outcome.of_bot("Idle")], [(8, 1), (10, 0)]);
        outcome.says_once(complaint);
        assert_eq!(folder.lines("processes").len(), 2, "{mischief}");
    }
}

#[test]
fn the_longest_answer_is_read() {
    assert_eq!(three_duels(&folder(), "pad=65536").of_bot("Misfit"), (12, 0));
}

#[test]
fn a_bot_that_gives_up_keeps_its_process_and_cannot_steer_the_terminal() {
    let folder = folder();
    let outcome = three_duels(&folder, "say=error no \u{1b}[2Jidea");
    assert_eq!(outcome.of_bot("Misfit"), (8, 1));
    outcome.says_once("[2Jidea");
    assert!(!outcome.stderr.contains('\u{1b}'));
    assert_eq!(folder.lines("processes").len(), 1);
}

#[test]
fn a_program_that_never_answers_cannot_hold_up_a_thousand_rounds() {
    let mute = format!("{PYTHON} -c 'import time; time.sleep(60)'");
    let outcome = folder().play(&["idle.kata", "--bot-timeout=0.05", "--bot", &mute]);
    assert_eq!([outcome.of_bot(&mute), outcome.of_bot("Idle")], [(0, 1000), (6000, 0)]);
    outcome.says_once("no answer to `hello`");
}

#[test]
fn a_missing_program_is_an_error() {
    let outcome = folder().play(&["--classics", "--bot", "no-such-program-for-kata"]);
    assert_eq!((outcome.status, outcome.stdout.as_str()), (Some(2), ""));
    outcome.says_once("cannot start");
}

#[cfg(target_os = "linux")]
mod survivors {
    use std::time::Duration;
    use std::{fs, thread};

    use nix::sys::signal::{Signal, kill};
    use nix::unistd::Pid;

    use super::*;

    fn eventually(what: &str, holds: impl Fn() -> bool) {
        let wait = |_| holds() || (thread::sleep(Duration::from_millis(10)), false).1;
        assert!((0..1000).any(wait), "never true: {what}");
    }

    fn all_processes_end(folder: &Folder) {
        for id in folder.lines("processes") {
            let state = || fs::read_to_string(format!("/proc/{id}/stat"));
            eventually("the process ended", || !state().is_ok_and(|state| !state.contains(") Z")));
        }
    }

    #[test]
    fn a_slow_program_forfeits_and_is_killed_with_its_children() {
        let folder = folder();
        let outcome = three_duels(&folder, "hang");
        assert_eq!(outcome.of_bot("Misfit"), (8, 1));
        outcome.says_once("no answer to `volley` within 2 s");
        assert_eq!(folder.lines("processes").len(), 3);
        all_processes_end(&folder);
    }

    #[test]
    fn a_signal_to_kata_ends_every_program() {
        crate::support::restore_default_signals();
        for signal in [Signal::SIGINT, Signal::SIGTERM, Signal::SIGHUP, Signal::SIGQUIT] {
            let folder = folder();
            let arguments = ["idle.kata", "--jobs=1", "--bot-timeout=50", "--bot", &misfit("hang")];
            let mut kata = folder.tournament(&arguments).spawn().unwrap();
            eventually("the bot hangs", || folder.path().join("hanging").exists());
            kill(Pid::from_raw(kata.id().cast_signed()), signal).unwrap();
            all_processes_end(&folder);
            assert!(!kata.wait().unwrap().success());
        }
    }
}
