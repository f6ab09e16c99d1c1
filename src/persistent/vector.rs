//! A persistent vector.

use std::fmt;
use std::ops::{ControlFlow, Index, IndexMut};

use triomphe::Arc;

/// Each level of the tree stands for this many bits of an index.
const BITS: u32 = 5;
const WIDTH: usize = 1 << BITS;

#[derive(Clone)]
pub struct Vector<T> {
    root: Node<T>,
    len: usize,
}

#[derive(Clone)]
enum Node<T> {
    Empty,
    Leaf(Arc<Vec<T>>),
    /// Each child has room for `1 << shift` items, and all but the last are full.
    Branch {
        shift: u32,
        children: Arc<Vec<Node<T>>>,
    },
}

impl<T> Default for Vector<T> {
    fn default() -> Self {
        Vector { root: Node::Empty, len: 0 }
    }
}

impl<T> Vector<T> {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    #[inline]
    pub fn get(&self, index: usize) -> Option<&T> {
        let mut node = (index < self.len).then_some(&self.root)?;
        loop {
            match node {
                Node::Branch { shift, children } => node = &children[(index >> shift) % WIDTH],
                Node::Leaf(items) => return items.get(index % WIDTH),
                Node::Empty => return None,
            }
        }
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &T> + ExactSizeIterator + Clone {
        (0..self.len).map(|index| &self[index])
    }

    /// All the items, if they are few enough to lie side by side.
    pub(super) fn as_one_leaf(&self) -> Option<&[T]> {
        match &self.root {
            Node::Empty => Some(&[]),
            Node::Leaf(items) => Some(items),
            Node::Branch { .. } => None,
        }
    }
}

impl<T: Clone> Vector<T> {
    pub fn push(&mut self, item: T) {
        self.extend([item]);
    }

    /// The leaf for an index up to the length. It is made if it is missing, and copied if it is shared.
    #[inline]
    fn leaf_mut(&mut self, index: usize) -> &mut Vec<T> {
        let mut node = &mut self.root;
        loop {
            match node {
                Node::Empty => *node = Node::Leaf(Arc::default()),
                Node::Leaf(items) => return Arc::make_mut(items),
                Node::Branch { shift, children } => {
                    let (children, child) = (Arc::make_mut(children), (index >> *shift) % WIDTH);
                    if child == children.len() {
                        children.push(match *shift {
                            BITS => Node::Leaf(Arc::new(Vec::with_capacity(WIDTH))),
                            _ => Node::Branch { shift: *shift - BITS, children: Arc::default() },
                        });
                    }
                    node = &mut children[child];
                }
            }
        }
    }
}

impl<T: PartialEq> Vector<T> {
    /// Brings a list that was made from `old`, item by item, up to date with this vector. The work is in
    /// proportion to what the two do not share.
    pub fn update<U>(&self, old: &Self, list: &mut Vec<U>, mut make: impl FnMut(usize, &T) -> U) {
        list.truncate(self.len);
        _ = self.root.differences(&old.root, 0, &mut |index| {
            list[index] = make(index, &self[index]);
            ControlFlow::Continue(())
        });
        list.extend((old.len..self.len).map(|index| make(index, &self[index])));
    }
}

impl<T> Node<T> {
    /// It has room for `1 << bits` items.
    fn bits(&self) -> u32 {
        if let Node::Branch { shift, .. } = self { shift + BITS } else { BITS }
    }
}

impl<T: PartialEq> Node<T> {
    /// Visits each index at which both nodes have an item, and not the same. Both begin at `first`.
    fn differences(
        &self,
        other: &Node<T>,
        first: usize,
        visit: &mut impl FnMut(usize) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        match (self, other) {
            (taller @ Node::Branch { children, .. }, shorter)
            | (shorter, taller @ Node::Branch { children, .. })
                if taller.bits() > shorter.bits() =>
            {
                children[0].differences(shorter, first, visit)
            }
            (Node::Branch { shift, children: ours }, Node::Branch { children: theirs, .. })
                if !Arc::ptr_eq(ours, theirs) =>
            {
                (ours.iter().zip(theirs.iter()).enumerate()).try_for_each(
                    |(child, (our, their))| our.differences(their, first + (child << shift), visit),
                )
            }
            (Node::Leaf(ours), Node::Leaf(theirs)) if !Arc::ptr_eq(ours, theirs) => {
                let pairs = (first..).zip(ours.iter().zip(theirs.iter()));
                pairs.filter(|(_, (our, their))| our != their).try_for_each(|(at, _)| visit(at))
            }
            _ => ControlFlow::Continue(()),
        }
    }
}

/// Fills a leaf at a time, so the way down the tree is seldom walked.
impl<T: Clone> Extend<T> for Vector<T> {
    #[inline]
    fn extend<I: IntoIterator<Item = T>>(&mut self, items: I) {
        let mut items = items.into_iter().fuse();
        while let Some(first) = items.next() {
            let shift = self.root.bits();
            if self.len == 1 << shift {
                let children = Arc::new(vec![std::mem::replace(&mut self.root, Node::Empty)]);
                self.root = Node::Branch { shift, children };
            }
            let leaf = self.leaf_mut(self.len);
            let before = leaf.len();
            leaf.push(first);
            leaf.extend(items.by_ref().take(WIDTH - leaf.len()));
            self.len += leaf.len() - before;
        }
    }
}

impl<T> Index<usize> for Vector<T> {
    type Output = T;

    #[inline]
    fn index(&self, index: usize) -> &T {
        self.get(index).expect("the index is below the length")
    }
}

impl<T: Clone> IndexMut<usize> for Vector<T> {
    #[inline]
    fn index_mut(&mut self, index: usize) -> &mut T {
        assert!(index < self.len, "the index is below the length");
        &mut self.leaf_mut(index)[index % WIDTH]
    }
}

impl<T: PartialEq> PartialEq for Vector<T> {
    fn eq(&self, other: &Self) -> bool {
        self.len == other.len
            && self.root.differences(&other.root, 0, &mut |_| ControlFlow::Break(())).is_continue()
    }
}

impl<T: Eq> Eq for Vector<T> {}

impl<T: fmt::Debug> fmt::Debug for Vector<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
