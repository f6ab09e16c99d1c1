//! `watch`, in a pseudo-terminal.

use rexpect::session::{PtySession, spawn_command};

use crate::support::{KATA, command_for, restore_default_signals, script};

const DRIVE: &str = "place rover at (0, 0) facing N; drive rover 'MRM' + 'LR' * 500";
const SCREEN_GIVEN_BACK: &str = "\x1b[?25h\x1b[?1049l";

/// The shell tells kata's process number, and afterwards its exit status and whether the terminal
/// has the settings that it had before.
fn watching(options: &str) -> (PtySession, String) {
    restore_default_signals();
    let wrapper = format!(
        r#"ulimit -c 0; before=$(stty -g)
           sh -c 'echo "process $$."; exec "$@"' sh "$0" run {options} -e "$1"
           echo "status $?"; test "$before" = "$(stty -g)" && echo "same settings""#
    );
    let code = format!("{DRIVE}; watch plateau; print 'afterwards'");
    let mut command = command_for("sh");
    command.args(["-c", &wrapper, KATA, &code]).env("TERM", "xterm");
    let mut terminal = spawn_command(command, Some(60_000)).unwrap();
    terminal.exp_string("process ").unwrap();
    let process = terminal.exp_char('.').unwrap();
    terminal.exp_string("q quit").unwrap();
    (terminal, process)
}

fn press(terminal: &mut PtySession, keys: &str, then: &[&str]) {
    terminal.send(keys).unwrap();
    terminal.flush().unwrap();
    then.iter().for_each(|text| _ = terminal.exp_string(text).unwrap());
}

#[test]
fn it_pauses_steps_and_quits_and_then_the_script_goes_on() {
    let (mut terminal, _) = watching("");
    press(&mut terminal, "\x1b[H", &[" 0 / 1003  100/s  space play"]);
    press(&mut terminal, "\x1b[C", &["rover: (0, 1) N", "M (1 of 1003)", " 1 / 1003"]);
    press(&mut terminal, "\x1b[C", &["rover: (0, 1) E", "rover turns right"]);
    press(&mut terminal, "\x1b[D", &["rover: (0, 1) N"]);
    press(&mut terminal, "\x1b[B\x1b[B ", &["10/s  space pause"]);
    press(&mut terminal, " ", &["10/s  space play"]);
    press(&mut terminal, "++++ ", &["1003 / 1003  1000/s  space play"]);
    let end = [SCREEN_GIVEN_BACK, "rover: (1, 1) E", "afterwards", "status 0", "same settings"];
    press(&mut terminal, "q", &end);
}

#[test]
fn ctrl_c_gives_the_terminal_back() {
    let (mut terminal, _) = watching("");
    press(&mut terminal, "\x03", &[SCREEN_GIVEN_BACK, "status 130", "same settings"]);
}

#[test]
fn a_signal_gives_the_terminal_back() {
    use nix::sys::signal::{Signal, kill};

    for signal in [Signal::SIGTERM, Signal::SIGINT, Signal::SIGQUIT] {
        let status = &format!("status {}", 128 + signal as i32);
        let (mut terminal, process) = watching("");
        kill(nix::unistd::Pid::from_raw(process.parse().unwrap()), signal).unwrap();
        press(&mut terminal, "", &[SCREEN_GIVEN_BACK, status, "same settings"]);
    }
}

#[test]
fn a_timeout_gives_the_terminal_back() {
    let (mut terminal, _) = watching("--timeout 3");
    press(&mut terminal, "", &[SCREEN_GIVEN_BACK, "ran for longer", "status 2", "same settings"]);
}

#[test]
fn into_a_pipe_it_prints_the_last_frame() {
    let printed = |statement: &str| script(&format!("{DRIVE}; {statement} plateau")).success();
    assert!(printed("watch").ends_with("rover: (1, 1) E\n"));
    assert_eq!(printed("watch"), printed("show"));
}
