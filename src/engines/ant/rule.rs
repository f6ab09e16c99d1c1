//! Rules: what an ant does on each colour.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use super::{ReadError, turmite};
use crate::language::{Key, key, message};

/// The most colours that a rule may have.
pub const MAX_COLOURS: usize = 255;

/// The most states that a turmite may have.
pub const MAX_STATES: usize = 255;

/// The letter for each number of quarter turns to the right.
const LETTERS: [char; 4] = ['N', 'R', 'U', 'L'];

/// What an ant does on a cell before it moves on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Action {
    pub colour: u8,
    pub quarter_turns: u8,
    pub state: u8,
}

/// A string of turns such as `LLRR`, or a turmite in Golly's notation such as
/// `{{{1,2,0},{0,8,0}}}`. The default is Langton's `RL`.
///
/// Rules that do the same are equal, and a rule prints as letters whenever letters can say it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rule {
    /// A row for each state, with an action for each colour.
    actions: Arc<[Action]>,
    colours: usize,
}

impl Rule {
    pub(super) fn new(actions: Vec<Action>, colours: usize) -> Rule {
        Rule { actions: actions.into(), colours }
    }

    fn cycling(turns: &[u8]) -> Rule {
        let action = |(colour, &quarter_turns)| Action {
            colour: ((colour + 1) % turns.len()) as u8,
            quarter_turns,
            state: 0,
        };
        Rule::new((0usize..).zip(turns).map(action).collect(), turns.len())
    }

    /// How many colours it has a turn for, white included.
    pub fn colours(&self) -> usize {
        self.colours
    }

    /// How many states its ants have: 1 for a string of turns.
    pub fn states(&self) -> usize {
        self.actions.len() / self.colours
    }

    #[inline]
    pub(super) fn action(&self, state: u8, colour: u8) -> Action {
        self.actions[usize::from(state) * self.colours + usize::from(colour)]
    }

    pub(super) fn actions(&self) -> &[Action] {
        &self.actions
    }

    /// The rule as a string of turns, if it has one state and cycles through its colours.
    pub(super) fn letters(&self) -> Option<String> {
        let turns: Vec<u8> = self.actions.iter().map(|action| action.quarter_turns).collect();
        (*self == Rule::cycling(&turns))
            .then(|| turns.iter().map(|&turn| LETTERS[usize::from(turn)]).collect())
    }
}

impl Default for Rule {
    fn default() -> Rule {
        Rule::cycling(&[1, 3])
    }
}

impl FromStr for Rule {
    type Err = ReadError;

    /// Letters may be in either case, and white space is ignored.
    fn from_str(text: &str) -> Result<Rule, ReadError> {
        const HINT: Key = key!(ant_rule.help);
        if text.trim_start().starts_with('{') {
            return turmite::parse(text);
        }
        let mut turns = Vec::new();
        for (at, letter) in text.char_indices().filter(|(_, letter)| !letter.is_whitespace()) {
            let Some(turn) = LETTERS.iter().position(|known| letter.eq_ignore_ascii_case(known))
            else {
                let message =
                    message!(ant_rule.bad_turn, letter = letter.escape_debug().to_string());
                return Err(ReadError::new(at..at + letter.len_utf8(), message, HINT));
            };
            if turns.len() == MAX_COLOURS {
                let message = message!(ant_rule.too_long, max_colours = MAX_COLOURS);
                return Err(ReadError::new(
                    at..text.len(),
                    message,
                    message!(ant_rule.too_long_help),
                ));
            }
            turns.push(turn as u8);
        }
        if turns.is_empty() {
            return Err(ReadError::new(0..text.len(), message!(ant_rule.empty), HINT));
        }
        Ok(Rule::cycling(&turns))
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.letters().unwrap_or_else(|| turmite::notation(self)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fuzz_rules_print_as_they_read() {
        let samples = [
            "RL",
            "llrr NU",
            "{{{1,2,0},{0,8,0}}}",
            "{{{1, 8, 1}, {1, 8, 1}}, {{1, 2, 1}, {0, 1, 0}}}",
            "{{{1,'E',0},{0,10,0}}}",
        ];
        crate::fuzz::mutations(&samples, 20_000, |text| match text.parse::<Rule>() {
            Ok(rule) => {
                for action in rule.actions() {
                    assert!(usize::from(action.colour) < rule.colours());
                    assert!(usize::from(action.state) < rule.states());
                }
                assert_eq!(rule.to_string().parse(), Ok(rule));
            }
            Err(error) => assert!(text.get(error.span).is_some()),
        });
    }
}
