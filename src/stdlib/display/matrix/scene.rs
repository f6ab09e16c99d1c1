//! A matrix as a scene: white and black cells, or a heat map.

use super::Matrix;
use super::scale::Scale;
use crate::language::{Language, key, message};
use crate::picture::scene::palette::{self, BLACK, Ink};
use crate::picture::scene::{Cell, CellStyle, Figure, LegendEntry, Mark, Scene, Tilemap};
use crate::picture::window::{Extent, Window};
use crate::picture::{Camera, Drawable, Medium, captions};

/// Numbers are written while the longer side, times their characters, is no more than this. Even
/// one digit takes the room of three.
const ROOM_FOR_NUMBERS: usize = 135;

const RULING: Ink = Ink::plain(0xdde1e6);
const OFF: CellStyle = CellStyle { ink: palette::ground(0xffffff), letter: '.' };
const ON: CellStyle = CellStyle { ink: BLACK, letter: '#' };
const BLANK: CellStyle = CellStyle { ink: palette::ground(0xc9d1da), letter: '.' };

impl Drawable for Matrix {
    fn scene(&self, camera: &mut Camera) -> Scene {
        let range = camera.range.or(self.range).unwrap_or_default();
        let is_binary = range[0] >= 0 && range[1] <= 1 && !self.has_blanks;
        if is_binary { self.black_and_white(camera) } else { self.heat_map(range, camera) }
    }

    fn range(&self) -> Option<[i64; 2]> {
        self.range
    }
}

impl Matrix {
    fn black_and_white(&self, camera: &mut Camera) -> Scene {
        let (language, width, height) = (camera.language, self.width, self.height());
        let title = message!(matrix_title, width, height).text(language);
        let window = self.window(camera, |columns, lines| [columns, 2 * lines]);
        let numbers = self.seen_through(&window);
        let cells = numbers.iter().map(|&number| u8::from(number == Some(1))).collect();
        let mut layout = window.layout(1, vec![OFF, ON], RULING);
        layout.is_dense = camera.medium.needs_dense_rows(&window);
        let mut scene = Scene::new(title, Tilemap { layout, cells });
        if !camera.plain {
            scene.notes.push(captions::black_cells(self.ones as u128, language));
        }
        scene.notes.extend(captions::window_notes(&window, self.edges(), 1, language));
        scene.legend = vec![LegendEntry::of_tile(OFF, "0"), LegendEntry::of_tile(ON, "1")];
        scene.description = captions::rows_in_words(&window, numbers.into_iter(), camera);
        scene
    }

    fn heat_map(&self, range @ [least, greatest]: [i64; 2], camera: &mut Camera) -> Scene {
        let (language, width, height) = (camera.language, self.width, self.height());
        let title = message!(heat_map.title, width, height).text(language);
        let digits = least.to_string().len().max(greatest.to_string().len());
        let window = self.window(camera, |columns, lines| [columns / (digits + 1), lines]);
        let (scale, numbers) = (Scale::new(range), self.seen_through(&window));
        let bands = (0..scale.bands()).map(|band| CellStyle { ink: scale.ink(band), letter: ' ' });
        let layout = window.layout(1, bands.chain([BLANK]).collect(), RULING);
        let tile = |number: &Option<i64>| number.map_or(scale.bands(), |number| scale.band(number));
        let tilemap = Tilemap { layout, cells: numbers.iter().map(tile).collect() };

        let mut scene = Scene::new(title, tilemap);
        scene.legend = self.legend(&scale, language);
        scene.notes.push(message!(heat_map.scale, least, greatest).text(language));
        scene.notes.extend(captions::window_notes(&window, self.edges(), 1, language));
        let has_room = window.columns.max(window.rows) * digits.max(3) <= ROOM_FOR_NUMBERS;
        if has_room || matches!(camera.medium, Medium::Terminal { .. }) {
            scene.marks = labels(&numbers, window.columns, digits as u8, &scale);
        } else if window.block > 1 {
            let note = key!(heat_map.dot).text(language);
            scene.notes.push(note.to_owned());
        }
        scene.description = captions::rows_in_words(&window, numbers.into_iter(), camera);
        scene
    }

    fn edges(&self) -> Extent {
        Extent { min: [0, 0], max: [self.width as i128 - 1, self.height() as i128 - 1] }
    }

    /// `sides` says how many cells fit into so many of a terminal's columns and lines.
    fn window(&self, camera: &Camera, sides: impl Fn(usize, usize) -> [usize; 2]) -> Window {
        match camera.medium {
            Medium::Paper { cells } => Window::onto(self.edges(), cells as i128),
            Medium::Terminal { columns, lines } => {
                let centre = camera.aim.map_or([0, 0], |aim| [aim.x.into(), aim.y.into()]);
                let sides = sides(columns, lines).map(|side| side.max(1) as i128);
                let crop = self.edges().cropped(sides, centre);
                Window::onto(crop, crop.longer_side())
            }
        }
    }

    /// The greatest number in each of a window's blocks.
    fn seen_through(&self, window: &Window) -> Vec<Option<i64>> {
        let [[left, top], [right, bottom]] =
            [window.extent.min, window.extent.max].map(|corner| corner.map(|at| at as usize));
        let block = window.block as usize;
        let mut seen = vec![None; window.columns * window.rows];
        for (y, row) in self.cells.chunks(self.width).skip(top).take(bottom + 1 - top).enumerate() {
            let line = &mut seen[y / block * window.columns..];
            for (greatest, cells) in line.iter_mut().zip(row[left..=right].chunks(block)) {
                *greatest = cells.iter().copied().fold(*greatest, Option::max);
            }
        }
        seen
    }

    fn legend(&self, scale: &Scale, language: Language) -> Vec<LegendEntry> {
        let band = |band| LegendEntry::of_ink(scale.ink(band), &scale.meaning(band, language));
        let blank = || LegendEntry::of_tile(BLANK, key!(heat_map.blank).text(language));
        (0..scale.bands()).map(band).chain(self.has_blanks.then(blank)).collect()
    }
}

fn labels(numbers: &[Option<i64>], columns: usize, digits: u8, scale: &Scale) -> Vec<Mark> {
    let label = |(at, number): (usize, &Option<i64>)| {
        let (value, cell) =
            ((*number)?, Cell { column: (at % columns) as i32, row: (at / columns) as i32 });
        let ground = scale.ink(scale.band(value));
        let ink = Ink { terminal: ground.terminal, ..ground.contrast() };
        Some(Mark::new(Figure::Number { value, digits }, ink, cell))
    };
    numbers.iter().enumerate().filter_map(label).collect()
}
