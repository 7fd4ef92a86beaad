//! The days whose puzzle was solved.

use std::collections::BTreeSet;
use std::iter::successors;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

/// Every day is kept, and not a count, so that a wrong clock can add a day but spoil none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Streak(BTreeSet<Date>);

impl Streak {
    pub fn add(&mut self, day: Date) {
        self.0.insert(day);
    }

    pub fn has(&self, day: Date) -> bool {
        self.0.contains(&day)
    }

    /// The days in a row that reach `today`, or yesterday while today's puzzle is still open.
    pub fn current(&self, today: Date) -> usize {
        let run = |from: Option<Date>, step: fn(Date) -> Result<Date, jiff::Error>| {
            let days = successors(from, |&day| step(day).ok());
            days.take_while(|&day| self.has(day)).count()
        };
        run(today.yesterday().ok(), Date::yesterday) + run(Some(today), Date::tomorrow)
    }

    pub fn best(&self) -> usize {
        let days = Vec::from_iter(&self.0);
        let runs = days.chunk_by(|day, next| day.tomorrow().is_ok_and(|it| it == **next));
        runs.map(<[_]>::len).max().unwrap_or(0)
    }
}
