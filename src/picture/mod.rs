//! Pictures of worlds. Nothing here reads or writes anything.
//!
//! A world becomes a [scene](scene::Scene), or with its [`History`] a row of them. A format turns
//! scenes into text or bytes, and knows nothing of the worlds.

mod drawing;
pub mod explain_arena;
pub mod explain_board;
mod formats;
pub mod html;
mod replay;
mod scene;
pub mod standings;
mod tournament;
mod worlds;

pub use replay::History;
use scene::Scene;
pub use tournament::tournament_page;
pub use worlds::board::BoardInput;
pub use worlds::grid::GridInput;
pub use worlds::plateau::PlateauInput;
use worlds::{Camera, Medium, Subject};

use crate::engines::ant::Grid;
use crate::engines::chess::Board;
use crate::engines::rockets::Arena;
use crate::engines::rover::Plateau;
use crate::engines::{Point, ProgressCallback, Stopped};
use crate::language::Language;

/// `show` has the same room everywhere, so that a script prints the same in any terminal.
const SHOW: Medium = Medium::Terminal { columns: 72, lines: 40 };
const STILL: Medium = Medium::Paper { cells: 720 };
const GIF: Medium = Medium::Paper { cells: 300 };
const PAGE: Medium = Medium::Paper { cells: 400 };

/// The most frames of each kind of replay, but for a duel, which is always shown whole. A page has
/// room for every step of the classic ant until it is well down its highway.
const GIF_FRAMES: usize = 150;
const PAGE_FRAMES: usize = 15_001;
const TERMINAL_FRAMES: usize = 2001;

/// Any of the four worlds.
#[derive(Clone, Copy)]
pub enum World<'a> {
    Plateau(&'a Plateau),
    Grid(&'a Grid),
    Board(&'a Board),
    Arena(&'a Arena),
}

/// A kind of picture file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Svg,
    Png,
    Gif,
    Html,
}

/// The world as `show` prints it. Every line ends in a line feed.
pub fn text(world: World, language: Language, coloured: bool) -> String {
    formats::text::text(&world.scene(Camera::new(language, SHOW)), coloured)
}

/// As [`text`], but of the cells around one of a plateau's or a grid's.
pub fn text_around(world: World, centre: Point, language: Language, coloured: bool) -> String {
    let mut camera = Camera::new(language, SHOW);
    camera.aim = Some(centre);
    formats::text::text(&world.scene(camera), coloured)
}

/// As [`text`], and then what happened in the arena's last turn.
pub fn text_of_turn(arena: &Arena, language: Language, coloured: bool) -> String {
    formats::text::text(&worlds::arena::turn(arena, &mut Camera::new(language, SHOW)), coloured)
}

/// The world as an SVG file, which may also stand inside a page.
pub fn svg(world: World, language: Language) -> String {
    formats::svg::svg(&world.scene(Camera::new(language, STILL)))
}

/// The contents of a picture file. An SVG or a PNG is of the world now, and a GIF or a page replays
/// its history.
pub fn file(
    format: Format,
    world: World,
    history: &History,
    language: Language,
    progress: ProgressCallback,
) -> Result<Vec<u8>, Stopped> {
    let camera = |medium| Camera::new(language, medium);
    Ok(match format {
        Format::Svg => svg(world, language).into(),
        Format::Png => formats::raster::png(&world.scene(camera(STILL))),
        Format::Gif => {
            let mut scenes = Vec::new();
            world.replay(history, camera(GIF), GIF_FRAMES, progress, &mut |scene| {
                scenes.push(scene)
            })?;
            formats::animation::gif(&scenes, progress)?
        }
        Format::Html => {
            let mut film = formats::page::Film::default();
            world.replay(history, camera(PAGE), PAGE_FRAMES, progress, &mut |scene| {
                film.add(&scene)
            })?;
            formats::page::replay_page(film, language).into()
        }
    })
}

/// The history as texts, at least one, whose fields fit into so many columns and lines.
pub fn terminal_frames(
    world: World,
    history: &History,
    language: Language,
    coloured: bool,
    [columns, lines]: [usize; 2],
    progress: ProgressCallback,
) -> Result<Vec<String>, Stopped> {
    let camera = Camera::new(language, Medium::Terminal { columns, lines });
    let mut frames = Vec::new();
    let mut show = |scene| frames.push(formats::text::text(&scene, coloured));
    world.replay(history, camera, TERMINAL_FRAMES, progress, &mut show)?;
    Ok(frames)
}

impl World<'_> {
    fn scene(self, mut camera: Camera) -> Scene {
        match self {
            World::Plateau(plateau) => plateau.scene(&mut camera),
            World::Grid(grid) => grid.scene(&mut camera),
            World::Board(board) => board.scene(&mut camera),
            World::Arena(arena) => arena.scene(&mut camera),
        }
    }

    fn replay(
        self,
        history: &History,
        mut camera: Camera,
        most: usize,
        progress: ProgressCallback,
        show: &mut dyn FnMut(Scene),
    ) -> Result<(), Stopped> {
        match self {
            World::Plateau(now) => {
                replay::replay(&history.plateau, now, camera, most, progress, show)
            }
            World::Grid(now) => replay::replay(&history.grid, now, camera, most, progress, show),
            World::Board(now) => replay::replay(&history.board, now, camera, most, progress, show),
            World::Arena(now) => {
                worlds::arena::replay(now, &mut camera).for_each(show);
                Ok(())
            }
        }
    }
}
