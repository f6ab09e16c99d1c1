//! What grading does with the temporary folder.

use std::process::Stdio;
use std::time::Duration;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use super::support::holding;
use crate::support::{Folder, KATA, command_for, finish};

/// It tells the test that it has been called, and then waits.
const WAITS: &str = "import os, time\ndef wait():\n    open(os.environ['SIGN'], 'w')\n    time.sleep(60)\n\
                     if __name__ == '__main__':\n    wait()\n";

#[test]
fn a_signal_leaves_no_temporary_file() {
    for solution in [&["it", "--call", "wait()"][..], &["--", "python3", "it/waits.py", "{}"]] {
        let (folder, temporary) = (holding("it/waits.py", WAITS), Folder::new());
        let sign = folder.path().join("sign");
        let mut command = command_for(KATA);
        command.args(["grade", "rover", "--timeout=60"]).args(solution).current_dir(folder.path());
        command.env("TMPDIR", temporary.path()).env("SIGN", &sign).stdout(Stdio::null());
        let mut kata = command.spawn().unwrap();
        while !sign.exists() {
            assert!(kata.try_wait().unwrap().is_none(), "kata ended before the solution ran");
            std::thread::sleep(Duration::from_millis(20));
        }
        assert_ne!(temporary.path().read_dir().unwrap().count(), 0);
        kill(Pid::from_raw(kata.id().cast_signed()), Signal::SIGTERM).unwrap();
        kata.wait().unwrap();
        assert_eq!(temporary.path().read_dir().unwrap().count(), 0);
    }
}

#[test]
fn a_temporary_folder_that_takes_no_file_is_not_the_solutions_crash() {
    let folder = holding("rover.py", include_str!("rover.py"));
    for solution in [&["rover.py"][..], &["--", "python3", "rover.py", "{}"]] {
        let mut command = command_for(KATA);
        command.args(["grade", "rover"]).args(solution).current_dir(folder.path());
        let run = finish(command.env("TMPDIR", folder.path().join("absent")), b"");
        let said = run.stdout + &run.stderr;
        assert!(
            said.contains("cannot write in the temporary folder") && !said.contains("crash"),
            "{said}"
        );
        assert_eq!(run.status, Some(2));
    }
}
