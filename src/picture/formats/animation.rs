//! Scenes as an animated GIF. Each frame holds only the pixels that changed.

use std::cmp::Reverse;
use std::ops::Range;

use foldhash::HashMap;
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use tiny_skia::Pixmap;

use super::raster::paint;
use crate::picture::drawing::Canvas;
use crate::picture::scene::Scene;
use crate::progress::{ProgressCallback, Stopped};

type Pixel = [u8; 4];

/// The length of a tilemap's longer side, in pixels.
const SIDE: usize = 600;

/// The index of a pixel that shows the frame before. The other 255 are colours.
const UNCHANGED: u8 = 0;

/// Times are in hundredths of a second. A replay aims to last `WHOLE`, within the limits of a frame.
const WHOLE: usize = 1200;
const QUICKEST_FRAME: usize = 8;
const SLOWEST_FRAME: usize = 60;
const FIRST_FRAME: u16 = 80;
const LAST_FRAME: u16 = 300;

pub fn gif(scenes: &[Scene], progress: ProgressCallback) -> Result<Vec<u8>, Stopped> {
    const IN_MEMORY: &str = "writing to memory cannot fail";
    let canvas = Canvas::new(scenes, SIDE);
    let first = canvas.draw(&scenes[0]);
    let mut encoder =
        Encoder::new(Vec::new(), first.width as u16, first.height as u16, &[]).expect(IN_MEMORY);
    encoder.set_repeat(Repeat::Infinite).expect(IN_MEMORY);
    // It starts transparent, so every pixel of the first frame differs from it.
    let mut shown =
        Pixmap::new(first.width, first.height).expect("a sheet is neither empty nor huge");
    for (index, scene) in scenes.iter().enumerate() {
        progress(index as u64)?;
        let next = paint(&canvas.draw(scene), 1);
        let delay = match index {
            _ if index + 1 == scenes.len() => LAST_FRAME,
            0 => FIRST_FRAME,
            _ => (WHOLE / scenes.len()).clamp(QUICKEST_FRAME, SLOWEST_FRAME) as u16,
        };
        encoder.write_frame(&Frame { delay, ..difference(&shown, &next) }).expect(IN_MEMORY);
        shown = next;
    }
    Ok(encoder.into_inner().expect(IN_MEMORY))
}

fn difference(before: &Pixmap, after: &Pixmap) -> Frame<'static> {
    let width = after.width() as usize;
    let (before, after): (&[Pixel], &[Pixel]) =
        (before.data().as_chunks().0, after.data().as_chunks().0);
    let (columns, rows) = changed_rectangle(before, after, width);
    let mut runs: Vec<(Option<Pixel>, usize)> = Vec::new();
    for row in rows.clone() {
        let line = row * width + columns.start..row * width + columns.end;
        for (old, new) in before[line.clone()].iter().zip(&after[line]) {
            let change = (old != new).then_some(*new);
            match runs.last_mut() {
                Some((last, length)) if *last == change => *length += 1,
                _ => runs.push((change, 1)),
            }
        }
    }
    let (palette, indexes) = palette(&runs);
    let mut buffer = Vec::with_capacity(columns.len() * rows.len());
    for (change, length) in runs {
        buffer.resize(buffer.len() + length, change.map_or(UNCHANGED, |colour| indexes[&colour]));
    }
    Frame {
        left: columns.start as u16,
        top: rows.start as u16,
        width: columns.len() as u16,
        height: rows.len() as u16,
        dispose: DisposalMethod::Keep,
        transparent: Some(UNCHANGED),
        palette: Some(palette),
        buffer: buffer.into(),
        ..Frame::default()
    }
}

/// The columns and rows in which two pictures differ: one pixel, if they are the same.
fn changed_rectangle(
    before: &[Pixel],
    after: &[Pixel],
    width: usize,
) -> (Range<usize>, Range<usize>) {
    let lines = before.chunks(width).zip(after.chunks(width)).enumerate();
    let changes = lines.filter(|(_, (old, new))| old != new).filter_map(|(row, (old, new))| {
        let differs = |column: &usize| old[*column] != new[*column];
        Some(((0..width).find(differs)?..(0..width).rfind(differs)? + 1, row..row + 1))
    });
    let union = |a: Range<usize>, b: Range<usize>| a.start.min(b.start)..a.end.max(b.end);
    changes.reduce(|a, b| (union(a.0, b.0), union(a.1, b.1))).unwrap_or((0..1, 0..1))
}

/// The commonest colours stay exact. The rest, which only smooth edges, take the nearest of those.
fn palette(runs: &[(Option<Pixel>, usize)]) -> (Vec<u8>, HashMap<Pixel, u8>) {
    let mut counts: HashMap<Pixel, usize> = HashMap::default();
    for &(change, length) in runs {
        if let Some(colour) = change {
            *counts.entry(colour).or_default() += length;
        }
    }
    let mut colours: Vec<Pixel> = counts.keys().copied().collect();
    colours.sort_by_cached_key(|colour| (Reverse(counts[colour]), *colour));
    let kept = &colours[..colours.len().min(255)];
    let nearest = |colour: &Pixel| {
        let distance = |other: &Pixel| {
            (0..3).map(|c| u32::from(colour[c].abs_diff(other[c])).pow(2)).sum::<u32>()
        };
        (1..=u8::MAX)
            .zip(kept)
            .min_by_key(|(_, other)| distance(other))
            .map_or(UNCHANGED, |(index, _)| index)
    };
    let indexes = colours.iter().map(|colour| (*colour, nearest(colour))).collect();
    let table = [[0; 4]].iter().chain(kept).flat_map(|&[red, green, blue, _]| [red, green, blue]);
    (table.collect(), indexes)
}
