//! `kata tournament`, with bots written in kata.

use serde_json::{Value, json};

use crate::support::{Folder, Run, kata, script};

const IDLE: &str = "bot Idle { on volley {} }\n";
const SWEEPER: &str = "bot Sweeper \"Clean Sweep\" {
  on volley { fire up * (arena.height + 1) from slot arena.volley % 3 }
}\n";

/// The names and the points in a run's JSON.
#[track_caller]
pub fn standings(run: Run) -> Vec<(String, u64)> {
    let report: Value = serde_json::from_str(&run.success()).unwrap();
    let line =
        |line: &Value| (line["name"].as_str().unwrap().into(), line["points"].as_u64().unwrap());
    report["standings"].as_array().unwrap().iter().map(line).collect()
}

/// Saves the scripts as `0.kata`, `1.kata` and so on, and plays their bots.
fn play(scripts: &[&str], options: &[&str]) -> Run {
    let folder = Folder::new();
    for (number, script) in scripts.iter().enumerate() {
        folder.write(&format!("bots/{number}.kata"), script);
    }
    folder.kata(&[&["tournament", "bots"], options].concat())
}

fn points(scripts: &[&str], options: &[&str]) -> Vec<String> {
    let table = standings(play(scripts, &[options, &["--format=json"]].concat()));
    table.iter().map(|(name, points)| format!("{name} {points}")).collect()
}

#[test]
fn json_has_the_standings_and_each_pairing() {
    let printed = play(&[IDLE, SWEEPER], &["--format=json", "--rounds=2"]).success();
    let expected = json!({
        "rules": "standard", "rounds": 2, "seed": 0,
        "standings": [
            {"rank": 1, "name": "Clean Sweep", "points": 12, "margin": 0, "forfeits": 0},
            {"rank": 2, "name": "Idle", "points": 0, "margin": 0, "forfeits": 0},
        ],
        "pairings": [{"bottom": "Idle", "top": "Clean Sweep", "bottom_points": 0, "top_points": 12}],
    });
    assert_eq!(serde_json::from_str::<Value>(&printed).unwrap(), expected);
}

#[test]
fn the_result_depends_on_the_seed_alone_and_is_what_a_script_gets() {
    let table =
        |seed, jobs| kata(&["tournament", "--classics", "--rounds=5", seed, jobs]).success();
    let first = table("--seed=7", "--jobs=1");
    assert_eq!(first, table("--seed=7", "--jobs=100000"));
    assert_ne!(first, table("--seed=8", "--jobs=1"));
    let code = "import classics; set rules contest; set seed 7; show tournament(classics, 5)";
    assert_eq!(first, script(code).success());
}

#[test]
fn scripts_keep_their_names_and_their_output_to_themselves() {
    let script = |moves| {
        format!(
            "import classics\nlet moves = {moves}\nprint 'noise'\ntest 'unrun' {{ expect false }}
            bot Mine {{ on volley {{ print 'noise'; fire up * moves from slot 0 }} }}"
        )
    };
    assert_eq!(points(&[&script(1), &script(11)], &[]), ["Mine (2) 4", "Mine 2"]);
    play(&["let moves = 1", "print moves"], &[]).fails(2, "unknown name `moves`");
}

#[test]
fn a_bad_bot_forfeits_and_is_reported_once() {
    let stuck = "bot Stuck \"\u{1b}[2J\" { on volley { while true {} } }";
    let run = play(&[IDLE, stuck, SWEEPER], &["--rounds=10"]);
    assert_eq!(run.stderr.matches("limit::bot_budget").count(), 1, "{}", run.stderr);
    assert!(run.stderr.contains("forfeits 20 duels") && !run.stderr.contains('\u{1b}'));
    assert!(!run.success().contains('\u{1b}'));
    assert_eq!(points(&[IDLE, stuck], &[])[0], "Idle 6");
}

#[test]
fn the_errors_of_all_scripts_come_out_at_once() {
    let run = play(&["bot A { on volley { fire '8' from slot 0 } }", IDLE, "print 1 / 0"], &[]);
    assert_eq!(run.fails(2, "0.kata:1:").fails(2, "2.kata:1:").stdout, "");
}

#[test]
fn the_others_can_play_without_a_broken_script() {
    let hoard = "let xs = []; while true { xs.push('x' * 10^6) }";
    let without = play(&[IDLE, SWEEPER], &[]).success();
    for (broken, code, limit) in [
        ("bot Typo { on volley { fier } }", "name::unknown", "60"),
        ("bot Late { on volley {} }; print 1 / 0", "run::arithmetic", "60"),
        ("while true {}", "the top level ran for longer than 1 s", "1"),
        (hoard, "limit::memory", "60"),
    ] {
        let scripts = [IDLE, broken, SWEEPER];
        let options = ["--load-timeout", limit, "--max-memory=64MiB", "--skip-broken"];
        assert_eq!(
            play(&scripts, &options[..3]).fails(2, code).fails(2, "--skip-broken").stdout,
            ""
        );
        let run = play(&scripts, &options).fails(0, code).fails(0, "playing without `bots");
        assert_eq!(run.stdout, without);
    }
    let options = ["missing.kata", "--bot=no-such-program", "--skip-broken", "--format=json"];
    let report: Value = serde_json::from_str(&play(&[IDLE, SWEEPER], &options).success()).unwrap();
    assert_eq!(report["skipped"], json!(["missing.kata", "no-such-program"]));
    play(&[IDLE, "nope"], &["--skip-broken"]).fails(2, "2 to 256 bots");
}

#[test]
fn what_may_surprise_is_said_once() {
    let warning = |scripts: &[&str], options: &[&str], words| {
        let run = play(scripts, options).fails(0, words);
        assert_eq!(run.stderr.matches("warning").count(), 1, "{}", run.stderr);
    };
    warning(&[IDLE], &["--classics", "--rules=standard", "--rounds=1"], "tuned to the 9 rows");
    warning(&[IDLE, &format!("set rules contest\n{SWEEPER}")], &[], "--rules contest");
    warning(&[IDLE, SWEEPER, "import classics"], &[], "2.kata` declares no bot");
}

#[test]
fn mistakes_on_the_command_line_are_named() {
    kata(&["tournament"]).fails(2, "--classics");
    kata(&["tournament", "--classics", "--rounds=0"]).fails(2, "1 to 10000000 rounds");
    kata(&["tournament", "--classics", "--jobs=0"]).fails(2, "--jobs");
    kata(&["tournament", "--classics", "--rules=classic"]).fails(2, "standard, contest");
    kata(&["tournament", "--classics", "--explain=Snipper"]).fails(2, "did you mean `Sniper`?");
    kata(&["tournament", "--classics", "--bot=\"open"]).fails(2, "missing closing quote");
    kata(&["tournament", "--classics", "adapters/bots/example.py"]).fails(2, "--bot 'python3 ");
    kata(&["tournament", "--classics", "missing.kata"]).fails(2, "no such file");
}

#[test]
fn explain_tells_which_shot_took_which_slot() {
    let printed = play(&[IDLE, SWEEPER], &["--explain=idle"]).success();
    let hit =
        "turn 11: Clean Sweep destroys Idle's slot 2 with 00000000000, fired from slot 0 on turn 1";
    assert!(printed.contains(hit), "{printed}");
}

#[test]
fn a_report_is_a_page_and_never_replaces_a_script() {
    let folder = Folder::new();
    folder.write("bots.kata", [IDLE, SWEEPER].concat());
    folder.kata(&["tournament", "bots.kata", "--report", "result.html"]).success();
    assert!(folder.read("result.html").contains("Clean Sweep"));
    folder.kata(&["tournament", "--classics", "--report", "bots.kata"]).fails(2, ".html");
    assert!(folder.read("bots.kata").starts_with(IDLE));
}

#[test]
fn a_time_limit_ends_the_tournament_and_is_no_forfeit() {
    let run =
        play(&[IDLE, SWEEPER], &["--rounds=10000000", "--timeout=0.2"]).fails(2, "limit::time");
    assert!(run.stdout.is_empty() && !run.stderr.contains("forfeits"));
}

#[test]
fn memory_does_not_grow_with_the_rounds() {
    let quitter = "bot Quitter { on volley { fail 'no idea' } }";
    let options = ["--rounds=20000", "--max-memory=2MiB", "--jobs=2"];
    assert_eq!(points(&[IDLE, SWEEPER, quitter], &options)[0], "Clean Sweep 240000");
}

#[test]
fn the_most_bots_play() {
    let code = "bot Quitter { on volley { fire '' from slot arena.volley } }
        print tournament([Quitter] * 256).points.len()";
    assert_eq!(script(code).success(), "256\n");
}
