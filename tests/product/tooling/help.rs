use crate::support::{KATA, command_for, finish, kata};

#[test]
fn help_explains_words_codes_and_subcommands() {
    for (words, shown) in [
        ("help", "Usage: kata"),
        ("help set plateau", "set plateau endless"),
        ("help rover::command", "A letter is not"),
        ("help fmt", "Usage: kata fmt"),
        ("help test", "test NAME COUNT times"),
        ("help test", "--bless"),
    ] {
        let text = kata(&words.split(' ').collect::<Vec<_>>()).success();
        assert!(text.contains(shown), "{words}:\n{text}");
    }
    kata(&["help", "drvie"]).fails(2, "did you mean `drive`?");
}

#[test]
fn completions_and_the_man_page_know_the_flags() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(kata(&["completions", shell]).success().contains("fail-fast"), "{shell}");
    }
    let page = kata(&["man"]).success();
    assert!(page.contains(".TH kata 1") && page.contains(r"\-\-fail\-fast"), "{page}");
}

#[test]
fn a_pipe_gets_colour_only_on_request() {
    for subcommand in [&["run", "-"][..], &["check", "-"], &["fmt", "--check", "-"]] {
        let is_coloured = |choice| {
            let mut command = command_for(KATA);
            command.args(subcommand).args(["--color", choice]).env("NO_COLOR", "1");
            let run = finish(&mut command, b"print  nope");
            (run.stdout + &run.stderr).contains('\x1b')
        };
        assert_eq!(["auto", "never", "always"].map(is_coloured), [false, false, true]);
    }
}

#[cfg(unix)]
#[test]
fn a_terminal_gets_colour_unless_no_color_is_set() {
    for arguments in [&["-e", "nope"][..], &["--help"], &["help", "fmt"], &["--no-such-flag"]] {
        let is_coloured = |(no_color, flags): (&str, &[&str])| {
            let mut command = command_for(KATA);
            command.args(flags).args(arguments).env("TERM", "xterm").env("NO_COLOR", no_color);
            let mut terminal = rexpect::session::spawn_command(command, Some(60_000)).unwrap();
            terminal.exp_eof().unwrap().contains('\x1b')
        };
        let settings = [("", &[][..]), ("1", &[]), ("", &["--color", "never"])];
        assert_eq!(settings.map(is_coloured), [true, false, false], "{arguments:?}");
    }
}

#[cfg(unix)]
#[test]
fn a_script_with_a_shebang_is_a_command() {
    let folder = crate::support::Folder::new();
    // The shell writes it, since a file that this process had open could be busy in another thread's fork.
    let steps = "cat > hello && chmod +x hello && PATH=\"${0%/*}:$PATH\" ./hello --set n=2";
    let mut shell = command_for("sh");
    shell.args(["-c", steps, KATA]).current_dir(folder.path());
    assert_eq!(finish(&mut shell, b"#!/usr/bin/env kata\nprint option(\"n\", 1)").success(), "2\n");
}
