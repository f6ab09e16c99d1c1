//! The plateau as a scene: rovers, their trails, obstacles and scents.

use super::captions::{description, rover_notes, title};
use super::icons;
use crate::engines::rover::{Plateau, Rover};
use crate::geometry::Point;
use crate::language::{Language, key};
use crate::picture::icons::{DOT, HIGHLIGHT};
use crate::picture::scene::palette::{self, BLACK, BLUE, GREEN, Ink, ORANGE, PURPLE, VERMILION};
use crate::picture::scene::{Cell, CellStyle, Figure, LegendEntry, Mark, Scene, Tilemap};
use crate::picture::tracks::Tracks;
use crate::picture::window::{Coordinates, Extent, Window};
use crate::picture::{Camera, Drawable, Medium, captions};

/// A plateau with no longer side is shown whole, however little is on it.
const SMALL_SIDE: i128 = 36;

/// A picture has at most this many cells a side, so that a trail stays a visible line.
const MAX_CELLS: usize = 120;

const SAND: Ink = palette::ground(0xf7ead7);
const RULING: Ink = Ink::plain(0xe3cfb2);
const ROCK: Ink = Ink::plain(0x7d746c);
const ROVERS: [Ink; 6] = [BLUE, VERMILION, GREEN, PURPLE, ORANGE, palette::SKY];

impl Drawable for Plateau {
    fn scene(&self, camera: &mut Camera) -> Scene {
        let language = camera.language;
        let action = action(self);
        let view = camera.view(action, edges(self), spot);
        let window = match camera.medium {
            Medium::Paper { cells } => Window::onto(view, cells.min(MAX_CELLS) as i128),
            Medium::Terminal { columns, lines } => {
                let things = || self.obstacles().chain(self.goals()).next();
                let focus = self.rovers().last().map(Rover::position).or_else(things);
                let crop = camera.crop(view, [columns / 2, lines], focus.map_or(view.min, spot));
                Window::onto(crop, crop.longer_side())
            }
        };
        let layout = window.layout(-1, vec![CellStyle { ink: SAND, letter: '.' }], RULING);
        let tilemap = Tilemap { layout, cells: vec![0; window.columns * window.rows] };
        let mut scene = Scene::new(title(self, language), tilemap);
        if !camera.plain {
            scene.notes = rover_notes(self, language);
        }
        let world = edges(self).unwrap_or(action);
        scene.notes.extend(captions::window_notes(&window, world, -1, language));
        scene.marks = marks(self, &window, camera.plain);
        scene.focus = self.rovers().last().and_then(|rover| window.cell(spot(rover.position())));
        scene.legend = legend(self, camera.plain, language);
        scene.description = description(self, camera.plain, language);
        scene
    }

    fn extent(&self) -> Option<Extent> {
        Some(action(self))
    }

    fn cost(&self, _camera: &Camera) -> u64 {
        // Each cell of a trail is looked at twice, and the first few thousand become marks.
        let moves: u64 = self.rovers().iter().map(|rover| rover.moves()).sum();
        let things = (self.obstacles().len() + self.goals().len() + 2 * self.rovers().len()) as u64;
        1000 + 4 * (moves + things) + 100 * (moves + things).min(MAX_CELLS.pow(2) as u64)
    }
}

fn spot(point: Point) -> Coordinates {
    [point.x.into(), -i128::from(point.y)]
}

fn edges(plateau: &Plateau) -> Option<Extent> {
    plateau.size().map(|size| Extent::of([0, 0]).union(Extent::of(spot(size.top_right()))))
}

/// All of a small plateau. Of a larger one, the part where something is or has been.
fn action(plateau: &Plateau) -> Extent {
    let edges = edges(plateau);
    if let Some(whole) = edges.filter(|edges| edges.longer_side() <= SMALL_SIDE) {
        return whole;
    }
    let trails = plateau.rovers().iter().flat_map(Rover::trail);
    let spots =
        trails.chain(plateau.obstacles()).chain(plateau.goals()).chain(plateau.scents()).map(spot);
    // A trail may lie outside a plateau that has since been made smaller.
    let inside = spots.map(Extent::of).filter(|spot| edges.is_none_or(|edges| edges.covers(*spot)));
    let used = inside.reduce(Extent::union).unwrap_or(Extent::of([0, 0]));
    let side = used.longer_side();
    let padded = used.padded(if side < 3 { 2 } else { 1 + side / 30 });
    edges.map_or(padded, |edges| padded.within(edges))
}

/// A plain picture does not show how the rovers came where they are.
fn marks(plateau: &Plateau, window: &Window, plain: bool) -> Vec<Mark> {
    let cell = |point: Point| window.cell(spot(point));
    let size = window.figure_size(plateau.rovers().len());
    let mut marks = Vec::new();
    for (first, ink) in ROVERS.into_iter().enumerate().take(plateau.rovers().len()) {
        let mut tracks = Tracks::new(window.columns, window.rows);
        for rover in plateau.rovers().iter().skip(first).step_by(ROVERS.len()) {
            if !plain {
                lay_trail(&mut tracks, rover, window);
                let first = rover.trail().next().and_then(cell);
                marks.extend(first.map(|at| start(ink, at).sized(size)));
            }
            marks.extend(cell(rover.position()).map(|at| vehicle(rover, ink, at).sized(size)));
        }
        let trail = tracks.marks(Figure::Track, trail_ink(ink, window));
        marks.extend(trail.map(|mark| mark.lettered('*')));
    }
    marks.extend(plateau.obstacles().filter_map(cell).map(obstacle));
    marks.extend(plateau.goals().filter_map(cell).map(|at| goal(at).sized(size)));
    marks.extend(plateau.scents().filter_map(cell).map(|at| scent(at).sized(size)));
    let blocks =
        plateau.rovers().iter().filter_map(Rover::blocked_by).filter_map(cell).filter(|_| !plain);
    marks.extend(blocks.map(|at| Mark::new(HIGHLIGHT, VERMILION.over(SAND, 30), at)));
    // Where the plateau is scaled down, many things share a cell, and one of each kind will do.
    let mut layers = vec![0_u8; window.columns * window.rows];
    marks.retain(|Mark { figure, at, .. }| {
        let taken = &mut layers[at.row as usize * window.columns + at.column as usize];
        let before = std::mem::replace(taken, *taken | 1 << figure.layer() as u8);
        before != *taken || window.block == 1
    });
    marks
}

fn lay_trail(tracks: &mut Tracks, rover: &Rover, window: &Window) {
    for (from, to) in rover.trail().zip(rover.trail().skip(1)) {
        let (left, entered) = (window.cell(spot(from)), window.cell(spot(to)));
        if left == entered {
            continue;
        }
        let towards = match (to.x.cmp(&from.x), to.y.cmp(&from.y)) {
            (east, _) if east.is_ne() => {
                if east.is_gt() {
                    2
                } else {
                    6
                }
            }
            (_, north) => {
                if north.is_gt() {
                    0
                } else {
                    4
                }
            }
        };
        // A rover that wraps round leaves by the edge that is farthest from where it arrives.
        let wraps = from.x.abs_diff(to.x).max(from.y.abs_diff(to.y)) > 1;
        let eighths = towards + if wraps { 4 } else { 0 };
        left.into_iter().for_each(|cell| tracks.leave(cell, eighths));
        entered.into_iter().for_each(|cell| tracks.leave(cell, eighths + 4));
    }
}

/// A trail is paler than its rover, unless it is so thin that it needs all of its ink.
fn trail_ink(ink: Ink, window: &Window) -> Ink {
    if window.figure_size(1) > 1 { ink } else { ink.over(SAND, 65) }
}

fn vehicle(rover: &Rover, ink: Ink, at: Cell) -> Mark {
    let mark = |ink| Mark::new(icons::ROVER, ink, at).turned(2 * rover.heading() as u8);
    if rover.is_lost() {
        Mark { figure: icons::LOST_ROVER.into(), ..mark(ink) }.lettered('X')
    } else {
        mark(ink).lettered(captions::arrow(rover.heading()))
    }
}

fn start(ink: Ink, at: Cell) -> Mark {
    Mark::new(DOT, ink, at).lettered('o')
}

fn obstacle(at: Cell) -> Mark {
    Mark::new(icons::ROCK, ROCK, at).lettered('#')
}

fn goal(at: Cell) -> Mark {
    Mark::new(icons::GOAL, GREEN, at).lettered('G')
}

fn scent(at: Cell) -> Mark {
    Mark::new(HIGHLIGHT, palette::YELLOW.over(SAND, 70), at)
}

fn legend(plateau: &Plateau, plain: bool, language: Language) -> Vec<LegendEntry> {
    let key = |mark, meaning: &str| LegendEntry { mark, ground: SAND, meaning: meaning.to_owned() };
    let (rovers, at) = (plateau.rovers(), Cell::default());
    let mut legend = Vec::new();
    for (index, (rover, ink)) in rovers.iter().zip(ROVERS).enumerate() {
        let name = captions::called(rover.name(), "rover", index, rovers.len());
        legend.push(key(vehicle(rover, ink, at).turned(0), &name));
    }
    if !plain && rovers.iter().any(|rover| rover.moves() > 0) {
        let ink = if rovers.len() == 1 { ROVERS[0] } else { BLACK.over(SAND, 70) };
        let trail = Mark::new(Figure::Track(0b0100_0100), ink.over(SAND, 65), at).lettered('*');
        legend.push(key(start(ink, at), key!(plateau_legend.start).text(language)));
        legend.push(key(trail, key!(plateau_legend.trail).text(language)));
    }
    if plateau.obstacles().len() > 0 {
        legend.push(key(obstacle(at), key!(plateau_legend.obstacle).text(language)));
    }
    if plateau.goals().len() > 0 {
        legend.push(key(goal(at), key!(plateau_legend.goal).text(language)));
    }
    if plateau.scents().len() > 0 {
        legend.push(key(scent(at), key!(plateau_legend.scent).text(language)));
    }
    legend
}
