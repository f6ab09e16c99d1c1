//! The bundled bots against the contest's own results, and the champion against them.

use super::command::standings;
use crate::support::{kata, script};

/// The rows of the controller's table of pairs, with the bots' names as scripts spell them.
fn pairs() -> Vec<Vec<String>> {
    let table = include_str!("../../oracles/rockets/pairs-contest.csv");
    let table = table.replace("Wall-E", "WallE").replace("3 Shot", "ThreeShot");
    table.lines().skip(1).map(|row| row.split(',').map(String::from).collect()).collect()
}

fn with_classics(lines: impl Iterator<Item = String>) -> String {
    script(&format!("import classics\nset rules contest\n{}", lines.collect::<String>())).success()
}

#[test]
fn duels_without_chance_end_exactly_as_in_the_contest() {
    let exact: Vec<_> = pairs().into_iter().filter(|row| row[2] == "1").collect();
    let duel = |row: &Vec<_>| {
        format!("duel {0} vs {1}\nprint '{0} {1}', arena.score[0], arena.turn\n", row[0], row[1])
    };
    let expected = |row: &Vec<_>| format!("{} {} {} {}\n", row[0], row[1], row[3], row[4]);
    assert_eq!(exact.len(), 72);
    assert_eq!(
        with_classics(exact.iter().map(duel)),
        exact.iter().map(expected).collect::<String>()
    );
}

#[test]
fn duels_with_chance_have_the_contests_means() {
    const DUELS: f64 = 300.0;
    let means: Vec<_> = pairs().into_iter().filter(|row| row[2] != "1").collect();
    let printed = with_classics(means.iter().map(|row| {
        let (bottom, top) = (&row[0], &row[1]);
        format!(
            "if true {{ let result = tournament([{bottom}, {top}], {DUELS})
            print result.points[{bottom}.name], result.margins[{bottom}.name] }}\n"
        )
    }));
    assert_eq!((means.len(), printed.lines().count()), (60, 60));
    for (row, line) in means.iter().zip(printed.lines()) {
        let figures: Vec<f64> = line.split(' ').map(|figure| figure.parse().unwrap()).collect();
        let expected = row[3].parse::<f64>().unwrap() * DUELS;
        // Two margins are four standard deviations, and 3 points allow for an outcome too rare to be seen.
        assert!((figures[0] - expected).abs() <= 2.0 * figures[1] + 3.0, "{row:?}: {line}");
    }
}

#[test]
fn a_hundred_round_robins_give_the_published_table() {
    let published = [
        ("Terminator", 4835),
        ("Defender", 4570),
        ("MoreDakka", 4324),
        ("HatTrickBot", 4287),
        ("Zigzagoon", 3654),
        ("Wall-E", 3606),
        ("StraightShot", 3378),
        ("Sniper", 2973),
        ("SideShooter", 2491),
        ("3 Shot", 2334),
        ("Tortoise", 2248),
        ("Simple", 900),
    ];
    let table = standings(kata(&["tournament", "--classics", "--rounds=100", "--format=json"]));
    assert_eq!([&table[0].0, &table[1].0], ["Terminator", "Defender"]);
    for (name, points) in published {
        let (_, ours) = table.iter().find(|line| line.0 == name).unwrap();
        assert!(ours.abs_diff(points) <= 100, "{name} has {ours}");
    }
}

#[test]
fn the_champion_takes_71_of_72_points_from_the_classics_under_both_rule_sets() {
    for rules in ["--rules=contest", "--rules=standard"] {
        let champion = "scripts/bots/champion.kata";
        let run =
            kata(&["tournament", "--classics", champion, rules, "--rounds=20", "--format=json"]);
        let (name, points) = standings(run).swap_remove(0);
        assert!(name == "Champion" && points >= 20 * 71, "{rules}: {name} has {points}");
    }
}

#[test]
fn the_champion_beats_bots_that_track_and_intercept() {
    let table = kata(&["tests/product/rockets/opponents/against.kata", "--set", "rounds=10"]);
    assert_eq!(table.success().lines().count(), 1 + 17);
}
