//! A persistent quadtree of the whole plane.
//!
//! Equal parts may be one node, which is how a highway of 10^17 cells fits in a few kilobytes.
//! A traversal must therefore skip white nodes, and cache its results for the shared ones.

use foldhash::{HashSet, HashSetExt};
use triomphe::Arc;

use super::square::Square;
use crate::engines::Point;

pub(super) const CHUNK_LEVEL: u32 = 5;
pub(super) const CHUNK_SIDE: usize = 1 << CHUNK_LEVEL;

/// The colours of the tree's smallest square, row by row.
pub(super) type Chunk = [u8; CHUNK_SIDE * CHUNK_SIDE];

/// What is known of a square without looking inside it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Summary {
    /// How many cells are not white.
    pub count: u128,
    /// The commonest colour but white, judged part by part.
    pub typical: u8,
    pub highest: u8,
}

impl Summary {
    pub fn of_cells<'a>(rows: impl Iterator<Item = &'a [u8]>) -> Summary {
        let mut counts = [0u16; 256];
        let mut highest = 0;
        for &colour in rows.flatten().filter(|&&colour| colour != 0) {
            counts[usize::from(colour)] += 1;
            highest = highest.max(colour);
        }
        let counts = &counts[..=usize::from(highest)];
        let typical = (0..=highest).max_by_key(|&colour| counts[usize::from(colour)]).unwrap_or(0);
        Summary { count: counts.iter().sum::<u16>().into(), typical, highest }
    }

    /// Counting every colour would take as long as the ant took to make them, so the typical one
    /// is judged from a few rows.
    fn of_chunk(chunk: &Chunk) -> Summary {
        let count: u16 = chunk.iter().map(|&colour| u16::from(colour != 0)).sum();
        let highest = chunk.iter().fold(0, |highest, &colour| highest.max(colour));
        let typical = match Summary::of_cells(chunk.chunks(CHUNK_SIDE).skip(4).step_by(11)) {
            Summary { count: 0, .. } => highest,
            sample => sample.typical,
        };
        Summary { count: count.into(), typical, highest }
    }

    fn of_quarters(quarters: &[Node; 4]) -> Summary {
        let parts = quarters.each_ref().map(Node::summary);
        Summary {
            count: parts.iter().map(|part| part.count).sum(),
            typical: parts.iter().max_by_key(|part| part.count).map_or(0, |part| part.typical),
            highest: parts.iter().fold(0, |highest, part| highest.max(part.highest)),
        }
    }
}

/// The colours of a square. A square with nothing but white in it is always `White`.
#[derive(Clone, Default)]
pub(super) enum Node {
    #[default]
    White,
    Leaf(Arc<(Summary, Chunk)>),
    Branch(Arc<(Summary, [Node; 4])>),
}

impl Node {
    pub fn leaf(chunk: &Chunk) -> Node {
        if chunk == Node::White.chunk() {
            return Node::White;
        }
        Node::Leaf(Arc::new((Summary::of_chunk(chunk), *chunk)))
    }

    pub fn branch(quarters: [Node; 4]) -> Node {
        if quarters.iter().all(Node::is_white) {
            return Node::White;
        }
        Node::Branch(Arc::new((Summary::of_quarters(&quarters), quarters)))
    }

    pub fn is_white(&self) -> bool {
        matches!(self, Node::White)
    }

    pub fn summary(&self) -> Summary {
        match self {
            Node::White => Summary::default(),
            Node::Leaf(leaf) => leaf.0,
            Node::Branch(branch) => branch.0,
        }
    }

    /// The cells of a node at [`CHUNK_LEVEL`].
    pub fn chunk(&self) -> &Chunk {
        match self {
            Node::Leaf(leaf) => &leaf.1,
            _ => &[0; _],
        }
    }

    /// The quarters of a node above [`CHUNK_LEVEL`].
    pub fn quarters(&self) -> &[Node; 4] {
        static WHITE: [Node; 4] = [const { Node::White }; 4];
        match self {
            Node::Branch(branch) => &branch.1,
            _ => &WHITE,
        }
    }

    /// The node for `target`, which lies within the `square` that this node covers.
    pub fn descendant(&self, mut square: Square, target: Square) -> &Node {
        let (mut node, point) = (self, target.point(0, 0));
        while square.level > target.level && !node.is_white() {
            let index = square.quarter_of(point);
            (node, square) = (&node.quarters()[index], square.quarter(index));
        }
        node
    }

    /// Tells nodes apart for as long as they live: the same address means the same cells.
    pub fn address(&self) -> usize {
        match self {
            Node::White => 0,
            Node::Leaf(leaf) => leaf.as_ptr().addr(),
            Node::Branch(branch) => branch.as_ptr().addr(),
        }
    }
}

/// The colour of every cell of the plane.
#[derive(Clone, Default)]
pub(super) struct Tree {
    pub root: Node,
}

impl Tree {
    pub fn node(&self, target: Square) -> &Node {
        self.root.descendant(Square::ROOT, target)
    }

    /// Replaces the nodes of some different squares of one level.
    pub fn replace(&mut self, mut replacements: Vec<(Square, Node)>) {
        fn rebuild(node: &Node, square: Square, mut replacements: &mut [(Square, Node)]) -> Node {
            match replacements {
                [] => return node.clone(),
                [(target, new)] if *target == square => return std::mem::take(new),
                _ => {}
            }
            let quarter = |(target, _): &(Square, Node)| square.quarter_of(target.point(0, 0));
            replacements.sort_unstable_by_key(quarter);
            Node::branch(std::array::from_fn(|index| {
                let count = replacements.partition_point(|it| quarter(it) == index);
                let inside = replacements.split_off_mut(..count).unwrap_or_default();
                rebuild(&node.quarters()[index], square.quarter(index), inside)
            }))
        }
        self.root = rebuild(&self.root, Square::ROOT, &mut replacements);
    }

    /// Some cell whose colour is `lowest` or higher.
    pub fn find_colour_from(&self, lowest: u8) -> Option<(Point, u8)> {
        let (mut node, mut square) = (&self.root, Square::ROOT);
        while square.level > CHUNK_LEVEL {
            let index = node.quarters().iter().position(|it| it.summary().highest >= lowest)?;
            (node, square) = (&node.quarters()[index], square.quarter(index));
        }
        let index = node.chunk().iter().position(|&colour| colour >= lowest)?;
        Some((square.point_at(index), node.chunk()[index]))
    }

    /// Up to `limit` of the cells that have another colour in `other`.
    pub fn differences(&self, other: &Tree, limit: usize) -> Vec<Point> {
        let mut comparison = Comparison { equal: HashSet::new(), found: Vec::new(), limit };
        comparison.compare(&self.root, &other.root, Square::ROOT);
        comparison.found
    }

    /// Visits the cells that are not white, in reading order, until `visit` fails.
    pub fn scan<E>(&self, visit: &mut impl FnMut(Point, u8) -> Result<(), E>) -> Result<(), E> {
        scan_band(&[(Square::ROOT, &self.root)], visit)
    }
}

/// Scans squares of one level that lie side by side, from west to east.
fn scan_band<E>(
    band: &[(Square, &Node)],
    visit: &mut impl FnMut(Point, u8) -> Result<(), E>,
) -> Result<(), E> {
    let Some((first, _)) = band.first() else { return Ok(()) };
    if first.level > CHUNK_LEVEL {
        for half in [[0, 1], [2, 3]] {
            let quarters = band.iter().flat_map(|(square, node)| {
                half.map(|index| (square.quarter(index), &node.quarters()[index]))
            });
            scan_band(&quarters.filter(|(_, node)| !node.is_white()).collect::<Vec<_>>(), visit)?;
        }
        return Ok(());
    }
    for row in 0..CHUNK_SIDE {
        for (square, node) in band {
            let cells = (0..).zip(&node.chunk()[row * CHUNK_SIDE..][..CHUNK_SIDE]);
            for (column, &colour) in cells.filter(|&(_, &colour)| colour != 0) {
                visit(square.point(column, row as u64), colour)?;
            }
        }
    }
    Ok(())
}

/// The cells in which two chunks for that square differ.
pub(super) fn changed_cells(
    left: &Chunk,
    right: &Chunk,
    square: Square,
) -> impl Iterator<Item = Point> {
    let rows = if std::ptr::eq(left, right) { 0 } else { CHUNK_SIDE };
    let rows = (0..rows).map(|row| row * CHUNK_SIDE..(row + 1) * CHUNK_SIDE);
    let cells = rows.filter(|row| left[row.clone()] != right[row.clone()]).flatten();
    cells.filter(|&index| left[index] != right[index]).map(move |index| square.point_at(index))
}

struct Comparison {
    /// The addresses of pairs of nodes that turned out equal.
    equal: HashSet<(usize, usize)>,
    found: Vec<Point>,
    limit: usize,
}

impl Comparison {
    fn compare(&mut self, left: &Node, right: &Node, square: Square) {
        let (pair, before) = ((left.address(), right.address()), self.found.len());
        if pair.0 == pair.1 || before == self.limit || self.equal.contains(&pair) {
            return;
        }
        if square.level > CHUNK_LEVEL {
            for (index, (left, right)) in left.quarters().iter().zip(right.quarters()).enumerate() {
                self.compare(left, right, square.quarter(index));
            }
        } else {
            let cells = changed_cells(left.chunk(), right.chunk(), square);
            self.found.extend(cells.take(self.limit - before));
        }
        if self.found.len() == before {
            self.equal.insert(pair);
        }
    }
}
