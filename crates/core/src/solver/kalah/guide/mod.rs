//! A small network that says which move to try first on six pits. It only orders the search:
//! a bad guess costs time, never the truth.
//!
//! The best move is seldom the cheapest to prove, so beside the odds that a board reaches its
//! target the network guesses the size of the proof below it.

pub mod forecast;
pub mod network;
mod revised;

use super::endgame::Endgame;
use super::row::{Packed, Row};
use crate::games::kalah::{Capture, Kalah};
pub use forecast::{Estimate, Question};
use forecast::{PITS, implied, replies};
use network::{ACTIVE, Active, Network};
use revised::Revised;

/// Each input is a count, and switches on one row of weights; larger counts share the last row.
const PIT_ROWS: usize = 20;
const TOTAL_ROWS: usize = 48;

/// Looking ahead, once a move has such odds, only those whose cost is close to its own are followed.
const LIKELY: f32 = 1.0;
const CLOSE_COST: f32 = 0.3;

/// The inputs that a question switches on.
#[inline(always)]
pub fn describe(question: Question) -> Active {
    let (board, target, mut active) = (question.board, question.target, [0; ACTIVE]);
    for pit in 0..PITS {
        active[pit] = (pit * PIT_ROWS + board.mine.get(pit).min(PIT_ROWS - 1)) as u16;
        active[PITS + pit] =
            ((PITS + pit) * PIT_ROWS + board.theirs.get(pit).min(PIT_ROWS - 1)) as u16;
    }
    let seeds = board.seeds();
    let totals = [
        // The seeds that each side still needs.
        seeds.saturating_add_signed(target as isize) / 2,
        seeds.saturating_add_signed(-target as isize) / 2,
        seeds.saturating_sub(question.reach),
        board.mine.threatens(board.theirs),
        board.theirs.threatens(board.mine),
    ];
    for (input, total) in totals.into_iter().enumerate() {
        let row = 2 * PITS * PIT_ROWS + input * TOTAL_ROWS + total.min(TOTAL_ROWS - 1);
        active[2 * PITS + input] = row as u16;
    }
    active
}

/// A file holds little-endian 16-bit weights.
pub fn weights_in(file: &[u8]) -> Vec<i16> {
    file.as_chunks()
        .0
        .iter()
        .copied()
        .map(i16::from_le_bytes)
        .collect()
}

pub struct Guide {
    network: Network,
    pub revised: Revised,
}

impl Guide {
    /// With so many bytes for revised guesses.
    pub fn new(weights: &[i16], bytes: u64) -> Self {
        Self {
            network: Network::new(weights),
            revised: Revised::new(bytes),
        }
    }

    /// Whether the network knows games like this one.
    pub fn knows(rules: &Kalah) -> bool {
        rules.pits == PITS && rules.extra && rules.collect && rules.capture != Capture::Off
    }

    /// The fitted network.
    pub fn built_in(bytes: u64) -> Self {
        const FILE: &[u8] = include_bytes!("../../../../assets/solver/guide.bin");
        Self::new(&weights_in(FILE), bytes)
    }

    #[inline(always)]
    pub fn estimate(&self, question: Question) -> Estimate {
        let [odds, prove, refute] = self.network.guess(&describe(question));
        Estimate {
            odds,
            prove,
            refute,
        }
    }

    /// A better guess than the network's own, from its guesses up to `depth` moves on. It follows
    /// the moves that a proof might need, and those with the smaller proofs less far.
    pub fn look_ahead(
        &self,
        endgame: &Endgame<Packed>,
        question: Question,
        depth: f32,
    ) -> Estimate {
        let Some(mut open) = replies(
            endgame,
            question,
            #[inline(always)]
            |next| self.estimate(next),
        ) else {
            return implied(None);
        };
        if depth >= 2.0 {
            open.sort_unstable_by(|one, other| {
                one.estimate.cost().total_cmp(&other.estimate.cost())
            });
            let largest = open
                .iter()
                .map(|reply| reply.estimate.refute)
                .fold(f32::MIN, f32::max);
            let mut limit = f32::MAX;
            for reply in &mut open {
                if reply.estimate.cost() > limit {
                    break;
                }
                let lighter = if reply.estimate.odds < 0.0 {
                    largest - reply.estimate.refute
                } else {
                    0.0
                };
                let depth = depth - 1.0 - lighter;
                if depth >= 1.0 {
                    reply.estimate = self
                        .look_ahead(endgame, reply.question, depth)
                        .across(&reply.step);
                }
                if reply.estimate.odds > LIKELY {
                    limit = limit.min(reply.estimate.cost() + CLOSE_COST);
                }
            }
        }
        implied(Some(&open))
    }
}
