//! The lines that kata and an outside bot exchange. `docs/bot-protocol.md` describes them.

use crate::engines::rockets::{Arena, Rules, Shot, Side, Slot};
use crate::language::{Key, Message, ToMessage, key, message};

pub const VERSION: &str = "1";

/// The most characters in a bot's name.
pub const MAX_NAME_LENGTH: usize = 60;

/// What is wrong with an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum InvalidAnswer {
    Expected(Key),
    Version,
    Name,
    Slot,
    Move(char),
}

impl ToMessage for InvalidAnswer {
    fn to_message(&self) -> Message {
        match self {
            InvalidAnswer::Expected(wanted) => message!(bot_answer.expected, wanted),
            InvalidAnswer::Version => message!(bot_answer.version, version = VERSION),
            InvalidAnswer::Name => message!(bot_answer.name, most = MAX_NAME_LENGTH),
            InvalidAnswer::Slot => message!(bot_answer.slot),
            InvalidAnswer::Move(digit) => message!(bot_answer.path, digit = format!("{digit:?}")),
        }
    }
}

pub fn hello() -> String {
    format!("hello {VERSION}\n")
}

pub fn duel(seat: Side, rules: Rules, seed: u64) -> String {
    // Any language can hold 31 bits, even one that has only doubles or signed integers.
    let seed = seed >> 33;
    let seat = ["bottom", "top"][seat as usize];
    format!("duel {rules} {} {} {} {seed} {seat}\n", rules.rows(), rules.fuel(), rules.turns())
}

pub fn volley(arena: &Arena) -> String {
    let [own, enemy] =
        Side::BOTH.map(|side| arena.slots(side).map(|s| ["0", "1"][s as usize]).concat());
    let rows: Vec<_> = arena.rows().collect();
    format!("volley {} {own} {enemy} {}\n", arena.volley(), rows.join("/"))
}

pub fn end(arena: &Arena) -> String {
    let (own, enemy) = arena.score();
    format!("end {own} {enemy}\n")
}

/// Reads the answer to `hello`, which holds the bot's name.
pub fn read_greeting(line: &str) -> Result<String, InvalidAnswer> {
    let rest = after("bot", line).ok_or(InvalidAnswer::Expected(key!(bot_answer.greeting)))?;
    let name = after(VERSION, rest).ok_or(InvalidAnswer::Version)?;
    (1..=MAX_NAME_LENGTH)
        .contains(&name.chars().count())
        .then(|| name.to_owned())
        .ok_or(InvalidAnswer::Name)
}

/// Reads the answer to `duel`.
pub fn read_ready(line: &str) -> Result<(), InvalidAnswer> {
    (after("ready", line) == Some(""))
        .then_some(())
        .ok_or(InvalidAnswer::Expected(key!(bot_answer.ready)))
}

/// Reads the answer to `volley`.
pub fn read_shot(line: &str) -> Result<Option<Shot>, InvalidAnswer> {
    if after("pass", line) == Some("") {
        return Ok(None);
    }
    let shot = after("fire", line).ok_or(InvalidAnswer::Expected(key!(bot_answer.shot)))?;
    let (slot, path) = first_word(shot);
    let slot = slot.parse().ok().and_then(Slot::numbered).ok_or(InvalidAnswer::Slot)?;
    match path.parse() {
        Ok(path) => Ok(Some(Shot { slot, path })),
        Err(bad) => Err(InvalidAnswer::Move(bad.found)),
    }
}

/// Reads the answer to `end`. Asking for it catches a surplus line before the next duel starts.
pub fn read_done(line: &str) -> Result<(), InvalidAnswer> {
    let expected = InvalidAnswer::Expected(key!(bot_answer.done));
    (after("done", line) == Some("")).then_some(()).ok_or(expected)
}

/// The reason, if the bot gives up the duel, which it may do in place of any answer.
pub fn read_error(line: &str) -> Option<&str> {
    after("error", line)
}

fn after<'a>(keyword: &str, line: &'a str) -> Option<&'a str> {
    let (word, rest) = first_word(line);
    word.eq_ignore_ascii_case(keyword).then_some(rest)
}

fn first_word(line: &str) -> (&str, &str) {
    let line = line.trim();
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word, rest.trim_start())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shot(slot: Slot, path: &str) -> Shot {
        Shot { slot, path: path.parse().unwrap() }
    }

    #[test]
    fn a_volley_is_told_from_the_bots_own_side() {
        let mut arena = Arena::new(Rules::Contest);
        arena.fire(Side::Bottom, shot(Slot::Left, "2"));
        arena.fire(Side::Top, shot(Slot::Left, "77"));
        arena.advance(2);
        arena.set_viewer(Side::Top);
        let empty = ".............../";
        let rows = format!("{}....^........../...............", empty.repeat(7));
        assert_eq!(volley(&arena), format!("volley 1 111 101 {rows}\n"));
        assert_eq!(end(&arena), "end 4 2\n");
    }

    #[test]
    fn answers_may_differ_in_case_and_spacing() {
        assert_eq!(read_shot(" FIRE\t2  017\r\n"), Ok(Some(shot(Slot::Right, "017"))));
        assert_eq!(read_shot("fire 0"), Ok(Some(shot(Slot::Left, ""))));
        assert_eq!(read_shot("Pass\r\n"), Ok(None));
        assert_eq!(read_greeting("bot 1  Clean Sweep \r\n").as_deref(), Ok("Clean Sweep"));
    }

    #[test]
    fn each_invalid_answer_is_named() {
        assert_eq!(read_shot("fire 3 000"), Err(InvalidAnswer::Slot));
        assert_eq!(read_shot("fire 1 080"), Err(InvalidAnswer::Move('8')));
        assert!(matches!(read_shot("pass it on"), Err(InvalidAnswer::Expected(_))));
        assert!(matches!(read_done("fire 1 0"), Err(InvalidAnswer::Expected(_))));
        assert_eq!(read_greeting("bot 2 Later"), Err(InvalidAnswer::Version));
        assert_eq!(read_greeting("bot 1"), Err(InvalidAnswer::Name));
    }

    #[test]
    fn a_name_has_a_limit() {
        assert!(read_greeting(&format!("bot 1 {}", "é".repeat(MAX_NAME_LENGTH))).is_ok());
        assert_eq!(
            read_greeting(&format!("bot 1 {}", "é".repeat(MAX_NAME_LENGTH + 1))),
            Err(InvalidAnswer::Name)
        );
    }

    #[test]
    fn fuzz_a_line_is_at_most_one_answer_and_its_shot_can_be_written_back() {
        let samples =
            ["bot 1 Clean Sweep", "ready", "fire 2 0171", "pass", "done", "error no idea"];
        crate::fuzz::mutations(&samples, 20_000, |line| {
            let readings = [
                read_greeting(line).is_ok(),
                read_ready(line).is_ok(),
                read_shot(line).is_ok(),
                read_done(line).is_ok(),
                read_error(line).is_some(),
            ];
            assert!(readings.into_iter().filter(|&read| read).count() <= 1);
            if let Ok(Some(shot)) = read_shot(line) {
                let written = format!("fire {} {}", shot.slot, shot.path);
                assert_eq!(read_shot(&written), Ok(Some(shot.clone())));
                let mut arena = Arena::default();
                arena.fire(Side::Top, shot);
                arena.advance(200);
                assert_eq!(arena.flights().len(), 1);
            }
        });
    }
}
