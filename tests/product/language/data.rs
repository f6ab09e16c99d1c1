//! JSON and tables, where they meet files.

use crate::support::Folder;

#[test]
fn a_table_is_saved_with_its_formulas_as_text() {
    let folder = Folder::new();
    let script = r#"
        let rows = [
          ["=name", "points", "note"],
          ["Muñoz, Ana", -3, "said \"hi\"\nand left"],
          ["=1+1", percent(-1, 4), " @SUM(A1)"],
          ["-2+3", empty, (1, 2)],
        ]
        save table(rows) "marks.CSV""#;
    folder.kata(&["-e", script]).success();
    let saved = "'=name,points,note\n\"Muñoz, Ana\",-3,\"said \"\"hi\"\"\nand left\"\n\
                 '=1+1,-25%,' @SUM(A1)\n'-2+3,,\"(1, 2)\"\n";
    assert_eq!(folder.read("marks.CSV"), saved);
}

#[test]
fn json_is_read_as_windows_saves_it() {
    let read =
        |input: &str| Folder::new().kata_with_input(&["-e", "print from_json(input())"], input);
    assert_eq!(read("\u{feff}{\r\n  \"año\": [1]\r\n}\r\n").success(), "[\"año\": [1]]\n");
    read("\u{feff}{\r\n  \"año\": [1, 2.5]\r\n}\r\n").fails(2, "the text:2:14");
}

#[test]
fn a_failed_expect_names_the_cell_in_which_tables_differ() {
    let script =
        r#"expect table([(name: "Ada", points: 3)]) == table([["name", "points"], ["Ada", 4]])"#;
    Folder::new().kata(&["-e", script]).fails(1, "row 1, column 1");
}
