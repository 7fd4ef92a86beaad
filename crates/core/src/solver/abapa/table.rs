//! What each side is sure of on every board of few seeds. It grows a seed at a time, and other
//! threads can read the finished part meanwhile.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU16, AtomicUsize, Ordering};
use std::time::Duration;

use super::layer::Layer;
use super::ring::{PITS, Ring, seeds_in};
use crate::machine::pages::Pages;
use crate::solver::Bounds;
use crate::solver::kalah::numbering::{Numbering, arrangements};
use crate::solver::kalah::row::Packed;
use crate::solver::kalah::sowing::Board;

/// A share has five bits.
const MAX_SEEDS: usize = 31;
/// Two cells, and about what the builder's lists take.
const BYTES_A_BOARD: u64 = 6;

/// A board, and which side's share is asked about. That side is the prover.
#[derive(Clone, Copy)]
pub struct State {
    pub board: Ring,
    pub prover_moves: bool,
}

impl State {
    /// With the turn passed, and this board as the new mover sees it.
    #[inline(always)]
    pub fn then(self, board: Ring) -> State {
        let prover_moves = !self.prover_moves;
        State {
            board,
            prover_moves,
        }
    }

    /// What the prover would get if repetition ended the game here.
    #[inline(always)]
    pub fn in_provers_row(self) -> i32 {
        seeds_in(match self.prover_moves {
            true => self.board.own_row(),
            false => self.board.other_row(),
        })
    }
}

/// From the top: the prover's share of the seeds on the board, a bit that is set once that is
/// settled, and how near the state is to a capture that gets it. So the prover likes a larger
/// cell better.
pub type Cell = u16;
pub const SHARE_SHIFT: u32 = 11;
pub const SETTLED: Cell = 1 << 10;
pub const NEAREST: Cell = SETTLED - 1;

#[inline(always)]
pub fn share_in(cell: Cell) -> i32 {
    (cell >> SHARE_SHIFT).into()
}

pub struct Endgames {
    numbering: Numbering<Packed>,
    pub(super) cells: Pages<AtomicU16>,
    capacity: usize,
    /// Boards of up to so many seeds are finished.
    reach: AtomicUsize,
    builder: Mutex<()>,
}

impl Endgames {
    pub fn boards(seeds: usize) -> u64 {
        arrangements(2 * PITS, seeds)
    }

    /// Building included.
    pub fn bytes(seeds: usize) -> u64 {
        Self::boards(seeds) * BYTES_A_BOARD
    }

    pub fn seeds_within(bytes: u64) -> usize {
        (1..=MAX_SEEDS)
            .take_while(|&seeds| Self::bytes(seeds) <= bytes)
            .count()
    }

    /// It takes memory only as it grows.
    pub fn new(capacity: usize) -> std::io::Result<Endgames> {
        Ok(Endgames {
            numbering: Numbering::new(PITS),
            cells: Pages::zeroed(2 * Self::boards(capacity) as usize)?,
            capacity,
            reach: AtomicUsize::new(0),
            builder: Mutex::default(),
        })
    }

    #[inline]
    pub fn reach(&self) -> usize {
        self.reach.load(Ordering::Acquire)
    }

    /// False if it has no room for so many seeds, or may not `go_on`.
    pub fn grow_to(&self, seeds: usize, go_on: &dyn Fn() -> bool) -> bool {
        while self.reach() < seeds.min(self.capacity) {
            // Another builder may go on for long after it has passed what is wanted here.
            let Ok(_builder) = self.builder.try_lock() else {
                if !go_on() {
                    return false;
                }
                std::thread::sleep(Duration::from_millis(5));
                continue;
            };
            let next = self.reach() + 1;
            if next <= seeds.min(self.capacity) {
                if Layer::new(self, next, go_on).fill().is_none() {
                    return false;
                }
                self.reach.store(next, Ordering::Release);
            }
        }
        self.reach() >= seeds
    }

    #[inline(always)]
    pub(super) fn index(
        &self,
        State {
            board,
            prover_moves,
        }: State,
    ) -> usize {
        let (mine, theirs) = (Packed(board.own_row()), Packed(board.other_row()));
        2 * self.numbering.of(Board { mine, theirs }) as usize + usize::from(prover_moves)
    }

    #[inline(always)]
    pub(super) fn cell(&self, state: State) -> Cell {
        self.cells[self.index(state)].load(Ordering::Relaxed)
    }

    /// By how many of the seeds on the board the mover will be ahead, if none of its positions has
    /// arisen before, as after a capture, and if play went on past a majority.
    #[inline]
    pub fn gain(&self, board: Ring) -> Option<Bounds> {
        let seeds = board.seeds();
        let lead = |prover_moves| {
            2 * share_in(self.cell(State {
                board,
                prover_moves,
            })) - seeds
        };
        (seeds as usize <= self.reach()).then(|| Bounds {
            lower: lead(true),
            upper: -lead(false),
        })
    }
}
