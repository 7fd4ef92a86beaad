//! Abapa with its endgame table: the search probes it, and it has the last word at the root.

mod coach;
mod known;

pub use coach::EndingVerdict;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::search_game::with_search_game;
use super::settings::SearchSettings;
use super::thinking::Thinking;
use super::{Certainty, Engine, Limits, Report, Verdict};
use crate::games::oware::Oware;
use crate::games::{AnyGame, AnyHistory, History};
use crate::solver::abapa::{self, Endgames};
use known::{Known, rank};

/// The seeds on the board from which the table is used and begun: by a player, in time for its
/// ending, and for a single question, where the search would soon reach it.
const PLAYERS_SEEDS: usize = 30;
const QUESTIONS_SEEDS: usize = 20;
/// With so much time and so many nodes it waits for a table of so many seeds, which takes less.
const TIME_TO_WAIT: Duration = Duration::from_secs(1);
const NODES_TO_WAIT: u64 = 1_000_000;
const AWAITED_SEEDS: usize = 10;
/// With so much it follows the paths that the table leaves open.
const AMPLE_TIME: Duration = Duration::from_millis(400);
/// The last part of the time is the search's, however slow the machine.
const SEARCH_PART: u32 = 10;
/// In a won ending, the search only looks for a quicker win.
const NODES_WHEN_WON: u64 = 100_000;
const NODES_FOR_A_SCORE: u64 = 10_000;

pub(super) fn covered(game: &AnyGame) -> Option<&History<Oware>> {
    match game.history() {
        AnyHistory::Oware(history) if abapa::covers(history.game()) => Some(history),
        _ => None,
    }
}

/// One move's work with the table. The wait for it and both searches share the move's time.
pub struct TablePlayer<'a> {
    endgames: Arc<Endgames>,
    game: &'a AnyGame,
    settings: SearchSettings,
    stop: &'a AtomicBool,
    began: Instant,
}

impl<'a> TablePlayer<'a> {
    /// None where the table has no part: how far it has come depends on the clock.
    pub fn suited(
        engine: &Engine,
        game: &'a AnyGame,
        settings: &SearchSettings,
        stop: &'a AtomicBool,
    ) -> Option<Self> {
        let (began, seeds) = (Instant::now(), abapa::seeds_of(covered(game)?));
        let most = if engine.builds_ahead {
            PLAYERS_SEEDS
        } else {
            QUESTIONS_SEEDS
        };
        let Limits { depth, time, nodes } = settings.limits;
        let is_long = time.is_none_or(|it| it >= TIME_TO_WAIT)
            && nodes.is_none_or(|it| it >= NODES_TO_WAIT)
            && (depth.is_none() || !settings.is_repeatable());
        // A table that is waited for is always the same.
        let waits = is_long && seeds <= AWAITED_SEEDS;
        let is_suited = settings.selective && (waits || !settings.is_repeatable() && seeds <= most);
        let player = Self {
            endgames: is_suited.then(|| engine.solver_tables.abapa(seeds))??,
            game,
            settings: *settings,
            stop,
            began,
        };
        if waits {
            player.endgames.grow_to(seeds, &|| player.has_spare_time());
        }
        Some(player)
    }

    pub fn best_move(
        &self,
        engine: &mut Engine,
        seed: u64,
        progress: &mut dyn FnMut(&Report),
    ) -> Report {
        let (game, stop, known) = (self.game, self.stop, self.known());
        let mut settings = self.settings.since(self.began);
        let Some(known) = known else {
            return self.probing(engine, |it| {
                it.best_move(game, &settings, seed, stop, progress)
            });
        };
        let verdict = known.best.1.verdict();
        if verdict == Some(Verdict::Win) {
            (settings.limits.nodes, settings.threads) = (Some(NODES_WHEN_WON), 1);
        }
        engine.turn_to(game.rules());
        let found = self.probing(engine, |engine| {
            with_search_game!(game, searched, history => {
                Thinking::new(engine, searched, history, &settings, stop)
                    .among(|each| known.is_worth_playing(each))
                    .best_move(seed, progress)
            })
        });
        let is_won_sooner = found.outcome() == Some(Verdict::Win) && found.plies().is_some();
        let mut report = known.settle(match verdict {
            Some(Verdict::Win) if !is_won_sooner && found.best != known.best.0 => Report {
                depth: found.depth,
                nodes: found.nodes,
                ..engine
                    .compare(game, &[known.best.0], NODES_FOR_A_SCORE, stop)
                    .swap_remove(0)
            },
            _ => found,
        });
        // A verdict on this move is one on the position only if the others were looked at.
        if verdict.is_none() && report.outcome() != Some(Verdict::Win) {
            report.certainty = Certainty::Estimate;
        }
        progress(&report);
        report
    }

    pub fn every_move(
        &self,
        engine: &mut Engine,
        progress: &mut dyn FnMut(&[Report]),
    ) -> Vec<Report> {
        // The table may come to cover the game while the search goes on.
        let mut known = None;
        let mut settled = |reports: &[Report]| {
            known = known.take().or_else(|| self.known());
            let Some(known) = &known else {
                return reports.to_vec();
            };
            let mut reports = Vec::from_iter(reports.iter().map(|it| known.settle(it.clone())));
            rank(&mut reports, known.best.0);
            reports
        };
        let tell = &mut |reports: &[Report]| progress(&settled(reports));
        let settings = &self.settings.since(self.began);
        let reports = self.probing(engine, |it| {
            it.every_move(self.game, settings, self.stop, tell)
        });
        settled(&reports)
    }

    /// It looks into open moves with up to a third of the time, if that is ample.
    fn known(&self) -> Option<Known> {
        let (began, time) = (Instant::now(), self.time());
        let go_on = || time >= AMPLE_TIME && began.elapsed() < time / 3 && self.has_spare_time();
        Known::of(&self.endgames, self.game, abapa::THOROUGH_NODES, &go_on)
    }

    fn time(&self) -> Duration {
        self.settings.limits.time.unwrap_or(Duration::MAX)
    }

    fn has_spare_time(&self) -> bool {
        let spare = self.time() - self.time() / SEARCH_PART;
        self.began.elapsed() < spare && !self.stop.load(Ordering::Relaxed)
    }

    fn probing<T>(&self, engine: &mut Engine, search: impl FnOnce(&mut Engine) -> T) -> T {
        engine.endgames = Some(self.endgames.clone());
        let found = search(engine);
        engine.endgames = None;
        found
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::testing::game;

    #[test]
    fn a_move_whose_time_went_on_the_wait_searches_no_further() {
        // Every move wins, though the table alone shows it for only two.
        let game = game("abapa", "0,0,0,0,1,0/1,1,2,2,1,1 23-16 n", "");
        let (mut engine, never) = (Engine::new(), AtomicBool::new(false));
        let unlimited = SearchSettings::strongest(Limits::default());
        let mut player = TablePlayer::suited(&engine, &game, &unlimited, &never).unwrap();
        player.settings.limits.time = Some(TIME_TO_WAIT);
        player.began -= TIME_TO_WAIT;
        let reports = player.every_move(&mut engine, &mut |_| {});
        let wins = reports.iter().filter(|it| it.outcome().is_some()).count();
        assert_eq!(wins, 2);
        assert!(player.best_move(&mut engine, 0, &mut |_| {}).nodes < 10_000);
    }
}
