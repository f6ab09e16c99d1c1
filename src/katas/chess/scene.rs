//! The board as a scene: the pieces, the checks, and which ways out the king has.

use super::names::{notation, status_name};
use super::{explanation, icons};
use crate::engines::chess::{Attempt, Board, Explanation, Hindrance, Placed, Role, Square, Status};
use crate::language::{Key, Language, key, message};
use crate::picture::icons::{BADGE, CROSS, DOT, HIGHLIGHT, Icon, POINTER, RING};
use crate::picture::scene::palette::{self, BLACK, BLUE, Ink, PAPER, SKY, VERMILION};
use crate::picture::scene::{
    Axis, Cell, CellStyle, Figure, LegendEntry, Mark, Scene, Tilemap, TilemapLayout,
};
use crate::picture::{Camera, Drawable};

const LIGHT: Ink = palette::ground(0xf0e6d2);
const DARK: Ink = palette::ground(0xb9a584);
const BLACK_PIECE: Ink = Ink { terminal: SKY.terminal, ..Ink::plain(0x30363f) };

impl Drawable for Board {
    fn scene(&self, camera: &mut Camera) -> Scene {
        let language = camera.language;
        let to_move = message!(board_title.to_move, side = self.turn()).text(language);
        let title = message!(board_title, to_move).text(language);
        let mut scene = Scene::new(title, tilemap());
        scene.marks = self.pieces().map(|placed| piece(placed, language)).collect();
        scene.description = explanation::position(self, language);
        if camera.plain {
            scene.premise = Some(to_move);
        } else if let Ok(facts) = self.explain() {
            scene.title += &format!(": {}", status_name(facts.status).text(language));
            let is_alone =
                self.pieces().filter(|placed| placed.piece.colour == self.turn()).count() == 1;
            if is_alone || facts.status != Status::Safe {
                annotate(&mut scene, &facts, language);
                show_cover(&mut scene, &facts, language);
                scene.explanation = explanation::sections(self, &facts, language);
            }
        }
        scene
    }
}

fn tilemap() -> Tilemap {
    let names = |names: &str| Axis::Names(names.chars().map(String::from).collect());
    let tiles = [LIGHT, DARK].map(|ink| CellStyle { ink, letter: '.' }).to_vec();
    let (across, down) = (names("abcdefgh"), names("87654321"));
    let layout =
        TilemapLayout { columns: 8, rows: 8, across, down, tiles, ruling: None, is_dense: false };
    Tilemap { layout, cells: (0..64).map(|index| (index / 8 + index) % 2).collect() }
}

fn cell(square: Square) -> Cell {
    Cell { column: square.file().into(), row: 7 - i32::from(square.rank()) }
}

pub fn highlight(square: Square, ink: Ink, percent: u32) -> Mark {
    let ground = if (square.file() + square.rank()).is_multiple_of(2) { DARK } else { LIGHT };
    Mark::new(HIGHLIGHT, ink.over(ground, percent), cell(square))
}

fn arrow(from: Square, to: Square, ink: Ink) -> Mark {
    let (from, to) = (cell(from), cell(to));
    Mark::new(Figure::Arrow(to.column - from.column, to.row - from.row), ink, from)
}

fn icon(role: Role) -> Icon {
    match role {
        Role::King => icons::KING,
        Role::Queen => icons::QUEEN,
        Role::Rook => icons::ROOK,
        Role::Bishop => icons::BISHOP,
        Role::Knight => icons::KNIGHT,
        Role::Pawn => icons::PAWN,
    }
}

fn piece(Placed { piece, square }: Placed, language: Language) -> Mark {
    let capital = notation(language).letter(piece.role);
    let (ink, letter) =
        piece.colour.pick((PAPER, capital), (BLACK_PIECE, capital.to_ascii_lowercase()));
    Mark::new(icon(piece.role), ink, cell(square)).lettered(letter)
}

/// Adds an arrow for each check, and a sign for each flight, capture and block.
fn annotate(scene: &mut Scene, facts: &Explanation, language: Language) {
    let mut explain = |mark: Mark, meaning: Key| {
        let meaning = meaning.text(language);
        if !scene.legend.iter().any(|key| key.meaning == meaning) {
            scene.legend.push(LegendEntry { mark, ground: LIGHT, meaning: meaning.to_owned() });
        }
    };
    for check in &facts.checks {
        let from = cell(check.by.square);
        scene.marks.push(arrow(check.by.square, facts.king.square, VERMILION));
        explain(Mark::new(POINTER, VERMILION, from), status_name(Status::Check));
    }
    if !facts.checks.is_empty() {
        scene.marks.push(highlight(facts.king.square, VERMILION, 55));
    }
    let rescues = || facts.captures.iter().chain(&facts.blocks);
    for rescue @ Attempt { mover, to, victim, .. } in rescues() {
        let (mark, meaning) = match (rescue.works(), victim) {
            (true, Some(victim)) => {
                let ring = Mark::new(RING, BLUE, cell(victim.square));
                (ring, key!(board_legend.can_be_taken))
            }
            (true, None) => {
                let ring = Mark::new(RING, SKY, cell(*to)).lettered('+');
                (ring, key!(board_legend.can_be_blocked))
            }
            (false, _) => {
                let badge = Mark::new(BADGE, BLACK, cell(mover.square));
                (badge, key!(board_legend.cannot_help))
            }
        };
        explain(mark.clone(), meaning);
        scene.marks.push(mark);
        scene.marks.extend(rescue.works().then(|| arrow(mover.square, *to, BLUE)));
    }
    let is_rescued = |square| rescues().any(|rescue| rescue.works() && rescue.to == square);
    let flights = facts.flights.iter().filter(|flight| flight.works() || !is_rescued(flight.to));
    for Attempt { to, victim, hindrance, .. } in flights {
        let mark = |icon, ink| Mark::new(icon, ink, cell(*to));
        let (mark, meaning) = match (hindrance, victim) {
            (None, None) => (mark(DOT, BLUE).lettered('o'), key!(board_legend.free)),
            (None, Some(_)) => (mark(RING, BLUE), key!(board_legend.can_be_taken)),
            (Some(Hindrance::Attacked(_)), None) => {
                (mark(CROSS, VERMILION).lettered('x'), key!(board_legend.covered))
            }
            (Some(Hindrance::Attacked(_)), Some(_)) => {
                (mark(BADGE, VERMILION), key!(board_legend.defended))
            }
            (Some(_), _) => continue,
        };
        explain(mark.clone(), meaning);
        scene.marks.push(mark);
    }
}

/// Shows which pieces cover each square next to the king: a line from each, and its likeness there.
fn show_cover(scene: &mut Scene, facts: &Explanation, language: Language) {
    let mut sample = None;
    for Attempt { to, hindrance, .. } in &facts.flights {
        let Some(Hindrance::Attacked(threats)) = hindrance else { continue };
        // The fourth corner is for the badge of a defended piece.
        for (corner, threat) in (0..).zip(threats) {
            let (from, at) = (cell(threat.by.square), cell(*to));
            let line = Figure::Line(at.column - from.column, at.row - from.row);
            scene.marks.push(Mark::new(line, VERMILION.over(DARK, 75), from));
            if corner < 3 {
                let likeness = Figure::Inset(icon(threat.by.piece.role), corner);
                let likeness = Mark::new(likeness, piece(threat.by, language).ink, at);
                sample.get_or_insert_with(|| likeness.clone());
                scene.marks.push(likeness);
            }
        }
    }
    let meaning = key!(board_legend.covering_piece).text(language).to_owned();
    scene.legend.extend(sample.map(|mark| LegendEntry { mark, ground: LIGHT, meaning }));
}
