//! The fast path for regular growth, which memoises the ant's passages as Hashlife does.
//!
//! What an ant does in a square depends only on the square's cells and on how the ant enters. So
//! each passage through a square of the quadtree is stored, and the second time it costs one
//! lookup, however many steps it has.
//!
//! A chaotic pattern never repeats, and storing its passages is slow. So a run has a budget of
//! credit, whose unit is the time of one step on the table-driven path. Work spends credit, the
//! ant's steps earn it, and the run stops early when none is left.

use foldhash::fast::RandomState;
use indexmap::IndexMap;

use super::MIN_CREDIT;
use super::cycle::CycleDetector;
use super::squares::{Id, PATCH_LEVEL, Squares};
use crate::engines::ant::square::Square;
use crate::engines::ant::tree::Tree;
use crate::engines::ant::universe::Universe;
use crate::engines::ant::walker::Pose;
use crate::engines::ant::{Rect, Rule, Size};
use crate::engines::{ProgressCallback, Stopped};

// What each kind of work costs, roughly, in credit.
const LOOK_UP_COST: u64 = 16;
const NEW_SQUARE_COST: u64 = 48;
const INSERT_COST: u64 = 96;
const PLAIN_STEP_COST: u64 = 4;
const READ_PATCH_COST: u64 = 32;

/// Work has paid well if it earned this many times its cost.
const WELL_PAID: u64 = 2;

const WORK_PER_REPORT: u64 = 1 << 18;

/// A run whose tables take this much memory empties them, and goes on.
const MAX_BYTES: usize = 192 << 20;

/// Ends the passage of an ant that is slow to leave its patch, or never does.
const LONGEST_PATCH_PASSAGE: u64 = 256;

/// Positions within larger squares do not fit a `Point`.
const MAX_MEMOISED_LEVEL: u32 = 61;

/// Takes up to that many steps. It takes fewer if it runs out of credit, or if the next step would
/// leave the plane.
pub(super) fn run(
    universe: &mut Universe,
    ant: usize,
    steps: u64,
    credit: u64,
    progress: ProgressCallback<'_>,
) -> Result<(), Stopped> {
    let end = universe.ants[ant].steps + steps;
    let mut budget = Budget { credit, ceiling: credit, work: 0, steps: universe.ants[ant].steps };
    loop {
        let tree = universe.cells.to_tree();
        let mut memoised = MemoisedRun {
            rule: &universe.rule,
            size: universe.size,
            extent: universe.extent(),
            squares: Squares::new(),
            memo: IndexMap::default(),
            pose: universe.ants[ant].pose,
            steps: universe.ants[ant].steps,
            end,
            wraps: 0,
            budget,
            progress,
            outcome: Ok(()),
        };
        let root = memoised.squares.import(&tree.root, Square::ROOT.level);
        let (root, visited) = memoised.pass(root, Square::ROOT);
        let is_full = memoised.is_full();
        budget = memoised.budget;
        let MemoisedRun { mut squares, memo, pose, steps, outcome, .. } = memoised;
        drop(memo);
        universe.cells = Tree { root: squares.export(root, Square::ROOT.level) }.into();
        universe.include(visited);
        (universe.ants[ant].pose, universe.ants[ant].steps) = (pose, steps);
        if outcome.is_err() || !is_full {
            return outcome;
        }
    }
}

/// What became of a square and of the ant in it. Positions count from the square's top-left cell.
struct Passage {
    after: Id,
    exit: Pose,
    steps: u64,
    /// Holds every cell that the ant stood on, the last one too.
    visited: Rect,
}

#[derive(Clone, Copy)]
struct Budget {
    credit: u64,
    /// The most credit that can be saved up, which is all that is lost when the growth turns
    /// chaotic. It rises with the work that paid, because a large pattern takes long to memoise
    /// again.
    ceiling: u64,
    /// The work that is not yet paid for.
    work: u64,
    /// The ant's steps at the last payment.
    steps: u64,
}

struct MemoisedRun<'a> {
    rule: &'a Rule,
    size: Option<Size>,
    extent: Rect,
    squares: Squares,
    /// By the square, its level, and the ant's pose on entering.
    memo: IndexMap<(Id, u8, Pose), Passage, RandomState>,
    pose: Pose,
    steps: u64,
    /// The step to stop at, which is brought forward to stop early.
    end: u64,
    /// How often the ant has crossed the edge of a wrapping grid.
    wraps: u64,
    budget: Budget,
    progress: ProgressCallback<'a>,
    outcome: Result<(), Stopped>,
}

impl MemoisedRun<'_> {
    /// Moves the ant within a square, usually until it leaves. Returns the new square and the
    /// cells stood on.
    fn pass(&mut self, id: Id, square: Square) -> (Id, Rect) {
        // Most squares at the edge of a pattern are one of a kind, and not worth storing.
        if square.level > MAX_MEMOISED_LEVEL || !self.squares.enter(id, square.level) {
            return self.compute(id, square);
        }
        let corner = square.point(0, 0);
        let relative = |pose: Pose| Pose { position: pose.position.relative_to(corner), ..pose };
        let key = (id, square.level as u8, relative(self.pose));
        self.budget.work += LOOK_UP_COST;
        if let Some(known) = self.memo.get(&key) {
            let visited = known.visited.shifted(corner);
            if known.steps <= self.end - self.steps && self.extent.encloses(visited) {
                self.pose = Pose { position: known.exit.position.shifted(corner), ..known.exit };
                self.steps += known.steps;
                return (known.after, visited);
            }
        }

        let (steps, wraps) = (self.steps, self.wraps);
        let (after, visited) = self.compute(id, square);
        // A passage that was cut short, or that wrapped, says nothing about such a square
        // elsewhere.
        if self.steps < self.end && self.wraps == wraps {
            let (exit, steps) = (relative(self.pose), self.steps - steps);
            let visited = visited.relative_to(corner);
            self.budget.work += INSERT_COST;
            self.memo.insert(key, Passage { after, exit, steps, visited });
        }
        (after, visited)
    }

    fn compute(&mut self, id: Id, square: Square) -> (Id, Rect) {
        self.budget.work += NEW_SQUARE_COST;
        match square.level {
            PATCH_LEVEL => self.pass_patch(id, square),
            _ => self.pass_quarters(id, square),
        }
    }

    fn pass_quarters(&mut self, id: Id, square: Square) -> (Id, Rect) {
        let mut quarters = self.squares.quarters(id, square.level);
        let mut visited = Rect::cell(self.pose.position);
        let mut cycles = CycleDetector::new((quarters, self.pose), self.steps);
        while self.steps < self.end {
            let index = square.quarter_of(self.pose.position);
            let (after, more) = self.pass(quarters.get(index), square.quarter(index));
            quarters.set(index, after);
            visited = visited.union(more);
            if !square.contains(self.pose.position) {
                break;
            }
            self.steps = cycles.skip_cycles(&(quarters, self.pose), self.steps, self.end);
            if self.budget.work >= WORK_PER_REPORT.min(self.budget.credit) {
                self.update_budget();
            }
        }
        (self.squares.branch(quarters), visited)
    }

    fn pass_patch(&mut self, id: Id, square: Square) -> (Id, Rect) {
        let mut cells = self.squares.cells(id);
        let mut visited = Rect::cell(self.pose.position);
        let (first, last) = (self.steps, self.end.min(self.steps + LONGEST_PATCH_PASSAGE));
        while self.steps < last && square.contains(self.pose.position) {
            let (mut pose, cell) = (self.pose, &mut cells[square.index_of(self.pose.position)]);
            let colour = pose.step(self.rule, *cell);
            if !self.extent.contains(pose.position) {
                let Some(size) = self.size else {
                    self.end = self.steps;
                    break;
                };
                pose.position = size.wrap(pose.position);
                self.wraps += 1;
            }
            (self.pose, *cell) = (pose, colour);
            self.steps += 1;
            visited = visited.union(Rect::cell(pose.position));
        }
        self.budget.work += (self.steps - first) * PLAIN_STEP_COST;
        (self.squares.patch(cells), visited)
    }

    fn is_full(&self) -> bool {
        let memo = self.memo.len() * size_of::<((Id, u8, Pose), Passage)>();
        memo + self.squares.bytes() >= MAX_BYTES
    }

    /// Charges the work done against the steps taken, and decides whether to go on.
    #[cold]
    fn update_budget(&mut self) {
        let Budget { credit, ceiling, work, steps } = self.budget;
        let work = work + std::mem::take(&mut self.squares.patches_read) * READ_PATCH_COST;
        let earned = self.steps - steps;
        let ceiling = ceiling + if earned / WELL_PAID >= work { work } else { 0 };
        let credit = (credit + earned).saturating_sub(work).min(ceiling);
        self.budget = Budget { credit, ceiling, work: 0, steps: self.steps };
        self.outcome = self.outcome.and_then(|()| (self.progress)(self.steps));
        if credit < MIN_CREDIT || self.outcome.is_err() || self.is_full() {
            self.end = self.steps;
        }
    }
}
