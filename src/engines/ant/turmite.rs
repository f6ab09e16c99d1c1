//! Golly's notation for turmites: a list of states, each a list by colour of
//! `{new colour, turn, new state}`.

use std::ops::Range;

use super::rule::Action;
use super::{MAX_COLOURS, MAX_STATES, ReadError, Rule};
use crate::language::{Key, Message, key, message};

/// Golly's code for each number of quarter turns to the right.
pub(super) const TURN_CODES: [usize; 4] = [1, 2, 4, 8];

const SHAPE: Key = key!(turmite.shape);
const TURNS: Key = key!(turmite.turns);

/// Something read, and where it stood.
pub(super) type Spanned<T> = (T, Range<usize>);

/// A new colour, a turn and a new state, not yet checked.
pub(super) type Triple = [Spanned<usize>; 3];

pub(super) fn notation(rule: &Rule) -> String {
    let list = |items: Vec<String>| format!("{{{}}}", items.join(","));
    let triple = |action: &Action| {
        let turn = TURN_CODES[usize::from(action.quarter_turns)];
        format!("{{{},{turn},{}}}", action.colour, action.state)
    };
    let state = |actions: &[Action]| list(actions.iter().map(triple).collect());
    list(rule.actions().chunks(rule.colours()).map(state).collect())
}

pub(super) fn parse(text: &str) -> Result<Rule, ReadError> {
    let mut reader = Reader { text, at: 0 };
    let (states, _) = reader
        .list(MAX_STATES, "states", |state| state.list(MAX_COLOURS, "colours", Reader::triple))?;
    if !reader.rest().is_empty() {
        return Err(reader.expected(message!(turmite_expected.end)));
    }
    let colours = states[0].0.len();
    if let Some((odd, span)) = states.iter().find(|(state, _)| state.len() != colours) {
        let message = message!(turmite.uneven);
        let hint = message!(turmite.uneven_help, colours, count = odd.len());
        return Err(ReadError::new(span.clone(), message, hint));
    }
    let triples: Vec<Triple> = states.into_iter().flat_map(|(state, _)| state).collect();
    assemble(&triples, colours)
}

/// Checks the triples of all the states, which have `colours` each.
pub(super) fn assemble(triples: &[Triple], colours: usize) -> Result<Rule, ReadError> {
    let below = |(number, span): &Spanned<usize>, count: usize, part: &str| {
        if *number < count {
            return Ok(*number as u8);
        }
        let hint = message!(turmite.out_of_range_help, part, last = count - 1);
        Err(ReadError::new(span.clone(), message!(turmite.out_of_range, part), hint))
    };
    let action = |[colour, turn, state]: &Triple| {
        Ok(Action {
            colour: below(colour, colours, "colour")?,
            quarter_turns: quarter_turns(turn)?,
            state: below(state, triples.len() / colours, "state")?,
        })
    };
    Ok(Rule::new(triples.iter().map(action).collect::<Result<_, ReadError>>()?, colours))
}

fn quarter_turns((code, span): &Spanned<usize>) -> Result<u8, ReadError> {
    if let Some(turns) = TURN_CODES.iter().position(|known| known == code) {
        return Ok(turns as u8);
    }
    let message = match code {
        0 => message!(turmite.halts),
        3..16 => message!(turmite.splits),
        16 | 32 => message!(turmite.hexagonal),
        _ => message!(turmite.bad_turn),
    };
    Err(ReadError::new(span.clone(), message, TURNS))
}

struct Reader<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Reader<'a> {
    /// Skips white space, and returns what follows it.
    fn rest(&mut self) -> &'a str {
        let rest = self.text[self.at..].trim_start();
        self.at = self.text.len() - rest.len();
        rest
    }

    fn eat(&mut self, symbol: char) -> bool {
        let found = self.rest().starts_with(symbol);
        self.at += usize::from(found);
        found
    }

    fn expected(&mut self, what: Message) -> ReadError {
        let Some(found) = self.rest().chars().next() else {
            let end = self.text.trim_end().len();
            return ReadError::new(end - 1..end, message!(turmite_expected.at_end, what), SHAPE);
        };
        let message =
            message!(turmite_expected.found, what, found = found.escape_debug().to_string());
        ReadError::new(self.at..self.at + found.len_utf8(), message, SHAPE)
    }

    /// Reads from one to `limit` items between braces.
    fn list<T>(
        &mut self,
        limit: usize,
        what: &str,
        item: impl Fn(&mut Self) -> Result<T, ReadError>,
    ) -> Result<Spanned<Vec<T>>, ReadError> {
        if !self.eat('{') {
            return Err(self.expected("`{`".into()));
        }
        let start = self.at - 1;
        let mut items = vec![item(self)?];
        while self.eat(',') {
            items.push(item(self)?);
            if items.len() > limit {
                let message = message!(turmite.too_long, limit, what);
                return Err(ReadError::new(start..self.at, message, SHAPE));
            }
        }
        if !self.eat('}') {
            return Err(self.expected(Message::any_of(["`,`", "`}`"])));
        }
        Ok((items, start..self.at))
    }

    fn triple(&mut self) -> Result<Triple, ReadError> {
        let (numbers, span) = self.list(3, "numbers", Self::number)?;
        numbers
            .try_into()
            .map_err(|_| ReadError::new(span, message!(turmite.too_few_numbers), SHAPE))
    }

    fn number(&mut self) -> Result<Spanned<usize>, ReadError> {
        let rest = self.rest();
        let unquoted = rest.trim_start_matches(['\'', '"']);
        if unquoted.starts_with(['N', 'E', 'S', 'W']) {
            let at = self.text.len() - unquoted.len();
            let message = message!(turmite.absolute);
            return Err(ReadError::new(at..at + 1, message, TURNS));
        }
        let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
        if digits == 0 {
            return Err(self.expected(message!(turmite_expected.number)));
        }
        self.at += digits;
        // A number too long to read is out of every range, and is refused as that.
        Ok((rest[..digits].parse().unwrap_or(usize::MAX), self.at - digits..self.at))
    }
}
