//! Entries in the form that the original contest asked for.

use super::folder;
use crate::support::finish;

/// An entry with those fields, and with that code between making its path and returning it.
fn entry(fields: &str, code: &str) -> String {
    format!(
        "package bots; import java.util.*; import mechanics.*;
        public class Mine extends Bot {{ {fields}
            public String name() {{ return \"Mío\"; }}
            public LinkedList<Integer> fireRocket(Rocket[][] grid) {{
                LinkedList<Integer> path = new LinkedList<>();
                {code}
                return path;
            }}
        }}"
    )
}

/// The entry takes as many points from the classics as a twin written in kata does.
fn plays_as(java: &str, kata: &str) {
    let folder = folder();
    folder.write("pasted from the page.java", java);
    folder.write("twin.kata", format!("bot Twin {{ on volley {{ {kata} }} }}"));
    let play = |file| folder.play(&["--classics", "--rounds=2", file]);
    assert_eq!(play("pasted from the page.java").of_bot("Mío"), play("twin.kata").of_bot("Twin"));
}

#[test]
fn moves_fly_in_the_order_pushed_and_static_fields_start_afresh() {
    let code = "if (volleys++ > 2) return null;
        curSlot = (curSlot + 1) % 3;
        System.out.println(\"thinking\");
        for (char move : \"1110000777\".toCharArray()) path.push(move - '0');";
    let twin = "if arena.volley <= 2 { fire '1110000777' from slot (arena.volley + 2) % 3 }";
    plays_as(&entry("static int volleys;", code), twin);
}

#[test]
fn an_entry_sees_the_arena_and_its_slots_from_its_own_side() {
    let code = "for (curSlot = 0; !getSlot(curSlot); curSlot++) {}
        Rocket near = grid[2][6 + curSlot], own = grid[1][8];
        int moves = near != null && near.getDis().equals(\"v\") ? 1
            : own != null && own.dis == \"^\" ? 3 : 10;
        while (moves-- > 0) path.push(0);";
    let twin = "let slot = arena.live_slots[0]; let moves = 10
        if arena[(6 + slot, 2)] == enemy_rocket { moves = 1 }
        else if arena[(8, 1)] == own_rocket { moves = 3 }
        fire '0' * moves from slot slot";
    plays_as(&entry("", code), twin);
}

#[test]
fn the_manuals_entry_plays_as_straight_shot_does() {
    let manual = include_str!("../../../docs/bot-protocol.md");
    let java = manual.split("```java file=Mine.java").nth(1).unwrap().split("```").next().unwrap();
    let twin = "fire '0' * 10 from slot (arena.volley + 2) % 3";
    plays_as(&java.replace("\"Mine\"", "\"Mío\""), twin);
}

#[test]
fn an_exception_forfeits_and_is_shown_once_with_its_line() {
    let folder = folder();
    folder.write("Mine.java", entry("", "path.push(grid[99].length);"));
    let outcome = folder.play(&["idle.kata", "Mine.java", "--rounds=5"]);
    assert_eq!(outcome.of_bot("Mío"), (0, 5));
    outcome.says_once("line 6 threw java.lang.ArrayIndexOutOfBoundsException");
}

#[test]
fn the_compilers_complaint_names_the_users_file() {
    let folder = folder();
    folder.write("draft.java", entry("", "path.shove(0);"));
    let outcome = folder.play(&["--classics", "draft.java"]);
    assert_eq!(outcome.status, Some(2));
    outcome.says_once("draft.java:6: error: cannot find symbol");
}

#[test]
fn standard_rules_get_one_warning() {
    let folder = folder();
    folder.write("Mine.java", entry("", "path.push(0);"));
    let play = |rules| folder.play(&["Mine.java", "Mine.java", "--rounds=1", rules]);
    play("--seed=0").says_once("play them with `--rules contest`");
    assert_eq!(play("--rules=contest").stderr, "");
}

#[test]
fn a_missing_jdk_is_named() {
    let folder = folder();
    folder.write("Mine.java", entry("", ""));
    let outcome = finish(folder.tournament(&["--classics", "Mine.java"]).env("PATH", ""), b"");
    assert_eq!(outcome.status, Some(2));
    outcome.says_once("cannot start `javac`");
}
