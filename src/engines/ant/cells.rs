//! The colours of a grid: a tree, and over it the chunks that are being written cell by cell.

use std::fmt;

use triomphe::Arc;

use super::square::Square;
use super::tree::{CHUNK_LEVEL, Chunk, Node, Tree, changed_cells};
use crate::engines::Point;
use crate::persistent::Map;

/// How many chunks stay open, besides some for each ant. More would slow all that reads the
/// cells as one tree.
const OPEN_CHUNKS: usize = 1024;
const OPEN_CHUNKS_PER_ANT: usize = 8;

#[derive(Clone, Default)]
pub(super) struct Cells {
    tree: Tree,
    /// These chunks are newer than the tree's, and are reached without a walk from its root.
    open: Map<Square, Arc<Chunk>>,
    count: u128,
}

impl Cells {
    /// How many cells are not white.
    pub fn count(&self) -> u128 {
        self.count
    }

    pub fn colour(&self, point: Point) -> u8 {
        let square = Square::around(point, CHUNK_LEVEL);
        self.chunk(square)[square.index_of(point)]
    }

    pub fn chunk(&self, square: Square) -> &Chunk {
        match self.open.get(&square) {
            Some(chunk) => chunk,
            None => self.tree.node(square).chunk(),
        }
    }

    pub fn paint(&mut self, point: Point, colour: u8, ants: usize) {
        let square = Square::around(point, CHUNK_LEVEL);
        self.edit(square, ants, |chunk| chunk.paint(square.index_of(point), colour));
    }

    /// Lends out one chunk for writing, on a grid with that many ants.
    #[inline]
    pub fn edit<T>(
        &mut self,
        square: Square,
        ants: usize,
        edit: impl FnOnce(&mut OpenChunk<'_>) -> T,
    ) -> T {
        let colours = loop {
            match self.open.get_mut(&square) {
                Some(chunk) => break Arc::make_mut(chunk),
                None => self.open_chunk(square, ants),
            }
        };
        let mut chunk = OpenChunk { colours, gain: 0 };
        let result = edit(&mut chunk);
        self.count = self.count.wrapping_add_signed(chunk.gain.into());
        result
    }

    #[cold]
    fn open_chunk(&mut self, square: Square, ants: usize) {
        if self.open.len() >= OPEN_CHUNKS + OPEN_CHUNKS_PER_ANT * ants {
            *self = Cells::from(self.to_tree());
        }
        self.open.insert(square, Arc::new(*self.tree.node(square).chunk()));
    }

    /// The cells that have another colour in `other`, in no order, unless there are more than `limit`.
    pub fn changes_since(&self, other: &Cells, limit: usize) -> Option<Vec<Point>> {
        let changes = if self.tree.root.address() == other.tree.root.address() {
            let only_theirs =
                other.open.iter().filter(|(square, _)| self.open.get(square).is_none());
            let in_chunk = |&(square, _): &(Square, _)| {
                changed_cells(self.chunk(square), other.chunk(square), square)
            };
            self.open.iter().chain(only_theirs).flat_map(in_chunk).take(limit + 1).collect()
        } else {
            self.to_tree().differences(&other.to_tree(), limit + 1)
        };
        (changes.len() <= limit).then_some(changes)
    }

    /// All the cells as one tree.
    pub fn to_tree(&self) -> Tree {
        let mut tree = self.tree.clone();
        tree.replace(
            self.open.iter().map(|(square, chunk)| (*square, Node::leaf(chunk))).collect(),
        );
        tree
    }
}

/// A chunk that keeps count of what is written to it.
pub(super) struct OpenChunk<'a> {
    colours: &'a mut Chunk,
    gain: i32,
}

impl OpenChunk<'_> {
    #[inline]
    pub fn colour(&self, index: usize) -> u8 {
        self.colours[index]
    }

    #[inline]
    pub fn paint(&mut self, index: usize, colour: u8) {
        let old = std::mem::replace(&mut self.colours[index], colour);
        self.gain += i32::from(colour != 0) - i32::from(old != 0);
    }
}

impl From<Tree> for Cells {
    fn from(tree: Tree) -> Cells {
        Cells { count: tree.root.summary().count, tree, open: Map::default() }
    }
}

impl PartialEq for Cells {
    fn eq(&self, other: &Cells) -> bool {
        self.count == other.count && self.changes_since(other, 0).is_some()
    }
}

impl fmt::Debug for Cells {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Cells").field("count", &self.count).finish_non_exhaustive()
    }
}
