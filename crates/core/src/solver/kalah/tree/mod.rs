//! One thread's walk through the tree of a test: alpha-beta with a null window, to the end of the
//! game or the endgame table. With a guide it is best-first near the root, and depth-first below.

mod best_first;
mod ordering;

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use arrayvec::ArrayVec;

use super::bound_table::{self, RecentBounds};
use super::guide::Estimate;
use super::numbering::arrangements;
use super::row::{Row, playable};
use super::search::{Answer, Poll, ProofTables, Stopped};
use super::sowing::{Board, Sown};
use crate::games::kalah::MAX_PITS;

/// Nodes between two looks at the clock and the stop flag.
const POLL_PERIOD: u64 = 256;
/// Above this size, looking ahead makes a single node slow enough for a look at the clock.
const SLOW_SIZE: f32 = 6.0;
/// Threads keep out of each other's way only this many seeds above the endgame table.
const SHARING_HEIGHT: usize = 4;
/// With these odds even its first move is worth sharing out among the threads.
const DOUBTFUL: f32 = -0.5;
/// A smaller proof is found again sooner than the hash table answers.
const HASHED_SIZE: f32 = 4.0;
/// How much the logarithm of a proof's size falls with a move, where the guide is not asked.
const SIZE_STEP: f32 = 0.9;

#[derive(Clone, Copy)]
struct Node<R> {
    step: Sown<R>,
    pit: u8,
    number: u64,
    seeds: usize,
    target: i32,
    /// For the side to move there. Without the guide its sizes are infinite.
    guess: Estimate,
    /// Whether the hash table is asked for it, and told of it.
    is_hashed: bool,
}

impl<R> Node<R> {
    /// The guess for the side that moved here.
    #[inline(always)]
    fn as_move(&self) -> Estimate {
        self.guess.across(&self.step)
    }
}

type Children<R> = ArrayVec<Node<R>, MAX_PITS>;
/// Places in `Children`. One that is put off comes twice.
type Order = ArrayVec<u8, { 2 * MAX_PITS }>;

/// All threads search the same tree, and share it out through the hash table.
pub struct Search<'a, R> {
    tables: ProofTables<'a, R>,
    /// The numbers of boards that some thread is searching. Empty when there is one thread.
    busy: &'a [AtomicU64],
    poll: Poll<'a>,
    /// Boards of up to so many seeds are in the endgame table.
    reach: usize,
    /// Boards of more seeds have numbers too large for the hash table.
    hashed_seeds: usize,
    recent: RecentBounds,
    root_number: u64,
    nodes: u64,
    /// The count of nodes at which a depth-first search gives up.
    node_limit: u64,
}

impl<'a, R: Row> Search<'a, R> {
    /// For boards of up to so many seeds.
    pub fn new(
        tables: ProofTables<'a, R>,
        seeds: usize,
        busy: &'a [AtomicU64],
        poll: Poll<'a>,
    ) -> Self {
        let fits = |&seeds: &usize| {
            arrangements(2 * tables.endgame.sower.pits, seeds) <= bound_table::NUMBERS
        };
        Self {
            tables,
            busy,
            poll,
            reach: tables.endgame.reach(),
            hashed_seeds: (0..=seeds).rfind(fits).unwrap_or(0),
            recent: RecentBounds::default(),
            root_number: 0,
            nodes: 0,
            node_limit: u64::MAX,
        }
    }

    pub fn run(
        tables: ProofTables<'a, R>,
        board: Board<R>,
        target: i32,
        busy: &'a [AtomicU64],
        poll: Poll<'a>,
    ) -> Result<Answer, Stopped> {
        let mut search = Self::new(tables, board.seeds(), busy, poll);
        let answer = search.answer(board, target, search.guess(board, target), true);
        poll(search.nodes % POLL_PERIOD);
        answer
    }

    pub fn guess(&self, board: Board<R>, target: i32) -> Estimate {
        let guess = self.tables.estimate(board, target, 0.0);
        guess.unwrap_or(Estimate::ENDLESS)
    }

    pub fn answer(
        &mut self,
        board: Board<R>,
        target: i32,
        guess: Estimate,
        is_hashed: bool,
    ) -> Result<Answer, Stopped> {
        self.root_number = self.tables.endgame.numbering.of(board);
        let root = Node {
            step: Sown::stay(board),
            pit: 0,
            number: self.root_number,
            seeds: board.seeds(),
            target,
            guess,
            is_hashed: is_hashed && board.seeds() <= self.hashed_seeds,
        };
        match self.tables.guide {
            Some(guide) => self.best_first(guide, &root),
            None => self.visit(&root),
        }
    }

    #[inline(always)]
    fn look_up(&self, node: &Node<R>) -> Option<i32> {
        if node.seeds <= self.reach {
            // SAFETY: `self.reach` was read from this table, and the number is the node's own.
            Some(unsafe { self.tables.endgame.value(node.number) })
        } else if node.is_hashed {
            self.tables.hash.decide(node.number, node.target)
        } else if node.seeds <= self.hashed_seeds {
            self.recent.decide(node.number, node.target)
        } else {
            None
        }
    }

    /// Counts a node, and looks at the clock if that is due or the node `is_slow`.
    #[inline(always)]
    fn count(&mut self, is_slow: bool) -> Result<(), Stopped> {
        self.nodes += 1;
        let due = self.nodes.is_multiple_of(POLL_PERIOD);
        let is_stopped = (due || is_slow) && (self.poll)(u64::from(due) * POLL_PERIOD);
        match is_stopped || self.nodes >= self.node_limit {
            true => Err(Stopped),
            false => Ok(()),
        }
    }

    fn visit(&mut self, node: &Node<R>) -> Result<Answer, Stopped> {
        let (before, size) = (self.nodes, node.guess.size());
        self.count(size > SLOW_SIZE && self.tables.guide.is_some())?;
        let (mut best, mut children) = (Best::new(node.target), Children::new());
        self.expand(node, size > HASHED_SIZE, &mut children, &mut best);
        if !best.suffices() {
            let order = self.order(node, &mut children, &mut best);
            if !best.suffices() {
                self.descend(node, &children, order, &mut best)?;
            }
        }
        if node.is_hashed {
            self.tables.hash.record(
                node.number,
                node.target,
                best.answer.bound,
                self.nodes - before,
            );
        } else if node.seeds <= self.hashed_seeds {
            self.recent
                .record(node.number, node.target, best.answer.bound);
        }
        Ok(best.answer)
    }

    /// Makes all children before any is looked up, so that their cache misses overlap.
    #[inline(always)]
    fn expand(&self, node: &Node<R>, is_large: bool, children: &mut Children<R>, best: &mut Best) {
        let endgame = self.tables.endgame;
        let shrunk = Estimate {
            odds: node.guess.odds,
            prove: node.guess.prove - SIZE_STEP,
            refute: node.guess.refute - SIZE_STEP,
        };
        for pit in playable(node.step.board.mine) {
            let step = endgame.sower.play(node.step.board, pit);
            let seeds = node.seeds - step.gain as usize;
            let over = endgame.sower.final_value(step.board);
            let at_least = over.map_or(step.gain - seeds as i32, |value| step.worth(value));
            if over.is_some() || at_least >= node.target {
                if best.offer(at_least, pit as u8) {
                    return;
                }
                continue;
            }
            let at_most = step.gain + seeds as i32;
            if at_most < node.target {
                best.offer(at_most, pit as u8);
                continue;
            }
            children.push(Node {
                step,
                pit: pit as u8,
                number: endgame.numbering.of(step.board),
                seeds,
                target: endgame.sower.target_after(&step, node.target),
                guess: shrunk.across(&step),
                is_hashed: is_large && seeds <= self.hashed_seeds,
            });
        }
        for child in children {
            if child.seeds <= self.reach {
                endgame.prefetch(child.number);
            } else if child.is_hashed {
                self.tables.hash.prefetch(child.number);
            }
        }
    }

    /// Where all children will be visited, starts to load what they need of the endgame table.
    /// Many cache misses at once take little longer than one.
    #[inline(always)]
    fn prefetch_below(&self, children: &Children<R>, order: &Order) {
        const MAX: usize = 32;
        let (endgame, mut count) = (self.tables.endgame, 0);
        let (mut boards, mut numbers) = ([children[0].step.board; MAX], [0; MAX]);
        for child in order.iter().map(|&index| &children[usize::from(index)]) {
            for pit in playable(child.step.board.mine) {
                let step = endgame.sower.play(child.step.board, pit);
                boards[count % MAX] = step.board;
                count += usize::from(child.seeds - step.gain as usize <= self.reach);
            }
        }
        for (number, &board) in numbers.iter_mut().zip(&boards).take(count) {
            *number = endgame.numbering.of(board);
        }
        for &number in numbers.iter().take(count) {
            endgame.prefetch(number);
        }
    }

    #[inline(always)]
    fn descend(
        &mut self,
        node: &Node<R>,
        children: &Children<R>,
        mut order: Order,
        best: &mut Best,
    ) -> Result<(), Stopped> {
        let size = node.guess.size();
        let sharing = !self.busy.is_empty()
            && node.seeds >= self.reach + SHARING_HEIGHT
            && size > HASHED_SIZE;
        let moves = order.len();
        if moves > 1 && node.guess.odds < 0.0 && size < HASHED_SIZE {
            self.prefetch_below(children, &order);
        }
        let mut turn = 0;
        while let Some(&index) = order.get(turn) {
            let child = &children[usize::from(index)];
            let bound = if sharing {
                // Another thread may have finished this node. The root needs its move as well.
                if let Some(bound) = self
                    .look_up(node)
                    .filter(|_| node.number != self.root_number)
                {
                    best.answer.bound = bound;
                    break;
                }
                // A move that another thread has is put off, unless it should settle the node.
                self.visit_shared(
                    child,
                    turn < moves && (turn > 0 || node.guess.odds <= DOUBTFUL),
                )?
            } else {
                Some(self.visit(child)?.bound)
            };
            match bound {
                Some(bound) if best.offer(child.step.worth(bound), child.pit) => break,
                Some(_) => {}
                None => order.push(index),
            }
            turn += 1;
        }
        Ok(())
    }

    /// `None` if the move is put off.
    #[inline(always)]
    fn visit_shared(&mut self, child: &Node<R>, may_wait: bool) -> Result<Option<i32>, Stopped> {
        if let Some(bound) = self.look_up(child) {
            return Ok(Some(bound));
        }
        if may_wait && self.is_busy(child) {
            return Ok(None);
        }
        Ok(Some(
            self.marking(child, |search| search.visit(child))?.bound,
        ))
    }

    #[inline(always)]
    fn mark_of(&self, node: &Node<R>) -> Option<&'a AtomicU64> {
        self.busy
            .get(bound_table::scatter(node.number, self.busy.len()))
    }

    /// Whether another thread is searching it.
    #[inline(always)]
    fn is_busy(&self, node: &Node<R>) -> bool {
        self.mark_of(node)
            .is_some_and(|mark| mark.load(Relaxed) == node.number)
    }

    /// Shows the other threads that `node` is busy, for as long as `search` takes.
    #[inline(always)]
    fn marking<T>(&mut self, node: &Node<R>, search: impl FnOnce(&mut Self) -> T) -> T {
        let mark = self.mark_of(node);
        mark.inspect(|mark| mark.store(node.number, Relaxed));
        let found = search(self);
        mark.inspect(|mark| mark.store(0, Relaxed));
        found
    }
}

/// The best of a node's moves so far.
struct Best {
    answer: Answer,
    target: i32,
}

impl Best {
    #[inline(always)]
    fn new(target: i32) -> Self {
        let answer = Answer {
            bound: i32::MIN,
            pit: 0,
        };
        Self { answer, target }
    }

    #[inline(always)]
    fn suffices(&self) -> bool {
        self.answer.bound >= self.target
    }

    /// Returns whether the target is reached, in which case no other move may be offered.
    #[inline(always)]
    fn offer(&mut self, bound: i32, pit: u8) -> bool {
        self.answer = Answer {
            bound: self.answer.bound.max(bound),
            pit: pit.into(),
        };
        self.suffices()
    }
}
