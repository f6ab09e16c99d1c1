//! A persistent hash map: a trie of small hash tables.

use std::borrow::Borrow;
use std::fmt;
use std::hash::{BuildHasher, Hash};

use foldhash::fast::RandomState;
use hashbrown::HashTable;
use triomphe::Arc;

/// A table is split when it would outgrow 32 buckets.
const MAX_LEAF: usize = 28;

/// Each level of the trie stands for this many bits of a hash.
const BITS: u32 = 4;
const WIDTH: usize = 1 << BITS;

/// The trie leaves the lowest bits of a hash to the tables.
const FIRST_SHIFT: u32 = 8;

#[derive(Clone)]
pub struct Map<K, V> {
    root: Node<K, V>,
    hasher: RandomState,
    len: usize,
}

#[derive(Clone)]
enum Node<K, V> {
    Leaf(HashTable<(K, V)>),
    Branch([Arc<Node<K, V>>; WIDTH]),
}

impl<K, V> Default for Map<K, V> {
    fn default() -> Self {
        Map { root: Node::Leaf(HashTable::new()), hasher: RandomState::default(), len: 0 }
    }
}

impl<K, V> Map<K, V> {
    pub fn len(&self) -> usize {
        self.len
    }

    /// The entries, in no order.
    pub fn iter(&self) -> impl Iterator<Item = &(K, V)> {
        let mut pending = vec![&self.root];
        let tables = std::iter::from_fn(move || {
            loop {
                match pending.pop()? {
                    Node::Leaf(table) => return Some(table),
                    Node::Branch(children) => pending.extend(children.iter().map(|child| &**child)),
                }
            }
        });
        tables.flatten()
    }
}

impl<K: Clone + Eq + Hash, V: Clone> Map<K, V> {
    #[inline]
    pub fn get<Q: Eq + Hash + ?Sized>(&self, key: &Q) -> Option<&V>
    where
        K: Borrow<Q>,
    {
        let mut node = (self.len > 0).then_some(&self.root)?;
        let (hash, mut shift) = (self.hasher.hash_one(key), FIRST_SHIFT);
        loop {
            match node {
                Node::Branch(children) => {
                    (node, shift) = (&children[child(hash, shift)], shift + BITS)
                }
                Node::Leaf(table) => {
                    return table.find(hash, |(known, _)| known.borrow() == key).map(|(_, it)| it);
                }
            }
        }
    }

    #[inline]
    pub fn get_mut(&mut self, key: &K) -> Option<&mut V> {
        let hash = self.hasher.hash_one(key);
        let table = self.root.table_mut(hash, &self.hasher);
        table.find_mut(hash, |(known, _)| known == key).map(|(_, value)| value)
    }

    pub fn insert(&mut self, key: K, value: V) {
        let hash = self.hasher.hash_one(&key);
        let table = self.root.table_mut(hash, &self.hasher);
        match table.find_mut(hash, |(known, _)| *known == key) {
            Some((_, old)) => *old = value,
            None => {
                table.insert_unique(hash, (key, value), |(key, _)| self.hasher.hash_one(key));
                self.len += 1;
            }
        }
    }

    pub fn remove(&mut self, key: &K) {
        let hash = self.hasher.hash_one(key);
        let table = self.root.table_mut(hash, &self.hasher);
        if let Ok(entry) = table.find_entry(hash, |(known, _)| known == key) {
            entry.remove();
            self.len -= 1;
        }
    }
}

impl<K: Clone + Hash, V: Clone> Node<K, V> {
    /// The table for a hash. It is copied if it is shared, and split if it is full.
    #[inline]
    fn table_mut(&mut self, hash: u64, hasher: &RandomState) -> &mut HashTable<(K, V)> {
        let (mut node, mut shift) = (self, FIRST_SHIFT);
        loop {
            if let Node::Leaf(table) = node
                && table.len() >= MAX_LEAF
                && shift < u64::BITS
            {
                *node = Node::split(std::mem::take(table), shift, hasher);
            }
            match node {
                Node::Leaf(table) => return table,
                Node::Branch(children) => node = Arc::make_mut(&mut children[child(hash, shift)]),
            }
            shift += BITS;
        }
    }

    #[cold]
    fn split(table: HashTable<(K, V)>, shift: u32, hasher: &RandomState) -> Node<K, V> {
        let mut parts = [const { HashTable::new() }; WIDTH];
        for entry in table {
            let hash = hasher.hash_one(&entry.0);
            parts[child(hash, shift)].insert_unique(hash, entry, |(key, _)| hasher.hash_one(key));
        }
        Node::Branch(parts.map(|part| Arc::new(Node::Leaf(part))))
    }
}

fn child(hash: u64, shift: u32) -> usize {
    (hash >> shift) as usize % WIDTH
}

impl<K: fmt::Debug, V: fmt::Debug> fmt::Debug for Map<K, V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter().map(|(key, value)| (key, value))).finish()
    }
}
