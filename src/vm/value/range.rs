//! Ranges of numbers.

#[derive(Clone, Copy, Debug)]
pub struct Range {
    pub start: i64,
    pub end: i64,
    /// Whether it was written with `..=`.
    pub includes_end: bool,
}

impl Range {
    /// How many numbers it holds, which may be one more than 64 bits can count.
    pub fn count(self) -> u128 {
        let count = i128::from(self.end) - i128::from(self.start) + i128::from(self.includes_end);
        count.max(0) as u128
    }

    /// Its least and its greatest number, if it has any.
    pub fn ends(self) -> Option<(i64, i64)> {
        (self.count() > 0).then(|| (self.start, self.end - i64::from(!self.includes_end)))
    }

    #[inline]
    pub fn contains(self, number: i64) -> bool {
        self.start <= number && (number < self.end || self.includes_end && number == self.end)
    }

    pub fn numbers(self) -> impl Iterator<Item = i64> {
        self.ends().into_iter().flat_map(|(first, last)| first..=last)
    }
}
