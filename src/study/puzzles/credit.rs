//! What a solve earns, and how that is said.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::Task;
use crate::play::narrate::counted;

/// How much of a solve is the player's own, from most to least.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Credit {
    /// Earns the tick, and the day of a daily puzzle.
    #[default]
    FirstTry,
    /// After a wrong move: earns the day, but no tick.
    Retried,
    /// Earns nothing.
    Shown,
}

/// One run of Pitstone. Beginning a puzzle again in it forgets no wrong move and no answer seen.
#[derive(Clone, Default)]
pub struct Sitting(Rc<RefCell<BTreeMap<String, Credit>>>);

impl Sitting {
    pub fn credit(&self, task: &Task) -> Credit {
        let credits = self.0.borrow();
        credits.get(&task.key()).copied().unwrap_or_default()
    }

    pub(super) fn lower(&self, task: &Task, to: Credit) {
        let credit = self.credit(task).max(to);
        self.0.borrow_mut().insert(task.key(), credit);
    }
}

impl Credit {
    /// What can still be earned.
    pub(super) fn prospect(self, task: &Task) -> &'static str {
        match (self, task) {
            (Credit::FirstTry, Task::Own(_)) => "Get it right at the first try, and it retires.",
            (Credit::FirstTry, _) => "Solve it at the first try to earn its tick.",
            (Credit::Retried, Task::Daily { .. }) => {
                "No tick this time, but finishing it yourself still counts for your streak."
            }
            (Credit::Retried, Task::Listed(_)) => "No tick this time: that takes a first try.",
            (Credit::Retried, Task::Own(_)) => "It will come back: only a first try retires it.",
            (Credit::Shown, _) => "You have seen the answer, so this time is only practice.",
        }
    }

    /// What was earned.
    pub(super) fn reward(self, task: &Task) -> String {
        let words = match (self, task) {
            (Credit::Shown, _) => {
                return "Shown is not solved: it can count again the next time you start Pitstone."
                    .to_owned();
            }
            (Credit::FirstTry, Task::Own(_)) => "Put right at the first try: this blunder retires.",
            (Credit::FirstTry, _) => "Solved at the first try: it has its tick.",
            (Credit::Retried, Task::Own(_)) => "Not at the first try, so it will come back.",
            (Credit::Retried, Task::Listed(_)) => {
                "Not at the first try, so its tick waits for the next time you start Pitstone."
            }
            (Credit::Retried, Task::Daily { .. }) => {
                "No tick after a wrong move, but today counts."
            }
        };
        match *task {
            Task::Daily {
                streak_if_solved: days,
                ..
            } => format!("{words} Your streak: {}.", counted(days as u64, "day")),
            _ => words.to_owned(),
        }
    }
}
