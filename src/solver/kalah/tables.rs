//! The tables of one `solve`. They start empty and grow with the work that the search has done,
//! so that an easy position costs nothing and a hard one gets all of the memory.

use super::bound_table::{BoundTable, ENTRY_BYTES};
use super::endgame::{Endgame, suitable_reach};
use super::guide::Guide;
use super::row::Row;
use super::search::{Answer, ProofTables, Stopped};
use super::sowing::Board;
use crate::games::kalah::Kalah;
use crate::solver::{Failure, MEGABYTE, Resources, Watch};

/// The least that is worth searching with, and what a thread's stack and scratch space take.
const LEAST_BYTES: u64 = 4 * MEGABYTE;
const THREAD_BYTES: u64 = MEGABYTE / 2;
/// The endgame table may take up to this share of the memory.
const ENDGAME_PERCENT: u64 = 60;
/// It may hold so many boards for each node searched, which about balances the two costs.
const BOARDS_PER_NODE: u64 = 40;
/// It grows much sooner to the size that an opening of the guide's games is known to need.
const EAGER_BOARDS_PER_NODE: u64 = 4000;
/// The hash table grows after so many nodes for each entry. A full one loses only cheap proofs,
/// and a small one is faster.
const NODES_PER_ENTRY: u64 = 5;
const HASH_GROWTH: u64 = 4;
const FIRST_HASH_BYTES: u64 = MEGABYTE / 4;

pub struct GrowingTables<'a, R> {
    endgame: Endgame<R>,
    hash: BoundTable,
    guide: Option<Guide>,
    /// The sizes that the hash table has yet to take, the largest first.
    hash_sizes: Vec<u64>,
    eager_reach: usize,
    threads: usize,
    watch: &'a Watch<'a>,
}

impl<'a, R: Row> GrowingTables<'a, R> {
    pub fn new(
        game: &Kalah,
        seeds: usize,
        resources: Resources,
        watch: &'a Watch<'a>,
    ) -> Result<Self, Failure> {
        let spare = resources.spare(LEAST_BYTES + THREAD_BYTES)?;
        let threads = resources
            .threads
            .min(1 + (spare / 2 / THREAD_BYTES) as usize);
        let bytes = LEAST_BYTES + spare - (threads as u64 - 1) * THREAD_BYTES;
        let capacity =
            Endgame::<R>::seeds_within(game.pits, bytes / 100 * ENDGAME_PERCENT).min(seeds);
        // While the hash table grows, the old one is there too.
        let largest =
            (bytes - Endgame::<R>::bytes(game.pits, capacity)) / (HASH_GROWTH + 1) * HASH_GROWTH;
        let smaller = |&size: &u64| (size > FIRST_HASH_BYTES).then_some(size / HASH_GROWTH);
        let mut hash_sizes: Vec<_> = std::iter::successors(Some(largest), smaller).collect();
        let guide = Guide::for_rules(game);
        Ok(Self {
            endgame: Endgame::new(game, capacity)?,
            hash: BoundTable::new(hash_sizes.pop().unwrap_or(largest))?,
            eager_reach: guide.as_ref().map_or(0, |_| suitable_reach(seeds)),
            guide,
            hash_sizes,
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

    /// Whether `board` reaches `target`, or `None` if that takes more than `nodes` nodes.
    pub fn test(
        &mut self,
        board: Board<R>,
        target: i32,
        nodes: u64,
        stage: &str,
    ) -> Result<Option<Answer>, Failure> {
        let watch = self.watch;
        let limit = watch.nodes().saturating_add(nodes);
        loop {
            self.grow()?;
            watch.set_stage(stage.to_owned());
            let pause = limit.min(self.endgame_due()).min(self.hash_due());
            let poll = |nodes| watch.count(nodes) >= pause || watch.stopped();
            // A search that starts again finds what it had finished in the hash table.
            match self.view().test(board, target, self.threads, &poll) {
                Ok(answer) => return Ok(Some(answer)),
                Err(Stopped) if watch.stopped() => return Err(Failure::Stopped),
                Err(Stopped) if watch.nodes() >= limit => return Ok(None),
                Err(Stopped) => {}
            }
        }
    }

    /// The count of nodes at which the endgame table should grow.
    fn endgame_due(&self) -> u64 {
        let eager = self.endgame.reach() < self.eager_reach;
        let per_node = if eager {
            EAGER_BOARDS_PER_NODE
        } else {
            BOARDS_PER_NODE
        };
        self.endgame
            .next_size()
            .map_or(u64::MAX, |boards| boards / per_node)
    }

    fn hash_due(&self) -> u64 {
        if self.hash_sizes.is_empty() {
            u64::MAX
        } else {
            self.hash.bytes() / ENTRY_BYTES * NODES_PER_ENTRY
        }
    }

    fn grow(&mut self) -> Result<(), Failure> {
        let watch = self.watch;
        while watch.nodes() >= self.endgame_due() {
            watch.set_stage(format!(
                "building the endgame table of {} seeds",
                self.endgame.reach() + 1
            ));
            if !self.endgame.grow(self.threads, &|| watch.stopped()) {
                return Err(Failure::Stopped);
            }
        }
        if watch.nodes() >= self.hash_due()
            && let Some(bytes) = self.hash_sizes.pop()
        {
            self.hash = self
                .hash
                .resized(bytes, self.threads, &|| watch.stopped())?;
        }
        Ok(())
    }
}
