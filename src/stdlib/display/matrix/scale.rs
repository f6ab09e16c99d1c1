//! The scale of a heat map: bands of a round width, from pale to dark.

use crate::language::{Language, message};
use crate::picture::scene::palette::{BLUE, Ink, ORANGE, SKY, VERMILION, YELLOW};

/// More colours than this could not be told apart in a legend.
const MAX_BANDS: i128 = 10;

/// The colours get darker all the way, so they also work in grey and for colour-blind readers.
const RAMP: [Ink; 5] = [
    Ink { terminal: BLUE.terminal, ..Ink::plain(0xfff8e3) },
    Ink { terminal: SKY.terminal, ..Ink::plain(0xfbd77f) },
    Ink { terminal: YELLOW.terminal, ..Ink::plain(0xf0a030) },
    Ink { terminal: ORANGE.terminal, ..Ink::plain(0xc24d0a) },
    Ink { terminal: VERMILION.terminal, ..Ink::plain(0x5e1a10) },
];

pub struct Scale {
    least: i128,
    greatest: i128,
    /// Each band starts at a multiple of this.
    width: i128,
}

impl Scale {
    pub fn new([least, greatest]: [i64; 2]) -> Scale {
        let round_widths = (0..20).flat_map(|power| [1, 2, 5].map(|n| n * 10_i128.pow(power)));
        round_widths
            .map(|width| Scale { least: least.into(), greatest: greatest.into(), width })
            .find(|scale| scale.band_of(scale.greatest) < MAX_BANDS)
            .expect("the widest band holds all numbers of one sign")
    }

    fn band_of(&self, number: i128) -> i128 {
        number.div_euclid(self.width) - self.least.div_euclid(self.width)
    }

    pub fn band(&self, number: i64) -> u8 {
        self.band_of(number.into()) as u8
    }

    pub fn bands(&self) -> u8 {
        self.band_of(self.greatest) as u8 + 1
    }

    pub fn ink(&self, band: u8) -> Ink {
        let last = RAMP.len() - 1;
        let percent = 100 * last * usize::from(band) / usize::from(self.bands() - 1).max(1);
        let (stop, beyond) = (percent / 100, percent as u32 % 100);
        RAMP[stop].over(RAMP[(stop + 1).min(last)], 100 - beyond)
    }

    /// The numbers in a band, in words.
    pub fn meaning(&self, band: u8, language: Language) -> String {
        let start = (self.least.div_euclid(self.width) + i128::from(band)) * self.width;
        match (start.max(self.least), (start + self.width - 1).min(self.greatest)) {
            (low, high) if low == high => low.to_string(),
            (low, high) => message!(heat_map_band, low, high).text(language),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn meanings(range: [i64; 2]) -> Vec<String> {
        let scale = Scale::new(range);
        (0..scale.bands()).map(|band| scale.meaning(band, Language::English)).collect()
    }

    #[test]
    fn bands_start_at_round_numbers_and_end_with_the_range() {
        assert_eq!(meanings([7, 7]), ["7"]);
        assert_eq!(meanings([-1, 2]), ["-1", "0", "1", "2"]);
        assert_eq!(
            meanings([-7, 15]),
            ["-7 to -6", "-5 to -1", "0 to 4", "5 to 9", "10 to 14", "15"]
        );
        assert_eq!(meanings([i64::MIN, i64::MAX]).len(), 10);
    }

    #[test]
    fn each_band_is_darker_than_the_one_before() {
        for greatest in 1..10 {
            let scale = Scale::new([0, greatest]);
            let light = |band| scale.ink(band).rgb.map(u32::from).iter().sum::<u32>();
            assert!((1..scale.bands()).all(|band| light(band) < light(band - 1)));
        }
    }
}
