//! Perft, which counts sequences of moves, and the search for forced mates.

use std::ops::RangeInclusive;

use foldhash::HashMap;

use super::{Board, Move, NoKing, Role};
use crate::engines::{ProgressCallback, Stopped};
use crate::language::message;

/// The greatest depth of [`Board::perft`], and the greatest number of moves of [`Board::mate_in`].
pub const MAX_DEPTH: u32 = 32;

/// The size of the transposition table, which is some 50 MB.
const MAX_TABLE_ENTRIES: usize = 450_000;

/// Why a search has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SearchError {
    /// The depth is above [`MAX_DEPTH`].
    #[error("{}", message!(search_too_deep, most = MAX_DEPTH).in_english())]
    TooDeep,
    /// The side to be mated has no king.
    #[error(transparent)]
    NoKing(#[from] NoKing),
    /// The progress callback stopped it.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

impl Board {
    /// Counts the sequences of exactly `depth` legal moves. The progress callback receives the
    /// count so far.
    pub fn perft(&self, depth: u32, progress: ProgressCallback) -> Result<u64, SearchError> {
        if depth > MAX_DEPTH {
            return Err(SearchError::TooDeep);
        }
        let mut counter = Counter::new(progress);
        self.count_with_progress(depth, &mut counter)?;
        Ok(counter.work)
    }

    /// The moves that force mate within `moves` of the mover's own, counting themselves, against
    /// any defence. The progress callback receives the number of positions seen so far.
    pub fn mate_in(
        &self,
        moves: u32,
        progress: ProgressCallback,
    ) -> Result<Vec<Move>, SearchError> {
        if moves > MAX_DEPTH {
            return Err(SearchError::TooDeep);
        }
        let defender = self.turn.opponent();
        self.king(defender).ok_or(NoKing(defender))?;
        let Some(more) = moves.checked_sub(1) else { return Ok(Vec::new()) };
        let mut search = MateSearch {
            counter: Counter::new(progress),
            known: HashMap::default(),
            last_defence: [None; MAX_DEPTH as usize],
        };
        let mut keys = Vec::new();
        for (key, next) in self.successors() {
            keys.extend(search.is_lost(&next, more as u8)?.then_some(key));
        }
        keys.sort_unstable();
        Ok(keys)
    }

    fn count_with_progress(&self, depth: u32, counter: &mut Counter) -> Result<(), Stopped> {
        if depth <= 3 {
            return counter.add(self.count_sequences(depth));
        }
        self.successors()
            .iter()
            .try_for_each(|(_, next)| next.count_with_progress(depth - 1, counter))
    }

    fn count_sequences(&self, depth: u32) -> u64 {
        let mut count = 0;
        match depth {
            0 => count = 1,
            1 => count = self.count_moves().into(),
            2 => self.for_each_move(|role, legal| {
                count += u64::from(self.after(role, legal).count_moves())
            }),
            _ => self.for_each_move(|role, legal| {
                count += self.after(role, legal).count_sequences(depth - 1)
            }),
        }
        count
    }

    fn successors(&self) -> Vec<(Move, Board)> {
        let mut successors = Vec::with_capacity(48);
        self.for_each_move(|role, legal| successors.push((legal, self.after(role, legal))));
        successors
    }

    fn is_checkmate(&self) -> bool {
        self.is_check() && self.count_moves() == 0
    }
}

/// Adds up work, and reports progress now and then.
struct Counter<'a> {
    progress: ProgressCallback<'a>,
    work: u64,
    additions: u32,
}

impl<'a> Counter<'a> {
    fn new(progress: ProgressCallback<'a>) -> Counter<'a> {
        Counter { progress, work: 0, additions: 0 }
    }

    fn add(&mut self, work: u64) -> Result<(), Stopped> {
        self.work += work;
        self.additions = (self.additions + 1) % 128;
        if self.additions == 0 { (self.progress)(self.work) } else { Ok(()) }
    }
}

/// A search of every defence. Draws by repetition and by fifty moves play no part in puzzles.
struct MateSearch<'a> {
    counter: Counter<'a>,
    /// The bounds on the length of the shortest mate. Whole boards are the keys, so that no clash
    /// of hashes can give a wrong answer.
    known: HashMap<Board, RangeInclusive<u8>>,
    /// For each number of moves left, the defence that worked last. It often works again.
    last_defence: [Option<Move>; MAX_DEPTH as usize],
}

impl MateSearch<'_> {
    /// Whether the attacker, who is to move, mates within `moves`, which is at least one.
    fn is_won(&mut self, board: &Board, moves: u8) -> Result<bool, Stopped> {
        if moves == 1 {
            return self.mates_at_once(board);
        }
        let (mut fewest, most) = self.known.get(board).cloned().unwrap_or(1..=u8::MAX).into_inner();
        if most <= moves || fewest > moves {
            return Ok(most <= moves);
        }
        // Short mates are tried first, and so are the moves that leave the fewest answers.
        let mut attacks = board.successors();
        attacks.sort_by_cached_key(|(_, next)| next.count_moves());
        self.counter.add(attacks.len() as u64)?;
        while fewest <= moves && !self.any_is_lost(&attacks, fewest - 1)? {
            fewest += 1;
        }
        if self.known.len() >= MAX_TABLE_ENTRIES {
            // The shallowest results are the most numerous, and the cheapest to find again.
            self.known.retain(|_, bounds| *bounds.start() > 3);
            if self.known.len() > MAX_TABLE_ENTRIES / 2 {
                self.known.clear();
            }
        }
        self.known.insert(board.clone(), fewest..=if fewest <= moves { fewest } else { most });
        Ok(fewest <= moves)
    }

    fn any_is_lost(&mut self, attacks: &[(Move, Board)], more: u8) -> Result<bool, Stopped> {
        for (_, next) in attacks {
            if self.is_lost(next, more)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn mates_at_once(&mut self, board: &Board) -> Result<bool, Stopped> {
        let (mut mates, mut seen) = (false, 0);
        board.for_each_move(|role, legal| {
            mates = mates || board.after(role, legal).is_checkmate();
            seen += 1;
        });
        self.counter.add(seen)?;
        Ok(mates)
    }

    /// Whether the defender, who is to move, is mated now or within `more` of the attacker's moves.
    fn is_lost(&mut self, board: &Board, more: u8) -> Result<bool, Stopped> {
        if more == 0 {
            return Ok(board.is_checkmate());
        }
        let mut defences: Vec<(Role, Move)> = Vec::with_capacity(48);
        board.for_each_move(|role, legal| defences.push((role, legal)));
        if defences.is_empty() {
            return Ok(board.is_check());
        }
        let promising = self.last_defence[usize::from(more)];
        defences.sort_by_key(|&(_, defence)| {
            (Some(defence) != promising, !board.occupied().contains(defence.to))
        });
        for (role, defence) in defences {
            if !self.is_won(&board.after(role, defence), more)? {
                self.last_defence[usize::from(more)] = Some(defence);
                return Ok(false);
            }
        }
        Ok(true)
    }
}
