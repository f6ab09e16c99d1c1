//! The items of a list or a tuple.

use std::ops::{Deref, DerefMut};
use std::rc::Rc;

use super::Value;
use super::dropping::drop_nested;
use crate::vm::fault::Result;
use crate::vm::limits;

/// A list this short is always shifted towards its end, and so keeps no gap.
const SHORT: usize = 16;

/// A vector with a gap before its first item, so that either end changes in amortised constant time.
/// Unlike a `VecDeque`, it is always one slice.
#[derive(Default)]
pub struct Items {
    slots: Vec<Value>,
    gap: usize,
}

impl Items {
    /// The items for writing. If they are shared they are copied first, which uses fuel.
    #[inline]
    pub fn edit(items: &mut Rc<Items>) -> Result<&mut Items> {
        if Rc::strong_count(items) > 1 {
            limits::use_fuel(items.len())?;
        }
        Ok(Rc::make_mut(items))
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.slots.len() - self.gap
    }

    /// The item at a script's index.
    #[inline(always)]
    pub fn at(&self, index: i64) -> Option<&Value> {
        self.slots.get(self.slot(index)?)
    }

    #[inline(always)]
    pub fn at_mut(&mut self, index: i64) -> Option<&mut Value> {
        let slot = self.slot(index)?;
        self.slots.get_mut(slot)
    }

    /// A negative index becomes a huge one, which saves testing its sign.
    #[inline(always)]
    fn slot(&self, index: i64) -> Option<usize> {
        self.gap.checked_add((index as u64).try_into().ok()?)
    }

    #[inline(always)]
    pub fn push(&mut self, item: Value) {
        self.slots.push(item);
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<Value> {
        if self.is_empty() { None } else { self.slots.pop() }
    }

    /// The items as a plain vector, which closes the gap.
    pub fn as_vec(&mut self) -> &mut Vec<Value> {
        self.slots.drain(..std::mem::take(&mut self.gap));
        &mut self.slots
    }

    pub fn extend_from_slice(&mut self, items: &[Value]) {
        self.slots.extend_from_slice(items);
    }

    /// How many items an insertion or a removal at a position has to shift.
    pub fn distance_to_end(&self, position: usize) -> usize {
        position.min(self.len() - position)
    }

    pub fn insert(&mut self, position: usize, item: Value) {
        if !self.is_near_front(position) {
            return self.slots.insert(self.gap + position, item);
        }
        if self.gap == 0 {
            self.gap = self.len() / 2;
            self.slots.splice(..0, std::iter::repeat_n(Value::Unset, self.gap));
        }
        self.gap -= 1;
        self[0] = item;
        self[..=position].rotate_left(1);
    }

    pub fn remove(&mut self, position: usize) -> Value {
        if !self.is_near_front(position) {
            return self.slots.remove(self.gap + position);
        }
        self[..=position].rotate_right(1);
        let item = std::mem::take(&mut self[0]);
        self.gap += 1;
        if self.gap > self.len() {
            self.as_vec();
        }
        item
    }

    fn is_near_front(&self, position: usize) -> bool {
        self.len() > SHORT && position < self.len() / 2
    }
}

impl From<Vec<Value>> for Items {
    #[inline]
    fn from(slots: Vec<Value>) -> Items {
        Items { slots, gap: 0 }
    }
}

impl FromIterator<Value> for Items {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Value>>(items: I) -> Items {
        Vec::from_iter(items).into()
    }
}

impl Clone for Items {
    fn clone(&self) -> Items {
        self.to_vec().into()
    }
}

impl Deref for Items {
    type Target = [Value];

    #[inline]
    fn deref(&self) -> &[Value] {
        &self.slots[self.gap..]
    }
}

impl DerefMut for Items {
    #[inline]
    fn deref_mut(&mut self) -> &mut [Value] {
        &mut self.slots[self.gap..]
    }
}

impl Drop for Items {
    fn drop(&mut self) {
        drop_nested(std::mem::take(&mut self.slots));
    }
}

#[test]
fn changes_at_any_position_agree_with_a_vector() {
    let (mut items, mut model) = (Items::default(), Vec::new());
    let mut random = crate::vm::random::Random::seeded(1);
    let mut below =
        |bound: usize| random.draw(bound as u64 - 1, Default::default()).unwrap() as usize;
    for turn in 0..4000_i64 {
        // The list grows and shrinks in waves, and half of the changes are at its front.
        let grows = model.is_empty() || below(10) < if turn % 1000 < 500 { 7 } else { 3 };
        let position = below(2) * below(model.len() + usize::from(grows));
        if grows {
            items.insert(position, turn.into());
            model.insert(position, turn);
        } else {
            assert_eq!(items.remove(position).as_number(), Some(model.remove(position)));
        }
        assert!(items.iter().map(Value::as_number).eq(model.iter().copied().map(Some)));
        assert!(items.at(-1).is_none() && items.at(model.len() as i64).is_none());
    }
}
