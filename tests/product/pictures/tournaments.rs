//! The replays in a tournament's page.

use serde_json::Value;

use super::decoding::timeline;
use super::saved;
use crate::support::Folder;

/// The notes of the last frame in the replay of the first two bots.
fn last_notes(page: &[u8]) -> Value {
    timeline(page, "duel-1-2")[1].as_array().unwrap().last().unwrap()["notes"].clone()
}

#[test]
fn a_forfeit_shows_the_score_that_was_awarded_and_why() {
    let bots = "bot Idle { on volley { } }
                bot Rash { on volley { if arena.volley == 2 { fail 'no ideas' } } }";
    let notes = last_notes(&saved(bots, "tournament([Idle, Rash])", "html"));
    assert_eq!(notes[0], "turn 4, by forfeit: Idle 6, Rash 0");
    assert_eq!(notes[1], "Rash forfeits the duel: no ideas");
    let notes = last_notes(&saved(bots, "tournament([Rash, Rash])", "html"));
    assert_eq!(notes[0], "turn 4, by forfeit: Rash 0, Rash (2) 0");
    assert_eq!(notes[2], "Rash (2) forfeits the duel: no ideas");
}

/// It takes no slot, one or two, each as often, so the mean is 4 to 2. The first duel is seldom that.
const MOODY: &str = r#"
    bot Moody {
      let shots = random(0..3)
      on volley { if arena.volley < shots { fire "0" * 11 from slot arena.volley } }
    }
    bot Idle { on volley { } }"#;

#[test]
fn the_duel_that_is_replayed_has_the_score_nearest_to_the_mean() {
    for seed in 0..6 {
        let script = format!("set seed {seed}; {MOODY}");
        let page = saved(&script, "tournament([Moody, Idle], 90)", "html");
        let notes = last_notes(&page);
        assert_eq!(notes[0], "turn 200, the last: Moody 4, Idle 2", "seed {seed}");
        let (count, rest) = notes[1].as_str().unwrap().split_once(' ').unwrap();
        assert!((15..45).contains(&count.parse().unwrap()), "{count}");
        assert_eq!(rest, "of their 90 duels ended like this one, 4 to 2");
        assert!(String::from_utf8(page).unwrap().contains("95 times in 100"));
    }
}

#[test]
fn the_page_is_the_same_on_any_number_of_threads() {
    let folder = Folder::new();
    folder.write("bots.kata", MOODY);
    let [one, four] = ["1", "4"].map(|jobs| {
        folder
            .kata(&["tournament", "bots.kata", "--jobs", jobs, "--report", "page.html"])
            .success();
        folder.read("page.html")
    });
    assert!(one == four);
}

#[test]
fn a_page_in_spanish_words_its_rules_and_its_forfeits() {
    let script = "set rules contest
                  bot Idle { on volley { } }
                  bot Rash { on volley { fire up from slot arena.volley + 3 } }
                  let results = tournament([Idle, Rash])
                  set language spanish";
    let page = saved(script, "results", "html");
    assert_eq!(last_notes(&page)[1], "Rash abandona el duelo: no existe la ranura 3");
    assert_eq!(timeline(&page, "duel-1-2")[0]["titles"][0], "Idle vs Rash, reglas del concurso");
    assert!(String::from_utf8(page).unwrap().contains("1 liguilla, reglas del concurso"));
}
