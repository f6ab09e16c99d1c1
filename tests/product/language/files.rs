//! How scripts are read, what they may reach, and how a run ends.

use crate::support::{Folder, command_for, script};

#[test]
fn a_script_runs_the_same_however_it_is_saved() {
    let clean = "let año = \"\"\"\n  a\n  b\n  \"\"\"\nif true {\n  print año.lines()\n}\n";
    let utf16 = |order: fn(u16) -> [u8; 2]| -> Vec<u8> {
        format!("\u{feff}{}", clean.replace('\n', "\r\n")).encode_utf16().flat_map(order).collect()
    };
    let texts = [
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replace("  ", "\t"),
        clean.replacen('ñ', "n\u{303}", 1),
        format!("\u{feff}{}", clean.trim_end()),
        format!("#!/usr/bin/env kata\n{clean}"),
    ];
    let folder = Folder::new();
    for bytes in texts
        .map(String::into_bytes)
        .into_iter()
        .chain([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)])
    {
        folder.write("saved.kata", &bytes);
        assert_eq!(folder.kata(&["saved.kata"]).success(), "[\"a\", \"b\"]\n", "{bytes:?}");
    }
}

#[test]
fn invalid_bytes_are_named_with_their_place() {
    let folder = Folder::new();
    folder.write("latin.kata", b"print 1\nprint \"a\xf1o\"\n");
    folder.kata(&["latin.kata"]).fails(2, "latin.kata:2:9 has bytes that are invalid in UTF-8");
}

#[test]
fn a_missing_script_gets_a_guess() {
    let folder = Folder::new();
    folder.write("tour.kata", "");
    folder.kata(&["tour"]).fails(2, "did you mean `tour.kata`?");
    folder.kata(&["tset"]).fails(2, "did you mean `kata test`?");
    folder.kata(&["run", "."]).fails(2, "is a folder");
}

#[test]
fn imports_stay_within_the_script_s_folder_and_the_working_folder() {
    let (folder, elsewhere) = (Folder::new(), Folder::new());
    folder.write("lib/near.kata", "let near = 1");
    folder.write("scripts/main.kata", "import \"../lib/near.kata\"; print near");
    assert_eq!(folder.kata(&["scripts/main.kata"]).success(), "1\n");

    let far = elsewhere.write("far.kata", "let far = 2");
    let code = format!("import '{}'; print far", far.display());
    folder.kata(&["-e", &code]).fails(2, "lies outside");
    let allowed = folder.kata(&["--allow-read", elsewhere.path().to_str().unwrap(), "-e", &code]);
    assert_eq!(allowed.success(), "2\n");
    let beside = elsewhere.write("main.kata", "import \"far.kata\"; print far");
    assert_eq!(folder.kata(&[beside.to_str().unwrap()]).success(), "2\n");
    folder.kata(&["-e", "import \"lib\""]).fails(2, "not a plain file");
}

#[cfg(unix)]
#[test]
fn links_and_pipes_lead_nowhere() {
    let (folder, elsewhere) = (Folder::new(), Folder::new());
    let link = |target, name| std::os::unix::fs::symlink(target, folder.path().join(name)).unwrap();
    link(elsewhere.write("far.kata", ""), "link.kata");
    link(elsewhere.write("far.svg", "mine"), "link.svg");
    link(elsewhere.path().to_owned(), "door");
    nix::unistd::mkfifo(&folder.path().join("pipe.kata"), nix::sys::stat::Mode::S_IRWXU).unwrap();
    folder.kata(&["-e", "import \"link.kata\""]).fails(2, "lies outside");
    folder.kata(&["-e", "import \"pipe.kata\""]).fails(2, "not a plain file");
    folder.kata(&["-e", "save board \"link.svg\""]).fails(2, "is a link");
    for name in ["door/far.svg", "new/../door/far.svg", "../far.svg"] {
        folder
            .kata(&["-e", &format!("save board \"{name}\"")])
            .fails(2, "outside the output folder");
    }
    assert_eq!(elsewhere.read("far.svg"), "mine");
    assert!(!folder.path().join("new").exists());
}

#[test]
fn imports_nest_200_deep() {
    let folder = Folder::new();
    for depth in 0..=200 {
        folder.write(&format!("{depth}.kata"), format!("import \"{}.kata\"", depth + 1));
    }
    folder.write("201.kata", "print 1");
    assert_eq!(folder.kata(&["1.kata"]).success(), "1\n");
    folder.kata(&["0.kata"]).fails(2, "limit::nesting");
}

#[test]
fn the_command_line_sets_options_seed_and_language() {
    let folder = Folder::new();
    let run = |flags: &[&str], code| folder.kata(&[&["run", "-e", code], flags].concat());
    let options = "print option(\"n\", 1) + 1, option(\"on\", false), option(\"s\", \"\") + \"!\"";
    let set = ["--set", "n=10^3", "--set", "on=True", "--set", "s=a=7"];
    assert_eq!(run(&set, options).success(), "1001 true a=7!\n");
    run(&["--set", "n=many"], options).fails(2, "needs a number");
    run(&["--set", "size=2"], options).fails(2, "no option `size`");
    assert_eq!(run(&["--language", "es"], "print W").success(), "O\n");
    let seeded = run(&["--seed", "7"], "print random(0..10^9)").success();
    assert_eq!(seeded, run(&[], "set seed 7; print random(0..10^9)").success());
    assert_ne!(seeded, run(&[], "print random(0..10^9)").success());
}

#[test]
fn chance_is_even() {
    let counts = script(
        "let n = [0] * 7; for _ in 0..70_000 { n[random(-2..=4) + 2] += 1 }; print n.join(\" \")",
    );
    for count in counts.success().split_whitespace() {
        // Five standard deviations are 463.
        assert!(count.parse::<i32>().unwrap().abs_diff(10_000) < 463, "{count}");
    }
}

#[test]
fn the_exit_status_tells_failures_from_errors() {
    script("expect 1 == 2").fails(1, "test::failed");
    assert_eq!(script("test \"t\" { print 1 / 0 }; print 2").fails(1, "division").stdout, "2\n");
    script("test \"t\" { expect false }; print 1 / 0").fails(2, "division");
}

#[cfg(unix)]
#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    use std::io::Read;
    use std::process::Stdio;

    let mut command = command_for(crate::support::KATA);
    command.args(["-e", "while true { print 1 }"]).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 2]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
