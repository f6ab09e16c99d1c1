//! A seeded mutation fuzzer for the parsers' tests.
//!
//! `cargo test fuzz` makes a short run that is the same every time. `KATA_FUZZ_SECONDS` makes each
//! target run that long instead, and `KATA_FUZZ_SEED` picks other inputs.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// Fragments that tend to find the edges of a parser.
#[rustfmt::skip]
const AWKWARD: &[&str] = &[
    "0", "-1", "255", "256", "65536", "4294967296", "9223372036854775807", "-9223372036854775808",
    "99999999999999999999999", "\n", "\r\n", "\r", "\t", " ", "\0", "\u{1b}[2J", "\u{feff}",
    "\u{a0}", "é", "e\u{301}", "İ", "😀", "“", "\"", "'", "\\", "(", ")", "[", "]", "{", "}", ",",
    ";", ":", "#", "/", "=", ".", "-",
];

/// The source of a fuzz target's choices.
pub struct Dice(ChaCha8Rng);

impl Dice {
    pub fn below(&mut self, bound: usize) -> usize {
        (self.0.next_u64() % bound as u64) as usize
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    fn stretch(&mut self, length: usize) -> std::ops::Range<usize> {
        let start = self.below(length + 1);
        let longest = *self.pick(&[1, 2, 8, 40]);
        start..length.min(start + self.below(longest + 1))
    }

    fn mutate(&mut self, samples: &[&str]) -> String {
        let mut text: Vec<char> = self.pick(samples).chars().collect();
        for _ in 0..=self.below(4) {
            let target = self.stretch(text.len());
            let replacement = match self.below(6) {
                0 => Vec::new(),
                1 => self.pick(AWKWARD).chars().collect(),
                2 => vec![char::from(b' ' + self.below(95) as u8)],
                3 => text[target.clone()].repeat(*self.pick(&[2, 2, 3, 9, 300])),
                _ => {
                    let donor: Vec<char> = self.pick(samples).chars().collect();
                    donor[self.stretch(donor.len())].to_vec()
                }
            };
            text.splice(target, replacement);
        }
        text.into_iter().collect()
    }
}

/// Feeds `check` with mutations of the samples.
pub fn mutations(samples: &[&str], cases: usize, check: impl FnMut(&str)) {
    generated(cases, |dice| dice.mutate(samples), check);
}

/// Feeds `check` with generated text, and names the input on which it panics.
pub fn generated(
    cases: usize,
    mut generate: impl FnMut(&mut Dice) -> String,
    mut check: impl FnMut(&str),
) {
    let setting = |name| std::env::var(name).ok().map(|text| text.parse::<u64>().expect(name));
    let mut dice = Dice(ChaCha8Rng::seed_from_u64(setting("KATA_FUZZ_SEED").unwrap_or(0)));
    let deadline = setting("KATA_FUZZ_SECONDS").map(|s| Instant::now() + Duration::from_secs(s));
    let mut done = 0;
    while deadline.map_or(done < cases, |deadline| Instant::now() < deadline) {
        let input = generate(&mut dice);
        let outcome = catch_unwind(AssertUnwindSafe(|| check(&input)));
        assert!(outcome.is_ok(), "failed on {input:?}");
        done += 1;
    }
    println!("{done} inputs");
}
