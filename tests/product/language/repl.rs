//! The prompt, through a pipe and through a real pseudo-terminal.

use crate::support::{Folder, Run, command_for};

fn piped(entries: &str) -> Run {
    Folder::new().kata_with_input(&[], entries)
}

#[test]
fn a_pipe_gets_values_and_neither_banner_nor_prompt() {
    let run = piped("let x = 2\nx * 21\n\"a\" + \"b\"\nfn quiet() {}\nquiet()\nempty\n");
    assert_eq!((run.stderr.as_str(), run.stdout.as_str()), ("", "42\nab\nempty\n"));
}

#[test]
fn a_failed_entry_changes_nothing() {
    let run = piped("let x = 1\nx = 2; let y = x / 0\nx\ny\nlet = 1\nx + 1\n");
    assert_eq!(run.stdout, "1\n2\n");
    assert!(run.stderr.contains("division by zero") && run.stderr.contains("unknown name `y`"));
}

#[test]
fn an_unfinished_entry_goes_on() {
    let entries =
        "fn f(n) {\n  return [n,\n    n +\n 1]\n}\nf(1)\nprint \"\"\"\n a\n :b\n \"\"\"\n";
    assert_eq!(piped(entries).success(), "[1, 2]\na\n:b\n");
    assert!(piped("print [1,\n").stderr.contains("never closed"));
}

#[test]
fn older_functions_use_a_new_declaration() {
    let entries = "let n = 1\nfn f() { return n }\nfn g() { return f() }\nlet n = 2\ng()\n\
                   fn f() { return -n }\ng()\n:undo\n:undo\ng()\n";
    assert_eq!(piped(entries).success(), "2\n-2\n2\n");
}

#[test]
fn undo_and_reset_take_worlds_back() {
    let run = piped(
        "place rover at (0, 0) facing N\ndrive rover \"MM\"\n:undo\nrover\n:reset\nrovers\n:undo\n:undo\n",
    );
    assert_eq!(run.stdout, "(0, 0) N\n[]\n");
    assert_eq!(run.stderr, "There is nothing to undo.\n");
}

#[test]
fn save_writes_what_worked_as_a_script_that_prints_the_same() {
    let folder = Folder::new();
    folder.write("lib.kata", "fn twice(n) { return 2 * n }");
    let entries = ":load lib.kata\nfn f() {\n return 0\n}\nfn f() { return 1 }\nlet x = twice(f())\nnope\n\
                   x += 100\n:undo\nx; x + 1\n:save kept.kata\n:save kept.kata\n:save lib.kata\n";
    let run = folder.kata_with_input(&["repl"], entries);
    assert_eq!(run.stdout, "2\n3\n");
    assert_eq!(run.stderr.matches("exists, and would be lost").count(), 1, "{}", run.stderr);
    let again = folder.kata(&["kept.kata"]);
    assert_eq!((again.stderr.as_str(), again.stdout.as_str()), ("", "2\n3\n"));
}

#[test]
fn a_saved_script_gives_the_same_results_whatever_was_declared_again() {
    for (entries, printed) in [
        ("fn f() { return 1 }|let a = f()|fn f() { return 2 }|print a, f()", "1 2"),
        (
            "fn f() { return 1 }|fn g() { return f() }|print g()|fn f() { return 2 }|print g()",
            "1 2",
        ),
        ("fn f(n) { return n }|let fs = [f]|fn f(n) { return -n }|print [1].map(fs[0])", "[-1]"),
        ("fn f() { return 1 }|fn g() { return f() }|fn f(n) { return n }|print g(), f(2)", "1 2"),
        ("fn f(n) { if n > 0 { f(n - 1) } }|fn f(n) { return 7 }|print f(1)", "7"),
        ("print f(); fn f() { return 1 }|let f_1 = 5|fn f() { return f_1 }|\"{f()}\"", "1 5"),
        ("let f = 1|f += 1|f|fn f() { return 3 }|print f()|let f = 4|f", "2 3 4"),
        ("fn f() {}|f()|fn f() { return [1] }|f()|let xs = f()|xs.push(2)|xs.pop()", "[1] 2"),
        ("max(1, 2)|fn max(a, b) { return 0 }|print max(1, 2), [3].max()", "2 0 3"),
        (
            "bot A { on volley {} }|let old = A|bot A { on volley { fire '' from slot 0 } }|\
             print old|duel old vs A|print arena.score",
            "A (4, 2)",
        ),
    ] {
        let folder = Folder::new();
        let live = folder.kata_with_input(&[], entries.replace('|', "\n") + "\n:save kept.kata\n");
        let saved = folder.kata(&["kept.kata"]);
        for run in [live, saved] {
            let output = run.stdout.trim_end().replace('\n', " ");
            assert_eq!((&*run.stderr, &*output), ("", printed), "{}", folder.read("kept.kata"));
        }
    }
}

#[test]
fn save_warns_that_it_cannot_replace_a_function_inside_an_import() {
    let folder = Folder::new();
    folder.write("lib.kata", "fn f() { return 1 }\nfn g() { return f() }");
    let entries = "import \"lib.kata\"\nfn f() { return 2 }\n:save kept.kata\n";
    folder.kata_with_input(&[], entries).fails(0, "the imported code keeps its own `f`");
}

#[test]
fn old_undo_steps_give_way_when_memory_is_short() {
    let entries = format!("let x = [0] * 200000\n{}:undo\n:undo\nx[0]\n", "x[0] += 1\n".repeat(90));
    let run = Folder::new().kata_with_input(&["--max-memory", "64MiB"], entries);
    assert_eq!((run.stderr.as_str(), run.stdout.as_str()), ("", "88\n"));
}

/// If each entry copied what the earlier ones declared, this would take many minutes.
#[test]
fn an_entry_takes_no_longer_for_the_entries_before_it() {
    let entry = |n| format!("let v{n} = {n}\nfn f{n}() {{ return v{n} }}\n");
    let entries: String = (0..30_000).map(entry).chain(["f7() + v29999\n".into()]).collect();
    let run = Folder::new().kata_with_input(&["--timeout", "100"], entries);
    assert_eq!(run.success(), "30006\n");
}

#[test]
fn records_closures_and_ifs_work_an_entry_at_a_time() {
    let entries = "fn area(r) { return r.w * r.h }\narea((w: 2, h: 3))\nif 1 < 2 { 10 } else { 20 }\n\
                   let f = fn(a) {\n  return a + 1\n}\nf(1)\n";
    assert_eq!(piped(entries).success(), "6\n10\n2\n");
}

#[test]
fn piped_input_takes_else_on_a_new_line_as_a_file_does() {
    let entries = "if false { print 1 }\nelse if false {\n print 2\n}\n\n# or\nelse{ print 3 }\n\
                   if true { print 4 }\nelse { print 5 }\nif true { print 6 }\n:undo\nif true { print 7 }";
    let run = piped(entries);
    assert_eq!((run.stderr.as_str(), run.stdout.as_str()), ("", "3\n4\n6\n7\n"));
}

#[test]
fn a_piped_if_is_answered_although_no_more_input_comes() {
    use std::io::{BufRead, BufReader, Write};
    use std::process::Stdio;

    let mut command = command_for(crate::support::KATA);
    command.args(["--timeout", "60"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut kata = command.spawn().unwrap();
    writeln!(kata.stdin.as_ref().unwrap(), "if true {{ print 1 }}").unwrap();
    let answer = BufReader::new(kata.stdout.take().unwrap()).lines().next();
    assert!(kata.wait().unwrap().success());
    assert_eq!(answer.unwrap().unwrap(), "1");
}

#[test]
fn help_and_exit_need_no_colon_unless_they_are_names() {
    assert_eq!(piped("help\n").success(), piped(":help\n").success());
    for entry in ["help drive", "help(drive)", "help(\"drive\")"] {
        assert!(piped(entry).success().contains("drive ROVER COMMANDS"), "{entry}");
    }
    for entry in ["exit", "quit", "exit()", "quit()", "Exit"] {
        assert_eq!(piped(&format!("1\n{entry}\n2\n")).success(), "1\n", "{entry}");
    }
    let own = "let exit = 1\nexit\nfn help(n) { return n }\nhelp(2)\n[3,\nexit\n]\n";
    assert_eq!(piped(own).success(), "1\n2\n[3, 1]\n");
}

#[test]
fn commands_explain_themselves() {
    assert!(piped(":help drive\n").success().contains("drive ROVER COMMANDS"));
    assert!(piped(":help\n").success().contains(":undo"));
    assert!(piped(":udno\n").stderr.contains("did you mean `:undo`?"));
    assert_eq!(piped("1\n:quit\n2\n").success(), "1\n");
}

#[cfg(unix)]
mod terminal {
    use rexpect::session::PtySession;

    use crate::support::{Folder, KATA, command_for, restore_default_signals};

    fn open(folder: &Folder, colour: &str) -> PtySession {
        restore_default_signals();
        let mut command = command_for(KATA);
        command.args(["--color", colour]).current_dir(folder.path()).env("TERM", "xterm");
        command.env("KATA_HISTORY", folder.path().join("history"));
        let mut terminal = rexpect::session::spawn_command(command, Some(60_000)).unwrap();
        terminal.exp_string("Ctrl-D leaves").unwrap();
        terminal.exp_string("kata> ").unwrap();
        terminal
    }

    /// Types keys, and waits for text that they do not contain, and for the prompt after it.
    #[track_caller]
    fn answer(terminal: &mut PtySession, keys: &str, expected: &str) {
        terminal.send(keys).unwrap();
        terminal.flush().unwrap();
        terminal.exp_string(expected).unwrap();
        terminal.exp_string("kata> ").unwrap();
    }

    #[test]
    fn a_paste_loses_no_line_even_after_an_error() {
        let folder = Folder::new();
        let mut terminal = open(&folder, "never");
        let lines = "n += 1\r".repeat(200);
        answer(&mut terminal, &format!("let n = 0\r{lines}n * 1001\r"), "200200");
        let paste = "\x1b[200~n = 7\nnope\nif n < 0 { n = 0 }\nelse { n *= 1001 }\nn\x1b[201~\r";
        answer(&mut terminal, paste, "7007");
    }

    #[test]
    fn an_open_bracket_gets_another_prompt() {
        let folder = Folder::new();
        let mut terminal = open(&folder, "never");
        terminal.send_line("[1000,").unwrap();
        terminal.exp_string("... ").unwrap();
        answer(&mut terminal, "234].sum()\r", "1234");
    }

    #[test]
    fn else_on_a_line_of_its_own_is_told_where_it_goes() {
        let folder = Folder::new();
        let mut terminal = open(&folder, "never");
        answer(&mut terminal, "if true { print 11 * 11 }\r", "121");
        answer(&mut terminal, "else {\rprint 2\r}\r", "on the same line as the `}` before it");
    }

    #[test]
    fn ctrl_c_stops_the_statement_and_keeps_its_work() {
        let folder = Folder::new();
        let mut terminal = open(&folder, "never");
        terminal.send_line("let n = 0").unwrap();
        terminal.send_line("while true { n += 1; if n == 5 { print n * 111 } }").unwrap();
        terminal.exp_string("555").unwrap();
        answer(&mut terminal, "\x03", "interrupted");
        answer(&mut terminal, "\"kept {n >= 5}\"\r", "kept true");
    }

    #[test]
    fn tab_completes_words_names_and_members() {
        let folder = Folder::new();
        let mut terminal = open(&folder, "never");
        answer(&mut terminal, "place rov\t at (3, 4) fa\t E; let distance = 9; 11 * 11\r", "121");
        answer(&mut terminal, "rover.posi\t * dist\t\r", "(27, 36)");
    }

    #[test]
    fn history_outlasts_the_run() {
        let folder = Folder::new();
        let mut first = open(&folder, "never");
        answer(&mut first, "111 * 111\r", "12321");
        first.send_control('d').unwrap();
        first.exp_eof().unwrap();
        answer(&mut open(&folder, "never"), "\x1b[A\r", "12321");
    }

    #[test]
    fn a_signal_gives_the_terminal_back() {
        use nix::sys::signal::{Signal, kill};

        let wrapper = r#"ulimit -c 0; before=$(stty -g); sh -c 'echo "process $$."; exec "$0"' "$0"
            echo "status $?"; test "$before" = "$(stty -g)" && echo "same settings""#;
        restore_default_signals();
        for signal in [Signal::SIGTERM, Signal::SIGHUP, Signal::SIGQUIT] {
            let (folder, mut command) = (Folder::new(), command_for("sh"));
            command.args(["-c", wrapper, KATA]).env("TERM", "xterm");
            command.env("KATA_HISTORY", folder.path().join("history"));
            let mut terminal = rexpect::session::spawn_command(command, Some(60_000)).unwrap();
            terminal.exp_string("process ").unwrap();
            let process = terminal.exp_char('.').unwrap().parse().unwrap();
            terminal.exp_string("kata> ").unwrap();
            kill(nix::unistd::Pid::from_raw(process), signal).unwrap();
            let status = format!("status {}", 128 + signal as i32);
            for text in ["\x1b[?2004l", &status, "same settings"] {
                terminal.exp_string(text).unwrap();
            }
        }
    }

    #[test]
    fn what_is_typed_is_highlighted() {
        let folder = Folder::new();
        answer(&mut open(&folder, "always"), "print \"a\"\r", "\x1b[35mprint\x1b[0m \x1b[32m\"a\"");
    }
}
