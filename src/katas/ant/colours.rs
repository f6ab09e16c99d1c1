//! How a grid's colours look, and what they are called.

use std::collections::BTreeSet;

use crate::engines::ant::{Rule, Shade};
use crate::language::{Language, key, message};
use crate::picture::scene::palette::{
    self, BLACK, BLUE, GREEN, Ink, ORANGE, PAPER, PURPLE, SKY, VERMILION, YELLOW,
};
use crate::picture::scene::{CellStyle, LegendEntry};

/// A rule with more colours than this has no legend for them, and no more others are listed.
const MAX_LISTED: usize = 16;

/// How much of its ink a dot gets, from the sparsest blocks of a scaled grid to the densest.
const STRENGTHS: [u32; 4] = [40, 60, 80, 100];

/// The tiles for some shades, and the tile of each.
pub fn tiles(shades: &[Shade], rule_colours: usize, is_scaled: bool) -> (Vec<CellStyle>, Vec<u8>) {
    let colours = shades.iter().map(|shade| shade.colour).max().unwrap_or(0);
    let colours = rule_colours.max(usize::from(colours) + 1);
    if !is_scaled || colours * STRENGTHS.len() > 256 {
        return (
            (0..colours).map(tile).collect(),
            shades.iter().map(|shade| shade.colour).collect(),
        );
    }
    // Strength is relative to the densest block, or a highway seen from afar would be invisible.
    let densest = shades.iter().map(|shade| usize::from(shade.share)).max().unwrap_or(0);
    let index = |shade: &Shade| match usize::from(shade.colour) {
        0 => 0,
        colour => {
            let strength = (usize::from(shade.share) * STRENGTHS.len()).div_ceil(densest);
            ((colour - 1) * STRENGTHS.len() + strength) as u8
        }
    };
    let thinned = |full: CellStyle| {
        STRENGTHS.map(|share| CellStyle { ink: full.ink.over(PAPER, share), ..full })
    };
    let tiles = std::iter::once(tile(0)).chain((1..colours).map(tile).flat_map(thinned));
    (tiles.collect(), shades.iter().map(index).collect())
}

fn tile(colour: usize) -> CellStyle {
    const HUES: [Ink; 7] = [SKY, ORANGE, BLUE, YELLOW, GREEN, PURPLE, VERMILION];
    let ink = match colour {
        0 => palette::ground(0xffffff),
        1 => BLACK,
        _ => {
            // The hues come round again, by turns paler and darker.
            let (lap, hue) = ((colour - 2) / HUES.len(), HUES[(colour - 2) % HUES.len()]);
            let ground = if lap % 2 == 1 { PAPER } else { BLACK };
            hue.over(ground, if lap == 0 { 100 } else { 45 + (lap as u32 - 1) / 2 * 19 % 45 })
        }
    };
    let letters = b".#23456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    CellStyle { ink, letter: letters.get(colour).map_or('+', |&letter| char::from(letter)) }
}

pub fn name(colour: usize, language: Language) -> String {
    match colour {
        0 => key!(cell_colour.white).text(language).to_owned(),
        1 => key!(cell_colour.black).text(language).to_owned(),
        _ => message!(cell_colour.numbered, colour).text(language),
    }
}

/// Each of the rule's colours, with its turn if that is wanted and does not depend on a turmite's state, and then
/// the other colours among the shades.
pub fn legend(
    rule: &Rule,
    shades: &[Shade],
    with_turns: bool,
    language: Language,
) -> Vec<LegendEntry> {
    if rule.colours() > MAX_LISTED {
        return Vec::new();
    }
    let written = rule.to_string();
    let turns = if !with_turns || written.starts_with('{') { "" } else { &written };
    let key = |colour: usize| {
        let turn = turns.chars().nth(colour).map(|letter| match letter {
            'L' => key!(grid_legend.left).text(language),
            'R' => key!(grid_legend.right).text(language),
            'U' => key!(grid_legend.back).text(language),
            _ => key!(grid_legend.straight).text(language),
        });
        let meaning = match turn {
            Some(turn) if rule.colours() > 2 => format!("{colour}: {turn}"),
            Some(turn) => format!("{}: {turn}", name(colour, language)),
            None => name(colour, language),
        };
        LegendEntry::of_tile(tile(colour), &meaning)
    };
    let seen = shades.iter().map(|shade| usize::from(shade.colour));
    let others: BTreeSet<usize> = seen.filter(|&colour| colour >= rule.colours()).collect();
    (0..rule.colours()).chain(others.into_iter().take(MAX_LISTED)).map(key).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::engines::ant::MAX_COLOURS;

    #[test]
    fn no_two_colours_share_an_ink() {
        let inks: HashSet<_> = (0..MAX_COLOURS).map(|colour| tile(colour).ink.rgb).collect();
        assert_eq!(inks.len(), MAX_COLOURS);
    }
}
