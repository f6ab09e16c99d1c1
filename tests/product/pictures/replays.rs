//! GIF files, and what pages say at each step.

use super::decoding::{Image, captions};
use super::{ant_grid, ant_script, saved};

fn events(script: &str, world: &str) -> Vec<String> {
    let captions = captions(&saved(script, world, "html"));
    captions.iter().map(|caption| caption.lines().next().unwrap().to_owned()).collect()
}

#[test]
fn a_short_animation_has_a_frame_for_every_step() {
    let file = saved(&ant_script("LLRR", 20), "grid", "gif");
    let frames: Vec<Image> = Image::all_from_gif(&file).collect();
    assert_eq!(frames.len(), 21);
    (0..).zip(frames).for_each(|(steps, frame)| frame.assert_shows(&ant_grid("LLRR", steps)));
}

#[test]
fn a_long_animation_shows_the_first_steps_and_the_last() {
    let file = saved(&ant_script("RL", 5000), "grid", "gif");
    let mut frames = Image::all_from_gif(&file);
    for (skipped, steps) in [(0, 0), (0, 1), (0, 2), (145, 4999), (0, 5000)] {
        frames.nth(skipped).unwrap().assert_shows(&ant_grid("RL", steps));
    }
    assert!(frames.next().is_none());
}

#[test]
fn the_page_of_the_highway_has_every_step_in_under_a_megabyte() {
    let page = saved("place ant at (0, 0) facing N; step ant 12000", "grid", "html");
    assert!(page.len() < 1_000_000, "{} bytes", page.len());
    let captions = captions(&page);
    assert_eq!(captions.len(), 12_001);
    assert!(captions[1].starts_with("step 1: on white, ant turns right and leaves black"));
    assert!(captions[5].starts_with("step 5: on black, ant turns left and leaves white"));
    assert!(captions[11_000].ends_with("after 11,000 steps\n834 black cells"));
}

#[test]
fn a_page_is_sampled_only_beyond_15000_steps_and_then_says_so() {
    let frames = |steps| {
        let captions = captions(&saved(&ant_script("RL", steps), "grid", "html"));
        (captions.len(), captions.iter().filter(|words| words.contains("is sampled")).count())
    };
    assert_eq!([14_999, 15_000, 15_001].map(frames), [(15_000, 0), (15_001, 0), (15_001, 15_001)]);
}

#[test]
fn a_replay_starts_after_the_last_clear_and_tells_what_is_placed_later() {
    let script = r#"
        place rover at (9, 9) facing S; drive rover "MM"
        clear plateau
        set plateau 3 by 3 cliffs
        place rover a at (0, 2) facing N; drive a "MMM"
        place obstacle at (2, 2); place rover b at (0, 2) facing N
        drive b ""; drive a "L"; drive b "MRMMM""#;
    let told = [
        "start",
        "M (1 of 3): a falls off the cliff",
        "b lands at (0, 2)",
        "M (1 of 5): b finds a scent and stays",
        "R (2 of 5): b turns right",
        "M (3 of 5): b moves forward",
        "M (4 of 5): b is blocked and stops",
    ];
    assert_eq!(events(script, "plateau"), told);
}

#[test]
fn a_game_is_told_in_the_scripts_language() {
    let script = r#"set board "4k3/8/8/8/8/8/8/R3K1N1 w - - 0 7"; play "Nf3 Kd7 Ra7+""#;
    assert_eq!(events(script, "board"), ["start", "7. Nf3", "7... Kd7", "8. Ra7+"]);
    let in_spanish = events(&format!("{script}; set language spanish"), "board");
    assert_eq!(in_spanish, ["inicio", "7. Cf3", "7... Rd7", "8. Ta7+"]);
}

#[test]
fn what_a_test_does_is_no_part_of_the_history() {
    let script = r#"
        place ant at (0, 0) facing N; step ant 1
        test "aside" { place ant at (5, 5) facing E; step ant 30 }
        step ant 1"#;
    assert_eq!(events(script, "grid").len(), 3);
}

#[test]
fn a_snapshot_has_no_history_but_a_snapshot_of_the_arena_has() {
    let script = "place ant at (0, 0) facing N; step ant 4; let before = grid; step ant 4";
    let page = String::from_utf8(saved(script, "before", "html")).unwrap();
    assert!(
        page.contains("<p>ant: (0, 0) N on black, after 4 steps</p>") && !page.contains("<script")
    );
    assert_eq!(events("step arena 3; let before = arena; step arena 3", "before").len(), 4);
}

#[test]
fn the_same_script_gives_the_same_bytes() {
    let script = r#"
        for i in 0..9 { place another rover at (3 * i, random(0..9)) facing random(headings) }
        for i in 0..9 { drive rovers[i] "M" }"#;
    for ending in ["svg", "png", "gif", "html"] {
        assert!(saved(script, "plateau", ending) == saved(script, "plateau", ending), "{ending}");
    }
}

#[test]
fn a_tournaments_page_replays_the_pairings_of_the_best_48() {
    // It destroys its own slots, which keeps the duels short.
    let bot = "bot Rash { on volley { fire '' from slot arena.volley } }";
    let page = String::from_utf8(saved(bot, "tournament([Rash] * 49)", "html")).unwrap();
    assert_eq!(page.matches("data-timeline=\"duel-").count(), 48 * 47 / 2);
    assert!(page.contains("It lists the best 48.") && page.contains("<th>Rash (49)</th>"));
    assert!(page.contains("the duel whose score came nearest"));
    let page = String::from_utf8(saved(bot, "tournament([Rash] * 129, 1)", "html")).unwrap();
    assert!(page.contains("that pair's first duel") && !page.contains("came nearest"));
}

/// The last frame is of the world itself, so only the one before it shows that nothing was left out.
#[test]
fn every_statement_that_changes_a_world_is_replayed() {
    let ants = "place ant at (1, 1) facing N; step ant 9; paint grid [[1, 0], [1, 1]] at (4, 4)
                paint black at (2, 2), (3, 3); set rule 'LLRR'; place ant bee at (4, 4) facing E
                place another ant at (5, 5) facing S; step ants 40; step bee 30
                place ant at (0, 0) facing W; step ants[2] 7";
    let rovers = "set plateau 9 by 9; place rover at (1, 1) facing N; drive rover 'MM'
                  set plateau 4 by 4 wrapping; place obstacle at (1, 1); drive rover 'MMM'
                  place another rover at (3, 3) facing E; drive rovers[1] 'M'; set plateau endless
                  drive rovers[1] 'BB'; place rover spare at (7, 7) facing S";
    let pieces = "set pieces { white king at A1; black rook at H2 }; play 'Kb1'
                  place black king at B3; set turn black; play 'Rh1'; place white rook at C8";
    for (script, last, world) in [
        (ants, "step bee 1", "grid"),
        (rovers, "drive spare 'M'", "plateau"),
        (pieces, "play 'Rc1'", "board"),
    ] {
        let before = captions(&saved(script, world, "html"));
        let after = captions(&saved(&format!("{script}\n{last}"), world, "html"));
        assert_eq!(after[..after.len() - 1], before);
        assert_ne!(after.last(), before.last());
    }
}
