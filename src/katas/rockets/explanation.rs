//! What happened in a duel, in words.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::standings::table_name;
use crate::engines::rockets::{Arena, Fate, Flight, Path, Side, Slot};
use crate::language::Language;

/// A longer path is cut short in a sentence.
const SPELLED_MOVES: usize = 24;

/// The score, each slot that fell and to which shot, and what became of each side's other shots.
pub fn story(arena: &Arena, language: Language) -> String {
    let narrator = Narrator::new(arena, language);
    let flights = arena.flights();
    let mut hits: Vec<_> =
        flights.iter().filter(|f| matches!(f.fate, Fate::Destroyed(..))).collect();
    hits.sort_by_key(|flight| flight.ended);
    let mut lines = vec![narrator.headline(arena)];
    for flight in &hits {
        let turn = flight.ended.unwrap_or_default();
        lines.push(format!(
            "  {} {turn}: {}",
            language.pick("turn", "turno"),
            narrator.fate(flight)
        ));
    }
    if hits.is_empty() {
        lines.push(language.pick("  no slot has fallen", "  no ha caído ninguna ranura").into());
    }
    for side in Side::BOTH {
        let own: Vec<_> = flights.iter().filter(|flight| flight.side == side).collect();
        lines.extend(narrator.account(side, &own));
    }
    lines.join("\n") + "\n"
}

/// A sentence for everything that happened in the last turn played.
pub fn last_turn(arena: &Arena, language: Language) -> Vec<String> {
    let narrator = Narrator::new(arena, language);
    let flights = arena.flights();
    let launched = flights.iter().filter(|f| f.launched == arena.turn() && f.fate != Fate::Wasted);
    let ended = flights.iter().filter(|flight| flight.ended == Some(arena.turn()));
    launched.map(|flight| narrator.launch(flight)).chain(ended.map(|f| narrator.fate(f))).collect()
}

/// Who destroyed a slot in the last turn played, and a short sentence about it.
pub fn last_hits(arena: &Arena, language: Language) -> Vec<(Side, String)> {
    let (narrator, turn) = (Narrator::new(arena, language), arena.turn());
    let hit = |flight: &Flight| {
        let Fate::Destroyed(side, slot) = flight.fate else { return None };
        let (who, target) = (narrator.name(flight.side), narrator.target(flight, side, slot));
        let words = language.pick(
            format!("turn {turn}: {who} destroys {target}"),
            format!("turno {turn}: {who} destruye {target}"),
        );
        Some((flight.side, words))
    };
    arena.flights().iter().filter(|flight| flight.ended == Some(turn)).filter_map(hit).collect()
}

/// Each side's slots and rockets, for a screen reader.
pub fn position(arena: &Arena, flights: &[Flight], language: Language) -> Vec<String> {
    let narrator = Narrator::new(arena, language);
    let or_none = |items: Vec<String>| match items.is_empty() {
        true => language.pick("none", "no hay").to_owned(),
        false => items.join(", "),
    };
    let describe = |side: Side| {
        let standing = (0..).zip(arena.slots(side)).filter(|(_, stands)| *stands);
        let slots = or_none(standing.map(|(slot, _): (u8, _)| slot.to_string()).collect());
        let flying = flights.iter().filter(|f| f.side == side && f.fate == Fate::Flying);
        let rockets = or_none(flying.filter_map(|f| Some(f.trail.last()?.to_string())).collect());
        let who = narrator.name(side);
        language.pick(
            format!("{who}'s slots: {slots}, and rockets: {rockets}"),
            format!("ranuras de {who}: {slots}, y cohetes: {rockets}"),
        )
    };
    Side::BOTH.map(describe).into()
}

struct Narrator {
    names: [String; 2],
    language: Language,
}

impl Narrator {
    fn new(arena: &Arena, language: Language) -> Narrator {
        let seats = language.pick(["bottom", "top"], ["abajo", "arriba"]);
        let names = match arena.names() {
            Some([one, other]) if one == other => {
                seats.map(|seat| format!("{} ({seat})", table_name(one)))
            }
            Some(names) => names.map(table_name),
            None => seats.map(String::from),
        };
        Narrator { names, language }
    }

    fn name(&self, side: Side) -> &str {
        &self.names[side as usize]
    }

    fn headline(&self, arena: &Arena) -> String {
        let ([bottom, top], (left, right)) = (&self.names, arena.score());
        let (turn, rules) = (arena.turn(), arena.rules());
        let state = match arena.is_over() {
            true => self.language.pick("the duel ended on turn", "el duelo acabó en el turno"),
            false => {
                self.language.pick("the duel goes on after turn", "el duelo sigue tras el turno")
            }
        };
        let rules = self.language.pick(format!("{rules} rules"), format!("reglas {rules}"));
        format!("{bottom} {left}, {top} {right}: {state} {turn} ({rules})")
    }

    fn launch(&self, flight: &Flight) -> String {
        let (who, slot) = (self.name(flight.side), flight.shot.slot);
        let path = self.spelled(&flight.shot.path);
        self.language.pick(
            format!("{who} fires {path} from slot {slot}"),
            format!("{who} dispara {path} desde la ranura {slot}"),
        )
    }

    /// The slot of that side which a flight destroyed.
    fn target(&self, flight: &Flight, side: Side, slot: Slot) -> String {
        let owner = self.name(side);
        if side == flight.side {
            self.language.pick(format!("its own slot {slot}"), format!("su propia ranura {slot}"))
        } else {
            self.language
                .pick(format!("{owner}'s slot {slot}"), format!("la ranura {slot} de {owner}"))
        }
    }

    fn fate(&self, flight: &Flight) -> String {
        let (who, slot, turn) = (self.name(flight.side), flight.shot.slot, flight.launched);
        let at = flight.trail.last().copied().unwrap_or_default();
        let path = self.spelled(&flight.shot.path);
        let (english, spanish) = match flight.fate {
            Fate::Destroyed(side, target) => {
                let target = self.target(flight, side, target);
                (
                    format!(
                        "{who} destroys {target} with {path}, fired from slot {slot} on turn {turn}"
                    ),
                    format!(
                        "{who} destruye {target} con {path}, disparado desde la ranura {slot} en el turno {turn}"
                    ),
                )
            }
            Fate::Wasted => (
                format!("{who} wastes a shot: its slot {slot} is destroyed"),
                format!("{who} pierde un disparo: su ranura {slot} está destruida"),
            ),
            Fate::Missed => (
                format!("{who}'s rocket leaves the arena at {at}"),
                format!("el cohete de {who} sale de la arena en {at}"),
            ),
            Fate::OutOfMoves => (
                format!("{who}'s rocket runs out of moves and explodes at {at}"),
                format!("el cohete de {who} agota su ruta y explota en {at}"),
            ),
            Fate::Collided => (
                format!("{who}'s rocket collides at {at}"),
                format!("el cohete de {who} choca en {at}"),
            ),
            Fate::Flying => return self.launch(flight),
        };
        self.language.pick(english, spanish)
    }

    /// Counts a side's shots by their fate, and names the tile that stopped most of them.
    fn account(&self, side: Side, flights: &[&Flight]) -> Vec<String> {
        let (who, shots) = (self.name(side), flights.len());
        let s = if shots == 1 { "" } else { "s" };
        let mut counts = BTreeMap::new();
        for flight in flights {
            *counts.entry(self.heading(flight)).or_insert(0) += 1;
        }
        let counts: Vec<_> = counts.iter().map(|((_, fate), n)| format!("{n} {fate}")).collect();
        let fired = self
            .language
            .pick(format!("{who} fired {shots} shot{s}"), format!("{who} hizo {shots} disparo{s}"));
        let colon = if counts.is_empty() { "" } else { ": " };
        let mut lines = vec![format!("{fired}{colon}{}", counts.join(", "))];

        let mut tiles = BTreeMap::new();
        for flight in flights.iter().filter(|flight| flight.fate == Fate::Collided) {
            *tiles.entry(flight.trail.last()).or_insert(0) += 1;
        }
        if let Some((Some(at), count @ 2..)) = tiles.into_iter().min_by_key(|tile| Reverse(tile.1))
        {
            lines.push(self.language.pick(
                format!("  {count} of them collided at {at}"),
                format!("  {count} de ellos chocaron en {at}"),
            ));
        }
        lines
    }

    /// A fate's place in an account, and its words there.
    fn heading(&self, flight: &Flight) -> (u8, &'static str) {
        let (place, english, spanish) = match flight.fate {
            Fate::Destroyed(side, _) if side == flight.side => {
                (6, "hit its own slots", "en sus propias ranuras")
            }
            Fate::Destroyed(..) => (0, "hit", "en el blanco"),
            Fate::Collided => (1, "collided", "en choques"),
            Fate::OutOfMoves => (2, "ran out of moves", "con la ruta agotada"),
            Fate::Missed => (3, "missed", "fuera"),
            Fate::Wasted => (4, "wasted on a destroyed slot", "desde una ranura destruida"),
            Fate::Flying => (5, "still flying", "en vuelo"),
        };
        (place, self.language.pick(english, spanish))
    }

    fn spelled(&self, path: &Path) -> String {
        match path.len() {
            0 => self.language.pick("an empty path", "una ruta vacía").to_owned(),
            1..=SPELLED_MOVES => path.to_string(),
            _ => format!("{path:.SPELLED_MOVES$}…"),
        }
    }
}
