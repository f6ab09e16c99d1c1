//! Both ways to install. Each builds kata anew, so they share their dependencies and do not optimise.

use std::path::{Path, PathBuf};

use crate::support::{Folder, Run, command_for, finish, repository};

fn run(folder: &Path, program: impl AsRef<std::ffi::OsStr>, arguments: &[&str]) -> Run {
    let builds = Path::new(env!("CARGO_TARGET_TMPDIR")).join("install");
    let mut command = command_for(program);
    command.env("CARGO_TARGET_DIR", builds).env("CARGO_PROFILE_DEV_OPT_LEVEL", "0");
    finish(command.args(arguments).current_dir(folder), b"")
}

fn install(home: &Folder, source: &[&str]) {
    let fixed = ["install", "--locked", "--debug", "--root", "."];
    run(home.path(), env!("CARGO"), &[&fixed, source].concat()).success();
}

fn plays_everything(home: &Folder) {
    let (binary, empty) = (home.path().join("bin/kata"), Folder::new());
    let kata = |arguments: &[&str]| run(empty.path(), &binary, arguments).success();
    let script =
        "place rover at (1, 2) facing N; drive rover 'LM'; print rover; save plateau 'trip.html'";
    assert_eq!(kata(&["-e", script]), "(0, 2) W\n");
    assert!(empty.read("trip.html").contains("<script"));
    assert!(kata(&["tournament", "--classics", "--rounds", "1"]).contains("Terminator"));
    kata(&["grade", "rover", "--timeout", "60", "--", binary.to_str().unwrap(), "solve", "rover"]);
    kata(&["new", "ant", "--in", "java"]);
    kata(&["test", "ant"]);
}

/// One test, since two would build in the same folder at once.
#[test]
fn from_the_packaged_crate_and_from_git() {
    let (home, sources) = (Folder::new(), Folder::new());
    let package = ["package", "--locked", "--no-verify", "--allow-dirty"];
    run(repository(), env!("CARGO"), &package).success();
    let name = concat!("kata-", env!("CARGO_PKG_VERSION"));
    let archive =
        PathBuf::from(format!("{}/install/package/{name}.crate", env!("CARGO_TARGET_TMPDIR")));
    // `-m` gives the files today's date, or cargo could take an earlier build for a fresh one.
    run(sources.path(), "tar", &["-xzmf", archive.to_str().unwrap()]).success();
    install(&home, &["--path", sources.path().join(name).to_str().unwrap()]);
    drop(sources);
    plays_everything(&home);

    let home = Folder::new();
    let path = repository().to_str().unwrap().replace('\\', "/");
    install(&home, &["--git", &format!("file:///{}", path.trim_start_matches('/'))]);
    plays_everything(&home);
}
