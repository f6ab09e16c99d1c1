//! The arena as a scene: slots, rockets, their paths and explosions.

use super::explanation;
use super::icons;
use super::names::{bot_names, rules_by_keyword, rules_in_words};
use crate::engines::rockets::{self, Arena, Fate, Flight, Side, Slot};
use crate::geometry::Point;
use crate::language::{Language, key, message};
use crate::picture::scene::palette::{self, BLACK, Ink, ORANGE, PAPER, SKY, YELLOW};
use crate::picture::scene::{
    Axis, Cell, CellStyle, Figure, Hit, LegendEntry, Mark, Scene, Tilemap, TilemapLayout,
};
use crate::picture::tracks::{Tracks, direction};
use crate::picture::{Camera, Drawable, Medium};

const NIGHT: Ink = palette::ground(0x1b2740);
const GROUND: Ink = Ink::plain(0x0f1626);
const RULING: Ink = Ink::plain(0x2a3854);
const FIRE: Ink = Ink { terminal: palette::VERMILION.terminal, ..YELLOW };
const SIDES: [Ink; 2] = [SKY, ORANGE];

/// The arena after each turn so far. It keeps its own log, and no duel is too long to show whole.
pub fn replay(arena: &Arena, camera: &mut Camera) -> impl Iterator<Item = Scene> {
    arena.replay().map(|then| turn(&then, camera))
}

/// The arena, and what happened in its last turn.
pub fn turn(arena: &Arena, camera: &mut Camera) -> Scene {
    let language = camera.language;
    let events = explanation::last_turn(arena, language);
    let event = match arena.turn() {
        0 => key!(arena_note.start).text(language).to_owned(),
        _ if events.is_empty() => key!(arena_note.nothing_new).text(language).to_owned(),
        _ => events.join("\n"),
    };
    let hits = if camera.plain { Vec::new() } else { explanation::last_hits(arena, language) };
    let hits = hits.into_iter().map(|(side, words)| Hit { words, ink: SIDES[side as usize] });
    Scene { event: Some(event), hits: hits.collect(), ..arena.scene(camera) }
}

impl Drawable for Arena {
    fn scene(&self, camera: &mut Camera) -> Scene {
        let language = camera.language;
        let flights = self.flights();
        let mut marks = if camera.plain { Vec::new() } else { paths(self, &flights) };
        marks.extend(slots(self));
        marks.extend(explosions(self));
        marks.extend(flights.iter().filter(|f| f.fate == Fate::Flying).map(|f| rocket(self, f)));
        let rules = match camera.medium {
            Medium::Terminal { .. } => rules_by_keyword(self.rules()),
            Medium::Paper { .. } => rules_in_words(self.rules()),
        };
        let title = match self.names() {
            Some([bottom, top]) => message!(arena_title.duel, bottom, top, rules),
            None => message!(arena_title, rules),
        };
        let mut scene = Scene { marks, ..Scene::new(title.text(language), tilemap(self)) };
        if camera.plain {
            scene.notes.push(message!(arena_note.turn, turn = self.turn()).text(language));
        } else {
            scene.notes.push(score(self, language));
            scene.notes.extend(mirrored_hit(self, &flights, language));
        }
        scene.legend = legend(self, camera.plain, language);
        scene.description = explanation::position(self, &flights, language);
        scene
    }
}

/// The tiles, and a row at either end for the slots.
fn tilemap(arena: &Arena) -> Tilemap {
    let (columns, sky) = (usize::from(Arena::COLUMNS), usize::from(arena.rules().rows()));
    let numbers = (0..sky).rev().map(|y| y.to_string());
    let down =
        Axis::Names([String::new()].into_iter().chain(numbers).chain([String::new()]).collect());
    let tiles = vec![CellStyle { ink: NIGHT, letter: '.' }, CellStyle { ink: GROUND, letter: ' ' }];
    let across = Axis::Numbers { first: 0, step: 1 };
    let layout = TilemapLayout {
        columns,
        rows: sky + 2,
        across,
        down,
        tiles,
        ruling: Some(RULING),
        is_dense: false,
    };
    Tilemap { layout, cells: [vec![1; columns], vec![0; columns * sky], vec![1; columns]].concat() }
}

fn cell(arena: &Arena, point: Point) -> Cell {
    Cell { column: point.x as i32, row: i32::from(arena.rules().rows()) - point.y as i32 }
}

/// Every path flown so far is faint. Those of rockets in the air, and those that hit, stand out.
fn paths(arena: &Arena, flights: &[Flight]) -> Vec<Mark> {
    type Layer = (fn(Fate) -> bool, fn(u8) -> Figure, u32);
    let layers: [Layer; 3] = [
        (|fate| !matches!(fate, Fate::Flying | Fate::Destroyed(..)), Figure::Dots, 35),
        (|fate| fate == Fate::Flying, Figure::Dots, 100),
        (|fate| matches!(fate, Fate::Destroyed(..)), Figure::Track, 70),
    ];
    let mut marks = Vec::new();
    for (belongs, figure, strength) in layers {
        for (side, ink) in Side::BOTH.into_iter().zip(SIDES) {
            let mut tracks =
                Tracks::new(Arena::COLUMNS.into(), usize::from(arena.rules().rows()) + 2);
            for flight in
                flights.iter().filter(|flight| flight.side == side && belongs(flight.fate))
            {
                for &[from, to] in flight.trail.array_windows() {
                    tracks.join(cell(arena, from), cell(arena, to));
                }
            }
            marks.extend(tracks.marks(figure, ink.over(NIGHT, strength)));
        }
    }
    marks
}

fn slots(arena: &Arena) -> Vec<Mark> {
    let mut marks = Vec::new();
    for (side, y) in [(Side::Bottom, -1), (Side::Top, arena.rules().rows().into())] {
        for (slot, stands) in Slot::ALL.into_iter().zip(arena.slots(side)) {
            let at = cell(arena, Point::new(slot.column(side).into(), y));
            let (ink, digit) = (SIDES[side as usize], char::from(b'0' + slot.number() as u8));
            if stands {
                marks.push(Mark::new(icons::SLOT, ink, at).lettered(digit));
                marks.push(Mark::new(Figure::Label(digit.into()), BLACK, at));
            } else {
                marks.push(wreck(ink, at));
            }
        }
    }
    marks
}

fn explosions(arena: &Arena) -> impl Iterator<Item = Mark> {
    let row = |y: u8| (0..Arena::COLUMNS).map(move |x| Point::new(x.into(), y.into()));
    let tiles = (0..arena.rules().rows()).flat_map(row);
    let burning = tiles.filter(|&point| arena.tile(point) == Some(rockets::Tile::Explosion));
    burning.map(|point| explosion(cell(arena, point)))
}

fn rocket(arena: &Arena, flight: &Flight) -> Mark {
    let mut backwards = flight.trail.iter().rev().map(|&point| cell(arena, point));
    let at = backwards.next().unwrap_or_default();
    let heading = backwards.next().and_then(|before| direction(before, at));
    upright_rocket(flight.side, at).turned(heading.unwrap_or(0))
}

fn upright_rocket(side: Side, at: Cell) -> Mark {
    Mark::new(icons::ROCKET, SIDES[side as usize], at).lettered(['^', 'v'][side as usize])
}

fn explosion(at: Cell) -> Mark {
    Mark::new(icons::EXPLOSION, FIRE, at).lettered('X')
}

fn wreck(ink: Ink, at: Cell) -> Mark {
    Mark::new(icons::WRECK, ink, at).lettered('#')
}

fn score(arena: &Arena, language: Language) -> String {
    let ([bottom, top], (left, right)) = (bot_names(arena, language, str::to_owned), arena.score());
    let (turn, score) = (arena.turn(), format!("{bottom} {left}, {top} {right}"));
    match arena.is_over() {
        true => message!(arena_note.final_score, turn, score).text(language),
        false => message!(arena_note.score, turn, score).text(language),
    }
}

/// Explains a path that ends on one slot while another lies destroyed.
fn mirrored_hit(arena: &Arena, flights: &[Flight], language: Language) -> Option<String> {
    let is_mirrored = |flight: &Flight| match (flight.fate, flight.trail.last()) {
        (Fate::Destroyed(side, slot), Some(end)) => end.x != i64::from(slot.column(side)),
        _ => false,
    };
    let note = key!(arena_note.mirrored_hit).text(language);
    let [left, _, right] = arena.slots(Side::Top);
    (left != right && flights.iter().any(is_mirrored)).then(|| note.to_owned())
}

fn legend(arena: &Arena, plain: bool, language: Language) -> Vec<LegendEntry> {
    let key =
        |mark, meaning: &str| LegendEntry { mark, ground: NIGHT, meaning: meaning.to_owned() };
    let ([bottom, top], at) = (bot_names(arena, language, str::to_owned), Cell::default());
    let level = 0b0100_0100;
    let mut legend = vec![
        key(upright_rocket(Side::Bottom, at), &bottom),
        key(upright_rocket(Side::Top, at).turned(4), &top),
        key(explosion(at), key!(arena_tile.explosion).text(language)),
        key(wreck(PAPER, at), key!(arena_legend.destroyed_slot).text(language)),
    ];
    let hit = Mark::new(Figure::Track(level), PAPER, at);
    legend.extend((!plain).then(|| key(hit, key!(arena_legend.hit).text(language))));
    legend
}
