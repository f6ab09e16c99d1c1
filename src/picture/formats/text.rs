//! A scene as lines of text. Letters carry all of the meaning, and colour only repeats it.

use anstyle::{Ansi256Color, Style};
use unicode_width::UnicodeWidthStr;

use crate::picture::icons::HIGHLIGHT;
use crate::picture::scene::palette::{BLACK, Ink};
use crate::picture::scene::{CellStyle, Figure, Scene, Tilemap, TilemapLayout};
use crate::text::escape_controls;

/// A legend goes on to a new line rather than grow wider than this.
const LEGEND_WIDTH: usize = 78;

/// Up to this many columns are set wider apart, if each can then have its number.
const MAX_WIDE_COLUMNS: usize = 16;

/// Neither cell, the upper, the lower, and both.
const HALVES: [char; 4] = [' ', '▀', '▄', '█'];

/// What is printed for one cell.
type Printed = (String, Ink);

/// Every line ends in a line feed, and none in a space.
pub fn text(scene: &Scene, coloured: bool) -> String {
    let layout = &scene.tilemap.layout;
    let rows = if layout.is_dense { dense_rows(scene) } else { rows(scene) };
    let rows_a_line = if layout.is_dense { 2 } else { 1 };
    let labels: Vec<_> =
        (0..layout.rows).step_by(rows_a_line).map(|row| layout.down.label(row)).collect();
    let gutter = labels.iter().map(String::len).max().unwrap_or(0);
    let pitch = pitch(scene);

    let mut lines = vec![escape_controls(&scene.title)];
    for (label, row) in labels.iter().zip(rows.chunks(layout.columns)) {
        let cell = |(letters, ink): &Printed| {
            " ".repeat(pitch - letters.chars().count()) + &styled(letters, *ink, coloured)
        };
        lines.push(format!("{label:>gutter$} {}", row.iter().map(cell).collect::<String>()));
    }
    lines.push(column_labels(layout, gutter + 1, pitch));
    lines.extend(legend(scene, coloured));
    lines.extend(scene.caption().map(escape_controls));
    lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

/// How many characters wide a cell is.
fn pitch(Scene { tilemap: Tilemap { layout, .. }, marks, .. }: &Scene) -> usize {
    let digits = marks.iter().find_map(|mark| match mark.figure {
        Figure::Number { digits, .. } => Some(usize::from(digits)),
        _ => None,
    });
    let longest = layout.across.label(0).len().max(layout.across.label(layout.columns - 1).len());
    match (longest, layout.columns) {
        _ if layout.is_dense => 1,
        _ if let Some(digits @ 2..) = digits => digits + 1,
        (2, ..=MAX_WIDE_COLUMNS) => 3,
        _ => 2,
    }
}

/// What each cell shows: its topmost mark that has a letter, or else its tile.
fn rows(scene: &Scene) -> Vec<Printed> {
    let Tilemap { layout, cells } = &scene.tilemap;
    with_marks(cells.iter().map(|&tile| layout.tiles[usize::from(tile)]).collect(), scene, 1)
}

/// Each character is two cells, one above the other.
fn dense_rows(scene: &Scene) -> Vec<Printed> {
    let Tilemap { layout, cells } = &scene.tilemap;
    let line = |pair: &[u8]| {
        let is_inked = |at: usize| pair.get(at).is_some_and(|&tile| tile != 0);
        let halves =
            |at| usize::from(is_inked(at)) + 2 * usize::from(is_inked(at + layout.columns));
        (0..layout.columns)
            .map(|at| CellStyle { letter: HALVES[halves(at)], ink: BLACK })
            .collect::<Vec<_>>()
    };
    with_marks(cells.chunks(2 * layout.columns).flat_map(line).collect(), scene, 2)
}

fn with_marks(tiles: Vec<CellStyle>, scene: &Scene, rows_a_line: usize) -> Vec<Printed> {
    let mut printed: Vec<Printed> =
        tiles.iter().map(|tile| (tile.letter.into(), tile.ink)).collect();
    for mark in scene.marks_in_drawing_order() {
        let letters = match (&mark.figure, mark.letter) {
            (Figure::Number { value, .. }, _) => value.to_string(),
            (_, Some(letter)) => letter.into(),
            (_, None) => continue,
        };
        let (line, column) = (mark.at.row as usize / rows_a_line, mark.at.column as usize);
        printed[line * scene.tilemap.layout.columns + column] = (letters, mark.ink);
    }
    printed
}

/// Each label's last character stands under its column.
fn column_labels(layout: &TilemapLayout, indent: usize, pitch: usize) -> String {
    let mut line = String::new();
    for tick in layout.across.ticks(layout.columns, |label| (label.len() + 1) as f32 / pitch as f32)
    {
        let end = indent + pitch * (tick.at as usize + 1);
        let width = end.saturating_sub(line.len());
        if width > tick.label.len() || line.is_empty() {
            line += &format!("{:>width$}", tick.label);
        }
    }
    line
}

fn legend(scene: &Scene, coloured: bool) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let mut width = 0;
    for key in &scene.legend {
        let Some(mut letter) = key.mark.letter else { continue };
        if scene.tilemap.layout.is_dense && key.mark.figure == HIGHLIGHT.into() {
            letter =
                if letter == scene.tilemap.layout.tiles[0].letter { continue } else { HALVES[3] };
        }
        // A colour that is drawn as its own number need not say it twice.
        let meaning = escape_controls(key.meaning.trim_start_matches(&format!("{letter}: ")));
        let entry = format!("{} {meaning}  ", styled(&letter.to_string(), key.mark.ink, coloured));
        let needed = meaning.width() + 4;
        match lines.last_mut() {
            Some(line) if width + needed <= LEGEND_WIDTH => *line += &entry,
            _ => {
                lines.push(entry);
                width = 0;
            }
        }
        width += needed;
    }
    lines
}

fn styled(letters: &str, ink: Ink, coloured: bool) -> String {
    let colour = ink
        .terminal
        .filter(|_| coloured && letters != " ")
        .and_then(|index| Ansi256Color(index).into_ansi());
    let style = Style::new().fg_color(colour.map(Into::into));
    format!("{style}{letters}{style:#}")
}
