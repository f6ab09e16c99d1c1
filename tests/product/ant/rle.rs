//! Golly's files. That Golly itself agrees is tested in the system suite.

use kata::engines::ant::{Error, Grid, MAX_RLE_BYTES, MAX_RLE_CELLS, Size};
use kata::engines::{Heading, Point, Stopped};

use super::{QUINTILLION, after, start};
use crate::support::Folder;

fn read(text: &str) -> Result<Grid, Error> {
    Grid::from_rle(text, &mut |_| Ok(()))
}

/// The text that an error points at, and its message.
fn refusal(text: &str) -> (&str, String) {
    match read(text) {
        Err(Error::Unreadable(error)) => (&text[error.span], error.message),
        other => panic!("{text:?} gave {other:?}"),
    }
}

#[test]
fn cells_and_ants_have_gollys_values() {
    // Facing west on white is 2 + 3, which is `E`.
    let text = "#CXRLE Pos=-1,0\nx = 3, y = 2, rule = Langtons-Ant\nE.A$.2A!\n";
    assert_eq!(after(start("RL"), 5).to_rle().unwrap(), text);
    let grid = read(text).unwrap();
    assert_eq!(grid.rows().unwrap(), [[0, 0, 1], [0, 1, 1]]);
    assert_eq!(
        (grid.ants()[0].position(), grid.ants()[0].heading()),
        (Point::new(-1, 0), Heading::West)
    );
}

#[test]
fn a_saved_run_goes_on_as_the_original() {
    let rules = ["RL", "RRLLLRLLLRRR", "RNUL", "{{{1,8,1},{1,8,1}},{{1,2,1},{0,1,0}}}"];
    for (rule, size) in
        rules.into_iter().zip([None, Some(Size { width: 31, height: 20 })].iter().cycle())
    {
        let mut grid = start(rule);
        grid.set_size(*size).unwrap();
        let grid = after(grid, 3_001);
        let loaded = read(&grid.to_rle().unwrap()).unwrap();
        assert_eq!((loaded.rule(), loaded.size()), (grid.rule(), grid.size()));
        assert_eq!(after(loaded, 2_000).to_rle(), after(grid, 2_000).to_rle());
    }
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let clean = "#C a note\nx = 3, y = 2, rule = Langtons-Ant\nE.A$\n.2A!\n";
    for text in [
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replace('\n', " \n\n"),
        clean.replace(" = ", "=").replace("Langtons-Ant", "langtons-ant"),
        format!("\u{feff}{clean}words after the end"),
    ] {
        assert_eq!(read(&text).unwrap(), read(clean).unwrap(), "{text:?}");
    }
}

#[test]
fn what_kata_cannot_run_is_refused_by_name() {
    for (rule, at, named) in [
        ("B3/S23", "B3/S23", "not the rule of an ant"),
        ("AbsoluteTurmite_1N10S1", "AbsoluteTurmite_1N10S1", "absolute turmites"),
        ("TriTurmite_120010", "TriTurmite_120010", "triangular turmites"),
        ("HexTurmite_120040", "HexTurmite_120040", "hexagonal turmites"),
        ("Turmite_1a0080", "a", "split"),
        ("Langtons-Ant:K10,10*", "K10,10*", "Klein bottle"),
    ] {
        let text = format!("x = 1, y = 1, rule = {rule}\nA!");
        let (found, message) = refusal(&text);
        assert!(found == at && message.contains(named), "{rule}: {message} at {found}");
    }
}

#[test]
fn a_count_of_zero_is_refused() {
    assert_eq!(refusal("x = 1, y = 1, rule = Langtons-Ant\nB0$C!").0, "0$");
    assert_eq!(refusal("x = 1, y = 1, rule = Langtons-Ant\nB00A!").0, "00A");
}

#[test]
fn a_file_has_a_limit_on_its_cells() {
    let row = |cells: u64| format!("x = 0, y = 0, rule = Langtons-Ant\n{cells}A!");
    // Painting starts, and with it the pulse, only once the whole file has passed its checks.
    let outcome = Grid::from_rle(&row(MAX_RLE_CELLS), &mut |_| Err(Stopped));
    assert_eq!(outcome, Err(Error::Stopped(Stopped)));
    assert!(refusal(&row(MAX_RLE_CELLS + 1)).1.contains("more than 20000000"));
    assert!(matches!(after(start("RL"), QUINTILLION).to_rle(), Err(Error::TooBigForRle(_))));
}

#[test]
fn a_file_has_a_limit_on_its_length() {
    // Each step north leaves a row of two bytes, `A$`, and every 70 bytes end a line.
    let fitting = MAX_RLE_BYTES as u64 * 35 / 71;
    let length = |steps| after(start("NN"), steps).to_rle().map(|text| text.len());
    assert!((MAX_RLE_BYTES - 200..=MAX_RLE_BYTES).contains(&length(fitting - 50).unwrap()));
    assert!(matches!(length(fitting), Err(Error::TooBigForRle(_))));
}

#[test]
fn a_rule_must_fit_gollys_cell_values() {
    assert!(read(&start(&"L".repeat(51)).to_rle().unwrap()).is_ok());
    assert_eq!(start(&"L".repeat(52)).to_rle(), Err(Error::RuleTooBigForRle(260)));
}

#[test]
fn a_script_saves_and_loads_the_steps_as_gollys_generation() {
    let folder = Folder::new();
    let run = |code: &str| folder.kata(&["run", "-e", code]).success();
    run("place ant at (0, 0) facing N; step ant 5000; save grid 'a.rle'; \
         place another ant at (90, 0) facing N; save grid 'mixed.rle'");
    assert!(folder.read("a.rle").lines().next().unwrap().ends_with(" Gen=5000"));
    assert!(!folder.read("mixed.rle").contains("Gen"));
    let printed = run("load grid 'a.rle'; print ant.steps; step ant 6000; print ant.highway.start");
    assert_eq!(printed, "5000\n9977\n");
    for (generation, steps) in [("1,234", "1234\n"), ("-5", "0\n"), ("9223372036854775808", "0\n")]
    {
        folder.write("b.rle", format!("#CXRLE Gen={generation}\nx=1,y=1,rule=Langtons-Ant\nB!"));
        assert_eq!(run("load grid 'b.rle'; print ant.steps"), steps);
    }
}
