//! The tables of one `solve`. They start empty and grow with the work that the search has done
//! and expects, so that an easy position costs nothing and a hard one gets all of the memory.

use super::bound_table::{BoundTable, ENTRY_BYTES};
use super::endgame::Endgame;
use super::guide::Guide;
use super::numbering::arrangements;
use super::row::Row;
use super::search::ProofTables;
use super::sowing::Board;
use crate::games::kalah::Kalah;
use crate::machine::{memory, workers};
use crate::solver::{Failure, MEGABYTE, MemoryAdvice, OVERHEAD_BYTES, Resources, Stage, Watch};

/// The least that is worth searching with, and what a thread's stack and scratch space take.
const MIN_BYTES: u64 = 4 * MEGABYTE;
const THREAD_BYTES: u64 = MEGABYTE / 2;
/// The endgame table may hold so many boards for each node of a search, which about balances the
/// two costs.
const BOARDS_PER_NODE: u64 = 50;
/// A guess is only a guess, so the table never holds more for each node that was really searched.
const MAX_BOARDS_PER_NODE: u64 = 8000;
const HASH_GROWTH: u64 = 4;
const FIRST_HASH_BYTES: u64 = MEGABYTE / 4;
/// A search of so many nodes is told if its endgame table is so many seeds too small.
const LONG_SEARCH: u64 = 100_000_000;
const SEEDS_SHORT: usize = 3;

/// The hash table grows after so many nodes for each entry. A full one loses only cheap proofs,
/// and a small one is faster.
const NODES_PER_ENTRY: u64 = 5;
/// The least of the memory that is left to it. The guide tells which proofs are too small to keep.
const PLAIN_HASH_PERCENT: u64 = 40;
const GUIDED_HASH_PERCENT: u64 = 3;

pub struct GrowingTables<'a, R> {
    endgame: Endgame<R>,
    hash: BoundTable,
    guide: Option<Guide>,
    hash_percent: u64,
    /// The sizes that the hash table has yet to take, the largest first.
    hash_sizes: Vec<u64>,
    /// Of the endgame table that a hard position of so many seeds is solved soonest with.
    suitable_reach: usize,
    pub threads: usize,
    watch: &'a Watch<'a>,
}

impl<'a, R: Row> GrowingTables<'a, R> {
    /// For boards of up to so many `seeds`, with `proofs` from an earlier hash table.
    pub fn new(
        game: &Kalah,
        seeds: usize,
        proofs: &[u64],
        resources: Resources,
        watch: &'a Watch<'a>,
    ) -> Result<Self, Failure> {
        let spare = resources.spare(MIN_BYTES + THREAD_BYTES)?;
        let threads = resources
            .threads
            .min(1 + (spare / 2 / THREAD_BYTES) as usize);
        let bytes = MIN_BYTES + spare - (threads as u64 - 1) * THREAD_BYTES;
        let is_guided = Guide::knows(game) && R::LANES == game.pits;
        let hash_percent = if is_guided {
            GUIDED_HASH_PERCENT
        } else {
            PLAIN_HASH_PERCENT
        };
        let for_endgame = bytes - (bytes / 100 * hash_percent).max(MIN_BYTES / 4);
        let capacity = Endgame::<R>::seeds_within(game.pits, for_endgame).min(seeds);
        let rest = bytes - Endgame::<R>::bytes(game.pits, capacity);
        // The revised guesses cannot grow later, and a search doubles with about four seeds.
        let for_guide = u64::from(is_guided) * (rest / 4).min(256 << (seeds / 4).min(32));
        // While the hash table grows, the old one is there too.
        let largest = (rest - for_guide) / (HASH_GROWTH + 1) * HASH_GROWTH;
        // Its first size leaves few of the proofs to fight for a place.
        let first = FIRST_HASH_BYTES.max(4 * HASH_GROWTH * ENTRY_BYTES * proofs.len() as u64);
        let smaller = |&size: &u64| (size > first).then_some(size / HASH_GROWTH);
        let mut hash_sizes: Vec<_> = std::iter::successors(Some(largest), smaller).collect();
        let hash = BoundTable::new(hash_sizes.pop().unwrap_or(largest))?;
        proofs.iter().for_each(|&entry| hash.insert(entry));
        Ok(Self {
            endgame: Endgame::new(game, capacity)?,
            hash,
            guide: is_guided.then(|| Guide::built_in(for_guide)),
            hash_percent,
            hash_sizes,
            suitable_reach: seeds * 2 / 5,
            threads,
            watch,
        })
    }

    pub fn view(&self) -> ProofTables<'_, R> {
        ProofTables {
            endgame: &self.endgame,
            hash: &self.hash,
            guide: self.guide.as_ref(),
        }
    }

    /// The nodes that the guide expects of this test and the next above it, with the tables as they
    /// are: a value takes two tests, and either may be much the larger. None without a guide.
    pub fn expected(&self, board: Board<R>, target: i32) -> u64 {
        let targets = [target, target + self.endgame.sower.grain()];
        let estimates = targets.map(|target| self.view().estimate(board, target, 0.0));
        estimates
            .into_iter()
            .flatten()
            .map(|estimate| estimate.size().exp())
            .sum::<f32>() as u64
    }

    /// Grows as far as is worth it for this test. Returns the count of nodes at which to ask again.
    pub fn grow_for(&mut self, board: Board<R>, target: i32) -> Result<u64, Failure> {
        let watch = self.watch;
        let stopped = || watch.stopped();
        self.advise(self.expected(board, target));
        while watch.nodes() >= self.endgame_due(board, target) {
            let seeds = self.endgame.reach() + 1;
            watch.set_stage(Stage::EndgameTable { seeds });
            if !self.endgame.grow(self.threads, &stopped) {
                return Err(Failure::Stopped);
            }
        }
        if watch.nodes() >= self.hash_due()
            && let Some(bytes) = self.hash_sizes.pop()
        {
            // Never cut short, since what it holds may yet be kept.
            self.hash = self.hash.resized(bytes, self.threads)?;
        }
        Ok(self.endgame_due(board, target).min(self.hash_due()))
    }

    fn endgame_due(&self, board: Board<R>, target: i32) -> u64 {
        self.endgame.next_size().map_or(u64::MAX, |boards| {
            // The guide expects too little where the table is far too small.
            let is_needed = self.guide.is_some() && self.endgame.reach() <= board.seeds() / 3;
            match is_needed || self.expected(board, target) >= boards / BOARDS_PER_NODE {
                true => boards / MAX_BOARDS_PER_NODE,
                // A guided search that outruns its guess seldom has as far again to go.
                false if self.guide.is_some() => 2 * boards / BOARDS_PER_NODE,
                false => boards / BOARDS_PER_NODE,
            }
        })
    }

    fn hash_due(&self) -> u64 {
        match self.hash_sizes.is_empty() {
            true => u64::MAX,
            false => self.hash.bytes() / ENTRY_BYTES * NODES_PER_ENTRY,
        }
    }

    /// Tells the watcher when a long search has far too little memory.
    pub fn advise(&self, expected: u64) {
        let (pits, capacity) = (self.endgame.sower.pits, self.endgame.capacity());
        let nodes = expected.max(self.watch.nodes());
        let wanted = nodes.saturating_mul(BOARDS_PER_NODE);
        if nodes < LONG_SEARCH
            || capacity + SEEDS_SHORT > self.suitable_reach
            || arrangements(2 * pits, capacity + SEEDS_SHORT) > wanted
        {
            return;
        }
        let bytes = Endgame::<R>::bytes(pits, self.suitable_reach) / (100 - self.hash_percent);
        let bytes = bytes.saturating_mul(100).saturating_add(2 * OVERHEAD_BYTES);
        let megabytes = bytes.div_ceil(MEGABYTE).next_multiple_of(100);
        let usable = Some(memory::usable()).filter(|&usable| usable < bytes);
        workers::lock(&self.watch.progress).advice = Some(MemoryAdvice {
            seeds: capacity,
            suitable_seeds: self.suitable_reach,
            megabytes,
            usable_megabytes: usable.map(|bytes| bytes / MEGABYTE),
        });
    }
}
