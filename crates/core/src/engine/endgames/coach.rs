//! The coach's question: what the endings prove of a move that was played.

use std::sync::atomic::{AtomicBool, Ordering};

use super::known::{Known, rank};
use super::{NODES_WHEN_WON, covered};
use crate::engine::{Engine, Report, Verdict};
use crate::games::AnyGame;
use crate::solver::abapa::seeds_of;

pub struct EndingVerdict {
    pub played: Report,
    /// The same as `played` where no move is better.
    pub best: Report,
    pub is_best_proved: bool,
}

impl Engine {
    /// In an Abapa ending of up to `most_seeds`, corrects the search's `reports` of the move played
    /// and of the best. It builds what it needs first, so the same question always gets the same
    /// answer. What the table leaves open, it searches with so many `nodes`.
    pub fn judge_ending(
        &mut self,
        game: &AnyGame,
        reports: [&Report; 2],
        most_seeds: usize,
        nodes: u32,
        stop: &AtomicBool,
    ) -> Option<EndingVerdict> {
        let seeds = Some(seeds_of(covered(game)?)).filter(|&it| it <= most_seeds)?;
        let (endgames, go_on) = (self.solver_tables.abapa(0)?, || {
            !stop.load(Ordering::Relaxed)
        });
        if !endgames.grow_to(seeds, &go_on) {
            return None;
        }
        let known = Known::of(&endgames, game, nodes, &go_on)?;
        let [played, mut best] = reports.map(|it| known.settle(it.clone()));
        let sure_of = |legal_move| known.bounds_of(legal_move).played_out.lower.signum();
        if sure_of(best.best) < sure_of(known.best.0) && best.outcome() != Some(Verdict::Win) {
            best = known.settle(
                self.compare(game, &[known.best.0], NODES_WHEN_WON, stop)
                    .swap_remove(0),
            );
        }
        let mut ranked = [played.clone(), best];
        rank(&mut ranked, played.best);
        let [best, _] = ranked;
        let is_best_proved = known.best.1.verdict().is_some();
        Some(EndingVerdict {
            played,
            best,
            is_best_proved,
        })
    }
}
