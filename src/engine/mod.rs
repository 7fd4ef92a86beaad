//! Search, evaluation and the solvers.

mod config;
mod cpu;
#[cfg(feature = "dev-tools")]
pub mod fit;
mod layout;
mod network;
mod plan;
mod proving;
mod report;
mod score;
mod search;
pub mod solve;
mod table;
#[cfg(test)]
mod tests;
mod thinking;

use std::sync::atomic::AtomicBool;
use std::time::Instant;

pub use config::{Config, Eval, Limits, Strength};
use layout::{Layout, with_layout};
use plan::Plan;
use proving::Prover;
pub use report::{Report, Verdict};
use search::Allowance;
use table::Table;
use thinking::Thinking;

use crate::games::{AnyGame, Rules};

/// HeuristicAI. It keeps its hash table between searches, and allocates none before the first.
#[derive(Default)]
pub struct Engine {
    table: Table,
    /// What the table's entries are about.
    subject: Option<(Rules, Eval)>,
}

impl Engine {
    pub fn new() -> Self {
        Self::default()
    }

    /// The move to make in a game that is not over: a legal one, even if stopped at once.
    /// `progress` hears of each iteration.
    pub fn search(
        &mut self,
        game: &AnyGame,
        config: &Config,
        seed: u64,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(&Report),
    ) -> Report {
        let plan = &Plan::new(config, game.ply());
        match Prover::suited(game, plan, stop) {
            Some(prover) => prover.best_move(self, seed, progress),
            None => self.best_move(game, plan, seed, stop, progress),
        }
    }

    /// A true score, and not a bound, for every legal move, best first. It searches at full
    /// strength on one thread, and ends early when all are proved.
    pub fn score_moves(
        &mut self,
        game: &AnyGame,
        limits: &Limits,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(&[Report]),
    ) -> Vec<Report> {
        if game.ending().is_some() {
            return Vec::new();
        }
        let plan = &Plan::strongest(*limits);
        match Prover::suited(game, plan, stop) {
            Some(prover) => prover.every_move(self, progress),
            None => self.every_move(game, plan, stop, progress),
        }
    }

    fn every_move(
        &mut self,
        game: &AnyGame,
        plan: &Plan,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(&[Report]),
    ) -> Vec<Report> {
        let allowance = &self.prepare(game, plan, stop);
        with_layout!(game, layout, history => {
            Thinking::new(layout, history, plan, &self.table, allowance).every_move(progress)
        })
    }

    fn best_move(
        &mut self,
        game: &AnyGame,
        plan: &Plan,
        seed: u64,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(&Report),
    ) -> Report {
        let allowance = &self.prepare(game, plan, stop);
        with_layout!(game, layout, history => {
            Thinking::new(layout, history, plan, &self.table, allowance).best_move(seed, progress)
        })
    }

    /// Starts the clock, and readies the table.
    fn prepare<'a>(&mut self, game: &AnyGame, plan: &Plan, stop: &'a AtomicBool) -> Allowance<'a> {
        let deadline = plan
            .limits
            .time
            .and_then(|time| Instant::now().checked_add(time));
        let subject = Some((game.rules().clone(), plan.eval));
        let remember = self.subject == subject && !plan.is_repeatable();
        self.subject = subject;
        let tuning = with_layout!(game, layout, _history => layout.tuning());
        self.table
            .begin_search(plan.table_buckets(tuning.plies_a_doubling), remember);
        Allowance::new(deadline, stop)
    }
}
