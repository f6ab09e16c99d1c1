//! Reads pictures as a viewer would, knowing only the colours.

use std::io::{Cursor, Read};

use base64::prelude::{BASE64_STANDARD, Engine};
use kata::engines::Point;
use kata::engines::ant::Grid;
use serde_json::Value;

pub type Rgb = [u8; 3];

pub const WHITE: Rgb = [0xff, 0xff, 0xff];
pub const BLACK: Rgb = [0x1c, 0x21, 0x28];
pub const VERMILION: Rgb = [0xd5, 0x5e, 0x00];
pub const BLUE: Rgb = [0x00, 0x72, 0xb2];
pub const SKY: Rgb = [0x56, 0xb4, 0xe9];
pub const ORANGE: Rgb = [0xe6, 0x9f, 0x00];
const FRAME: Rgb = [0x9a, 0xa3, 0xad];

#[derive(Clone)]
pub struct Image {
    pub rows: Vec<Vec<Rgb>>,
}

impl Image {
    pub fn from_png(file: &[u8]) -> Image {
        let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let info = reader.next_frame(&mut bytes).unwrap();
        assert_eq!(info.color_type, png::ColorType::Rgb);
        Image { rows: bytes.chunks(info.line_size).map(|row| row.as_chunks().0.to_vec()).collect() }
    }

    /// Each frame of an animation, laid over those before it.
    pub fn all_from_gif(file: &[u8]) -> impl Iterator<Item = Image> {
        let mut decoder = gif::DecodeOptions::new().read_info(file).unwrap();
        let blank = vec![[0; 3]; decoder.width().into()];
        let mut screen = Image { rows: vec![blank; decoder.height().into()] };
        std::iter::from_fn(move || {
            let frame = decoder.read_next_frame().unwrap()?;
            assert_eq!(frame.dispose, gif::DisposalMethod::Keep);
            let palette = frame.palette.as_ref().unwrap().as_chunks().0;
            let rows = screen.rows[frame.top.into()..].iter_mut();
            for (row, indexes) in rows.zip(frame.buffer.chunks(frame.width.into())) {
                for (pixel, &index) in row[frame.left.into()..].iter_mut().zip(indexes) {
                    if frame.transparent != Some(index) {
                        *pixel = palette[usize::from(index)];
                    }
                }
            }
            Some(screen.clone())
        })
    }

    /// What lies inside the first long frame.
    pub fn field(&self) -> Image {
        let is_edge =
            |row: &Vec<Rgb>| row.chunk_by(Rgb::eq).any(|run| run[0] == FRAME && run.len() > 90);
        let below_title =
            self.rows.iter().skip_while(|row| !is_edge(row)).skip_while(|row| is_edge(row));
        let rows: Vec<_> = below_title.take_while(|row| !is_edge(row)).collect();
        let is_side = |x: usize| rows.iter().filter(|row| row[x] == FRAME).count() > rows.len() / 2;
        let left = (0..).find(|&x| is_side(x) && !is_side(x + 1)).unwrap() + 1;
        let right = (left..).find(|&x| is_side(x)).unwrap();
        Image { rows: rows.iter().map(|row| row[left..right].to_vec()).collect() }
    }

    /// One cell of a field that has so many columns.
    pub fn cell(&self, columns: usize, column: usize, row: usize) -> Image {
        let side = self.rows[0].len() / columns;
        assert_eq!(self.rows[0].len() % columns, 0);
        let rows = self.rows[row * side..][..side].iter();
        Image { rows: rows.map(|row| row[column * side..][..side].to_vec()).collect() }
    }

    pub fn middle(&self) -> Rgb {
        self.rows[self.rows.len() / 2][self.rows[0].len() / 2]
    }

    /// How many in a hundred of its pixels have a colour.
    pub fn percent(&self, colour: Rgb) -> usize {
        let count = self.rows.iter().flatten().filter(|pixel| **pixel == colour).count();
        100 * count / (self.rows.len() * self.rows[0].len())
    }

    #[track_caller]
    pub fn assert_shows(&self, grid: &Grid) {
        let (field, size) = (self.field(), grid.size().unwrap());
        for (x, y) in (0..size.width).flat_map(|x| (0..size.height).map(move |y| (x, y))) {
            let point = Point::new(x as i64, y as i64);
            let expected = match grid.colour(point) {
                _ if point == grid.ants()[0].position() => VERMILION,
                colour => [WHITE, BLACK, SKY, ORANGE][usize::from(colour)],
            };
            let found = field.cell(size.width as usize, x as usize, y as usize).middle();
            assert_eq!(found, expected, "{point} after {} steps", grid.ants()[0].steps());
        }
    }
}

/// A page's timeline of that name: its lists, and then its frames.
pub fn timeline(page: &[u8], name: &str) -> Value {
    let (_, rest) = str::from_utf8(page).unwrap().split_once(&format!("=\"{name}\">")).unwrap();
    let packed = BASE64_STANDARD.decode(rest.split('<').next().unwrap()).unwrap();
    let mut json = String::new();
    flate2::read::ZlibDecoder::new(&packed[..]).read_to_string(&mut json).unwrap();
    serde_json::from_str(&json).unwrap()
}

/// What a replay page says at each frame: the event, and then the notes, a line each.
pub fn captions(page: &[u8]) -> Vec<String> {
    let caption = |frame: &Value| {
        let lines = [&frame["event"]].into_iter().chain(frame["notes"].as_array().unwrap());
        lines.map(|line| line.as_str().unwrap()).collect::<Vec<_>>().join("\n")
    };
    timeline(page, "timeline")[1].as_array().unwrap().iter().map(caption).collect()
}
