//! The standings for programs to read, and one bot's duels in words.

use serde::Serialize;

use crate::engines::rockets::{Pairing, Standing, Standings};
use crate::katas::rockets::explanation;
use crate::katas::rockets::names::rules_in_words;
use crate::katas::rockets::standings::table_name;
use crate::language::{Language, message};

#[derive(Serialize)]
struct JsonResults<'a> {
    rules: &'a str,
    rounds: u64,
    seed: u64,
    standings: Vec<JsonStanding>,
    pairings: Vec<JsonPairing<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    skipped: Option<&'a [String]>,
}

#[derive(Serialize)]
struct JsonStanding {
    rank: usize,
    name: String,
    points: u64,
    margin: u64,
    forfeits: u64,
}

#[derive(Serialize)]
struct JsonPairing<'a> {
    bottom: &'a str,
    top: &'a str,
    bottom_points: u64,
    top_points: u64,
}

pub fn json(standings: &Standings, seed: u64, skipped: Option<&[String]>) -> String {
    let row = |Standing { rank, name, points, margin, forfeits, .. }| JsonStanding {
        rank,
        name,
        points,
        margin,
        forfeits,
    };
    let pair = |pairing: &Pairing| {
        let [bottom, top] = pairing.entries.map(|entry| standings.names()[entry].as_str());
        JsonPairing { bottom, top, bottom_points: pairing.points[0], top_points: pairing.points[1] }
    };
    let report = JsonResults {
        rules: standings.rules().name(),
        rounds: standings.rounds(),
        seed,
        standings: standings.table().into_iter().map(row).collect(),
        pairings: standings.pairings().iter().map(pair).collect(),
        skipped,
    };
    serde_json::to_string_pretty(&report).expect("names and numbers are valid JSON") + "\n"
}

/// The story of a bot's first duel against each opponent.
pub fn stories(standings: &Standings, entry: usize, language: Language) -> String {
    let mut text = String::new();
    for pairing in standings.pairings().iter().filter(|pairing| pairing.entries.contains(&entry)) {
        let rules = rules_in_words(standings.rules());
        text += &format!("\n{}", explanation::story(&pairing.first_duel, rules, language));
        for (&bot, _) in pairing.entries.iter().zip(pairing.first_forfeited).filter(|seat| seat.1) {
            let name = table_name(&standings.names()[bot]);
            text += &format!("{}\n", message!(forfeited_here, name).text(language));
        }
    }
    text
}
