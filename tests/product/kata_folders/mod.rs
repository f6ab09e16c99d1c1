//! Katas as folders, the bundled ones among them, in `kata grade` and `kata new`.

mod bundled;
mod new;
mod stubs;

use crate::support::Folder;

const EXAM: &str = r#"
fn examine(n) { expect ask("{n}\n", ["n": n]).trim() == str(n * n) }
test "cero" { examine(0) }
test "números" 5 times { examine(random(2..9)) }
"#;

/// A working folder with a teacher's kata of this name, and a right solution beside it.
fn with_kata(name: &str) -> Folder {
    let folder = Folder::new();
    folder.write(&format!("{name}/exam.kata"), EXAM);
    folder.write(&format!("{name}/task.md"), "# Cuadrados\n\nEl resultado es: n por n.\n");
    folder.write("right.kata", "print int(input().trim()) ^ 2");
    folder
}

fn last_line(folder: &Folder, kata: &str) -> String {
    let run = folder.kata(&["grade", kata, "--timeout", "60", "--", "right.kata"]);
    run.stdout.lines().last().expect(&run.stderr).to_owned()
}

#[test]
fn a_folder_is_graded_under_its_name() {
    let folder = with_kata("squares");
    for path in ["squares", "./squares/", "squares/../squares/."] {
        assert!(last_line(&folder, path).starts_with("passed the squares exam"));
    }
    assert_eq!(folder.kata(&["grade", "squares", "--print"]).success(), EXAM);
}

#[test]
fn a_bare_bundled_name_means_the_bundled_kata() {
    let folder = with_kata("rover");
    assert!(folder.kata(&["grade", "Rover", "--print"]).success().contains("Mars Rover"));
    assert!(last_line(&folder, "./rover").starts_with("passed the rover exam: 2 of 2"));
    folder.kata(&["new", "rover", "bundled"]).success();
    assert!(folder.read("bundled/README.md").starts_with("# Mars Rover"));
    assert!(folder.kata(&["new", "./rover", "."]).success().contains("rover . --next"));
    assert!(folder.read("README.md").contains(&format!(".{}rover", std::path::MAIN_SEPARATOR)));
}

#[test]
fn a_kata_saved_on_windows_gives_the_same_folder() {
    let folder = with_kata("clean");
    let task = folder.read("clean/task.md").replace('\n', "\r\n");
    let utf16 =
        format!("\u{feff}{task}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    folder.write("saved/Task.MD", utf16);
    folder.write("saved/Exam.kata", format!("\u{feff}{}", EXAM.replace('\n', "\r\n")));
    folder.write("clean/starters/call.txt", "cuadrado(n)");
    folder.write("saved/Starters/Call.txt", "\u{feff}cuadrado( n )\r\n\r\n");
    folder.write("saved/Starters/Thumbs.db", [0xff]);
    let written = ["clean", "saved"].map(|kata| {
        let out = format!("from-{kata}");
        let list = folder.kata(&["new", kata, &out, "--in", "python"]).success();
        let files = ["README.md", "solution.py", "test_solution.py"];
        (list + &files.map(|name| folder.read(&format!("{out}/{name}"))).concat()).replace(kata, "")
    });
    assert_eq!(written[0], written[1]);
    assert!(
        written[0].contains("El resultado es: n por n.\n") && written[0].contains("def cuadrado")
    );
}

#[test]
fn a_starters_code_loses_its_byte_order_mark_and_its_data_keeps_it() {
    let folder = with_kata("saved");
    let code = "\u{feff}// en: Go on.\n// es: Sigue.\n";
    let utf16: Vec<u8> = code.encode_utf16().flat_map(u16::to_le_bytes).collect();
    folder.write("saved/starters/Solution.java", code);
    folder.write("saved/starters/Helper.java", utf16);
    folder.write("saved/starters/cases.csv", "\u{feff}año\n");
    folder.kata(&["new", "saved", "out", "--in", "java"]).success();
    let written = ["Solution.java", "Helper.java", "cases.csv"];
    let written = written.map(|name| folder.read(&format!("out/{name}")));
    assert_eq!(written, ["// Go on.\n", "// Go on.\n", "\u{feff}año\n"]);
}

#[test]
fn what_a_folder_lacks_is_named() {
    let folder = with_kata("outer/squares");
    folder.kata(&["grade", "outer", "."]).fails(2, "squares` has one");
    folder.write("notepad/exam.kata.txt", EXAM);
    folder.kata(&["new", "notepad", "out"]).fails(2, "if `exam.kata.txt` is that file");
    folder.write("bare/exam.kata", EXAM);
    folder.kata(&["new", "bare", "out"]).fails(2, "`bare` has no `task.md`");
    folder.write("bare/task.md", b"N\xfameros");
    folder.kata(&["new", "bare", "out"]).fails(2, "save the file as UTF-8");
    folder.write("bare/exam.kata", "test \"a\" { asc(\"1\") }");
    folder.kata(&["new", "bare", "out"]).fails(2, "exam.kata:1:12");
    folder.kata(&["new", "rovers"]).fails(2, "did you mean `rover`?");
    folder.kata(&["grade", "rockets", "."]).fails(2, "`kata tournament`");
    assert!(!folder.path().join("out").exists());
}

#[test]
fn kata_test_passes_over_a_katas_exam_unless_it_is_named() {
    let folder = with_kata("squares");
    folder.write("squares/check.kata", "test \"one\" { expect true }");
    assert!(folder.kata(&["test", "squares"]).success().starts_with("1 file passed"));
    assert!(folder.kata(&["test", "squares/exam.kata"]).stdout.contains("no_solution"));
}
