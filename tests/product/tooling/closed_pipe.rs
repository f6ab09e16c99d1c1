//! A reader that has gone away, as after `| head`, turns no failure into a success.

use std::process::Stdio;

use crate::support::{Folder, KATA, command_for};

/// Runs kata with a closed pipe for its output, and gives the status as a shell would, and stderr.
fn unread(folder: &Folder, arguments: &[&str]) -> (i32, String) {
    let (_, writer) = std::io::pipe().unwrap();
    let mut command = command_for(KATA);
    command.args(arguments).current_dir(folder.path()).stdin(Stdio::null()).stdout(writer);
    let output = command.output().unwrap();
    #[cfg(unix)]
    let signal = std::os::unix::process::ExitStatusExt::signal(&output.status);
    #[cfg(not(unix))]
    let signal: Option<i32> = None;
    let status = output.status.code().or(signal.map(|signal| 128 + signal)).unwrap();
    (status, String::from_utf8(output.stderr).unwrap())
}

#[test]
fn a_command_still_reaches_its_verdict() {
    let folder = Folder::new();
    folder.write("good.kata", "expect true\n");
    folder.write("fails.kata", "expect false\n");
    folder.write("untidy.kata", "print   1\n");
    folder.write("broken.kata", "print nope\n");
    folder.write("rover.kata", "print \"0 0 N\"\n");
    for (command, status) in [
        ("test good.kata", 0),
        ("test fails.kata", 1),
        ("test fails.kata broken.kata", 2),
        ("test fails.kata --format junit", 1),
        ("fmt --check untidy.kata", 1),
        ("check broken.kata --format json", 2),
        ("grade rover --shrink 0 --timeout 60 -- rover.kata", 1),
    ] {
        let arguments: Vec<&str> = command.split(' ').collect();
        assert_eq!(unread(&folder, &arguments).0, status, "{command}");
    }
}

#[test]
fn a_script_stops_quietly_and_succeeds_only_if_it_checks_nothing() {
    let folder = Folder::new();
    let run = |code| unread(&folder, &["-e", code]);
    assert_eq!(run("import classics; while true { print 1 }"), (0, String::new()));
    assert_eq!(run("for i in 0..10^6 { print i }; expect false"), (141, String::new()));
    assert_eq!(run("print 1; expect false").0, 1);
    let (status, stderr) = run("print 1; print 1 / 0");
    assert!(status == 2 && stderr.contains("run::arithmetic"), "{status}: {stderr}");
}

#[test]
fn watching_tests_ends() {
    let folder = Folder::new();
    folder.write("good.kata", "expect true\n");
    assert_eq!(unread(&folder, &["test", "--watch"]).0, 141);
}
