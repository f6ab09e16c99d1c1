//! Short tuples of small numbers, such as points, which need no allocation.

use super::Value;

/// The bits that the items share. The two above them hold the length.
const ITEM_BITS: u32 = 62;

/// Two to four numbers in one word, the first in the lowest bits. A pair's items have 31 bits each, a
/// triple's 20, and those of four have 15.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SmallTuple(u64);

impl SmallTuple {
    pub const MAX_LENGTH: usize = 4;

    /// `None` if there are too few or too many items, or one is missing or too big.
    #[inline(always)]
    pub fn new(items: impl ExactSizeIterator<Item = Option<i64>>) -> Option<SmallTuple> {
        let length = Some(items.len()).filter(|length| (2..=Self::MAX_LENGTH).contains(length))?;
        let zeros = SmallTuple((length as u64 - 2) << ITEM_BITS);
        (0..).zip(items).try_fold(zeros, |tuple, (position, item)| tuple.with(position, item?))
    }

    #[inline(always)]
    pub fn pair(x: i64, y: i64) -> Option<SmallTuple> {
        SmallTuple(0).with(0, x)?.with(1, y)
    }

    #[inline(always)]
    pub fn as_pair(self) -> Option<(i64, i64)> {
        let pair = SmallTuple(self.0 << 2 >> 2);
        (self == pair).then(|| (pair.item(0), pair.item(1)))
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        (self.0 >> ITEM_BITS) as usize + 2
    }

    #[inline(always)]
    fn width(self) -> u32 {
        [ITEM_BITS / 2, ITEM_BITS / 3, ITEM_BITS / 4, 0][self.len() - 2]
    }

    #[inline(always)]
    fn item(self, position: u32) -> i64 {
        let width = self.width();
        (self.0 << (64 - (position + 1) * width)) as i64 >> (64 - width)
    }

    #[inline(always)]
    pub fn get(self, position: i64) -> Option<i64> {
        ((position as u64) < self.len() as u64).then(|| self.item(position as u32))
    }

    /// The same tuple with one item changed.
    #[inline(always)]
    pub fn with(self, position: i64, item: i64) -> Option<SmallTuple> {
        let width = self.width();
        let fits = item << (64 - width) >> (64 - width) == item;
        (fits && (position as u64) < self.len() as u64).then(|| {
            let (shift, ones) = (position as u32 * width, (1 << width) - 1);
            SmallTuple(self.0 & !(ones << shift) | (item as u64 & ones) << shift)
        })
    }

    #[inline(always)]
    pub fn numbers(self) -> impl ExactSizeIterator<Item = i64> {
        (0..self.len() as u32).map(move |position| self.item(position))
    }

    /// The items, and then padding.
    pub(super) fn to_array(self) -> [Value; Self::MAX_LENGTH] {
        std::array::from_fn(|position| Value::Int(self.get(position as i64).unwrap_or(0)))
    }

    /// A number that tells it from every other. Neighbours in a row get neighbouring numbers.
    #[inline(always)]
    pub(super) fn bits(self) -> i64 {
        self.0 as i64
    }
}

#[test]
fn it_keeps_every_number_that_fits_and_refuses_the_others() {
    let new = |items: &[i64]| SmallTuple::new(items.iter().copied().map(Some));
    for (length, bits) in [(2, 31), (3, 20), (4, 15)] {
        let (least, greatest) = (-(1 << (bits - 1)), (1 << (bits - 1)) - 1);
        for (position, others) in (0..length).flat_map(|position| [(position, 0), (position, -1)]) {
            for item in [i64::MIN, least - 1, least, -1, 0, 1, greatest, greatest + 1, i64::MAX] {
                let mut items = vec![others; length];
                items[position] = item;
                let kept = new(&items).map(|tuple| Vec::from_iter(tuple.numbers()));
                assert_eq!(kept, (least..=greatest).contains(&item).then_some(items));
            }
        }
    }
    assert!(new(&[1]).is_none() && new(&[1; 5]).is_none());
    assert_eq!(new(&[-1, 2]).and_then(SmallTuple::as_pair), Some((-1, 2)));
    assert_eq!(new(&[-1, 2, 0]).and_then(SmallTuple::as_pair), None);
}
