//! Puzzles, their proofs, and what a player has made of them.
#![allow(dead_code, unused_imports)]

mod blunders;
mod catalogue;
mod compose;
mod goal;
mod proof;
mod streak;

pub use blunders::{Blunder, Blunders};
pub use catalogue::{Grade, Puzzle, catalogue};
pub use compose::Composer;
pub use goal::{Goal, Point, Shortfall};
pub use proof::{Prover, Ruling, Unsettled};
pub use streak::Streak;
