//! Puzzles, and what a player has made of them.
#![allow(dead_code)]

mod blunders;
mod streak;

pub use blunders::{Blunder, Blunders};
pub use streak::Streak;
