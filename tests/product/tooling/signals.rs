//! What signals and time-outs leave behind. Each test signals only the kata that it started.

use std::io::{BufRead, BufReader, Read, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use crate::support::{Folder, KATA, command_for, restore_default_signals};

/// A kata that is killed if its test fails.
struct Running(Child);

impl Running {
    /// Starts kata after some shell commands, with `tmp` in the folder for its temporary files.
    fn start(folder: &Folder, setup: &str, arguments: &[&str]) -> Running {
        restore_default_signals();
        std::fs::create_dir_all(folder.path().join("tmp")).unwrap();
        let mut command = command_for("sh");
        command.args(["-c", &format!("ulimit -c 0; {setup}\nexec \"$0\" \"$@\""), KATA]);
        command.args(arguments).current_dir(folder.path()).env("TMPDIR", folder.path().join("tmp"));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        Running(command.spawn().unwrap())
    }

    fn send(&self, signal: Signal) {
        kill(Pid::from_raw(self.0.id().cast_signed()), signal).unwrap();
    }

    fn status(&mut self) -> ExitStatus {
        wait_for("kata to end", || self.0.try_wait().unwrap())
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        _ = (self.0.kill(), self.0.wait());
    }
}

fn wait_for<T>(what: &str, mut poll: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(value) = poll() {
            return value;
        }
        assert!(start.elapsed() < Duration::from_secs(60), "still waiting for {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

fn temporary_files(folder: &Folder) -> Vec<String> {
    let entries = walkdir::WalkDir::new(folder.path().join("tmp")).min_depth(1).into_iter();
    entries.flatten().map(|entry| entry.file_name().to_string_lossy().into_owned()).collect()
}

#[test]
fn a_signal_ends_kata_and_its_workers_and_leaves_no_temporary_file() {
    use Signal::*;

    for signal in [SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGUSR1, SIGKILL] {
        let folder = Folder::new();
        folder.write("a.kata", "save plateau \"started.svg\"\nwhile true {}");
        // Every process that kata starts inherits this second handle on the pipe.
        let mut kata = Running::start(&folder, "exec 3>&1", &["test", "--timeout", "100"]);
        wait_for("the script", || {
            temporary_files(&folder).contains(&"started.svg".into()).then_some(())
        });
        kata.send(signal);
        assert_eq!(kata.status().signal(), Some(signal as i32));
        let (mut stdout, start) = (String::new(), Instant::now());
        kata.0.stdout.take().unwrap().read_to_string(&mut stdout).unwrap();
        assert!(start.elapsed() < Duration::from_secs(50), "a worker outlived {signal}");
        assert_eq!((stdout.as_str(), temporary_files(&folder)), ("", Vec::new()), "{signal}");
    }
}

#[test]
fn a_signal_that_was_ignored_at_the_start_stays_ignored() {
    let folder = Folder::new();
    let mut kata = Running::start(&folder, "trap '' HUP INT QUIT", &["repl"]);
    let mut stdin = kata.0.stdin.take().unwrap();
    let mut lines = BufReader::new(kata.0.stdout.take().unwrap()).lines();
    for signal in [Signal::SIGHUP, Signal::SIGINT, Signal::SIGQUIT] {
        writeln!(stdin, "6 * 7").unwrap();
        assert_eq!(lines.next().unwrap().unwrap(), "42");
        kata.send(signal);
        std::thread::sleep(Duration::from_millis(300));
    }
    drop(stdin);
    assert_eq!(kata.status().code(), Some(0));
}

#[test]
fn a_time_out_fires_when_nobody_reads_the_output() {
    let (loud, failing) = ("while true { print 1 }", "while true { test 'a' { expect false } }");
    for (code, closes_stderr) in [(loud, false), (failing, false), ("print input()", true)] {
        let folder = Folder::new();
        let mut kata = Running::start(&folder, "", &["--timeout", "2", "-e", code]);
        drop(kata.0.stderr.take_if(|_| closes_stderr));
        assert_eq!(kata.status().code(), Some(2), "{code}");
    }
}

#[test]
fn suspending_a_tournament_makes_no_bot_forfeit() {
    // Before its first `ready` the bot waits for a file, which appears only once kata runs again.
    let bot = "while read -r word rest; do case $word in
        hello) echo bot 1 Patient;; volley) echo pass;; end) echo done;;
        duel) : > asked; until test -e go; do sleep 0.05; done; echo ready;; esac; done";
    let folder = Folder::new();
    folder.write("bot.sh", bot);
    folder.write("idle.kata", "bot Idle { on volley {} }");
    let arguments = ["tournament", "idle.kata", "--bot=sh bot.sh", "--rounds=1", "--bot-timeout=4"];
    let mut kata = Running::start(&folder, "", &arguments);
    wait_for("the duel", || folder.path().join("asked").exists().then_some(()));
    kata.send(Signal::SIGSTOP);
    std::thread::sleep(Duration::from_secs(5));
    kata.send(Signal::SIGCONT);
    folder.write("go", "");
    assert_eq!(kata.status().code(), Some(0));
    assert_eq!(std::io::read_to_string(kata.0.stderr.take().unwrap()).unwrap(), "");
}
