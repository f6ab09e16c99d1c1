//! Golly's names for rules: `Langtons-Ant`, `LangtonsAnt_LLRR`, `Turmite_181181121010`.

use crate::engines::ant::turmite::{self, TURN_CODES, Triple};
use crate::engines::ant::{MAX_COLOURS, MAX_STATES, ReadError, Rule};

const CLASSIC: &str = "Langtons-Ant";
const LETTERS: &str = "LangtonsAnt_";
const TURMITE: &str = "Turmite_";

const KNOWN: &str =
    "kata runs rules with names like Langtons-Ant, LangtonsAnt_LLRR and Turmite_181181121010";

/// The families of Golly's rules that look like kata's and are not.
const OTHER_FAMILIES: [(&str, &str); 5] = [
    ("AbsoluteTurmite", "absolute turmites"),
    ("TriTurmite", "triangular turmites"),
    ("HexTurmite", "hexagonal turmites"),
    ("AbsoluteHexTurmite", "hexagonal turmites"),
    ("Worm-", "Paterson's worms"),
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
        Some((_, family)) => format!("kata cannot run {family}"),
        None => {
            let name: String = name.chars().take(40).flat_map(char::escape_debug).collect();
            format!("`{name}` is not the rule of an ant")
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
        return Err(error_at(
            "a turmite's name has three digits for each colour of each state",
            KNOWN,
        ));
    };
    let needed = |part: usize| triples.iter().map(|triple| triple[part].0 + 1).max().unwrap_or(1);
    let states = needed(2)..=MAX_STATES;
    let mut shapes = (needed(0).max(2.min(triples.len()))..=MAX_COLOURS).filter(|colours| {
        triples.len() % colours == 0 && states.contains(&(triples.len() / colours))
    });
    match (shapes.next(), shapes.next()) {
        (Some(colours), None) => turmite::assemble(triples, colours),
        _ => Err(error_at(
            "this name does not tell how many colours and states the turmite has",
            "spell it out on a line above, as in `#C turmite {{{1,2,0},{0,8,0}}}`",
        )),
    }
}
