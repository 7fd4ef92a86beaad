//! Perfect Kalah for a player with a clock: an opening book, an endgame table that grows in the
//! background, and the solver's search, which gives up when told to.
//!
//! A margin is the final difference of the stores, for the side to move.

pub mod book;
mod tables;
#[cfg(test)]
mod tests;

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::Instant;

use super::kalah::bound_table::BoundTable;
use super::kalah::endgame::Endgame;
use super::kalah::guide::Guide;
use super::kalah::narrowing::Narrowing;
use super::kalah::row::{Packed, Row, playable};
use super::kalah::search::{Answer, ProofTables, Stopped};
use super::kalah::sowing::Board;
use super::kalah::{lead, seeds_in_play};
use crate::games::Game;
use crate::games::kalah::{Kalah, Move, Position};
pub use tables::SolverTables;

/// Ample for a short search.
const SMALL_HASH_BYTES: u64 = 1 << 19;
/// Once the margin is proved, a player spends so many more nodes on equal moves, and on its line.
pub const EXTRA_NODES: u64 = 30_000;
const MAX_LINE: usize = 24;

/// When to give up, and how many threads to use until then.
#[derive(Clone, Copy)]
pub struct ProofLimits<'a> {
    pub threads: usize,
    pub deadline: Option<Instant>,
    pub nodes: u64,
    pub stop: &'a AtomicBool,
}

impl ProofLimits<'_> {
    /// Whether it is told to stop, or out of time.
    pub fn have_run_out(&self) -> bool {
        self.stop.load(Relaxed) || self.deadline.is_some_and(|end| Instant::now() >= end)
    }
}

#[derive(Clone, Debug)]
pub struct Proof {
    /// The position's margin if `exact`; otherwise only the least that `moves` make sure of.
    pub margin: i32,
    pub exact: bool,
    /// Moves that reach `margin`: at least one, and the others that were quick to show.
    pub moves: Vec<Move>,
    pub nodes: u64,
}

pub struct Perfect {
    game: Kalah,
    pub endgame: Endgame<Packed>,
    hash: BoundTable,
    guide: Option<Guide>,
}

impl Perfect {
    /// With the book, but no endgame table; none for more than six pits, or without the memory.
    pub fn light(game: &Kalah) -> Option<Perfect> {
        Perfect::new(game, 0, SMALL_HASH_BYTES)
    }

    pub fn new(game: &Kalah, endgame_seeds: usize, hash_bytes: u64) -> Option<Perfect> {
        if game.pits > Packed::LANES {
            return None;
        }
        let for_guide = hash_bytes / 8;
        Some(Perfect {
            game: *game,
            endgame: Endgame::new(game, endgame_seeds).ok()?,
            hash: BoundTable::new(hash_bytes - for_guide).ok()?,
            guide: Guide::knows(game).then(|| Guide::built_in(for_guide)),
        })
    }

    /// The most that can be proved with these limits; none if not even one move's worth.
    pub fn prove(&self, position: &Position, limits: ProofLimits) -> Option<Proof> {
        let board = self.board(position)?;
        let search = ProofSearch::new(self, limits);
        let (value, exact, pits) = match book::look_up(&self.game, &self.endgame, board) {
            Some(entry) => (entry.value, true, entry.pits),
            None => {
                let known = search.narrow(board);
                let (exact, pit) = (known.target().is_none(), known.pit?);
                let extra = if exact { EXTRA_NODES } else { 0 };
                (
                    known.lower,
                    exact,
                    search.equals(board, known.lower, pit, extra),
                )
            }
        };
        let (side, pits) = (
            position.turn,
            (0..Packed::LANES as u8).filter(|pit| pits >> pit & 1 == 1),
        );
        let moves = pits.map(|pit| Move { side, pit }).collect();
        Some(Proof {
            margin: lead(position) + value,
            exact,
            moves,
            nodes: search.nodes.into_inner(),
        })
    }

    /// The margin that a legal move leads to, for the side that makes it, if these limits prove it.
    pub fn margin_after(
        &self,
        position: &Position,
        legal_move: Move,
        limits: ProofLimits,
    ) -> Option<i32> {
        let sower = &self.endgame.sower;
        let step = sower.play(self.board(position)?, legal_move.pit.into());
        let from_book = || Some(book::look_up(&self.game, &self.endgame, step.board)?.value);
        let searched = || {
            let known = ProofSearch::new(self, limits).narrow(step.board);
            (known.lower == known.upper).then_some(known.lower)
        };
        let value = sower
            .final_value(step.board)
            .or_else(from_book)
            .or_else(searched)?;
        Some(lead(position) + step.worth(value))
    }

    /// Perfect play from `first` on, as far as the limits let it be found. The exact `margin`
    /// and `first` must come from a proof.
    pub fn line(
        &self,
        position: &Position,
        first: Move,
        margin: i32,
        limits: ProofLimits,
    ) -> Vec<Move> {
        let search = ProofSearch::new(self, limits);
        let (mut line, mut position, mut last) = (vec![first], *position, first);
        while line.len() < MAX_LINE {
            position = self.game.play_unchecked(&position, last, &mut ()).position;
            let Some(board) = self.board(&position) else {
                break;
            };
            let side = position.turn;
            let value = if side == first.side { margin } else { -margin } - lead(&position);
            let pit = match book::look_up(&self.game, &self.endgame, board) {
                Some(entry) => entry.pits.trailing_zeros() as u8,
                None => match search.test(board, value, u64::MAX) {
                    Ok(answer) => answer.pit as u8,
                    Err(Stopped) => break,
                },
            };
            last = Move { side, pit };
            line.push(last);
        }
        line
    }

    /// The board of a position that is not over, and not too large.
    fn board(&self, position: &Position) -> Option<Board<Packed>> {
        let board = (seeds_in_play(position) <= Packed::MAX_SEEDS).then(|| Board::of(position))?;
        self.endgame
            .sower
            .final_value(board)
            .is_none()
            .then_some(board)
    }
}

/// The searches of one call, which share its limits.
pub struct ProofSearch<'a> {
    pub tables: ProofTables<'a, Packed>,
    limits: ProofLimits<'a>,
    pub nodes: AtomicU64,
}

impl<'a> ProofSearch<'a> {
    pub fn new(perfect: &'a Perfect, limits: ProofLimits<'a>) -> Self {
        let tables = ProofTables {
            endgame: &perfect.endgame,
            hash: &perfect.hash,
            guide: perfect.guide.as_ref(),
        };
        Self {
            tables,
            limits,
            nodes: AtomicU64::new(0),
        }
    }

    /// Gives up when the limits are reached, or the search's nodes reach `limit`.
    fn test(&self, board: Board<Packed>, target: i32, limit: u64) -> Result<Answer, Stopped> {
        let (threads, limit) = (self.limits.threads, limit.min(self.limits.nodes));
        let spent = || self.nodes.load(Relaxed) >= limit || self.limits.have_run_out();
        while !spent() {
            // The search starts again whenever it can use a larger endgame table.
            let reach = self.tables.endgame.reach();
            let poll = |nodes| {
                self.nodes.fetch_add(nodes, Relaxed);
                spent() || self.tables.endgame.reach() > reach
            };
            if let Ok(answer) = self.tables.test(board, target, threads, &poll) {
                return Ok(answer);
            }
        }
        Err(Stopped)
    }

    pub fn narrow(&self, board: Board<Packed>) -> Narrowing {
        self.narrow_from(board, Narrowing::cautious(&self.tables, board))
    }

    pub fn narrow_from(&self, board: Board<Packed>, mut known: Narrowing) -> Narrowing {
        while let Some(target) = known.target()
            && let Ok(answer) = self.test(board, target, u64::MAX)
        {
            known.learn(target, answer);
        }
        known
    }

    /// A bit for `best`, and for each other move that is shown to reach `value` in `extra` nodes.
    pub fn equals(&self, board: Board<Packed>, value: i32, best: usize, extra: u64) -> u8 {
        let sower = &self.tables.endgame.sower;
        let limit = self.nodes.load(Relaxed).saturating_add(extra);
        let reaches = |&pit: &usize| {
            let step = sower.play(board, pit);
            let target = sower.target_after(&step, value);
            let searched = || Some(self.test(step.board, target, limit).ok()?.bound);
            let suffices = |bound| step.worth(bound) >= value;
            pit == best
                || sower
                    .final_value(step.board)
                    .or_else(searched)
                    .is_some_and(suffices)
        };
        playable(board.mine)
            .filter(reaches)
            .map(|pit| 1 << pit)
            .sum()
    }
}
