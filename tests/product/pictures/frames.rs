//! `picture(rows)`, and lists of frames.

use super::decoding::{BLACK, Image, WHITE, timeline};
use super::saved;

fn text(script: &str, subject: &str, ending: &str) -> String {
    String::from_utf8(saved(script, subject, ending)).unwrap()
}

/// The colour near each cell's corner, where no number is written.
fn grounds(image: &Image, columns: usize, rows: usize) -> Vec<[u8; 3]> {
    let field = image.field();
    (0..columns * rows)
        .map(|at| field.cell(columns, at % columns, at / columns).rows[4][4])
        .collect()
}

#[test]
fn zeros_and_ones_are_white_and_black_cells() {
    let image = Image::from_png(&saved("", "picture([[0, 1, 1], [1, 0, 0]])", "png"));
    assert_eq!(grounds(&image, 3, 2), [WHITE, BLACK, BLACK, BLACK, WHITE, WHITE]);
}

#[test]
fn a_heat_map_is_darker_where_a_number_is_greater_and_has_its_numbers_and_scale() {
    let rows = "picture([[-30, 5], [48, 48]])";
    let light = grounds(&Image::from_png(&saved("", rows, "png")), 2, 2);
    let light: Vec<u32> = light.iter().map(|rgb| rgb.map(u32::from).iter().sum()).collect();
    assert!(light[0] > light[1] && light[1] > light[2] && light[2] == light[3], "{light:?}");
    let svg = text("", rows, "svg");
    for words in [">-30<", ">5<", ">48<", ">-30 to -21<", ">40 to 48<", "row 1: 48 48"] {
        assert!(svg.contains(words), "{words}");
    }
}

#[test]
fn a_large_heat_map_loses_its_numbers_and_then_is_scaled_down() {
    let svg = |side: u32| text("", &format!("picture([[777] * {side}, [0] * {side}])"), "svg");
    assert_eq!([45, 46].map(|side| svg(side).contains(">777<")), [true, false]);
    assert_eq!([720, 721].map(|side| svg(side).contains("its greatest number")), [false, true]);
}

#[test]
fn every_painted_generation_is_a_frame_and_they_share_one_view() {
    let script = "let frames = []
                  for x in 0..12 { clear grid; paint black at (x, 0); frames.push(grid) }";
    let gif = saved(script, "frames", "gif");
    let black = |frame: Image| grounds(&frame, 12, 1).iter().position(|ground| *ground == BLACK);
    assert!(Image::all_from_gif(&gif).map(black).eq((0..12).map(Some)));
    let page = saved(script, "frames", "html");
    assert_eq!(timeline(&page, "timeline")[1].as_array().unwrap().len(), 12);
}

#[test]
fn plateaus_of_different_sizes_keep_their_edges() {
    let script = "set plateau 2 by 2; let small = plateau; set plateau 5 by 3";
    let layouts = &timeline(&saved(script, "[small, plateau]", "html"), "timeline")[0]["layouts"];
    assert_eq!([&layouts[0]["columns"], &layouts[1]["columns"]], [2, 5]);
}

#[test]
fn a_worksheet_has_the_first_200_frames_and_the_player_all() {
    let page = text("", "[picture([[1]])] * 201", "html");
    assert_eq!(page.matches("<figure").count(), 200);
    assert!(page.contains("the first 200 of 201 frames"));
    assert_eq!(timeline(page.as_bytes(), "timeline")[1].as_array().unwrap().len(), 201);
}

#[test]
fn extreme_pictures_can_be_saved_in_every_format() {
    let script = r#"
        let far = 9223372036854775807
        for rows in [[[empty]], [[7]], [[far, -far - 1]], [[0, 1] * 2000], [[2]] * 2000] {
          let it = picture(rows)
          show it
          for ending in ["svg", "gif", "html"] { save it "x.{ending}" titled "" }
        }"#;
    crate::support::script(script).success();
}
