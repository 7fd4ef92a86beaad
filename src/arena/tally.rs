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

    pub fn give_up_wins(&mut self) {
        self.losses += std::mem::take(&mut self.wins);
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
    /// Without what a program is allowed for starting.
    longest_thought: Duration,
}

impl Times {
    /// `time_to_start` is allowed beside the time for the first move.
    pub fn add(&mut self, time: Duration, time_to_start: Duration) {
        self.merge(Times {
            moves: 1,
            total: time,
            longest: time,
            longest_thought: time.saturating_sub(time_to_start * u32::from(self.moves == 0)),
        });
    }

    pub fn merge(&mut self, other: Times) {
        self.moves += other.moves;
        self.total += other.total;
        self.longest = self.longest.max(other.longest);
        self.longest_thought = self.longest_thought.max(other.longest_thought);
    }

    pub fn longest_thought(&self) -> Duration {
        self.longest_thought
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_time_to_start_excuses_only_the_first_move() {
        let (mut times, ms) = (Times::default(), Duration::from_millis);
        times.add(ms(2100), ms(2000));
        assert_eq!(times.longest_thought(), ms(100));
        times.add(ms(900), ms(2000));
        assert_eq!(times.longest_thought(), ms(900));
        assert_eq!(times.longest_ms(), Some(2100.0));
    }
}
