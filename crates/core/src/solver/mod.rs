//! Values proved by search alone, and perfect play built on them. docs/solver.md says how.

pub mod abapa;
pub mod fangqi;
pub mod kalah;
pub mod perfect;

use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use crate::games::{GameError, Outcome, Side};
use crate::machine::{memory, workers};

pub const MEGABYTE: u64 = 1 << 20;
/// The program itself, its small tables and its threads' stacks.
const OVERHEAD_BYTES: u64 = 12 * MEGABYTE;

/// What a solver may use.
#[derive(Clone, Copy, Debug)]
pub struct Resources {
    pub threads: usize,
    /// Resident bytes of the whole process.
    pub memory: u64,
}

impl Resources {
    /// A gigabyte, or a quarter of a small machine.
    pub fn default_memory() -> u64 {
        (memory::ceiling() / 4).clamp(32 * MEGABYTE, 1024 * MEGABYTE)
    }

    /// What is left after `needed` bytes, if there is so much.
    fn spare(self, needed: u64) -> Result<u64, GameError> {
        let memory = self.memory.min(memory::usable());
        let needed = needed + OVERHEAD_BYTES;
        memory.checked_sub(needed).ok_or_else(|| {
            let (needed, allowed) = (needed.div_ceil(MEGABYTE), memory / MEGABYTE);
            GameError::TooLittleMemory { needed, allowed }
        })
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("the search was stopped")]
    Stopped,
    #[error("{0}")]
    Refused(#[from] GameError),
    #[error("the system would not give the memory; try a smaller --memory")]
    NoMemory(#[from] std::io::Error),
}

/// The least and the greatest that a final margin can still be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub lower: i32,
    pub upper: i32,
}

impl Bounds {
    pub fn exactly(margin: i32) -> Bounds {
        Bounds {
            lower: margin,
            upper: margin,
        }
    }

    /// Whether the margin is at least `least`, if the bounds tell.
    pub fn reaches(self, least: i32) -> Option<bool> {
        (self.lower >= least || self.upper < least).then_some(self.lower >= least)
    }

    /// If both bounds give the same.
    pub fn verdict(self) -> Option<Verdict> {
        let [worst, best] = [self.lower, self.upper].map(Verdict::of_margin);
        (worst == best).then_some(best)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    pub stage: Stage,
    /// Kalah only.
    pub margin: Option<Bounds>,
    /// The same for single moves, by their pits from 0, where each one is being solved.
    pub moves: Vec<(u8, Bounds)>,
    /// The pit of a best move, once the margin is exact.
    pub best: Option<u8>,
    pub advice: Option<MemoryAdvice>,
}

/// What the solver is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stage {
    #[default]
    Starting,
    EndgameTable {
        seeds: usize,
    },
    /// Whether Kalah's side to move reaches `margin`, by any move or by this `pit`, from 0.
    Testing {
        margin: i32,
        pit: Option<u8>,
    },
    /// Finding this move of the best play, from 1.
    Line {
        number: usize,
    },
    /// Fangqi's positions with so many stones, while they are dropped or else shifted.
    Layer {
        percent: u64,
        drops: bool,
        stones: usize,
    },
}

/// The endgame table holds too few `seeds` for a long search, and `megabytes` would hold enough.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MemoryAdvice {
    pub seeds: usize,
    pub suitable_seeds: usize,
    pub megabytes: u64,
    /// What the machine can give, if that is less.
    pub usable_megabytes: Option<u64>,
}

/// Where another thread follows a solver, and stops it.
pub struct Watch<'a> {
    stop: &'a AtomicBool,
    nodes: AtomicU64,
    progress: Mutex<Progress>,
}

impl<'a> Watch<'a> {
    pub fn new(stop: &'a AtomicBool) -> Self {
        Self {
            stop,
            nodes: AtomicU64::new(0),
            progress: Mutex::default(),
        }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    pub fn progress(&self) -> Progress {
        workers::lock(&self.progress).clone()
    }

    fn stopped(&self) -> bool {
        self.stop.load(Relaxed)
    }

    /// Returns the new total.
    fn count(&self, nodes: u64) -> u64 {
        self.nodes.fetch_add(nodes, Relaxed) + nodes
    }

    /// Forgets the bounds of the last position, unless the run is to stop.
    fn begin_position(&self) -> Result<(), Failure> {
        *workers::lock(&self.progress) = Progress::default();
        match self.stopped() {
            true => Err(Failure::Stopped),
            false => Ok(()),
        }
    }

    fn set_stage(&self, stage: Stage) {
        workers::lock(&self.progress).stage = stage;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Win,
    Draw,
    Loss,
}

impl Verdict {
    /// The spelling in JSON.
    pub fn word(self) -> &'static str {
        match self {
            Verdict::Win => "win",
            Verdict::Draw => "draw",
            Verdict::Loss => "loss",
        }
    }

    pub fn of_outcome(outcome: Outcome, side: Side) -> Verdict {
        match outcome {
            Outcome::Win(winner) if winner == side => Verdict::Win,
            Outcome::Win(_) => Verdict::Loss,
            Outcome::Draw => Verdict::Draw,
        }
    }

    pub fn of_margin(margin: i32) -> Verdict {
        match margin {
            1.. => Verdict::Win,
            0 => Verdict::Draw,
            _ => Verdict::Loss,
        }
    }
}
