//! The release archive. It packs the binary that the tests use, which saves an optimised build.
#![cfg(target_os = "linux")]

use std::path::Path;

use crate::support::{Folder, KATA, Run, command_for, finish, repository};

fn run(folder: &Path, program: impl AsRef<std::ffi::OsStr>, arguments: &[&str]) -> Run {
    finish(command_for(program).args(arguments).current_dir(folder), b"")
}

fn build(folder: &Folder, arguments: &[&str]) -> Run {
    run(folder.path(), repository().join("release/build"), arguments)
}

#[test]
fn the_archive_works_where_it_is_unpacked() {
    let (maker, user) = (Folder::new(), Folder::new());
    let printed = build(&maker, &["--binary", KATA, "--out", "my archives"]).success();
    let archive = maker.path().join(printed.trim_end());
    let file = archive.file_name().unwrap().to_str().unwrap();
    assert!(file.starts_with(concat!("kata-", env!("CARGO_PKG_VERSION"), "-")), "{file}");
    let checksum = format!("{file}.sha256");
    run(archive.parent().unwrap(), "sha256sum", &["--check", &checksum]).success();

    run(user.path(), "tar", &["-xzf", archive.to_str().unwrap()]).success();
    let name = file.strip_suffix(".tar.gz").unwrap();
    assert_eq!(std::fs::read_dir(user.path()).unwrap().count(), 1);
    let home = user.path().join(name);
    let kata = |arguments: &[&str]| run(&home, home.join("kata"), arguments).success();
    assert!(kata(&["scripts/tour.kata"]).contains("checkmate"));
    kata(&["grade", "rover", "--timeout", "60", "--", "./kata", "solve", "rover"]);

    let read = |path: &str| user.read(&format!("{name}/{path}"));
    assert_eq!(read("man/kata.1"), kata(&["man"]));
    assert_eq!(read("completions/_kata"), kata(&["completions", "zsh"]));
    assert!(read("README.md").contains("docs/tutorial.md"));
    assert!(read("docs/tutorial.md").contains("place rover"));
    assert!(read("licences/font.txt").contains("SIL OPEN FONT LICENSE"));
    let crates = read("licences/crates.txt");
    assert!(crates.contains("== pest v") && crates.contains("Permission is hereby granted"));
}

#[test]
fn a_mistake_is_reported_and_leaves_no_archive() {
    let folder = Folder::new();
    folder.write("other", "#!/bin/sh\necho other 1.0\n");
    build(&folder, &["--binary", "other", "--out", "out"]).fails(2, "other is not a kata");
    build(&folder, &["--binary", "missing", "--out", "out"]).fails(2, "a file that exists");
    build(&folder, &["--out"]).fails(2, "needs a folder");
    build(&folder, &["--fast"]).fails(2, "usage:");
    assert!(!folder.path().join("out").exists());
}
