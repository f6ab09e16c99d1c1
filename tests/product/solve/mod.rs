//! `kata solve`, as a command. What each format reads and refuses is tested beside its reader.

use crate::support::Folder;

fn solve(arguments: &[&str], input: impl AsRef<[u8]>) -> crate::support::Run {
    Folder::new().kata_with_input(&[&["solve"], arguments].concat(), input)
}

#[test]
fn each_kata_answers_its_published_example() {
    for (kata, input, answer) in [
        ("rover", "5 5\n1 2 N\nLMLMLMLMM\n3 3 E\nMMRMMRMRRM\n", "1 3 N\n5 1 E\n"),
        ("martian", "5 3\n3 2 N\nFRRFLLFFRRFLL\n0 3 W\nLLFFFLFLFL\n", "3 3 N LOST\n2 3 S\n"),
        (
            "ant",
            "[[0,0,0],[0,1,0],[0,0,0]]\n1 1 N\n5\n",
            "[[1, 1, 0], [1, 1, 0], [0, 0, 0]]\n0 1 W\n",
        ),
        ("chess", "A1 A5 D4 D2\nD1 H2 E3 C3\n", "jaque mate\njaque\n"),
    ] {
        assert_eq!(solve(&[kata], input).success(), answer);
    }
}

#[test]
fn the_command_line_chooses_the_rovers_rules() {
    let input = "2 2\n0 2 N\nM\n0 1 N\nM\n";
    for (flag, answer) in [
        ("--edges=walled", "0 2 N\n0 2 N\n"),
        ("--edges=wrapping", "0 0 N\n0 2 N\n"),
        ("--edges=cliffs", "0 2 N LOST\n0 2 N\n"),
        ("--edges=endless", "0 3 N\n0 2 N\n"),
        ("--collisions", "0 2 N\n0 1 N\n"),
        ("--commands=MXY", "0 2 W\n0 1 W\n"),
    ] {
        assert_eq!(solve(&["rover", flag], input).success(), answer, "{flag}");
    }
    solve(&["chess", "--collisions"], "").fails(2, "are for `rover` and `martian`");
}

#[test]
fn a_file_may_be_in_utf_16() {
    let folder = Folder::new();
    let text = "\u{feff}5 5\r\n1 2 N\r\nM";
    folder.write("in.txt", text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>());
    assert_eq!(folder.kata(&["solve", "rover", "in.txt"]).success(), "1 3 N\n");
}

#[test]
fn an_error_points_into_the_input_and_no_answer_is_printed() {
    let run = solve(&["rover"], "5 5\r\n1 2 N\r\nM\r\n3 3 E\r\nMMXR\r\n").fails(2, "<stdin>:5:3");
    assert_eq!(run.stdout, "");
    solve(&["ant"], "").fails(2, "the input is empty");
}

#[test]
fn an_input_holds_at_most_16_mib() {
    let of_size = |bytes: usize| format!("0 0 N\n{}", "L".repeat(bytes - 6));
    assert_eq!(solve(&["rover"], of_size(16 << 20)).success(), "0 0 S\n");
    solve(&["rover"], of_size((16 << 20) + 1)).fails(2, "bigger than 16 MiB");
}

#[test]
fn turns_written_in_spanish_get_a_hint_that_works() {
    for (row, letters) in [("IAIAD", "IDA"), ("m m d m", "IDM"), ("FFI", "IDF"), ("ADA", "IDA")] {
        let (input, option) = (format!("5 5\n2 2 N\n{row}"), format!("--commands {letters}"));
        solve(&["rover"], &input).fails(2, &option);
        solve(&["rover", "--language", "es"], &input).fails(2, "(izquierda").fails(2, &option);
        solve(&["rover", "--commands", letters], &input).success();
    }
    solve(&["rover"], "2 2 N\nDrive on").fails(2, "the commands are L, R, M or F");
}

#[test]
fn the_language_changes_complaints_and_no_answer() {
    let in_spanish = |kata, input| solve(&[kata, "--language", "es"], input);
    assert_eq!(in_spanish("martian", "1 1\n0 0 W\nF").success(), "0 0 W LOST\n");
    in_spanish("chess", "A1").fails(2, "falta la casilla de la torre");
    in_spanish("chess", "A1 A5").fails(2, "falta la casilla del alfil");
    in_spanish("ant", "[[0]]\n0 0 N").fails(2, "a la entrada le falta el número de pasos");
}
