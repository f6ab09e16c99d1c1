//! Interns squares of cells (hash consing), so that equal squares soon have the same number.

use std::hash::Hash;

use foldhash::HashMap;
use foldhash::fast::RandomState;
use indexmap::IndexMap;

use crate::engines::ant::tree::{CHUNK_LEVEL, CHUNK_SIDE, Chunk, Node};

pub(super) const PATCH_LEVEL: u32 = 3;
const PATCH_SIDE: usize = 1 << PATCH_LEVEL;

/// The colours of the smallest square, row by row. Patches repeat long before chunks do.
pub(super) type Patch = [u8; PATCH_SIDE * PATCH_SIDE];

/// The number of a square, which means something only together with its level.
pub(super) type Id = u32;

const WHITE: Id = 0;

/// Marks a node of the grid's tree that the ant has not entered, and which is therefore not read.
const UNREAD: Id = 1 << 31;

/// Squares up to this level are read whole, so that what lies beside the ant's path does not
/// make equal squares look different.
const READ_WHOLE_LEVEL: u32 = 6;

/// The numbers of a square's quarters, in reading order. An array would be written in parts and
/// hashed whole, which stalls the processor.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Quarters(u128);

impl Quarters {
    fn new(ids: [Id; 4]) -> Quarters {
        Quarters(ids.iter().rfold(0, |all, &id| all << Id::BITS | u128::from(id)))
    }

    fn ids(self) -> [Id; 4] {
        [0, 1, 2, 3].map(|index| self.get(index))
    }

    pub fn get(self, index: usize) -> Id {
        (self.0 >> (index as u32 * Id::BITS)) as Id
    }

    pub fn set(&mut self, index: usize, id: Id) {
        self.0 ^= u128::from(self.get(index) ^ id) << (index as u32 * Id::BITS);
    }
}

/// Squares in the order of their numbers, each with whether the ant has entered one like it.
type Numbered<Square> = IndexMap<Square, bool, RandomState>;

pub(super) struct Squares {
    patches: Numbered<Patch>,
    branches: Numbered<Quarters>,
    unread: Vec<Node>,
    /// The numbers of the tree's nodes, by address.
    imported: HashMap<usize, Id>,
    exported: HashMap<(Id, u32), Node>,
    /// How many patches were read from the tree.
    pub patches_read: u64,
}

impl Squares {
    pub fn new() -> Squares {
        Squares {
            patches: Numbered::from_iter([([0; _], true)]),
            branches: Numbered::from_iter([(Quarters::new([WHITE; 4]), true)]),
            unread: Vec::new(),
            imported: HashMap::default(),
            exported: HashMap::default(),
            patches_read: 0,
        }
    }

    /// Roughly the memory that it holds.
    pub fn bytes(&self) -> usize {
        self.patches.len() * 96 + self.branches.len() * 48
    }

    pub fn patch(&mut self, cells: Patch) -> Id {
        number(&mut self.patches, cells)
    }

    pub fn branch(&mut self, quarters: Quarters) -> Id {
        number(&mut self.branches, quarters)
    }

    /// Notes that the ant enters a square, and tells whether it may have entered one like it
    /// before.
    pub fn enter(&mut self, id: Id, level: u32) -> bool {
        match level {
            _ if id & UNREAD != 0 => true,
            PATCH_LEVEL => std::mem::replace(&mut self.patches[id as usize], true),
            _ => std::mem::replace(&mut self.branches[id as usize], true),
        }
    }

    pub fn cells(&self, patch: Id) -> Patch {
        self.patches.keys()[patch as usize]
    }

    pub fn quarters(&mut self, id: Id, level: u32) -> Quarters {
        if id & UNREAD == 0 {
            return self.branches.keys()[id as usize];
        }
        let node = self.unread[(id ^ UNREAD) as usize].clone();
        Quarters::new(node.quarters().each_ref().map(|quarter| self.import(quarter, level - 1)))
    }

    /// Numbers a node, which must outlive `self` because it is cached by its address.
    pub fn import(&mut self, node: &Node, level: u32) -> Id {
        if node.is_white() {
            return WHITE;
        }
        if let Some(&id) = self.imported.get(&node.address()) {
            return id;
        }
        let id = if level > READ_WHOLE_LEVEL {
            self.unread.push(node.clone());
            UNREAD | (self.unread.len() - 1) as Id
        } else if level > CHUNK_LEVEL {
            let quarters = node.quarters().each_ref().map(|it| self.import(it, level - 1));
            self.branch(Quarters::new(quarters))
        } else {
            self.read(node.chunk(), level)
        };
        self.imported.insert(node.address(), id);
        self.exported.insert((id, level), node.clone());
        id
    }

    /// Numbers the square of a chunk that starts at the first of `cells`.
    fn read(&mut self, cells: &[u8], level: u32) -> Id {
        if level > PATCH_LEVEL {
            let quarters = quarter_starts(level).map(|start| self.read(&cells[start..], level - 1));
            return self.branch(Quarters::new(quarters));
        }
        let mut patch: Patch = [0; _];
        for (row, source) in patch.chunks_mut(PATCH_SIDE).zip(cells.chunks(CHUNK_SIDE)) {
            row.copy_from_slice(&source[..PATCH_SIDE]);
        }
        self.patches_read += 1;
        self.patch(patch)
    }

    /// The square as a node of the grid's tree, in which equal parts are one node.
    pub fn export(&mut self, id: Id, level: u32) -> Node {
        if id == WHITE {
            return Node::White;
        }
        if let Some(node) = self.exported.get(&(id, level)) {
            return node.clone();
        }
        let node = if level > CHUNK_LEVEL {
            Node::branch(
                self.branches.keys()[id as usize]
                    .ids()
                    .map(|quarter| self.export(quarter, level - 1)),
            )
        } else {
            let mut chunk: Chunk = [0; _];
            self.write(id, level, &mut chunk);
            Node::leaf(&chunk)
        };
        self.exported.insert((id, level), node.clone());
        node
    }

    /// The reverse of [`read`](Self::read).
    fn write(&self, id: Id, level: u32, cells: &mut [u8]) {
        if level > PATCH_LEVEL {
            for (quarter, start) in
                self.branches.keys()[id as usize].ids().into_iter().zip(quarter_starts(level))
            {
                self.write(quarter, level - 1, &mut cells[start..]);
            }
            return;
        }
        for (row, target) in self.cells(id).chunks(PATCH_SIDE).zip(cells.chunks_mut(CHUNK_SIDE)) {
            target[..PATCH_SIDE].copy_from_slice(row);
        }
    }
}

fn number<Square: Hash + Eq>(squares: &mut Numbered<Square>, square: Square) -> Id {
    let entry = squares.entry(square);
    let id = entry.index() as Id;
    entry.or_insert(false);
    id
}

/// How far the quarters of a square within a chunk start from its own first cell.
fn quarter_starts(level: u32) -> [usize; 4] {
    let half = 1 << (level - 1);
    [0, half, half * CHUNK_SIDE, half * CHUNK_SIDE + half]
}
