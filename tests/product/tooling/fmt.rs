use crate::support::{Folder, command_for};

const MESSY: &str = "let x=1 # one\nif x>0{\nprint x}";
const TIDY: &str = "let x = 1  # one\nif x > 0 {\n  print x\n}\n";

#[test]
fn check_shows_the_diff_and_only_a_plain_run_writes() {
    let folder = Folder::new();
    folder.write("deep/a.kata", MESSY);
    let diff = folder.kata(&["fmt", "--check", "."]).fails(1, "").stdout;
    assert!(
        diff.contains("\n-let x=1 # one\n") && diff.contains("\n+let x = 1  # one\n"),
        "{diff}"
    );
    assert_eq!(folder.read("deep/a.kata"), MESSY);
    assert_eq!(folder.kata(&["fmt", "."]).success(), "");
    assert_eq!(folder.read("deep/a.kata"), TIDY);
    assert_eq!(folder.kata(&["fmt", "--check", "."]).success(), "");
}

#[test]
fn standard_input_goes_to_standard_output_however_it_was_saved() {
    let utf16: Vec<u8> =
        format!("\u{feff}{MESSY}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for input in [
        MESSY.into(),
        TIDY.into(),
        format!("\u{feff}{}", MESSY.replace('\n', "\r\n")).into_bytes(),
        utf16,
    ] {
        assert_eq!(Folder::new().kata_with_input(&["fmt", "-"], input).success(), TIDY);
    }
}

#[test]
fn line_ends_alone_are_no_reason_to_rewrite() {
    let (folder, text) = (Folder::new(), TIDY.replace('\n', "\r\n"));
    folder.write("a.kata", &text);
    folder.kata(&["fmt", "--check", "a.kata"]).success();
    folder.kata(&["fmt", "a.kata"]).success();
    assert_eq!(folder.read("a.kata"), text);
}

#[test]
fn a_broken_or_missing_file_is_left_alone_and_the_rest_are_formatted() {
    let folder = Folder::new();
    folder.write("a.kata", "let x=(1\n");
    folder.write("b.kata", MESSY);
    folder.kata(&["fmt", "missing.kata", "."]).fails(2, "a.kata:1").fails(2, "missing.kata");
    assert_eq!((folder.read("a.kata"), folder.read("b.kata")), ("let x=(1\n".into(), TIDY.into()));
    assert_eq!(folder.kata_with_input(&["fmt", "-"], "let x=(1").fails(2, "<stdin>").stdout, "");
}

#[cfg(unix)]
#[test]
fn a_link_and_permissions_survive_and_a_failed_write_leaves_the_old_file() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = Folder::new();
    let path = folder.write("a.kata", MESSY);
    std::fs::set_permissions(&path, PermissionsExt::from_mode(0o750)).unwrap();
    symlink("a.kata", folder.path().join("link.kata")).unwrap();

    let mut no_room = command_for("sh");
    no_room.args(["-c", "ulimit -f 0; exec \"$0\" fmt a.kata", crate::support::KATA]);
    crate::support::finish(no_room.current_dir(folder.path()), b"").fails(2, "cannot write");
    assert_eq!(folder.read("a.kata"), MESSY);
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 2);

    folder.kata(&["fmt", "link.kata"]).success();
    assert_eq!(folder.read("a.kata"), TIDY);
    assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o750);
}
