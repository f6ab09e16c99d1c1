//! What happened in a duel, in words.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::names::bot_names;
use super::standings::table_name;
use crate::engines::rockets::{Arena, Fate, Flight, Path, Side, Slot};
use crate::language::{Language, Message, key, message};

/// A longer path is cut short in a sentence.
const SPELLED_MOVES: usize = 24;

/// The score, each slot that fell and to which shot, and what became of each side's other shots.
pub fn story(arena: &Arena, rules: Message, language: Language) -> String {
    let narrator = Narrator::new(arena, language);
    let flights = arena.flights();
    let mut hits: Vec<_> =
        flights.iter().filter(|f| matches!(f.fate, Fate::Destroyed(..))).collect();
    hits.sort_by_key(|flight| flight.ended);
    let mut lines = vec![narrator.headline(arena, rules)];
    for flight in &hits {
        let (turn, event) = (flight.ended.unwrap_or_default(), narrator.fate(flight));
        lines.push(format!("  {}", message!(duel_story.on_turn, turn, event).text(language)));
    }
    if hits.is_empty() {
        lines.push(format!("  {}", key!(duel_story.no_hits).text(language)));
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
        let words = message!(rocket_event.hit, turn, who, target).text(language);
        Some((flight.side, words))
    };
    arena.flights().iter().filter(|flight| flight.ended == Some(turn)).filter_map(hit).collect()
}

/// Each side's slots and rockets, for a screen reader.
pub fn position(arena: &Arena, flights: &[Flight], language: Language) -> Vec<String> {
    let narrator = Narrator::new(arena, language);
    let or_none = |items: Vec<String>| match items.is_empty() {
        true => key!(arena_read_out.none).text(language).to_owned(),
        false => items.join(", "),
    };
    let describe = |side: Side| {
        let standing = (0..).zip(arena.slots(side)).filter(|(_, stands)| *stands);
        let slots = or_none(standing.map(|(slot, _): (u8, _)| slot.to_string()).collect());
        let flying = flights.iter().filter(|f| f.side == side && f.fate == Fate::Flying);
        let rockets = or_none(flying.filter_map(|f| Some(f.trail.last()?.to_string())).collect());
        let who = narrator.name(side);
        message!(arena_read_out, who, slots, rockets).text(language)
    };
    Side::BOTH.map(describe).into()
}

struct Narrator {
    names: [String; 2],
    language: Language,
}

impl Narrator {
    fn new(arena: &Arena, language: Language) -> Narrator {
        Narrator { names: bot_names(arena, language, table_name), language }
    }

    fn name(&self, side: Side) -> &str {
        &self.names[side as usize]
    }

    fn headline(&self, arena: &Arena, rules: Message) -> String {
        let ([bottom, top], (left, right)) = (&self.names, arena.score());
        let (turn, score) = (arena.turn(), format!("{bottom} {left}, {top} {right}"));
        let headline = match arena.is_over() {
            true => message!(duel_story.ended, score, turn, rules),
            false => message!(duel_story.goes_on, score, turn, rules),
        };
        headline.text(self.language)
    }

    fn launch(&self, flight: &Flight) -> String {
        let (who, slot) = (self.name(flight.side), flight.shot.slot.number());
        let path = self.spelled(&flight.shot.path);
        message!(rocket_event.launch, who, path, slot).text(self.language)
    }

    /// The slot of that side which a flight destroyed.
    fn target(&self, flight: &Flight, side: Side, slot: Slot) -> String {
        let (owner, slot) = (self.name(side), slot.number());
        if side == flight.side {
            message!(rocket_event.own_slot, slot).text(self.language)
        } else {
            message!(rocket_event.other_slot, slot, owner).text(self.language)
        }
    }

    fn fate(&self, flight: &Flight) -> String {
        let (who, slot, turn) =
            (self.name(flight.side), flight.shot.slot.number(), flight.launched);
        let at = flight.trail.last().copied().unwrap_or_default();
        let path = self.spelled(&flight.shot.path);
        let fate = match flight.fate {
            Fate::Destroyed(side, target) => {
                let target = self.target(flight, side, target);
                message!(rocket_event.destroys, who, target, path, slot, turn)
            }
            Fate::Wasted => message!(rocket_event.wasted, who, slot),
            Fate::Missed => message!(rocket_event.missed, who, at),
            Fate::OutOfMoves => message!(rocket_event.out_of_moves, who, at),
            Fate::Collided => message!(rocket_event.collided, who, at),
            Fate::Flying => return self.launch(flight),
        };
        fate.text(self.language)
    }

    /// Counts a side's shots by their fate, and names the tile that stopped most of them.
    fn account(&self, side: Side, flights: &[&Flight]) -> Vec<String> {
        let (who, shots) = (self.name(side), flights.len());

        let mut counts = BTreeMap::new();
        for flight in flights {
            *counts.entry(self.heading(flight)).or_insert(0) += 1;
        }
        let counts: Vec<_> = counts.iter().map(|((_, fate), n)| format!("{n} {fate}")).collect();
        let fired = message!(duel_story.shots, who, shots).text(self.language);
        let colon = if counts.is_empty() { "" } else { ": " };
        let mut lines = vec![format!("{fired}{colon}{}", counts.join(", "))];

        let mut tiles = BTreeMap::new();
        for flight in flights.iter().filter(|flight| flight.fate == Fate::Collided) {
            *tiles.entry(flight.trail.last()).or_insert(0) += 1;
        }
        if let Some((Some(at), count @ 2..)) = tiles.into_iter().min_by_key(|tile| Reverse(tile.1))
        {
            let words = message!(duel_story.usual_collision, count, at).text(self.language);
            lines.push(format!("  {words}"));
        }
        lines
    }

    /// A fate's place in an account, and its words there.
    fn heading(&self, flight: &Flight) -> (u8, &'static str) {
        let (place, words) = match flight.fate {
            Fate::Destroyed(side, _) if side == flight.side => (6, key!(shots_that.hit_own)),
            Fate::Destroyed(..) => (0, key!(shots_that.hit)),
            Fate::Collided => (1, key!(shots_that.collided)),
            Fate::OutOfMoves => (2, key!(shots_that.ran_out)),
            Fate::Missed => (3, key!(shots_that.missed)),
            Fate::Wasted => (4, key!(shots_that.were_wasted)),
            Fate::Flying => (5, key!(shots_that.fly)),
        };
        (place, words.text(self.language))
    }

    fn spelled(&self, path: &Path) -> String {
        match path.len() {
            0 => key!(rocket_event.empty_path).text(self.language).to_owned(),
            1..=SPELLED_MOVES => path.to_string(),
            _ => format!("{path:.SPELLED_MOVES$}…"),
        }
    }
}
