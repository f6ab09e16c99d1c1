//! PNG and SVG files.

use kata::engines::Point;
use kata::engines::chess::{Board, Colour, Square};
use kata::engines::rockets::{Arena, Rules, Shot, Side, Slot, Tile};

use super::decoding::{BLACK, BLUE, Image, ORANGE, SKY, VERMILION, WHITE};
use super::{ant_grid, ant_script, saved};

fn field(script: &str, world: &str) -> Image {
    Image::from_png(&saved(script, world, "png")).field()
}

#[test]
fn every_cell_of_a_grid_has_the_engines_colour() {
    for rule in ["RL", "LLRR"] {
        Image::from_png(&saved(&ant_script(rule, 900), "grid", "png"))
            .assert_shows(&ant_grid(rule, 900));
    }
}

#[test]
fn a_grid_is_scaled_down_only_beyond_720_cells() {
    let is_scaled = |side: u32| {
        let script =
            format!("set grid {side} by 9 wrapping; paint black at (0, 0), ({side} - 1, 8)");
        String::from_utf8(saved(&script, "grid", "svg")).unwrap().contains("scaled down")
    };
    assert_eq!([720, 721].map(is_scaled), [false, true]);
}

#[test]
fn a_quintillion_steps_are_a_diagonal_from_the_top_right() {
    let field = field("place ant at (0, 0) facing N; step ant 10^18", "grid");
    let side = field.rows.len();
    assert!(side <= 1440);
    for y in (side / 10..side * 8 / 10).step_by(7) {
        let inked: Vec<usize> = (0..side).filter(|&x| field.rows[y][x] != WHITE).collect();
        assert!(!inked.is_empty(), "a gap in row {y}");
        assert!(inked.iter().all(|x| (x + y).abs_diff(side) < 16), "row {y}: {inked:?}");
    }
}

#[test]
fn a_plateau_has_north_at_the_top_and_the_trail_where_the_rover_went() {
    let script = r#"set plateau 5 by 4; place obstacle at (4, 3)
                    place rover at (0, 0) facing N; drive rover "MMRMM""#;
    let field = field(script, "plateau");
    let sand = field.cell(5, 4, 3).middle();
    let letter = |x, y| match field.cell(5, x, y) {
        cell if cell.percent(BLUE) > 12 => 'R',
        cell if cell.middle() == BLUE => 'o',
        cell if cell.percent(sand) < 70 => '#',
        cell if cell.middle() != sand => '*',
        _ => '.',
    };
    let rows: Vec<String> = (0..4).map(|y| (0..5).map(|x| letter(x, y)).collect()).collect();
    assert_eq!(rows, ["....#", "**R..", "*....", "o...."]);
}

#[test]
fn a_board_has_its_pieces_and_each_role_has_its_own_shape() {
    const FEN: &str = "r3k3/1q3p2/2nb4/8/8/2NB4/1Q3P2/R3K3 w - - 0 1";
    let (field, board) =
        (field(&format!("set board '{FEN}'"), "board"), Board::from_fen(FEN).unwrap());
    let mut shapes = std::collections::HashSet::new();
    for square in Square::all() {
        let cell = field.cell(8, square.file().into(), 7 - usize::from(square.rank()));
        let found = match (cell.percent(WHITE), cell.percent([0x30, 0x36, 0x3f])) {
            (8.., _) => Some(Colour::White),
            (_, 8..) => Some(Colour::Black),
            _ => None,
        };
        assert_eq!(found, board.piece_at(square).map(|piece| piece.colour), "{square}");
        if found == Some(Colour::White) {
            shapes
                .insert(cell.rows.concat().iter().map(|&pixel| pixel == BLACK).collect::<Vec<_>>());
        }
    }
    assert_eq!(shapes.len(), 6);
}

#[test]
fn a_kings_free_and_covered_squares_are_marked() {
    let field = field("set pieces { white king at A1; black rook at H1 }", "board");
    let [a2, b2, b1] = [(0, 6), (1, 6), (1, 7)].map(|(x, y)| field.cell(8, x, y).middle());
    assert_eq!([a2, b2, b1], [BLUE, BLUE, VERMILION]);
    assert_eq!(field.cell(8, 4, 7).middle(), VERMILION, "the check's arrow");
}

#[test]
fn a_covered_square_has_a_likeness_of_each_piece_that_covers_it() {
    // The rook alone covers b1, the bishop alone a2, and nothing b2.
    let script = "set pieces { white king at A1; black rook at H1; black bishop at G8 }";
    let field = field(script, "board");
    let likeness = |x, y| {
        let pixels = field.cell(8, x, y).rows.concat();
        pixels.iter().map(|&pixel| pixel == [0x30, 0x36, 0x3f]).collect::<Vec<_>>()
    };
    let [b1, a2, b2] = [likeness(1, 7), likeness(0, 6), likeness(1, 6)];
    assert!(b1.contains(&true) && a2.contains(&true) && b1 != a2 && !b2.contains(&true));
    let on_the_diagonal = field.cell(8, 3, 3);
    assert_ne!(on_the_diagonal.middle(), on_the_diagonal.rows[9][9], "the bishop's line");
}

#[test]
fn a_boards_picture_and_page_have_every_sentence_of_its_explanation() {
    let script = "set board 'r1bqkb1r/pppp1Qpp/2n2n2/4p3/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 0 4'";
    let printed = crate::support::script(&format!("{script}; explain board")).success();
    let sentences: Vec<_> = printed.split_once("\n\n").unwrap().1.lines().map(str::trim).collect();
    assert_eq!(sentences.len(), 13);
    for ending in ["svg", "html"] {
        let file = String::from_utf8(saved(script, "board", ending)).unwrap();
        sentences.iter().for_each(|line| assert!(file.contains(&format!(">{line}<")), "{line}"));
    }
}

#[test]
fn an_arena_has_the_engines_rockets_and_explosions() {
    let mut arena = Arena::new(Rules::Standard);
    let mut script = String::new();
    for (own, enemy) in [("77", "1100000"), ("0001111", "00000")] {
        script +=
            &format!("fire '{own}' from slot 0; fire '{enemy}' from enemy slot 1; step arena 2\n");
        arena.fire(Side::Bottom, Shot { slot: Slot::Left, path: own.parse().unwrap() });
        arena.fire(Side::Top, Shot { slot: Slot::Middle, path: enemy.parse().unwrap() });
        arena.advance(2);
    }
    let field = field(&script, "arena");
    for (x, y) in (0..15).flat_map(|x| (0..10).map(move |y| (x, y))) {
        let found = match field.cell(15, x, 10 - y) {
            cell if cell.percent(VERMILION) > 5 => Tile::Explosion,
            cell if cell.percent(SKY) > 8 => Tile::OwnRocket,
            cell if cell.percent(ORANGE) > 8 => Tile::EnemyRocket,
            _ => Tile::Empty,
        };
        assert_eq!(Some(found), arena.tile(Point::new(x as i64, y as i64)), "({x}, {y})");
    }
    assert_eq!(arena.rows().collect::<String>().replace('.', ""), "vvX^");
}

#[test]
fn a_name_in_an_svg_is_text() {
    let script = r#"bot A "</text><b>&" { on volley { } }; duel A vs A"#;
    let svg = String::from_utf8(saved(script, "arena", "svg")).unwrap();
    assert!(svg.contains("<title>&lt;/text&gt;&lt;b&gt;&amp; vs") && !svg.contains("<b>"));
}

#[test]
fn empty_and_extreme_worlds_can_be_saved_in_every_format() {
    let far = "9223372036854775807";
    for (world, script) in [
        ("plateau", String::new()),
        ("grid", String::new()),
        ("board", String::new()),
        ("arena", String::new()),
        ("plateau", format!("place obstacle at ({far}, -{far}), (-{far} - 1, {far})")),
        ("plateau", format!("set plateau to ({far}, 0); place rover at ({far}, 0) facing E")),
        ("grid", "paint 254 at (4 * 10^18, 4 * 10^18), (-4 * 10^18, 0)".to_owned()),
        ("grid", "set grid 1 by 1 wrapping; place ant at (0, 0) facing N; step ant 2".to_owned()),
    ] {
        let saves =
            format!("for ending in ['svg', 'gif', 'html'] {{ save {world} \"x.{{ending}}\" }}");
        crate::support::script(&format!("{script}\nshow {world}\n{saves}")).success();
    }
}

#[test]
fn a_plateau_is_scaled_down_only_beyond_120_cells() {
    let is_scaled = |side: u32| {
        let script = format!("set plateau {side} by 1; place obstacle at (0, 0), ({side} - 1, 0)");
        String::from_utf8(saved(&script, "plateau", "svg")).unwrap().contains("scaled down")
    };
    assert_eq!([120, 121].map(is_scaled), [false, true]);
}

#[test]
fn the_terminal_gets_a_window_only_beyond_36_columns_or_40_rows() {
    let has_window = |(width, height): (u32, u32)| {
        let corners = format!("place obstacle at (0, 0), ({width} - 1, {height} - 1)");
        let script = format!("set plateau {width} by {height}; {corners}; show plateau");
        crate::support::script(&script).success().contains("a window on")
    };
    assert_eq!([(36, 40), (37, 40), (36, 41)].map(has_window), [false, true, true]);
}
