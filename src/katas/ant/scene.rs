//! The grid as a scene: its colours and its ants.

use super::{colours, icons};
use crate::engines::ant::{Ant, Grid, Shade};
use crate::geometry::Point;
use crate::language::{Language, key, message};
use crate::picture::captions::{self, MAX_DESCRIBED};
use crate::picture::scene::palette::{BLUE, GREEN, Ink, ORANGE, PAPER, PURPLE, SKY, VERMILION};
use crate::picture::scene::{Cell, LegendEntry, Mark, Scene, Tilemap};
use crate::picture::window::{Coordinates, Extent, Window};
use crate::picture::{Camera, Drawable, Medium};

/// A wrapping grid with no longer side is shown whole, however little is on it.
const SMALL_SIDE: i128 = 256;

/// A grid that has to be scaled down gets no more dots a side, so that a highway is a visible line.
const MAX_DOTS: i128 = 360;

/// A rule with a longer name is cut short in a title.
const LONGEST_RULE: usize = 40;

const RULING: Ink = Ink::plain(0xdde1e6);
const ANTS: [Ink; 6] = [VERMILION, BLUE, GREEN, PURPLE, ORANGE, SKY];

impl Drawable for Grid {
    fn scene(&self, camera: &mut Camera) -> Scene {
        let language = camera.language;
        let window = window(self, camera);
        let Window { columns, rows, block, .. } = window;
        let [left, top] = window.extent.min.map(|at| at as i64);
        let shades = self.overview(Point::new(left, top), block as u64, columns, rows);
        let (tiles, cells) = colours::tiles(&shades, self.rule().colours(), block > 1);
        let mut layout = window.layout(1, tiles, RULING);
        layout.is_dense = camera.medium.needs_dense_rows(&window);
        let mut scene = Scene::new(title(self, language), Tilemap { layout, cells });

        if !camera.plain {
            scene.notes = notes(self, language);
        }
        let world = edges(self).or(bounds(self)).unwrap_or(window.extent);
        scene.notes.extend(captions::window_notes(&window, world, 1, language));
        let size = window.figure_size(self.ants().len());
        for (index, ant) in self.ants().iter().enumerate() {
            let Some(at) = window.cell(spot(ant.position())) else { continue };
            scene.marks.push(mark(ant, index, at).sized(size));
            if camera.plain && index < MAX_DESCRIBED {
                let (name, position) = (name(self, index, language), ant.position());
                scene.description.push(captions::whereabouts(
                    &name,
                    position,
                    ant.heading(),
                    language,
                ));
            }
        }
        scene.focus = scene.marks.first().map(|ant| ant.at);
        let colours = shades.iter().map(|shade| Some(shade.colour.into()));
        scene.description.extend(captions::rows_in_words(&window, colours, camera));
        scene.legend = legend(self, &shades, camera.plain, language);
        scene
    }

    fn extent(&self) -> Option<Extent> {
        Some(action(self))
    }

    fn cost(&self, camera: &Camera) -> u64 {
        let window = window(self, &mut Camera::new(camera.language, camera.medium));
        // To scale a grid down, every cell is read, except where a pattern repeats.
        let read = if window.block > 1 { self.count().min(1 << 18) as usize } else { 0 };
        (1000 + window.columns * window.rows + read + 50 * self.ants().len()) as u64
    }
}

fn spot(point: Point) -> Coordinates {
    [point.x.into(), point.y.into()]
}

fn edges(grid: &Grid) -> Option<Extent> {
    let last = |side: u64| i128::from(side) - 1;
    grid.size().map(|size| Extent { min: [0, 0], max: [last(size.width), last(size.height)] })
}

fn bounds(grid: &Grid) -> Option<Extent> {
    grid.bounds().map(|rect| Extent { min: spot(rect.min), max: spot(rect.max) })
}

/// All of a small wrapping grid. Of any other, what was painted or stood on, with room for an ant
/// that is drawn larger than its cell.
fn action(grid: &Grid) -> Extent {
    let used = bounds(grid).unwrap_or(Extent { min: [0, 0], max: [4, 4] });
    let padded = used.padded(used.longer_side() / 36);
    match edges(grid) {
        Some(whole) if whole.longer_side() <= SMALL_SIDE => whole,
        Some(whole) => padded.within(whole),
        None => padded,
    }
}

fn window(grid: &Grid, camera: &mut Camera) -> Window {
    let view = camera.view(action(grid), edges(grid), spot);
    match camera.medium {
        Medium::Paper { cells } if view.longer_side() <= cells as i128 => {
            Window::onto(view, cells as i128)
        }
        Medium::Paper { cells } => Window::onto(view, MAX_DOTS.min(cells as i128)),
        Medium::Terminal { columns, lines } => {
            // A terminal can draw two rows to a line, but only in black and white.
            let sides =
                if grid.is_black_and_white() { [columns, 2 * lines] } else { [columns / 2, lines] };
            let first_ant = grid.ants().first().map(Ant::position);
            let focus = first_ant.or(grid.bounds().map(|rect| rect.min)).map_or(view.min, spot);
            let crop = camera.crop(view, sides, focus);
            Window::onto(crop, crop.longer_side())
        }
    }
}

fn mark(ant: &Ant, index: usize, at: Cell) -> Mark {
    let mark = Mark::new(icons::ANT, ANTS[index % ANTS.len()], at);
    mark.turned(2 * ant.heading() as u8).lettered(captions::arrow(ant.heading()))
}

pub fn name(grid: &Grid, index: usize, language: Language) -> String {
    let all = grid.ants().len();
    let kind = if all == 1 { key!(grid_legend.ant).text(language) } else { "ant" };
    captions::called(grid.ants()[index].name(), kind, index, all)
}

fn title(grid: &Grid, language: Language) -> String {
    let mut rule = grid.rule().to_string();
    if rule.len() > LONGEST_RULE {
        rule.replace_range(LONGEST_RULE - 3.., "...");
    }
    match grid.size().map(|size| (size.width, size.height)) {
        None => message!(grid_title.endless, rule).text(language),
        Some((width, height)) => message!(grid_title.wrapping, width, height, rule).text(language),
    }
}

fn notes(grid: &Grid, language: Language) -> Vec<String> {
    let note = |(index, ant): (usize, &Ant)| {
        let pose = captions::pose(ant.position(), ant.heading(), language);
        let steps = captions::grouped(ant.steps(), language);
        // The ant hides its cell.
        let colour = colours::name(grid.colour(ant.position()).into(), language);
        let name = name(grid, index, language);
        message!(grid_note.ant, name, pose, colour, steps).text(language)
    };
    let mut notes: Vec<_> = grid.ants().iter().enumerate().take(MAX_DESCRIBED).map(note).collect();
    notes.extend(captions::and_the_rest(grid.ants().len(), language));

    notes.push(match grid.is_black_and_white() {
        true => captions::black_cells(grid.count(), language),
        false => {
            let count = captions::grouped(grid.count(), language);
            message!(grid_note.coloured_cells, count).text(language)
        }
    });
    notes
}

fn legend(grid: &Grid, shades: &[Shade], plain: bool, language: Language) -> Vec<LegendEntry> {
    let key = |(index, ant)| LegendEntry {
        mark: mark(ant, index, Cell::default()).turned(0),
        ground: PAPER,
        meaning: name(grid, index, language),
    };
    let ants = grid.ants().iter().enumerate().take(MAX_DESCRIBED).map(key);
    // Without an ant the grid may stand for anything, such as a game of Life.
    let with_turns = !(plain && grid.ants().is_empty());
    ants.chain(colours::legend(grid.rule(), shades, with_turns, language)).collect()
}
