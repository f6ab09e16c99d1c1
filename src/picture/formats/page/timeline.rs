//! Scenes as data for the player in a page. `timeline.js` reads what this file writes.
//!
//! Whatever recurs is listed once and known by its place in the list. A frame holds only how it
//! differs from the one before, in a form that undoes itself, so the player runs backwards as easily
//! as forwards.

use std::hash::Hash;
use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::ZlibEncoder;
use foldhash::fast::RandomState;
use indexmap::IndexSet;
use serde::Serialize;
use serde_json::{Value, json};

use crate::picture::drawing::{Shape, figures};
use crate::picture::formats::svg::path_data;
use crate::picture::scene::palette::Ink;
use crate::picture::scene::{Axis, Figure, Hit, LegendEntry, Mark, Scene, Section, TilemapLayout};

type List<T> = IndexSet<T, RandomState>;

#[derive(Default)]
pub struct Timeline {
    titles: List<String>,
    layouts: List<TilemapLayout>,
    legends: List<Vec<LegendEntry>>,
    marks: List<Mark>,
    frames: Vec<Frame>,
    hits: Vec<Value>,
    /// The number by which the player knows the first frame.
    first: usize,
    /// The last frame's cells, followed by what is left of any larger tilemap before it.
    cells: Vec<u8>,
    /// The last frame's marks, in rising order.
    shown: Vec<usize>,
}

#[derive(Serialize)]
struct Frame {
    title: usize,
    layout: usize,
    legend: usize,
    /// For each cell that changes, its distance from the last such cell, then the bits that flip.
    cells: Vec<usize>,
    /// The marks that appear or vanish.
    marks: Vec<usize>,
    event: String,
    notes: Vec<String>,
    description: Vec<String>,
    explanation: Vec<Section>,
    #[serde(skip_serializing_if = "Option::is_none")]
    focus: Option<[i32; 2]>,
}

impl Timeline {
    /// A history starts at step 0, but the frames of a list are counted from 1.
    pub fn of_a_list() -> Timeline {
        Timeline { first: 1, ..Timeline::default() }
    }

    pub fn add(&mut self, scene: &Scene) {
        for Hit { words, ink } in &scene.hits {
            let frame = self.frames.len();
            self.hits.push(json!({ "frame": frame, "words": words, "ink": ink.to_string() }));
        }
        let frame = Frame {
            title: place(&mut self.titles, &scene.title),
            layout: place(&mut self.layouts, &scene.tilemap.layout),
            legend: place(&mut self.legends, &scene.legend),
            cells: self.change_cells(&scene.tilemap.cells),
            marks: self.change_marks(&scene.marks),
            event: scene.event.clone().unwrap_or_default(),
            notes: scene.notes.clone(),
            description: scene.description.clone(),
            explanation: scene.explanation.clone(),
            focus: scene.focus.map(|cell| [cell.column, cell.row]),
        };
        self.frames.push(frame);
    }

    fn change_cells(&mut self, cells: &[u8]) -> Vec<usize> {
        const CHUNK: usize = 64;
        self.cells.resize(self.cells.len().max(cells.len()), 0);
        let (mut changes, mut last) = (Vec::new(), 0);
        // Nearly all cells stay as they were, and whole stretches are quick to compare.
        let chunks = self.cells.chunks_mut(CHUNK).zip(cells.chunks(CHUNK)).enumerate();
        for (number, (old, new)) in chunks.filter(|(_, (old, new))| old != new) {
            for (at, (old, new)) in (number * CHUNK..).zip(old.iter_mut().zip(new)) {
                if old != new {
                    changes.extend([at - last, usize::from(*old ^ new)]);
                    (*old, last) = (*new, at);
                }
            }
        }
        changes
    }

    fn change_marks(&mut self, marks: &[Mark]) -> Vec<usize> {
        let mut shown: Vec<usize> = marks.iter().map(|mark| place(&mut self.marks, mark)).collect();
        shown.sort_unstable();
        shown.dedup();
        let before = std::mem::replace(&mut self.shown, shown);
        let gone = before.iter().filter(|mark| self.shown.binary_search(mark).is_err());
        let new = self.shown.iter().filter(|mark| before.binary_search(mark).is_err());
        gone.chain(new).copied().collect()
    }

    /// The timeline as JSON, compressed and then in Base64, which no name in it can break out of.
    pub fn packed(self) -> String {
        const IN_MEMORY: &str = "writing to memory cannot fail";
        let mut looks: List<(Figure, Ink)> = List::default();
        let mut mark = |Mark { figure, ink, at, turn, size, .. }: &Mark| {
            let (look, _) = looks.insert_full((figure.clone(), *ink));
            json!({ "look": look, "column": at.column, "row": at.row, "turn": turn, "size": size })
        };
        let marks: Vec<Value> = self.marks.iter().map(&mut mark).collect();
        let mut key = |key: &LegendEntry| json!({ "mark": mark(&key.mark), "ground": key.ground.to_string(), "meaning": key.meaning });
        let legends = self.legends.iter().map(|legend| legend.iter().map(&mut key).collect());
        let legends: Vec<Value> = legends.collect();
        let lists = json!({
            "titles": Vec::from_iter(self.titles),
            "layouts": self.layouts.iter().map(layout).collect::<Value>(),
            "legends": legends,
            "marks": marks,
            "hits": self.hits,
            "first": self.first,
            "looks": looks.iter().map(|(figure, ink)| look(figure, *ink)).collect::<Value>(),
        });
        let mut packer = ZlibEncoder::new(Vec::new(), Compression::new(4));
        let text = serde_json::to_vec(&(lists, self.frames)).expect(IN_MEMORY);
        packer.write_all(&text).expect(IN_MEMORY);
        BASE64_STANDARD.encode(packer.finish().expect(IN_MEMORY))
    }
}

/// Where an item stands in a list, to which it is added if need be.
fn place<T: Clone + Eq + Hash>(list: &mut List<T>, item: &T) -> usize {
    list.get_index_of(item).unwrap_or_else(|| list.insert_full(item.clone()).0)
}

fn layout(layout: &TilemapLayout) -> Value {
    // Coordinates are strings, because JavaScript's numbers would round them.
    let axis = |axis: &Axis| match axis {
        Axis::Numbers { first, step } => {
            json!({ "first": first.to_string(), "step": step.to_string() })
        }
        Axis::Names(names) => json!({ "names": names }),
    };
    json!({
        "columns": layout.columns,
        "rows": layout.rows,
        "across": axis(&layout.across),
        "down": axis(&layout.down),
        "tiles": layout.tiles.iter().map(|tile| tile.ink.rgb).collect::<Vec<_>>(),
        "ruling": layout.ruling.map(|ink| ink.to_string()),
    })
}

fn look(figure: &Figure, ink: Ink) -> Value {
    let shape = |shape: Shape| match shape {
        Shape::Path { path, fill, stroke } => json!({
            "path": path_data(&path).to_string(),
            "fill": fill.map(|ink| ink.to_string()),
            "stroke": stroke.map(|(ink, width)| (ink.to_string(), width)),
        }),
        Shape::Text(text) => json!({
            "words": text.words,
            "baseline": text.baseline,
            "size": text.size,
            "fill": text.ink.to_string(),
        }),
    };
    let shapes: Value = figures::shapes(figure, ink).into_iter().map(shape).collect();
    json!({ "layer": figure.layer() as u8, "shapes": shapes })
}
