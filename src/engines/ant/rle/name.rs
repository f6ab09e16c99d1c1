//! Golly's names for rules: `Langtons-Ant`, `LangtonsAnt_LLRR`, `Turmite_181181121010`.

use crate::engines::ant::turmite::{self, TURN_CODES, Triple};
use crate::engines::ant::{MAX_COLOURS, MAX_STATES, ReadError, Rule};
use crate::language::{Key, key, message};

const CLASSIC: &str = "Langtons-Ant";
const LETTERS: &str = "LangtonsAnt_";
const TURMITE: &str = "Turmite_";

const KNOWN: Key = key!(rle_rule.help);

/// The families of Golly's rules that look like kata's and are not.
const OTHER_FAMILIES: [(&str, Key); 5] = [
    ("AbsoluteTurmite", key!(rle_rule.absolute)),
    ("TriTurmite", key!(rle_rule.triangular)),
    ("HexTurmite", key!(rle_rule.hexagonal)),
    ("AbsoluteHexTurmite", key!(rle_rule.hexagonal)),
    ("Worm-", key!(rle_rule.worms)),
];

pub(super) fn of(rule: &Rule) -> String {
    match rule.letters() {
        Some(letters) if letters == "RL" => CLASSIC.to_owned(),
        // Golly's ants know only left and right.
        Some(letters) if !letters.contains(['N', 'U']) => format!("{LETTERS}{letters}"),
        _ => rule.actions().iter().fold(TURMITE.to_owned(), |name, action| {
            let turn = TURN_CODES[usize::from(action.quarter_turns)];
            name + &format!("{:x}{turn:x}{:x}", action.colour, action.state)
        }),
    }
}

/// Reads a name. The span of an error counts from the name's start.
pub(super) fn parse(name: &str) -> Result<Rule, ReadError> {
    let after = |prefix: &str| {
        let (start, rest) = name.split_at_checked(prefix.len())?;
        start.eq_ignore_ascii_case(prefix).then_some(rest)
    };
    let shifted = |by: usize| {
        move |error: ReadError| ReadError {
            span: error.span.start + by..error.span.end + by,
            ..error
        }
    };
    if after(CLASSIC) == Some("") {
        return Ok(Rule::default());
    }
    if let Some(letters) = after(LETTERS) {
        return letters.parse().map_err(shifted(LETTERS.len()));
    }
    if let Some(digits) = after(TURMITE) {
        return parse_turmite(digits).map_err(shifted(TURMITE.len()));
    }
    let message = match OTHER_FAMILIES.iter().find(|(prefix, _)| after(prefix).is_some()) {
        Some((_, family)) => message!(rle_rule.other_family, family),
        None => {
            let name: String = name.chars().take(40).flat_map(char::escape_debug).collect();
            message!(rle_rule.unknown, name)
        }
    };
    Err(ReadError::new(0..name.len(), message, KNOWN))
}

/// The name lists the triples without saying where a state ends, so the numbers must tell.
fn parse_turmite(digits: &str) -> Result<Rule, ReadError> {
    let error_at = |message, hint| ReadError::new(0..digits.len(), message, hint);
    let number = |(at, digit): (usize, char)| Some((digit.to_digit(16)? as usize, at..at + 1));
    let numbers: Vec<_> =
        digits.char_indices().map(number).collect::<Option<_>>().unwrap_or_default();
    let (triples @ [_, ..], []): (&[Triple], _) = numbers.as_chunks() else {
        return Err(error_at(key!(rle_rule.bad_digits), KNOWN));
    };
    let needed = |part: usize| triples.iter().map(|triple| triple[part].0 + 1).max().unwrap_or(1);
    let states = needed(2)..=MAX_STATES;
    let mut shapes = (needed(0).max(2.min(triples.len()))..=MAX_COLOURS).filter(|colours| {
        triples.len() % colours == 0 && states.contains(&(triples.len() / colours))
    });
    match (shapes.next(), shapes.next()) {
        (Some(colours), None) => turmite::assemble(triples, colours),
        _ => Err(error_at(key!(rle_rule.ambiguous), key!(rle_rule.ambiguous_help))),
    }
}
