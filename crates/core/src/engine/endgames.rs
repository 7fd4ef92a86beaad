//! Abapa with its endgame table: the search probes it, and it has the last word at the root.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::search_game::with_search_game;
use super::settings::SearchSettings;
use super::thinking::Thinking;
use super::{Certainty, Engine, Limits, Report, Verdict};
use crate::games::oware::Oware;
use crate::games::{AnyGame, AnyHistory, AnyMove, History};
use crate::solver::abapa::{self, Endgames, MoveBounds, best_of};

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
/// A fifth of `solve`'s, since the coach asks about many positions.
const COACH_NODES: u32 = abapa::THOROUGH_NODES / 5;
/// In a won ending, the search only looks for a quicker win.
const NODES_WHEN_WON: u64 = 100_000;
const NODES_FOR_A_LINE: u64 = 10_000;

fn covered(game: &AnyGame) -> Option<&History<Oware>> {
    match game.history() {
        AnyHistory::Oware(history) if abapa::covers(history.game()) => Some(history),
        _ => None,
    }
}

/// Each move with its bounds, and the best of them with the position's.
struct Known {
    moves: Vec<(AnyMove, MoveBounds)>,
    best: (AnyMove, MoveBounds),
}

impl Known {
    /// It looks into open moves with up to a third of the time, if that is ample.
    fn within(
        endgames: &Endgames,
        game: &AnyGame,
        settings: &SearchSettings,
        stop: &AtomicBool,
    ) -> Option<Known> {
        let (began, time) = (
            Instant::now(),
            settings.limits.time.unwrap_or(Duration::MAX),
        );
        let has_time = || time >= AMPLE_TIME && began.elapsed() < time / 3;
        Known::of(endgames, game, abapa::THOROUGH_NODES, &|| {
            has_time() && !stop.load(Ordering::Relaxed)
        })
    }

    fn of(
        endgames: &Endgames,
        game: &AnyGame,
        nodes: u32,
        go_on: &dyn Fn() -> bool,
    ) -> Option<Known> {
        let history = covered(game)?;
        let moves = endgames.solve(history, nodes, go_on)?;
        let named = |it: MoveBounds| ((history.game(), it.legal_move).into(), it);
        Some(Known {
            best: named(best_of(&moves)),
            moves: moves.into_iter().map(named).collect(),
        })
    }

    /// The moves that keep an assured draw, or else those that are not proved to lose, or else all.
    fn is_worth_playing(&self, candidate: AnyMove) -> bool {
        let (position, found) = (self.best.1.played_out, self.bounds_of(candidate).played_out);
        (position.lower < 0 || found.lower >= 0) && (position.upper < 0 || found.upper >= 0)
    }

    fn bounds_of(&self, legal_move: AnyMove) -> &MoveBounds {
        let found = self.moves.iter().find(|it| it.0 == legal_move);
        &found.expect("the move is legal").1
    }

    /// Brings the estimate of a move within its bounds, and adds its verdict.
    fn settle(&self, mut report: Report) -> Report {
        let bounds = self.bounds_of(report.best);
        if report.plies().is_none() {
            let (lower, upper) = (bounds.played_out.lower, bounds.played_out.upper);
            report.score = report.score.clamp(lower.into(), upper.into());
        }
        bounds
            .verdict()
            .into_iter()
            .for_each(|it| report.settle(it));
        report
    }
}

impl Engine {
    /// None where the table has no part: how far it has come depends on the clock.
    pub(super) fn endgames_for(
        &self,
        game: &AnyGame,
        settings: &SearchSettings,
        stop: &AtomicBool,
    ) -> Option<Arc<Endgames>> {
        let seeds = usize::from(covered(game)?.position().on_board());
        let most = if self.builds_ahead {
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
        let endgames = is_suited.then(|| self.solver_tables.abapa(seeds))??;
        if waits {
            endgames.grow_to(seeds, stop);
        }
        Some(endgames)
    }

    fn probing<T>(&mut self, endgames: Arc<Endgames>, search: impl FnOnce(&mut Engine) -> T) -> T {
        self.endgames = Some(endgames);
        let found = search(self);
        self.endgames = None;
        found
    }

    pub(super) fn best_move_with(
        &mut self,
        endgames: Arc<Endgames>,
        game: &AnyGame,
        mut settings: SearchSettings,
        seed: u64,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(&Report),
    ) -> Report {
        let began = Instant::now();
        let Some(known) = Known::within(&endgames, game, &settings, stop) else {
            return self.probing(endgames, |it| {
                it.best_move(game, &settings, seed, stop, progress)
            });
        };
        settings.limits.time = settings
            .limits
            .time
            .map(|time| time.saturating_sub(began.elapsed()));
        let verdict = known.best.1.verdict();
        if verdict == Some(Verdict::Win) {
            (settings.limits.nodes, settings.threads) = (Some(NODES_WHEN_WON), 1);
        }
        self.turn_to(game.rules());
        let found = self.probing(endgames, |engine| {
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
                ..self
                    .compare(game, &[known.best.0], NODES_FOR_A_LINE, stop)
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

    pub(super) fn every_move_with(
        &mut self,
        endgames: Arc<Endgames>,
        game: &AnyGame,
        settings: &SearchSettings,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(&[Report]),
    ) -> Vec<Report> {
        // The table may come to cover the game while the search goes on.
        let mut known = None;
        let mut settled = |reports: &[Report]| {
            known = known
                .take()
                .or_else(|| Known::within(&endgames, game, settings, stop));
            let Some(known) = &known else {
                return reports.to_vec();
            };
            let mut reports = Vec::from_iter(reports.iter().map(|it| known.settle(it.clone())));
            rank(&mut reports, known.best.0);
            reports
        };
        let tell = &mut |reports: &[Report]| progress(&settled(reports));
        let reports = self.probing(endgames.clone(), |it| {
            it.every_move(game, settings, stop, tell)
        });
        settled(&reports)
    }

    /// In an Abapa ending of up to `most_seeds`, corrects the search's `reports` of the move played
    /// and of the best. It builds what it needs first, so the same question always gets the same answer.
    /// If it `looks_further`, it searches what the table leaves open.
    pub fn judge_ending(
        &mut self,
        game: &AnyGame,
        reports: [&Report; 2],
        most_seeds: usize,
        looks_further: bool,
        stop: &AtomicBool,
    ) -> Option<EndingVerdict> {
        let seeds = Some(usize::from(covered(game)?.position().on_board()))
            .filter(|&it| it <= most_seeds)?;
        let endgames = self.solver_tables.abapa(0)?;
        let known = endgames.grow_to(seeds, stop).then(|| {
            Known::of(&endgames, game, COACH_NODES, &|| {
                looks_further && !stop.load(Ordering::Relaxed)
            })
        })??;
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

pub struct EndingVerdict {
    pub played: Report,
    /// The same as `played` where no move is better.
    pub best: Report,
    pub is_best_proved: bool,
}

/// Proved wins keep the search's order, the quickest first. Of those whose end it has not seen,
/// `preferred` comes first.
fn rank(reports: &mut [Report], preferred: AnyMove) {
    let key = |it: &Report| match it.outcome() {
        Some(Verdict::Win) if it.plies().is_some() => (2, 0.0),
        Some(Verdict::Win) if it.best == preferred => (1, f64::MAX),
        Some(Verdict::Win) => (1, it.score),
        Some(Verdict::Loss) if it.plies().is_some() => (-2, 0.0),
        Some(Verdict::Loss) => (-1, it.score),
        _ => (0, it.score),
    };
    reports.sort_by(|one, other| {
        key(other)
            .partial_cmp(&key(one))
            .expect("scores are finite")
    });
}
