//! A player's score, and its times.

use std::time::Duration;

use serde::Serialize;

use crate::games::{Outcome, Side};

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Tally {
    pub fn add(&mut self, outcome: Outcome, side: Side) {
        match half_points(outcome, side) {
            0 => self.losses += 1,
            1 => self.draws += 1,
            _ => self.wins += 1,
        }
    }

    pub fn games(&self) -> u32 {
        self.wins + self.draws + self.losses
    }

    pub fn points(&self) -> f64 {
        f64::from(self.wins) + f64::from(self.draws) / 2.0
    }

    /// Of the points, from 0 to 1.
    pub fn share(&self) -> f64 {
        self.points() / f64::from(self.games())
    }
}

pub fn half_points(outcome: Outcome, side: Side) -> u32 {
    match outcome {
        Outcome::Draw => 1,
        Outcome::Win(winner) => 2 * u32::from(winner == side),
    }
}

/// How long a player's moves took.
#[derive(Clone, Copy, Debug, Default)]
pub struct Times {
    moves: u64,
    total: Duration,
    longest: Duration,
}

impl Times {
    pub fn add(&mut self, time: Duration) {
        self.merge(Times {
            moves: 1,
            total: time,
            longest: time,
        });
    }

    pub fn merge(&mut self, other: Times) {
        self.moves += other.moves;
        self.total += other.total;
        self.longest = self.longest.max(other.longest);
    }

    pub fn mean_ms(&self) -> Option<f64> {
        (self.moves > 0).then(|| milliseconds(self.total.div_f64(self.moves as f64)))
    }

    pub fn longest_ms(&self) -> Option<f64> {
        (self.moves > 0).then(|| milliseconds(self.longest))
    }
}

pub fn milliseconds(time: Duration) -> f64 {
    time.as_micros() as f64 / 1000.0
}
