//! Points that need no allocation.

use super::Value;

/// Two numbers of 32 bits in one word.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Pair(i64);

impl Pair {
    /// `None` if either number is too big.
    #[inline(always)]
    pub fn new(x: i64, y: i64) -> Option<Pair> {
        let (x, y) = (i32::try_from(x).ok()?, i32::try_from(y).ok()?);
        Some(Pair(i64::from(y) << 32 | i64::from(x as u32)))
    }

    #[inline(always)]
    pub fn x(self) -> i64 {
        (self.0 as i32).into()
    }

    #[inline(always)]
    pub fn y(self) -> i64 {
        self.0 >> 32
    }

    #[inline(always)]
    pub fn get(self, position: i64) -> Option<i64> {
        match position {
            0 => Some(self.x()),
            1 => Some(self.y()),
            _ => None,
        }
    }

    /// The same pair with one item changed.
    #[inline(always)]
    pub fn with(self, position: i64, item: i64) -> Option<Pair> {
        match position {
            0 => Pair::new(item, self.y()),
            1 => Pair::new(self.x(), item),
            _ => None,
        }
    }

    pub fn items(self) -> [Value; 2] {
        [Value::Int(self.x()), Value::Int(self.y())]
    }

    /// A number that tells it from every other pair. Neighbours in a row get neighbouring numbers.
    #[inline(always)]
    pub(super) fn bits(self) -> i64 {
        self.0
    }
}

#[test]
fn a_pair_keeps_the_sign_of_each_number_and_refuses_big_ones() {
    let (least, greatest) = (i64::from(i32::MIN), i64::from(i32::MAX));
    for (x, y) in [(0, 0), (-1, 0), (0, -1), (least, greatest), (greatest, least)] {
        assert_eq!(Pair::new(x, y).map(|pair| (pair.x(), pair.y())), Some((x, y)));
    }
    assert!(Pair::new(greatest + 1, 0).is_none() && Pair::new(0, least - 1).is_none());
}
