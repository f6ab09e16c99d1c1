//! Golly's run-length encoded files.

mod header;
mod name;
mod read;
mod table;
mod write;

use super::{Error, Rule};
use crate::engines::{Heading, Point};

/// The most coloured cells in an RLE file that is read or written.
pub const MAX_RLE_CELLS: u64 = 20_000_000;

/// The longest RLE text that is written.
pub const MAX_RLE_BYTES: usize = 16 << 20;

/// Starts a comment that spells the rule out, for Golly's names do not always settle it.
const RULE_COMMENT: &str = "#C turmite ";

/// How many values a cell can have: each colour, bare or under an ant in any state and heading.
fn values(rule: &Rule) -> usize {
    rule.colours() * (1 + 4 * rule.states())
}

fn check_values(rule: &Rule) -> Result<(), Error> {
    match values(rule) {
        ..=256 => Ok(()),
        values => Err(Error::RuleTooBigForRle(values)),
    }
}

/// The value of a cell with an ant on it.
fn ant_value(rule: &Rule, colour: u8, state: u8, heading: Heading) -> usize {
    let (colour, state) = (usize::from(colour), usize::from(state));
    rule.colours() + 4 * (rule.states() * colour + state) + heading as usize
}

/// The colour of a cell with that value, and the state and heading of the ant on it.
fn meaning(rule: &Rule, value: usize) -> (u8, Option<(u8, Heading)>) {
    let Some(ant) = value.checked_sub(rule.colours()) else { return (value as u8, None) };
    let (colour, state) = (ant / 4 / rule.states(), ant / 4 % rule.states());
    (colour as u8, Some((state as u8, Heading::ALL[ant % 4])))
}

/// Where Golly has the cell (0, 0). It centres a wrapping grid on the origin.
fn golly_origin(size: Option<super::Size>) -> Point {
    let half = |side: u64| -((side / 2) as i64);
    size.map_or(Point::default(), |size| Point::new(half(size.width), half(size.height)))
}

#[cfg(test)]
mod tests {
    use crate::fuzz::{mutations, targets};

    #[test]
    fn fuzz_rle_files_survive_a_round_trip() {
        let samples = [
            "x = 1, y = 1, rule = Langtons-Ant\nE!",
            "#CXRLE Pos=-3,4 Gen=7\r\n#C two ants\r\nx = 4, y = 3, rule = LangtonsAnt_LLRR\r\n2.AB$3C2$G.T!",
            "x=3,y=2,rule=Turmite_181181121010:T8,6\nA.B$2AQ!",
            "#C turmite {{{0,2,0},{0,8,0}}}\nx = 2, y = 1, rule = Turmite_020080\nbo!",
            "x = 2, y = 2, rule = LangtonsAnt_RRLLLRLLLRRR\npA\nK$qB!",
        ];
        mutations(&samples, 5_000, targets::rle);
    }
}
